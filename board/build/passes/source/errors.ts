// The rules for errors. Espruino's have a `type` for a name, no kinship, and cannot be extended.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import { set } from "./jumps.js";
import { bare, builtInOwnerOf, declarationOf, globalNameOf } from "./kinds.js";
import { callOf, isAssignment, isOnlyRead, operatorOf } from "./library.js";
import { instanceRule, type Rule, rule, type Site } from "./rule.js";
import { mentionsIn } from "./variables.js";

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

/** Whether it does more with what it has caught than to read its message, log it or throw it. */
function looksInto(
  { variableDeclaration: variable }: ts.CatchClause,
  checker: ts.TypeChecker,
): boolean {
  const isLook = (mention: ts.Node): boolean => {
    const { parent } = mention;
    if (parent === variable || declarationOf(mention, checker) !== variable) return false;
    if (ts.isPropertyAccessExpression(parent)) return parent.name.text !== "message";
    const isLogged =
      ts.isCallExpression(parent) &&
      /^console\./.test(globalNameOf(parent.expression, checker) ?? "");
    return !isLogged && !ts.isThrowStatement(parent);
  };
  return !!variable && mentionsIn(variable.getSourceFile(), variable.name.getText()).some(isLook);
}

function looksIntoErrors({ files, checker }: Site): boolean {
  let looks = false;
  for (const file of files)
    visitAll(file, (node) => void (looks ||= ts.isCatchClause(node) && looksInto(node, checker)));
  return looks;
}

const caught = rule(ts.isCatchClause, (source, node, { checker }) => {
  if (!looksInto(source, checker)) return undefined;
  const name = node.variableDeclaration!.name as ts.Identifier;
  const block = factory.createBlock([set(name, callOf("errors.caught", name)), node.block]);
  return factory.updateCatchClause(node, node.variableDeclaration, block);
});

/** Espruino's own will do for a message alone. */
const made = rule(ts.isCallOrNewExpression, (source, node, site) => {
  const name = globalNameOf(source.expression, site.checker) ?? "";
  if (NATIVE_ERRORS.test(name) && source.arguments?.length === 1)
    return (
      (!ts.isThrowStatement(source.parent) || looksIntoErrors(site)) && callOf("errors.made", node)
    );
  const kind = NATIVE_ERRORS.test(name)
    ? factory.createParenthesizedExpression(kindLike(node.expression))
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

export const ERROR_RULES: Rule[] = [extended, caught, made, instances, names, renamed];
