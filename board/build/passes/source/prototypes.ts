// The rules for inheritance without classes: a function's `prototype`, and `super` in an object.
import ts from "#typescript";
import { type Game, nodesThat, says } from "./facts.js";
import { choicesOf, kindOf } from "./kinds.js";
import { callOf, inOwnScope, isAssignment, keyOf, methodCall, operatorOf } from "./library.js";
import { bare, globalNameOf, meaningOf } from "./names.js";
import { type Rule, rule } from "./rule.js";
import { callerOf, isOnlyRead } from "./uses.js";

const { factory, SyntaxKind } = ts;

/** Whether it is the `prototype` of one of the game's plain functions. */
function isHandMade(node: ts.Node, checker: ts.TypeChecker): node is ts.PropertyAccessExpression {
  if (!ts.isPropertyAccessExpression(node) || node.name.text !== "prototype") return false;
  const owner = meaningOf(bare(node.expression), checker);
  return owner !== undefined && (ts.isFunctionDeclaration(owner) || ts.isFunctionExpression(owner));
}

const handMadeOf = nodesThat((node, { checker }) => isHandMade(node, checker));
const loopsOverKeys = nodesThat(ts.isForInStatement);

/** Whether its objects may inherit what `for…in` visits. */
export const inheritsKeys = (game: Game): boolean =>
  says(game, "create", "setPrototypeOf", "__proto__") || handMadeOf(game).length > 0;

const looksAtKeys = (game: Game): boolean =>
  loopsOverKeys(game).length > 0 ||
  says(game, "constructor", "keys", "values", "entries", "assign");

const reads = rule(
  ts.isPropertyAccessExpression,
  (source, node, site) =>
    isHandMade(source, site.checker) &&
    isOnlyRead(source) &&
    looksAtKeys(site) &&
    callOf("prototypes.prototypeOf", node.expression),
);

const assignments = rule(isAssignment, (source, node, site) => {
  if (operatorOf(source) !== "=" || !handMadeOf(site).length || !looksAtKeys(site))
    return undefined;
  if (isHandMade(source.left, site.checker)) return callOf("prototypes.asNewPrototype", node);
  const { left, right } = node;
  const setsConstructor = ts.isPropertyAccessExpression(left) && left.name.text === "constructor";
  return setsConstructor && callOf("prototypes.setConstructor", left.expression, right);
});

const constructors = rule(ts.isPropertyAccessExpression, (source, node, site) => {
  const isRead = source.name.text === "constructor" && isOnlyRead(source);
  const isOfClass = ({ symbol }: ts.Type): unknown => symbol?.flags & ts.SymbolFlags.Class;
  return (
    isRead &&
    site.isGuarded &&
    !choicesOf(source.expression, site.checker).every(isOfClass) &&
    methodCall(node, "prototypes.constructorOf", [])
  );
});

/** The object whose method has this `super` in it, unless that is a class's. */
function homeOf(node: ts.Node): ts.Node | undefined {
  const member = ts.findAncestor(node, (above) => ts.isClassElement(above));
  return member && ts.isObjectLiteralExpression(member.parent) ? member.parent : undefined;
}

const HOME = "$$home";

const inherited: Rule = (source) =>
  source.kind === SyntaxKind.SuperKeyword && homeOf(source)
    ? callOf(
        "classes.superOf",
        factory.createIdentifier(HOME),
        factory.createThis(),
        keyOf(source.parent as ts.AccessExpression),
      )
    : undefined;

const homes = rule(ts.isObjectLiteralExpression, (source, node, site) => {
  if (!supersOf(site).some((one) => homeOf(one) === source)) return undefined;
  const home = factory.createIdentifier(HOME);
  const parameter = factory.createParameterDeclaration(undefined, undefined, HOME);
  const body = factory.createAssignment(home, node);
  return inOwnScope(body, parameter);
});

export const supersOf: (game: Game) => ts.Node[] = nodesThat(
  ({ kind }) => kind === SyntaxKind.SuperKeyword,
);

function hasNumberedMembers(type: ts.Type): boolean {
  return !!type.getNumberIndexType() || type.getProperties().some(({ name }) => /^\d+$/.test(name));
}

/** Where it gives a prototype a key that may be an integer, as in `[State.Idle]() { … }`. */
const numberingsOf = nodesThat((node, { checker }) => {
  if (ts.isCallExpression(node)) {
    const name = globalNameOf(node.expression, checker) ?? "";
    const parent =
      /\.(create|setPrototypeOf)$/.test(name) && node.arguments[/create/.test(name) ? 0 : 1];
    return parent && hasNumberedMembers(checker.getTypeAtLocation(parent));
  }
  const isMember =
    (ts.isMethodDeclaration(node) || ts.isAccessor(node)) && ts.isClassLike(node.parent);
  const isAdded = ts.isElementAccessExpression(node) && isHandMade(node.expression, checker);
  const name = isMember ? node.name : isAdded && node.argumentExpression;
  const key = name && ts.isComputedPropertyName(name) ? name.expression : name;
  if (!key || (isMember && key === name && ts.isMemberName(key))) return false;
  return kindOf(key, checker) === "number" || /^\d+$/.test((key as ts.StringLiteral).text);
});

/** It comes before the other rules for an index. */
export const numberedMembers: Rule = rule(ts.isElementAccessExpression, (source, node, site) => {
  const { expression: object } = source;
  if (!numberingsOf(site).length || object.kind === SyntaxKind.SuperKeyword) return undefined;
  const use = callerOf(source) ? "withInheritedMethod" : isOnlyRead(source) && "withInherited";
  if (!use || !/other|unknown/.test(kindOf(object, site.checker))) return undefined;
  if (globalNameOf(object, site.checker) || globalNameOf(source.argumentExpression, site.checker))
    return undefined;
  // A class's objects are no tables.
  const isTable =
    site.checker.getIndexInfosOfType(site.checker.getTypeAtLocation(object)).length > 0;
  const isOfClass = choicesOf(object, site.checker).some(
    ({ symbol }) => symbol?.flags & ts.SymbolFlags.Class,
  );
  if (isTable && !isOfClass && !numberingsOf(site).some(ts.isCallExpression)) return undefined;
  const key = site.temporary();
  const owner = callOf(
    `classes.${use}`,
    node.expression,
    factory.createAssignment(key, node.argumentExpression),
  );
  return factory.updateElementAccessExpression(node, owner, key);
});

export const PROTOTYPE_RULES: Rule[] = [reads, assignments, constructors, inherited, homes];
