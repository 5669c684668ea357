// The rules for functions as values: their `this`, their `arguments`, `apply` and `bind`.
import ts from "#typescript";
import { hasMember, stringsOf } from "./facts.js";
import { findWithin, yields } from "./jumps.js";
import { choicesOf, kindOf } from "./kinds.js";
import { callOf, nameOf, operatorOf, withMethod } from "./library.js";
import { builtInOwnerOf, declarationOf, globalNameOf, isAccess, meaningOf } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isOnlyRead, userOf } from "./uses.js";
import { mentionsIn } from "./variables.js";

const { factory, SyntaxKind } = ts;

/** Whether it is this one of the members that every function has. */
const isOfFunction = (
  name: string,
  node: ts.PropertyAccessExpression,
  checker: ts.TypeChecker,
): boolean =>
  node.name.text === name &&
  /Function$/.test(builtInOwnerOf(declarationOf(node.name, checker)) ?? "");

/** Whether a method of this name is ever taken from its object, other than to be bound or called. */
export function isTakenAway(name: ts.Node, site: Site): boolean {
  const { files, checker } = site;
  const { text } = name as ts.Identifier;
  const mayBeFunction = (node: ts.Node): boolean =>
    kindOf(node, checker) === "unknown" ||
    choicesOf(node, checker).some((type) => type.getCallSignatures().length);
  const takes = (mention: ts.Node): boolean => {
    const { parent } = mention;
    if (ts.isBindingElement(parent)) return mayBeFunction(parent);
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === mention;
    if (!isMember || !isOnlyRead(parent)) return false;
    const user = parent.parent;
    const isGivenSelf =
      ts.isPropertyAccessExpression(user) && /^(apply|bind|call)$/.test(user.name.text);
    return !isGivenSelf && mayBeFunction(parent);
  };
  const isKey = (word: ts.Node): boolean =>
    word !== name && (word as ts.StringLiteral).text === text;
  return files.some((file) => mentionsIn(file, text).some(takes)) || stringsOf(site).some(isKey);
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

const applied = rule(ts.isCallExpression, ({ expression, arguments: [, list] }, node, site) => {
  const isApply =
    ts.isPropertyAccessExpression(expression) && isOfFunction("apply", expression, site.checker);
  if (!isApply || !list || kindOf(list, site.checker) === "array" || isArguments(list))
    return undefined;
  const args = [node.arguments[0], callOf("functions.argumentList", node.arguments[1])];
  return factory.updateCallExpression(node, node.expression, undefined, args);
});

/** For a spread or a `yield` TypeScript would bind the constructor, and Espruino cannot make an object with what is bound. */
const spreadNews = rule(
  ts.isNewExpression,
  (source, node) =>
    source.arguments?.some((arg) => ts.isSpreadElement(arg) || yields(arg)) &&
    callOf(
      "functions.construct",
      node.expression,
      factory.createArrayLiteralExpression(node.arguments),
    ),
);

const returnsPlainValue = (maker: ts.Node | undefined, checker: ts.TypeChecker): boolean =>
  maker !== undefined &&
  (ts.isFunctionDeclaration(maker) || ts.isFunctionExpression(maker)) &&
  findWithin(maker.body ?? maker, ts.isReturnStatement).some((statement) => {
    const value = (statement as ts.ReturnStatement).expression;
    const isObject = !value || value.kind === SyntaxKind.ThisKeyword;
    return !isObject && !(checker.getTypeAtLocation(value).flags & ts.TypeFlags.Object);
  });

const plainNews = rule(
  ts.isNewExpression,
  (source, node, { checker }) =>
    returnsPlainValue(meaningOf(source.expression, checker), checker) &&
    callOf("functions.make", node.expression, factory.createArrayLiteralExpression(node.arguments)),
);

const isArguments = (node: ts.Node): boolean => ts.isIdentifier(node) && node.text === "arguments";

const handedArguments: Rule = (source, node, { isGuarded }) => {
  if (!isGuarded || !isArguments(source)) return undefined;
  const { parent } = source;
  const isUsedHere =
    isAccess(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isForOfStatement(parent) ||
    (parent as ts.NamedDeclaration).name === source ||
    (ts.isCallExpression(parent) && /\.apply$/.test(parent.expression.getText()));
  return isUsedHere ? undefined : callOf("functions.asArguments", node as ts.Expression);
};

const bindings = rule(ts.isCallExpression, ({ expression }, node, { checker, isGuarded }) => {
  if (!isGuarded || !ts.isPropertyAccessExpression(expression) || expression.name.text !== "bind")
    return undefined;
  if (isOfFunction("bind", expression, checker))
    return withMethod(node, "functions.bind", node.arguments);
  return (
    kindOf(expression.expression, checker) === "unknown" &&
    withMethod(node, "functions.bindAny", node.arguments)
  );
});

/** As in `target.bind.apply(target, given)`. */
const lentBindings = rule(ts.isPropertyAccessExpression, (source, node, site) => {
  const { checker, isGuarded } = site;
  const user = userOf(source);
  const isLent = ts.isPropertyAccessExpression(user) && /^(apply|call)$/.test(user.name.text);
  const isBind =
    isOfFunction("bind", source, checker) ||
    (source.name.text === "bind" &&
      kindOf(source.expression, checker) === "unknown" &&
      !hasMember("bind", site));
  return (
    isGuarded &&
    isLent &&
    isBind &&
    factory.createComma(node.expression, nameOf("functions.bindThis"))
  );
});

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

export const FUNCTION_RULES: Rule[] = [
  selves,
  applied,
  plainNews,
  spreadNews,
  handedArguments,
  bindings,
  lentBindings,
  instances,
];
