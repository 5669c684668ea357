// The rules for errors. Espruino's have a `type` for a name, no kinship, and cannot be extended.
import ts from "#typescript";
import { bare, builtInOwnerOf, declarationOf, globalNameOf } from "./kinds.js";
import { callOf, isAssignment, isOnlyRead, operatorOf } from "./library.js";
import { instanceRule, type Rule, rule } from "./rule.js";

const { factory } = ts;

export const NATIVE_ERRORS: RegExp = /^(Reference|Syntax|Type)?Error$/;
const LIBRARY_ERRORS = /^(Eval|Range|URI)Error$/;

const kindLike = (native: ts.Expression): ts.Expression => callOf("errors.kindLike", native);

const extended = rule(
  ts.isExpressionWithTypeArguments,
  (source, node, { checker }) =>
    NATIVE_ERRORS.test(globalNameOf(source.expression, checker) ?? "") &&
    factory.updateExpressionWithTypeArguments(node, kindLike(node.expression), undefined),
);

/** Espruino's own will do for a message alone. */
const made = rule(ts.isCallOrNewExpression, (source, node, { checker }) => {
  const name = globalNameOf(source.expression, checker) ?? "";
  const kind = NATIVE_ERRORS.test(name)
    ? source.arguments?.length !== 1 &&
      factory.createParenthesizedExpression(kindLike(node.expression))
    : LIBRARY_ERRORS.test(name) && node.expression;
  return kind && factory.createNewExpression(kind, undefined, node.arguments ?? []);
});

const instances = instanceRule("Error", "errors.isError");

/** Whether it is the `name` of an error, or of what was caught. */
function isErrorsName(node: ts.Node, checker: ts.TypeChecker): node is ts.PropertyAccessExpression {
  if (!ts.isPropertyAccessExpression(node) || node.name.text !== "name") return false;
  const member = declarationOf(node.name, checker);
  if (member) return builtInOwnerOf(member) === "Error";
  const holder = declarationOf(bare(node.expression), checker);
  return holder !== undefined && ts.isCatchClause(holder.parent);
}

const names = rule(
  ts.isPropertyAccessExpression,
  (source, node, { checker }) =>
    isErrorsName(source, checker) &&
    isOnlyRead(source, source.parent) &&
    callOf("errors.nameOf", node.expression),
);

const renamed = rule(
  isAssignment,
  (source, node, { checker }) =>
    operatorOf(source) === "=" &&
    isErrorsName(source.left, checker) &&
    callOf("errors.rename", (node.left as ts.PropertyAccessExpression).expression, node.right),
);

export const ERROR_RULES: Rule[] = [extended, made, instances, names, renamed];
