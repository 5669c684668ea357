// The rules for functions as values: their `this`, their `length` and `bind`.
import ts from "#typescript";
import { builtInOwnerOf, choicesOf, declarationOf, globalNameOf, kindOf } from "./kinds.js";
import { callOf, isOnlyRead, operatorOf, withMethod } from "./library.js";
import { type Rule, rule, type Site } from "./rule.js";
import { accessesOf, mentionsIn } from "./variables.js";

const { factory, SyntaxKind } = ts;

/** Whether it is this one of the members that every function has. */
export const isOfFunction = (
  name: string,
  node: ts.PropertyAccessExpression,
  checker: ts.TypeChecker,
): boolean =>
  node.name.text === name &&
  /Function$/.test(builtInOwnerOf(declarationOf(node.name, checker)) ?? "");

export const asksLength = (files: readonly ts.SourceFile[], checker: ts.TypeChecker): boolean =>
  accessesOf("length", files).some((access) => isOfFunction("length", access, checker));

/** Whether a method of this name is ever taken from its object, other than to be bound or called. */
function isTakenAway(name: ts.Node, { files, checker }: Site): boolean {
  const mayBeFunction = (node: ts.Node): boolean =>
    kindOf(node, checker) === "unknown" ||
    choicesOf(node, checker).some((type) => type.getCallSignatures().length);
  const takes = (mention: ts.Node): boolean => {
    const { parent } = mention;
    if (ts.isBindingElement(parent)) return mayBeFunction(parent);
    const isAccess = ts.isPropertyAccessExpression(parent) && parent.name === mention;
    if (!isAccess || !isOnlyRead(parent, parent.parent)) return false;
    return !ts.isPropertyAccessExpression(parent.parent) && mayBeFunction(parent);
  };
  return files.some((file) => mentionsIn(file, name.getText()).some(takes));
}

const selves: Rule = (source, node, site) => {
  if (source.kind !== SyntaxKind.ThisKeyword || !site.isGuarded) return undefined;
  const owner = ts.findAncestor(
    source,
    (above) => ts.isClassElement(above) || (ts.isFunctionLike(above) && !ts.isArrowFunction(above)),
  );
  if (!owner) return undefined;
  const method = ts.isPropertyAssignment(owner.parent)
    ? owner.parent
    : ts.isMethodDeclaration(owner) && owner;
  const mayBePlain = method
    ? isTakenAway(method.name, site)
    : ts.isFunctionDeclaration(owner) || ts.isFunctionExpression(owner);
  return mayBePlain ? callOf("functions.strictThis", node as ts.Expression) : undefined;
};

const lengths = rule(
  ts.isPropertyAccessExpression,
  (source, node, { checker }) =>
    !ts.isOptionalChain(source) &&
    isOfFunction("length", source, checker) &&
    callOf("functions.lengthOf", node.expression),
);

const bindings = rule(
  ts.isCallExpression,
  ({ expression }, node, { checker, isGuarded }) =>
    isGuarded &&
    ts.isPropertyAccessExpression(expression) &&
    isOfFunction("bind", expression, checker) &&
    withMethod(node, "functions.bind", node.arguments),
);

/** `x instanceof Function`. */
export const isKindOfFunction = (node: ts.Node, checker: ts.TypeChecker): boolean =>
  ts.isBinaryExpression(node) &&
  operatorOf(node) === "instanceof" &&
  globalNameOf(node.right, checker) === "Function";

const instances = rule(
  ts.isBinaryExpression,
  (source, node, { checker }) =>
    isKindOfFunction(source, checker) &&
    factory.createStrictEquality(
      factory.createTypeOfExpression(node.left),
      factory.createStringLiteral("function"),
    ),
);

export const FUNCTION_RULES: Rule[] = [selves, lengths, bindings, instances];
