// Which of JavaScript's built-ins the library stands in for, and when Espruino's own will do.
import type ts from "#typescript";
import { choicesOf, type Kind, kindOf, wholeBitsOf } from "./kinds.js";
import { mayPass } from "./large-numbers.js";
import type { Export } from "./library.js";
import { mayReshape } from "./reshaping.js";
import type { Site } from "./rule.js";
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

const keepsShape = guard(
  ({ args, object, checker }) => args.length === 1 && !mayReshape(args[0], object, checker),
);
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
const hasNoSelf: Test = ({ args }) => args.length === 1;
/** Espruino finds "cd" at the end of "abc", so only a search for one letter is left to it. */
const seeksLetter: Test = (call) =>
  hasText(call.args[0], call.checker) &&
  isOneLetter(call.args[0], call.checker) &&
  takes("anything", "natural")(call);

const OF_BOTH_ARRAYS: Record<string, Mend> = {
  ...from("array", "copyWithin findLast findLastIndex lastIndexOf reduceRight"),
  ...from("array", "fill", takes("anything", "natural", "natural")),
  ...from("iterate", "entries keys values"),
  ...from("range", "at"),
};

export const METHODS: Partial<Record<Kind, Record<string, Mend>>> = {
  array: {
    ...OF_BOTH_ARRAYS,
    ...from("array", "concat find findIndex flat flatMap reverse toReversed toSpliced"),
    ...from("array", "every filter forEach map some", keepsShape),
    ...from(
      "array",
      "reduce",
      guard(
        ({ args, object, checker }) =>
          !mayReshape(args[0], object, checker) &&
          (!args[1] || /number|string|array/.test(kindOf(args[1], checker))),
      ),
    ),
    ...from("array", "includes indexOf", takes("anything", "natural")),
    ...from("array", "splice", takes("whole", "natural")),
    ...from("range", "slice", takes("whole", "whole")),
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
      "set subarray",
      guard(() => false),
    ),
    ...from("array", "find findIndex", hasNoSelf),
    ...from("array", "includes", takes("anything", "natural")),
    ...from("array", "indexOf", takes("whole", "natural")),
    ...from("number", "join", holdsWholeNumbers),
    toString: { use: "number.text", unless: holdsWholeNumbers } as Mend,
    with: { use: "typed.withItem" },
  },
  string: {
    ...from("string", "codePointAt match matchAll replace replaceAll search trimEnd trimStart"),
    ...from(
      "string",
      "toUpperCase trim",
      guard(() => false),
    ),
    ...from("string", "endsWith includes indexOf lastIndexOf startsWith", seeksLetter),
    ...from(
      "string",
      "charAt charCodeAt",
      guard((call) => !call.args.some((arg) => mayPass(2 ** 32, arg, call))),
    ),
    ...from(
      "number",
      "concat",
      guard(({ args, checker }) => args.every((arg) => kindOf(arg, checker) === "string")),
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
  number: { ...from("number", "toFixed toString"), ...from("digits", "toExponential toPrecision") },
};

function membersOf(owner: string, module: string, names: string): Record<string, Export> {
  return Object.fromEntries(
    names.split(" ").map((name) => [`${owner}.${name}`, `${module}.${name}`]),
  );
}

export const GLOBALS: Record<string, Export> = {
  ...membersOf("Math", "math", "cbrt clz32 fround hypot imul log10 log2 pow round sign sqrt trunc"),
  ...membersOf("Math", "angles", "acos asin atan atan2 cos sin tan"),
  ...membersOf("Math", "hyperbolas", "acosh asinh atanh cosh expm1 log1p sinh tanh"),
  ...membersOf(
    "Number",
    "number",
    "EPSILON MAX_SAFE_INTEGER MIN_SAFE_INTEGER MIN_VALUE isInteger isSafeInteger",
  ),
  ...membersOf("Object", "object", "assign entries fromEntries hasOwn is keys values"),
  ...membersOf(
    "Object",
    "reflection",
    "create defineProperties defineProperty getOwnPropertyDescriptor getOwnPropertyNames getPrototypeOf",
  ),
  ...membersOf("JSON", "json", "parse stringify"),
  "Array.from": "iterate.from",
  "Array.of": "array.of",
  "Number.isFinite": "number.isFiniteNumber",
  "Number.isNaN": "number.isNotANumber",
  "Number.parseFloat": "number.parseDecimal",
  "Object.freeze": "object.same",
  "Object.seal": "object.same",
  "Object.prototype.toString": "reflection.tag",
  decodeURIComponent: "uri.decode",
  encodeURIComponent: "uri.encode",
  parseFloat: "number.parseDecimal",
  EvalError: "errors.EvalError",
  RangeError: "errors.RangeError",
  URIError: "errors.URIError",
  Map: "map.Map",
  Set: "set.Set",
  WeakMap: "map.Map",
  WeakSet: "set.Set",
};

/** The globals that become something other than an export of the library. */
export const SPELT_OUT: RegExp =
  /^(Symbol\.iterator|Number\.parseInt|String\.fromCodePoint|(Int|Uint|Float)\w+Array\.(from|of))$/;

export function mendOf(kind: Kind, name: string): Mend | undefined {
  const mends = METHODS[kind];
  return mends && Object.hasOwn(mends, name) ? mends[name] : undefined;
}
