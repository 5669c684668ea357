// The guards for text that is used as a number, which only `any` or a unary plus allows. Espruino
// reads "010" as 8 and " 1" as NaN, and does not ask an object for its text.
import ts from "#typescript";
import { type Edit, isValueUsed, spelledOut } from "./assignments.js";
import { hasMember } from "./facts.js";
import { kindOf, kindsOfType } from "./kinds.js";
import {
  callOf,
  isAssignment,
  isComparison,
  isUpdate,
  operatorOf,
  withOperands,
} from "./library.js";
import { bare, declarationOf, isBuiltIn } from "./names.js";
import type { OperandGuard } from "./operands.js";
import { argumentGuard, type Rule, rule, type Site } from "./rule.js";

const { factory, SyntaxKind } = ts;

/** Those that make numbers of both operands. */
const NUMERIC = /^([-*/%&|^]|\*\*|<<|>>>?)=?$/;
const SIGNS = [SyntaxKind.PlusToken, SyntaxKind.MinusToken, SyntaxKind.TildeToken];

const toNumber: Edit = (value) => callOf("number.toNumber", value);

const mayBeText = (node: ts.Node, { checker, isGuarded, flow }: Site): boolean =>
  isGuarded && kindOf(node, checker) !== "number" && flow().mayBeText(node);

export const textOperands: OperandGuard = (source, site) => {
  const edit = (side: ts.Node): Edit | undefined => (mayBeText(side, site) ? toNumber : undefined);
  const { left, right } = source;
  const meetsNumber =
    isComparison(source) && [left, right].some((side) => kindOf(side, site.checker) === "number");
  if (meetsNumber || NUMERIC.test(operatorOf(source)))
    return { left: edit(left), right: edit(right) };
  const item = isAssignment(source) && !isValueUsed(source) && bare(left);
  const isStored =
    item && ts.isElementAccessExpression(item) && kindOf(item.expression, site.checker) === "typed";
  return isStored && { stored: edit(right) };
};

const signs = rule(
  ts.isPrefixUnaryExpression,
  (source, node, site) =>
    SIGNS.includes(source.operator) &&
    mayBeText(source.operand, site) &&
    factory.updatePrefixUnaryExpression(node, toNumber(node.operand)),
);

/** What a typed array is asked to find is compared as it is. */
const NUMBER_PARAMETER = /^(?!searchElement).*: number(\[\])?$/;

const builtInArguments = argumentGuard(NUMBER_PARAMETER, mayBeText, "number.asArgument");

/** Which argument of each method becomes part of its result. */
const TEXT_ARGUMENTS: Record<string, number> = {
  join: 0,
  padEnd: 1,
  padStart: 1,
  replace: 1,
  replaceAll: 1,
};

const textArguments = rule(ts.isCallExpression, (source, node, site) => {
  const { checker, isGuarded } = site;
  const name = ts.isPropertyAccessExpression(source.expression)
    ? source.expression.name
    : undefined;
  const member = name && declarationOf(name, checker);
  const at = name && Object.hasOwn(TEXT_ARGUMENTS, name.text) ? TEXT_ARGUMENTS[name.text] : -1;
  const given = isGuarded && (!member || isBuiltIn(member)) && source.arguments[at];
  if (!given || ts.isSpreadElement(given)) return undefined;
  const type = checker.getTypeAtLocation(given);
  const result = type.getCallSignatures()[0]?.getReturnType() ?? type;
  // The game's own method may have the name, and must get what it was given.
  const mayBeOwn = !member && hasMember(name!.text, site);
  if (mayBeOwn || kindsOfType(result, checker).join() === "string") return undefined;
  const args = node.arguments.with(at, callOf("number.asText", node.arguments[at]));
  return factory.updateCallExpression(node, node.expression, undefined, args);
});

export const NUMERAL_GUARDS: Rule[] = [signs, builtInArguments, textArguments];

const updates = rule(isUpdate, (source, node, site) => {
  if (!mayBeText(source.operand, site)) return undefined;
  const step =
    source.operator === SyntaxKind.PlusPlusToken ? factory.createAdd : factory.createSubtract;
  const old = ts.isPostfixUnaryExpression(source) && isValueUsed(source) && site.temporary();
  const update = spelledOut(node, site, (value) =>
    step(
      old ? factory.createAssignment(old, toNumber(value)) : toNumber(value),
      factory.createNumericLiteral(1),
    ),
  );
  return old ? factory.createComma(update, old) : update;
});

/** Only the values tell whether they are compared as text or as numbers. */
const comparisons = rule(ts.isBinaryExpression, (source, node, site) => {
  const sides = [source.left, source.right];
  const kinds = isComparison(source) ? sides.map((side) => kindOf(side, site.checker)) : [];
  const isUnsure = !kinds.includes("number") && kinds.some((kind) => kind !== "string");
  return (
    isUnsure &&
    sides.some((side) => mayBeText(side, site)) &&
    withOperands(
      node,
      callOf("syntax.order", node.left, node.right),
      factory.createNumericLiteral(0),
    )
  );
});

export const NUMERAL_RULES: Rule[] = [updates, comparisons];
