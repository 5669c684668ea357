// The rules for the operands at which Espruino's arithmetic parts from JavaScript's.
import ts from "#typescript";
import { bare, choicesOf, globalNameOf, kindOf, literalsOf } from "./kinds.js";
import { callOf, operatorOf, withOperands } from "./library.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isWithin } from "./whole-numbers.js";

const { factory } = ts;

/** Whether it is a read that may have found nothing, whatever its type says. */
function mayBeUndefined(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  if (ts.isBinaryExpression(node)) return /^(=|,|&&|\|\||\?\?)=?$/.test(operatorOf(node));
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return false;
  if (ts.isCallExpression(node) && globalNameOf(node.expression, checker)) return false;
  return (
    /number|unknown/.test(kindOf(node, checker)) &&
    !isWithin("whole", node, checker) &&
    !choicesOf(node, checker).every((type) => type.isLiteral())
  );
}

/** Whether only its truth is used. */
function isTested(node: ts.Node): boolean {
  const { parent } = node;
  const isLogic = ts.isBinaryExpression(parent) && /^(&&|\|\|)$/.test(operatorOf(parent));
  if (isLogic || ts.isParenthesizedExpression(parent)) return isTested(parent);
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  return ts.isIfStatement(parent) || ts.isIterationStatement(parent, false);
}

/** The chip shifts by up to 255 places, where JavaScript takes the count's low five bits. */
function shiftCount(
  source: ts.Node,
  count: ts.Expression,
  { checker, isGuarded }: Site,
): ts.Expression {
  return !isGuarded || literalsOf(source, checker)?.every((value) => value >= 0 && value < 32)
    ? count
    : factory.createBitwiseAnd(count, factory.createNumericLiteral(31));
}

const operands = rule(ts.isBinaryExpression, (source, node, site) => {
  const { checker, isGuarded } = site;
  const operator = operatorOf(source);
  const isComparison = /^[<>]=?$/.test(operator);
  const isBitwise = /^([&|^]|<<|>>>?)=?$/.test(operator);
  if (!isComparison && !isBitwise && !/^[-+*/%]=?$/.test(operator)) return undefined;
  let { right } = node;
  if (/^(<<|>>)/.test(operator)) right = shiftCount(source.right, right, site);
  // Espruino makes undefined of two undefineds, but NaN of one.
  const mayBeText =
    (isComparison || operator[0] === "+") && kindOf(source.right, checker) !== "number";
  const needsNumber =
    isGuarded &&
    right === node.right &&
    !mayBeText &&
    !(isComparison && isTested(source)) &&
    [source.right, source.left].every((side) => mayBeUndefined(side, checker));
  if (needsNumber) right = factory.createPrefixPlus(right);
  return right !== node.right && withOperands(node, node.left, right);
});

/** Espruino's `==` is right between two of a kind, and beside `null`. */
const likeness = rule(ts.isBinaryExpression, (source, node, { checker, isGuarded }) => {
  const operator = operatorOf(source);
  if (!isGuarded || !/^[=!]=$/.test(operator)) return undefined;
  const [left, right] = [source.left, source.right].map((side) => {
    if (/^(null|undefined)$/.test(side.getText())) return "missing";
    const isBoolean = choicesOf(side, checker).every(
      ({ flags }) => flags & ts.TypeFlags.BooleanLike,
    );
    return isBoolean ? "number" : kindOf(side, checker);
  });
  if ([left, right].includes("missing") || (left === right && left !== "unknown")) return undefined;
  const isAlike = callOf("syntax.isAlike", node.left, node.right);
  return operator === "!=" ? factory.createLogicalNot(isAlike) : isAlike;
});

export const ARITHMETIC_RULES: Rule[] = [operands, likeness];
