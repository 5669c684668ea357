// The rules for making typed arrays, and for the other views of a buffer.
import ts from "#typescript";
import { mayBeUndefined } from "./arithmetic.js";
import { mayBeOf } from "./facts.js";
import { itemSizeOf } from "./global-catalogue.js";
import { mayEndInHole, mayHaveHoles } from "./holes.js";
import { builtInNameOf, kindsOfType, TYPED_ARRAY, typedNameOf } from "./kinds.js";
import { callOf, withMethod } from "./library.js";
import { bare, builtInOwnerOf, declarationOf, globalNameOf, isOurs } from "./names.js";
import { type Rule, rule } from "./rule.js";
import { isPositive } from "./whole-numbers.js";

const { factory } = ts;

/** Espruino makes a typed array rightly of a length, a list of numbers or a whole buffer. */
const views = rule(ts.isNewExpression, (source, node, site) => {
  const name = globalNameOf(source.expression, site.checker) ?? "";
  const args = node.arguments ?? [];
  if (name === "DataView") return callOf("buffers.dataView", ...args);
  const [first] = source.arguments ?? [];
  if (!TYPED_ARRAY.test(name) || (first && ts.isSpreadElement(first))) return undefined;
  const isOdd = (type: ts.Type): boolean =>
    kindsOfType(type, site.checker).some((kind) => /other|string/.test(kind)) &&
    ((site.isGuarded && args.length > 1) || !/ArrayBuffer$/.test(builtInNameOf(type)));
  // It would take a hole for 0, and leave out those at the end.
  const meetsHole = name.startsWith("Float") ? mayHaveHoles : mayEndInHole;
  const needsHelp =
    !first || mayBeOf(first, isOdd, site) || (site.isGuarded && meetsHole(first, site));
  if (needsHelp) return callOf("buffers.typedArray", node.expression, itemSizeOf(name), ...args);
  // It would throw at a length that is missing.
  const mayBeMissing = site.isGuarded && args.length === 1 && mayBeUndefined(first, site.checker);
  const length = mayBeMissing && factory.createLogicalOr(args[0], factory.createNumericLiteral(0));
  return length && factory.updateNewExpression(node, node.expression, undefined, [length]);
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
  const isWide = /^\D+(16|32|64)Array$/.test(typedNameOf(checker.getTypeAtLocation(source)));
  if (!isWide) return undefined;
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
  return isPositive(node, checker);
}

const itemSizes = rule(ts.isPropertyAccessExpression, (source, node, { checker }) => {
  const owner =
    source.name.text === "BYTES_PER_ELEMENT" && builtInOwnerOf(declarationOf(source.name, checker));
  return owner ? factory.createComma(node.expression, itemSizeOf(owner)) : undefined;
});

export const BUFFER_RULES: Rule[] = [views, bufferMethods, itemSizes];
