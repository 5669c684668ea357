// The rules for errors. Espruino's have a `type` for a name, no kinship, and cannot be extended.
import ts from "#typescript";
import { nodesThat } from "./facts.js";
import { set } from "./jumps.js";
import { callOf } from "./library.js";
import { declarationOf, globalNameOf } from "./names.js";
import { instanceRule, type Rule, rule } from "./rule.js";
import { isSurelyText } from "./texts.js";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

export const NATIVE_ERRORS: RegExp = /^(Reference|Syntax|Type)?Error$/;
const LIBRARY_ERRORS = /^(Aggregate|Eval|Range|URI)Error$/;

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
  if (!variable || !ts.isIdentifier(variable.name)) return Boolean(variable);
  return mentionsIn(variable.getSourceFile(), variable.name.text).some(isLook);
}

const catchesThatLook = nodesThat(
  (node, { checker }) => ts.isCatchClause(node) && looksInto(node, checker),
);

const caught = rule(ts.isCatchClause, (source, node, { checker }) => {
  if (!looksInto(source, checker)) return undefined;
  const { name } = node.variableDeclaration!;
  if (ts.isIdentifier(name)) {
    const block = factory.createBlock([set(name, callOf("errors.caught", name)), node.block]);
    return factory.updateCatchClause(node, node.variableDeclaration, block);
  }
  const error = factory.createUniqueName("error");
  const parts = factory.createVariableDeclaration(
    name,
    undefined,
    undefined,
    callOf("errors.caught", error),
  );
  const block = factory.createBlock([
    factory.createVariableStatement(undefined, [parts]),
    node.block,
  ]);
  return factory.updateCatchClause(node, factory.createVariableDeclaration(error), block);
});

/** Espruino's own will do for a message alone. */
const made = rule(ts.isCallOrNewExpression, (source, node, site) => {
  const name = globalNameOf(source.expression, site.checker) ?? "";
  if (NATIVE_ERRORS.test(name) && source.arguments?.length === 1) {
    const [given] = source.arguments;
    const mayLackText =
      site.isGuarded && !ts.isSpreadElement(given) && !isSurelyText(given, site.checker);
    const message = factory.createBinaryExpression(
      node.arguments![0],
      ts.SyntaxKind.QuestionQuestionToken,
      factory.createStringLiteral(""),
    );
    const error = mayLackText
      ? factory.createNewExpression(node.expression, undefined, [message])
      : node;
    const isOnlyThrown = ts.isThrowStatement(source.parent) && !catchesThatLook(site).length;
    return isOnlyThrown ? error : callOf("errors.made", error);
  }
  const kind = NATIVE_ERRORS.test(name)
    ? factory.createParenthesizedExpression(kindLike(node.expression))
    : LIBRARY_ERRORS.test(name) && node.expression;
  return kind && factory.createNewExpression(kind, undefined, node.arguments ?? []);
});

/** As in `Object.create(Error.prototype)`. Espruino's own has no name and no text. */
const prototypes = rule(ts.isPropertyAccessExpression, (source, node, { checker }) => {
  const [owner, member] = globalNameOf(source, checker)?.split(".") ?? [];
  const isInherited =
    ts.isCallExpression(source.parent) &&
    /\.(create|setPrototypeOf)$/.test(source.parent.expression.getText());
  return (
    isInherited &&
    member === "prototype" &&
    NATIVE_ERRORS.test(owner) &&
    callOf("errors.prototypeLike", node.expression)
  );
});

const instances = instanceRule("Error", "errors.isError");

export const ERROR_RULES: Rule[] = [extended, caught, made, prototypes, instances];
