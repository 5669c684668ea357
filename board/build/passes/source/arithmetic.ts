// The rules for the operands at which Espruino's arithmetic parts from JavaScript's.
import ts from "#typescript";
import type { Edit } from "./assignments.js";
import { isConstant, literalsOf } from "./constants.js";
import { nodesThat } from "./facts.js";
import { choicesOf, kindOf } from "./kinds.js";
import { callOf, isComparison, operatorOf } from "./library.js";
import { bare, globalNameOf, isMissing } from "./names.js";
import type { OperandGuard } from "./operands.js";
import { type Rule, rule } from "./rule.js";
import { isSurelyText } from "./texts.js";
import { isWithin } from "./whole-numbers.js";

const { factory } = ts;

const textOrNumber: Edit = (value) => callOf("range.textOrNumber", value);

/** Whether it is a read that may have found nothing, whatever its type says. */
export function mayBeUndefined(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  if (ts.isBinaryExpression(node)) return /^(=|,|&&|\|\||\?\?)=?$/.test(operatorOf(node));
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return false;
  if (ts.isCallExpression(node) && globalNameOf(node.expression, checker)) return false;
  return (
    /number|unknown/.test(kindOf(node, checker)) &&
    !isWithin("whole", node, checker) &&
    !isConstant(node, checker)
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
export const shiftCounts: OperandGuard = (source, { checker, isGuarded }) =>
  isGuarded &&
  /^(<<|>>)/.test(operatorOf(source)) &&
  !literalsOf(source.right, checker)?.every((value) => value >= 0 && value < 32) && {
    right: (count) => factory.createBitwiseAnd(count, factory.createNumericLiteral(31)),
  };

/** Espruino makes undefined of two undefineds, but NaN of one. */
export const missingOperands: OperandGuard = (source, { checker, isGuarded, flow }) => {
  const operator = operatorOf(source);
  const compares = isComparison(source);
  if (!isGuarded || (!compares && !/^[-+*/%&|^]=?$/.test(operator))) return false;
  const isNumber = (side: ts.Node): boolean => kindOf(side, checker) === "number";
  if (operator[0] === "+" && !(isNumber(source.left) && isNumber(source.right))) return false;
  const sides = [source.left, source.right];
  const mayBeWord = compares && !isNumber(source.right);
  // Other text is compared by the library.
  if (mayBeWord && sides.some((side) => flow().mayBeText(side))) return false;
  return (
    !(compares && isTested(source)) &&
    sides.every((side) => mayBeUndefined(side, checker)) && {
      right: mayBeWord ? textOrNumber : factory.createPrefixPlus,
    }
  );
};

/** Beside a string, Espruino takes a missing one for the text "undefined". */
export const missingTexts: OperandGuard = (source, { checker, isGuarded }) => {
  const sides = [source.left, source.right];
  if (!isGuarded || !isComparison(source)) return false;
  if (!sides.every((side) => kindOf(side, checker) === "string")) return false;
  const [left, right] = sides.map((side): Edit | undefined =>
    isSurelyText(side, checker) ? undefined : textOrNumber,
  );
  return { left, right };
};

/** Espruino finds a missing string equal to these. */
const namesOfNothing = nodesThat(
  (node) =>
    ts.isStringLiteralLike(node) &&
    /^(null|undefined)$/.test(node.text) &&
    !node.parent.getChildren().some(ts.isTypeOfExpression),
);

/** Espruino's `==` is right between two of a kind. Beside `null` it is mended after the minifier. */
export const likeness: Rule = rule(ts.isBinaryExpression, (source, node, site) => {
  const { checker, isGuarded } = site;
  const operator = operatorOf(source);
  if (!isGuarded || !/^[=!]=$/.test(operator)) return undefined;
  const [left, right] = [source.left, source.right].map((side) => {
    if (isMissing(side)) return "missing";
    const isBoolean = choicesOf(side, checker).every(
      ({ flags }) => flags & ts.TypeFlags.BooleanLike,
    );
    return isBoolean ? "number" : kindOf(side, checker);
  });
  const isOfOneKind = left === right && left !== "unknown";
  const mayMistake = left === "string" && namesOfNothing(site).length > 0;
  if ([left, right].includes("missing") || (isOfOneKind && !mayMistake)) return undefined;
  const isAlike = callOf("syntax.isAlike", node.left, node.right);
  return operator === "!=" ? factory.createLogicalNot(isAlike) : isAlike;
});
