// The rules for operators and the turning of numbers into text.
import ts from "#typescript";
import { type Edit, isValueUsed, spelledOut } from "./assignments.js";
import { nodesThat } from "./facts.js";
import { mayHaveValue } from "./identity.js";
import { isTagged, kindOf, kindsOf } from "./kinds.js";
import { isPrintedRight } from "./large-numbers.js";
import { callOf, type Export, operatorOf, withOperands } from "./library.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isSurelyText } from "./texts.js";
import { isPattern } from "./uses.js";
import { isWithin } from "./whole-numbers.js";

const { factory } = ts;

/** It gives `node` back, if Espruino makes the right text of it. */
function asText(source: ts.Node, node: ts.Expression, site: Site): ts.Expression {
  const { checker, isGuarded } = site;
  const kinds = isGuarded ? kindsOf(source, checker) : [];
  const hasOwnText = isGuarded && isTagged(source, checker);
  if (hasOwnText || kinds.some((kind) => /array|typed|unknown/.test(kind)))
    return callOf("number.text", node);
  if (!kinds.includes("number") || isPrintedRight(source, site)) return node;
  return callOf(kinds.length > 1 ? "number.text" : "number.numberText", node);
}

const joins = rule(ts.isBinaryExpression, (source, node, site) => {
  const operator = operatorOf(source);
  if (!site.isGuarded || (operator !== "+" && operator !== "+=")) return undefined;
  const sides = [source.left, source.right];
  const rebuilt = (sum: Edit): ts.Node | false => {
    // A guard may have spelled it out already.
    if (operatorOf(node) !== operator) return false;
    return operator === "+" ? sum(node.left) : spelledOut(node, site, sum);
  };
  const through = (use: Export): ts.Node | false =>
    rebuilt((left) => callOf(use, left, node.right));
  if (sides.some((side) => mayHaveValue(side, site))) return through("number.addValues");
  // With no string there after all, it is a sum of numbers.
  const kinds = sides.map((side) => kindOf(side, site.checker));
  const mayAdd =
    kinds.includes("string") && !sides.some((side) => isSurelyText(side, site.checker));
  const number = sides[kinds.indexOf("number")];
  if (mayAdd && number && !isPrintedRight(number, site)) return through("number.joinNumber");
  if (mayAdd && kinds[0] === kinds[1])
    return rebuilt((left) => callOf("range.textOrNumber", factory.createAdd(left, node.right)));
  if (operator === "+" && kinds[1] === "string")
    return withOperands(node, asText(source.left, node.left, site), node.right);
  if (kinds[0] === "string")
    return withOperands(node, node.left, asText(source.right, node.right, site));
  const isUnsure =
    kinds.includes("unknown") && !sides.some((side) => isWithin("whole", side, site.checker));
  return isUnsure && through("number.add");
});

/** TypeScript would use `concat`, in which Espruino leaves out an undefined. */
const templates = rule(ts.isTemplateExpression, (source, node, site) => {
  if (ts.isTaggedTemplateExpression(source.parent)) return undefined;
  const parts = node.templateSpans.flatMap(({ expression, literal }, at) => [
    // `+` would ask an object for its `valueOf`.
    mayHaveValue(source.templateSpans[at].expression, site)
      ? callOf("number.text", expression)
      : asText(source.templateSpans[at].expression, expression, site),
    ...(literal.text ? [factory.createStringLiteral(literal.text)] : []),
  ]);
  return parts.reduce(
    (text, part) => factory.createAdd(text, part),
    factory.createStringLiteral(node.head.text),
  );
});

/** Rollup drops the members that no code names, but an operator calls these. It keeps all that is returned. */
const conversions = rule(
  ts.isObjectLiteralExpression,
  (source, node) =>
    !isPattern(source) &&
    source.properties.some(({ name }) =>
      /^(toString|valueOf)$/.test((name as ts.Identifier)?.text),
    ) &&
    callOf("object.same", node),
);

/** Espruino gives false if there was nothing to delete. */
const deletions = rule(
  ts.isDeleteExpression,
  (source, node, { isGuarded }) =>
    isGuarded && isValueUsed(source) && factory.createComma(node, factory.createTrue()),
);

/** The library's own hidden names go on with a small letter. */
export const PRIVATE = "$$P";

const testsForPrivate = nodesThat(
  (node) => ts.isPrivateIdentifier(node) && ts.isBinaryExpression(node.parent),
);

const classesOf = nodesThat(ts.isClassLike);

/** A private name becomes a plain one, with the number of its class. The library hides `$$` names. */
function plainNameOf({ text, parent }: ts.PrivateIdentifier, site: Site): string {
  const declares = (node: ts.Node): boolean =>
    ts.isClassLike(node) && node.members.some(({ name }) => name?.getText() === text);
  const owner = ts.findAncestor(parent, declares) as ts.ClassLikeDeclaration;
  const mayClash = owner.heritageClauses || testsForPrivate(site).length;
  return `${PRIVATE}${text.slice(1)}${mayClash ? `$${classesOf(site).indexOf(owner)}` : ""}`;
}

const privateNames: Rule = (source, _, site) => {
  if (!ts.isPrivateIdentifier(source)) return undefined;
  const name = plainNameOf(source, site);
  return ts.isBinaryExpression(source.parent)
    ? factory.createStringLiteral(name)
    : factory.createIdentifier(name);
};

/** One with no value must be there, to be found by `#name in object`. */
const privateFields = rule(
  ts.isPropertyDeclaration,
  (source, node, site) =>
    ts.isPrivateIdentifier(source.name) &&
    !source.initializer &&
    testsForPrivate(site).length > 0 &&
    factory.updatePropertyDeclaration(
      node,
      node.modifiers,
      node.name,
      undefined,
      undefined,
      factory.createVoidZero(),
    ),
);

export const OPERATOR_RULES: Rule[] = [
  joins,
  templates,
  conversions,
  deletions,
  privateNames,
  privateFields,
];
