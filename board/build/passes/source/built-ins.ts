// The rules that put the library in the place of a built-in.
import ts from "#typescript";
import { kindsWithMend, type MethodCall, mendOf } from "./catalogue.js";
import { mayBeOf } from "./facts.js";
import { mayEndInHole, mayHaveHoles } from "./holes.js";
import {
  bare,
  builtInOwnerOf,
  declarationOf,
  globalNameOf,
  isOurs,
  kindOf,
  kindsOf,
  kindsOfType,
  literalsOf,
  TYPED_ARRAY,
} from "./kinds.js";
import { isPrintedRight } from "./large-numbers.js";
import { callOf, nameOf, operatorOf, withMethod } from "./library.js";
import { CONVERSIONS } from "./members.js";
import { type Rule, rule } from "./rule.js";

const { factory } = ts;

const listOf = (items: readonly ts.Expression[]): ts.Expression =>
  factory.createArrayLiteralExpression(items);

const methods = rule(ts.isCallExpression, (source, node, site) => {
  const callee = source.expression;
  const isMethod =
    ts.isPropertyAccessExpression(callee) && ts.isPropertyAccessExpression(node.expression);
  if (!isMethod || source.questionDotToken) return undefined;
  const [object, name, args] = [callee.expression, callee.name.text, source.arguments];
  const mended = kindsWithMend(object, name, site.checker);
  if (name !== "push" && !mended.length) return undefined;
  const kinds = kindsOf(object, site.checker);
  const hasSpread = args.some(ts.isSpreadElement);
  if (name === "push")
    return (
      hasSpread &&
      kinds.join() === "array" &&
      withMethod(node, "array.pushAll", [listOf(node.arguments)])
    );

  const mends = mended.flatMap((kind) => {
    const mend = mendOf(kind, name)!;
    const holds = (test?: (call: MethodCall) => boolean): boolean =>
      !hasSpread && test !== undefined && test({ ...site, object, args });
    if (holds(mend.unless)) return [];
    return [{ kind, use: holds(mend.smaller?.when) ? mend.smaller!.use : mend.use }];
  });
  if (!mends.length) return undefined;
  if (kinds.length === 1 && kinds[0] !== "unknown")
    return withMethod(node, mends[0].use, node.arguments);
  const byKind = factory.createObjectLiteralExpression(
    mends.map(({ kind, use }) => factory.createPropertyAssignment(kind, nameOf(use))),
  );
  return withMethod(node, "syntax.dispatch", [
    factory.createStringLiteral(name),
    byKind,
    ...node.arguments,
  ]);
});

/** The calls whose arguments decide what they become. */
const calls = rule(ts.isCallExpression, (source, node, site) => {
  const { checker, isGuarded } = site;
  const [first] = source.arguments;
  const callee = bare(source.expression);
  const name = globalNameOf(callee, checker);
  if (!name) return undefined;
  const [owner, member] = name.split(".");
  const isTyped = TYPED_ARRAY.test(owner);
  const typed = (items: ts.Expression): ts.Expression =>
    factory.createNewExpression(factory.createIdentifier(owner), undefined, [items]);
  if (isTyped && member === "of") return typed(listOf(node.arguments));
  if (!first) return undefined;
  if (member === "from" && (isTyped || owner === "Array")) {
    const hasLength = checker.getTypeAtLocation(first).getProperty("length");
    const items = callOf(hasLength ? "iterate.fromList" : "iterate.from", ...node.arguments);
    return isTyped ? typed(items) : items;
  }
  if (/^Math\.(max|min)$/.test(name) && source.arguments.some(ts.isSpreadElement))
    return callOf(`math.${member}Of`, listOf(node.arguments));
  if (name === "Object.create" && source.arguments.length === 1)
    return callOf("reflection.inherit", ...node.arguments);
  if (name === "Number" && kindOf(first, checker) !== "number")
    return callOf(CONVERSIONS.Number, ...node.arguments);
  if (name === "String" && isGuarded && !isPrintedRight(first, site))
    return callOf(CONVERSIONS.String, ...node.arguments);
  return undefined;
});

const itemSizeOf = (name: string): ts.Expression =>
  factory.createNumericLiteral(Number(/\d+/.exec(name)) / 8);

/** Espruino makes a typed array rightly of a length, a list of numbers or a whole buffer. */
const views = rule(ts.isNewExpression, (source, node, site) => {
  const name = globalNameOf(source.expression, site.checker) ?? "";
  const args = node.arguments ?? [];
  if (name === "DataView") return callOf("buffers.dataView", ...args);
  const [first] = source.arguments ?? [];
  if (!TYPED_ARRAY.test(name) || (first && ts.isSpreadElement(first))) return undefined;
  const isOdd = (type: ts.Type): boolean =>
    kindsOfType(type, site.checker).some((kind) => /other|string/.test(kind)) &&
    ((site.isGuarded && args.length > 1) || !/ArrayBuffer$/.test(type.symbol?.name));
  // It would take a hole for 0, and leave out those at the end.
  const meetsHole = name.startsWith("Float") ? mayHaveHoles : mayEndInHole;
  const needsHelp =
    !first || mayBeOf(first, isOdd, site) || (site.isGuarded && meetsHole(first, site));
  return needsHelp && callOf("buffers.typedArray", node.expression, itemSizeOf(name), ...args);
});

const bufferMethods = rule(
  ts.isCallExpression,
  ({ expression: callee }, node, { checker, isGuarded }) => {
    if (!ts.isPropertyAccessExpression(callee)) return undefined;
    const owner = builtInOwnerOf(declarationOf(callee.name, checker));
    const name = callee.name.text;
    if (owner === "ArrayBuffer" && name === "slice")
      return withMethod(node, "buffers.slice", node.arguments);
    const args = [factory.createStringLiteral(name), itemSizeOf(name), ...node.arguments];
    return isGuarded && owner === "DataView" && withMethod(node, "buffers.access", args);
  },
);

/** It comes after the rules that make a typed array, or mend a method that does. */
export const emptyTyped: Rule = (source, node, { checker, isGuarded }) => {
  if (!isGuarded || !(ts.isNewExpression(source) || ts.isCallExpression(source))) return undefined;
  const isWide = /^\D+(16|32|64)Array$/.test(checker.getTypeAtLocation(source).symbol?.name ?? "");
  if (!isWide || ts.isOptionalChain(source)) return undefined;
  const maker = declarationOf(source.expression, checker);
  if (
    !isOurs(maker) ||
    /^(fill|sort|reverse|copyWithin)$/.test((maker as ts.NamedDeclaration).name!.getText())
  )
    return undefined;
  const [first] = source.arguments ?? [];
  return ts.isNewExpression(source) && first && isNotEmpty(first, checker)
    ? undefined
    : callOf("typed.made", node as ts.Expression);
};

function isNotEmpty(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  if (ts.isArrayLiteralExpression(node))
    return node.elements.some((item) => !ts.isSpreadElement(item));
  if (ts.isBinaryExpression(node) && /^[+*]$/.test(operatorOf(node)))
    return isNotEmpty(node.left, checker) && isNotEmpty(node.right, checker);
  if (isOurs(declarationOf(node, checker)))
    return /^(WIDTH|HEIGHT|STRIDE|CELL_COUNT)$/.test(node.getText());
  return literalsOf(node, checker)?.every((value) => value >= 1) ?? false;
}

const itemSizes = rule(ts.isPropertyAccessExpression, (source, node, { checker }) => {
  const type =
    source.name.text === "BYTES_PER_ELEMENT" && checker.getTypeAtLocation(source.expression);
  const name = (type && type.symbol?.name) || "";
  return TYPED_ARRAY.test(name) && factory.createComma(node.expression, itemSizeOf(name));
});

function isOneLetter(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  if (ts.isElementAccessExpression(node)) return kindOf(node.expression, checker) === "string";
  return ts.isCallExpression(node) && /\.charAt$/.test(node.expression.getText());
}

/** Espruino's `parseInt` will do for a digit. */
const wholeNumbers = rule(ts.isCallExpression, (source, node, { checker, isGuarded }) => {
  if (!/^(Number\.)?parseInt$/.test(globalNameOf(source.expression, checker) ?? ""))
    return undefined;
  const [text, radix] = source.arguments;
  const hasRadix =
    !radix || literalsOf(radix, checker)?.every((value) => value >= 2 && value <= 36);
  if (!isGuarded || (text && hasRadix && isOneLetter(text, checker)))
    return factory.updateCallExpression(
      node,
      factory.createIdentifier("parseInt"),
      undefined,
      node.arguments,
    );
  return (
    text && kindOf(text, checker) === "string" && callOf("radix.parseWhole", ...node.arguments)
  );
});

export const BUILT_IN_RULES: Rule[] = [
  methods,
  calls,
  views,
  bufferMethods,
  itemSizes,
  wholeNumbers,
];
