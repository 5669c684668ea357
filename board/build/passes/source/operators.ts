// The rules for indexes, operators and the turning of numbers into text.
import ts from "#typescript";
import { type Edit, isValueUsed, spelledOut } from "./assignments.js";
import { choicesOf, isBuiltIn, isPattern, kindOf, kindsOf } from "./kinds.js";
import { isPrintedRight } from "./large-numbers.js";
import { callOf, isOnlyRead, OF_EVERY_OBJECT, operatorOf, withOperands } from "./library.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isInPattern, isWithin } from "./whole-numbers.js";

const { factory } = ts;

/** Whether it may be the name of what Espruino has on every object. */
function mayBeBuiltInKey(key: ts.Node, { checker, isGuarded }: Site): boolean {
  return choicesOf(key, checker).some((type) =>
    type.isStringLiteral()
      ? OF_EVERY_OBJECT.has(type.value)
      : isGuarded && type.flags & ts.TypeFlags.String,
  );
}

/** To Espruino a negative float is another key than the same integer. */
function asKey(source: ts.Node, key: ts.Expression, site: Site): ts.Expression {
  const mayBeMistaken =
    site.isGuarded &&
    site.flow().mayBe("negative", source) &&
    site.flow().mayBe("float", source) &&
    !isWithin("natural", source, site.checker);
  return mayBeMistaken ? callOf("range.itemKey", key) : key;
}

/** An object's key is text, of which Espruino would keep 12 digits. */
function asFieldKey(source: ts.Node, key: ts.Expression, site: Site): ts.Expression {
  const mayBeLong =
    site.isGuarded &&
    kindsOf(source, site.checker).includes("number") &&
    (site.flow().sizeOf(source) > Number.MAX_SAFE_INTEGER ||
      (site.flow().mayBe("float", source) && !isWithin("whole", source, site.checker)));
  return mayBeLong ? callOf("number.numberText", key) : asKey(source, key, site);
}

const computedKeys = rule(ts.isComputedPropertyName, (source, node, site) =>
  factory.updateComputedPropertyName(node, asFieldKey(source.expression, node.expression, site)),
);

const indexes = rule(ts.isElementAccessExpression, (source, node, site) => {
  const { checker } = site;
  const kinds = kindsOf(source.expression, checker);
  const key = source.argumentExpression;
  if (kinds.every((kind) => /array|other/.test(kind))) {
    const isObject = kinds.join() === "other";
    const checked = (isObject ? asFieldKey : asKey)(key, node.argumentExpression, site);
    const isPlainRead =
      !ts.isOptionalChain(source) && isOnlyRead(source, source.parent) && !isInPattern(source);
    return isObject && isPlainRead && mayBeBuiltInKey(key, site)
      ? callOf("object.field", node.expression, checked)
      : factory.updateElementAccessExpression(node, node.expression, checked);
  }
  const mayThrow = site.isGuarded && kinds.some((kind) => /typed|string|unknown/.test(kind));
  if (!mayThrow || kindOf(key, checker) === "string" || isWithin("natural", key, checker))
    return undefined;
  if (kinds.includes("unknown")) {
    if (ts.isOptionalChain(source)) return undefined;
    const object = site.temporary();
    const held = factory.createAssignment(object, node.expression);
    const checked = callOf("range.keyOf", object, node.argumentExpression);
    return factory.updateElementAccessExpression(node, held, checked);
  }
  const guarded = callOf("range.index", node.argumentExpression);
  return factory.updateElementAccessExpression(node, node.expression, guarded);
});

const membership = rule(ts.isBinaryExpression, (source, node, site) => {
  if (operatorOf(source) !== "in") return undefined;
  const isObject = kindOf(source.right, site.checker) === "other";
  const key = (isObject ? asFieldKey : asKey)(source.left, node.left, site);
  return mayBeBuiltInKey(source.left, site)
    ? callOf("object.has", key, node.right)
    : withOperands(node, key, node.right);
});

const identity = rule(ts.isBinaryExpression, (source, node, { checker }) => {
  const operator = operatorOf(source);
  const isTyped = (side: ts.Node): boolean => kindOf(side, checker) === "typed";
  if (!/^[!=]==?$/.test(operator) || !isTyped(source.right) || !isTyped(source.left))
    return undefined;
  const isSame = callOf("typed.isSame", node.left, node.right);
  return operator.startsWith("!") ? factory.createLogicalNot(isSame) : isSame;
});

/** It gives `node` back, if Espruino makes the right text of it. */
function asText(source: ts.Node, node: ts.Expression, site: Site): ts.Expression {
  const { checker, isGuarded } = site;
  const kinds = isGuarded ? kindsOf(source, checker) : [];
  const hasOwnText = isGuarded && isPattern(source, checker);
  if (hasOwnText || kinds.some((kind) => /array|typed|unknown/.test(kind)))
    return callOf("number.text", node);
  if (!kinds.includes("number") || isPrintedRight(source, site)) return node;
  return callOf(kinds.length > 1 ? "number.text" : "number.numberText", node);
}

const joins = rule(ts.isBinaryExpression, (source, node, site) => {
  const operator = operatorOf(source);
  if (!site.isGuarded || (operator !== "+" && operator !== "+=")) return undefined;
  if (operator === "+" && kindOf(source.right, site.checker) === "string")
    return withOperands(node, asText(source.left, node.left, site), node.right);
  if (kindOf(source.left, site.checker) === "string")
    return withOperands(node, node.left, asText(source.right, node.right, site));
  const sides = [source.left, source.right];
  const isUnsure =
    sides.some((side) => kindOf(side, site.checker) === "unknown") &&
    !sides.some((side) => isWithin("whole", side, site.checker));
  const sum: Edit = (left) => callOf("number.add", left, node.right);
  // A guard may have spelled it out already.
  if (!isUnsure || operatorOf(node) !== operator) return undefined;
  return operator === "+" ? sum(node.left) : spelledOut(node, site, sum);
});

const hasValueOf = (node: ts.Node, { checker }: Site): boolean =>
  choicesOf(node, checker).some((type) => {
    const method = type.getProperty("valueOf")?.valueDeclaration;
    return method && !isBuiltIn(method);
  });

/** TypeScript would use `concat`, in which Espruino leaves out an undefined. */
const templates = rule(ts.isTemplateExpression, (source, node, site) => {
  if (ts.isTaggedTemplateExpression(source.parent)) return undefined;
  const parts = node.templateSpans.flatMap(({ expression, literal }, at) => [
    // `+` would ask an object for its `valueOf`.
    hasValueOf(source.templateSpans[at].expression, site)
      ? callOf("number.text", expression)
      : asText(source.templateSpans[at].expression, expression, site),
    ...(literal.text ? [factory.createStringLiteral(literal.text)] : []),
  ]);
  return parts.reduce(
    (text, part) => factory.createAdd(text, part),
    factory.createStringLiteral(node.head.text),
  );
});

/** Espruino gives false if there was nothing to delete. */
const deletions = rule(
  ts.isDeleteExpression,
  (source, node, { isGuarded }) =>
    isGuarded && isValueUsed(source) && factory.createComma(node, factory.createTrue()),
);

/** A private name becomes a plain one, with the place of its class. The library hides `$$` names. */
function plainNameOf({ text, parent }: ts.PrivateIdentifier): string {
  const declares = (node: ts.Node): boolean =>
    ts.isClassLike(node) && node.members.some(({ name }) => name?.getText() === text);
  const owner = ts.findAncestor(parent, declares) as ts.ClassLikeDeclaration;
  return `$$${text.slice(1)}${owner.heritageClauses ? `$${owner.name?.text ?? owner.pos}` : ""}`;
}

const privateNames: Rule = (source) => {
  if (!ts.isPrivateIdentifier(source)) return undefined;
  const name = plainNameOf(source);
  return ts.isBinaryExpression(source.parent)
    ? factory.createStringLiteral(name)
    : factory.createIdentifier(name);
};

export const OPERATOR_RULES: Rule[] = [
  computedKeys,
  indexes,
  membership,
  identity,
  joins,
  templates,
  deletions,
  privateNames,
];
