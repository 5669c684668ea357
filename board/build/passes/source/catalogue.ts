// Which of JavaScript's built-in methods the library stands in for, and when Espruino's own will do.
import ts from "#typescript";
import { mayBeUndefined } from "./arithmetic.js";
import { isValueUsed } from "./assignments.js";
import { isConstant, literalsOf } from "./constants.js";
import { hasMember, mayBeOf } from "./facts.js";
import { mayEndInHole, mayHaveHoles } from "./holes.js";
import { mayBeBuffer } from "./identity.js";
import { choicesOf, type Kind, kindOf, kindsOf, wholeBitsOf } from "./kinds.js";
import { mayPass } from "./large-numbers.js";
import type { Export } from "./library.js";
import { bare, globalNameOf, isAccess } from "./names.js";
import { mayReshape } from "./reshaping.js";
import type { Site } from "./rule.js";
import { isSurelyText } from "./texts.js";
import { isWithin, type Range } from "./whole-numbers.js";

export interface MethodCall extends Site {
  object: ts.Expression;
  args: readonly ts.Expression[];
}

type Test = (call: MethodCall) => boolean;

export interface Mend {
  use: Export;
  /** Whether Espruino's own method gets this call right. */
  unless?: Test;
  /** A version that does less, and the calls that it will do for. */
  smaller?: { use: Export; when: Test };
}

/** Each of these names, from a module whose exports are called the same. */
function from(module: string, names: string, unless?: Test): Record<string, Mend> {
  return Object.fromEntries(
    names.split(" ").map((name) => [name, { use: `${module}.${name}`, unless }]),
  );
}

/** Espruino's is wrong only at the edges, which `@unchecked` promises to keep away from. */
const guard =
  (isInside: Test): Test =>
  (call) =>
    !call.isGuarded || isInside(call);

const allOf =
  (...tests: Test[]): Test =>
  (call) =>
    tests.every((test) => test(call));

/** It has no more arguments than these, and each is in its range. */
const takes = (...ranges: (Range | "anything")[]): Test =>
  guard(({ args, checker }) =>
    args.every((arg, at) => {
      const range = ranges[at];
      return range === "anything" || (range !== undefined && isWithin(range, arg, checker));
    }),
  );

const hasText = (arg: ts.Node | undefined, checker: ts.TypeChecker): boolean =>
  !arg || choicesOf(arg, checker).every((type) => type.isStringLiteral() && type.value !== "");

const isSteady = guard(({ args, object, checker }) => !mayReshape(args[0], object, checker));
const keepsShape = guard((call) => call.args.length === 1 && isSteady(call));
const holdsOnlyText = guard(({ object, checker }) => {
  const item = checker.getTypeAtLocation(object).getNumberIndexType();
  return item === checker.getStringType();
});
const needsNoDigits: Test = (call) => call.args.length > 0 || holdsOnlyText(call);
const holdsWholeNumbers = guard(({ object, checker }) => wholeBitsOf(object, checker) > 0);
const isOneLetter = (arg: ts.Node, checker: ts.TypeChecker): boolean =>
  choicesOf(arg, checker).every((type) => type.isStringLiteral() && type.value.length < 2);
const splitsAtText: Test = ({ args, checker }) =>
  args.length === 1 && kindOf(args[0], checker) === "string";
const hasArguments: Test = ({ args }) => args.length > 0;
const hasNoSelf: Test = ({ args }) => args.length === 1;
/** Espruino finds "cd" at the end of "abc", so only a search for one letter is left to it. */
const seeksLetter: Test = (call) =>
  hasText(call.args[0], call.checker) &&
  isOneLetter(call.args[0], call.checker) &&
  takes("anything", "natural")(call);

const hasNoHoles = guard((call) => !mayHaveHoles(call.object, call));
/** A `splice` that only takes items out is right, holes or none. */
const meetsNoHole: Test = (call) =>
  (call.args.length < 3 && !isValueUsed(call.object.parent.parent)) || hasNoHoles(call);
const seeksNoBuffer: Test = (call) => !call.args.some((arg, at) => !at && mayBeBuffer(arg, call));
const hasPlainDigits = guard(
  (call) =>
    !call.args.length ||
    (Boolean(literalsOf(call.args[0], call.checker)?.every((radix) => radix >= 2 && radix <= 36)) &&
      !call.flow().mayBeFraction(call.object) &&
      call.flow().sizeOf(call.object) <= Number.MAX_SAFE_INTEGER),
);

/** Espruino takes a first sum that is undefined for none, as in `list.reduce(larger, list[0])`. */
const startsRight = guard(({ args: [, first], object, checker }) => {
  if (!first) return kindOf(object, checker) === "typed";
  if (ts.isArrayLiteralExpression(bare(first))) return true;
  return kindOf(first, checker) === "number"
    ? !mayBeUndefined(first, checker)
    : isSurelyText(first, checker);
});

/** Among unsigned numbers, Espruino finds a negative one by its bits. */
const keepsSign = guard(
  ({ args: [item], object, checker }) =>
    !item ||
    isWithin("natural", item, checker) ||
    (isConstant(item, checker) && wholeBitsOf(object, checker) < 32),
);

/** Espruino finds a NaN, if it is the very one that was put in. */
const seeksNoNaN = guard(({ args: [item], checker, flow }) => {
  const isKept = item && (ts.isIdentifier(bare(item)) || isAccess(bare(item)));
  return !isKept || !/number|unknown/.test(kindOf(item, checker)) || !flow().mayBe("float", item);
});

/** Espruino finds a typed array in a list by its items. */
const search = (name: string, ...more: Test[]): Mend => ({
  use: `typed.${name}`,
  unless: allOf(takes("anything", "natural"), seeksNoBuffer, ...more),
  smaller: { use: `array.${name}`, when: seeksNoBuffer },
});

/** These take text for a pattern. */
const matcher = (name: string): Mend => ({
  use: `pattern.${name}`,
  smaller: {
    use: `string.${name}`,
    when: (call) => {
      const [pattern] = call.args;
      // With no types, `board.match(cell)` is more likely the game's own.
      if (pattern && kindOf(pattern, call.checker) === "unknown" && hasMember(name, call))
        return true;
      return pattern && !mayBeOf(pattern, ({ symbol }) => symbol?.name !== "RegExp", call);
    },
  },
});

/** Those that every object has. */
const OF_OBJECTS: Record<string, Mend> = {
  ...from("prototypes", "isPrototypeOf"),
  ...from("reflection", "propertyIsEnumerable"),
};

const OF_BOTH_ARRAYS: Record<string, Mend> = {
  ...OF_OBJECTS,
  hasOwnProperty: { use: "object.hasOwn" } as Mend,
  ...from("array", "copyWithin findLast findLastIndex lastIndexOf reduceRight"),
  ...from("array", "fill", takes("anything", "natural", "natural")),
  ...from("iterate", "entries keys values"),
  ...from("range", "at"),
};

const METHODS: Partial<Record<Kind, Record<string, Mend>>> = {
  array: {
    ...OF_BOTH_ARRAYS,
    ...from("array", "concat find findIndex flat flatMap reverse toReversed toSpliced"),
    ...from("array", "every filter forEach some", keepsShape),
    map: {
      use: "array.map",
      unless: allOf(
        keepsShape,
        guard((call) => !mayEndInHole(call.object, call)),
      ),
      smaller: { use: "array.mapToEnd", when: keepsShape },
    },
    ...from("array", "unshift", hasNoHoles),
    reduce: {
      use: "array.reduce",
      unless: allOf(startsRight, isSteady),
      smaller: { use: "array.reduceSteady", when: isSteady },
    },
    includes: search("includes"),
    indexOf: search("indexOf", seeksNoNaN),
    lastIndexOf: { ...search("lastIndexOf"), unless: undefined },
    ...from("array", "splice", allOf(hasArguments, takes("whole", "natural"), meetsNoHole)),
    slice: {
      use: "array.slice",
      unless: allOf(takes("whole", "whole"), hasNoHoles),
      smaller: { use: "range.slice", when: hasNoHoles },
    },
    ...from("number", "join", holdsOnlyText),
    sort: { use: "array.sortAsText", smaller: { use: "array.sort", when: needsNoDigits } },
    toSorted: {
      use: "array.toSortedAsText",
      smaller: { use: "array.toSorted", when: needsNoDigits },
    },
    toString: { use: "number.text", unless: holdsOnlyText } as Mend,
    with: { use: "array.withItem" },
  },
  typed: {
    ...OF_BOTH_ARRAYS,
    ...from("typed", "filter slice sort toReversed toSorted"),
    ...from(
      "typed",
      "reverse set subarray",
      guard(() => false),
    ),
    ...from("array", "every find findIndex forEach some", hasNoSelf),
    ...from("typed", "map", hasNoSelf),
    reduce: { use: "array.reduceSteady", unless: startsRight },
    ...from("array", "includes", takes("anything", "natural")),
    ...from("array", "indexOf", allOf(takes("whole", "natural"), keepsSign)),
    ...from("number", "join", holdsWholeNumbers),
    toString: { use: "number.text", unless: holdsWholeNumbers } as Mend,
    valueOf: { use: "object.same" } as Mend,
    with: { use: "typed.withItem" },
  },
  other: OF_OBJECTS,
  string: {
    ...OF_OBJECTS,
    hasOwnProperty: { use: "object.hasOwn" } as Mend,
    ...from("string", "codePointAt replace replaceAll trimEnd trimStart"),
    match: matcher("match"),
    matchAll: matcher("matchAll"),
    search: matcher("search"),
    ...from(
      "string",
      "toUpperCase trim",
      guard(() => false),
    ),
    ...from("locale", "localeCompare toLocaleLowerCase toLocaleUpperCase"),
    trimLeft: { use: "string.trimStart" },
    trimRight: { use: "string.trimEnd" },
    ...from("string", "includes indexOf lastIndexOf startsWith", seeksLetter),
    ...from("string", "endsWith", allOf(seeksLetter, takes("anything"))),
    ...from(
      "string",
      "charAt charCodeAt",
      guard((call) => !call.args.some((arg) => mayPass(2 ** 32, arg, call))),
    ),
    ...from(
      "number",
      "concat",
      guard(({ args }) => args.every(ts.isStringLiteralLike)),
    ),
    ...from("string", "substr substring", takes("whole", "whole")),
    ...from(
      "string",
      "padEnd padStart",
      guard(({ args, checker }) => hasText(args[1], checker)),
    ),
    split: {
      use: "string.split",
      unless: (call) =>
        splitsAtText(call) && (!call.isGuarded || isOneLetter(call.args[0], call.checker)),
      smaller: { use: "string.splitText", when: splitsAtText },
    },
    ...from("range", "at"),
    ...from("range", "slice", takes("whole", "whole")),
  },
  number: {
    ...from("number", "toFixed"),
    toLocaleString: { use: "locale.toLocaleString" } as Mend,
    ...from("digits", "toExponential toPrecision"),
    toString: {
      use: "radix.inRadix",
      smaller: { use: "number.toString", when: hasPlainDigits },
    } as Mend,
  },
};

export function mendOf(kind: Kind, name: string): Mend | undefined {
  const mends = METHODS[kind];
  return mends && Object.hasOwn(mends, name) ? mends[name] : undefined;
}

/** The kinds that it may be of, and whose method of this name has a mend. */
export function kindsWithMend(object: ts.Node, name: string, checker: ts.TypeChecker): Kind[] {
  const all = (Object.keys(METHODS) as Kind[]).filter((kind) => mendOf(kind, name));
  const isOwn = object.kind === ts.SyntaxKind.SuperKeyword;
  if (!all.length || isOwn || /^\w+$/.test(globalNameOf(object, checker) ?? "")) return [];
  const kinds = kindsOf(object, checker);
  return kinds.includes("unknown") ? all : all.filter((kind) => kinds.includes(kind));
}
