// The rules for a function's `name` and `length`. The build shortens names, and Espruino counts the
// parameters that it is given. So a game that may ask has them noted on what it hands around.
import ts from "#typescript";
import { type Game, mayBeOf, nodesThat } from "./facts.js";
import { isTakenAway } from "./functions.js";
import { rightValueOf } from "./global-catalogue.js";
import { isCallable } from "./kinds.js";
import { callOf, isAssignment, methodCall, tableOf } from "./library.js";
import { bare, builtInOwnerOf, declarationOf, globalNameOf, isAccess, isOurs } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isStatic } from "./statics.js";
import { isOnlyRead, userOf } from "./uses.js";

const { factory } = ts;

const isFunctionType = (type: ts.Type): boolean =>
  /Function$/.test(type.symbol?.name) || isCallable(type);

function mayBeFunction(node: ts.Node, game: Game): boolean {
  const holder = ts.isObjectBindingPattern(node)
    ? node.parent
    : declarationOf(bare(node), game.checker);
  const isCaught = holder?.parent && ts.isCatchClause(holder.parent);
  return !isCaught && mayBeOf(node, isFunctionType, game);
}

/** The places that read this member, where it may be a function's. */
const asking = (name: string): ((game: Game) => ts.Node[]) =>
  nodesThat((node, game) => {
    if (ts.isBindingElement(node) && (node.propertyName ?? node.name).getText() === name)
      return ts.isObjectBindingPattern(node.parent) && mayBeFunction(node.parent, game);
    if (!isAccess(node) || !isOnlyRead(node)) return false;
    const key = ts.isPropertyAccessExpression(node) ? node.name : node.argumentExpression;
    const isAsked = (key as ts.Identifier).text === name;
    return isAsked && !globalNameOf(node, game.checker) && mayBeFunction(node.expression, game);
  });

const [askingName, askingLength] = ["name", "length"].map(asking);

type Described = ts.FunctionLikeDeclaration | ts.ClassLikeDeclaration;

/** Its own, or that of what it is first put in. */
function nameOfDeclared(node: Described): string {
  const holder = userOf(node);
  const isHeld = (holder as ts.VariableDeclaration).initializer !== undefined;
  const target = isAssignment(holder) && ts.isIdentifier(holder.left) && holder.left;
  const name = node.name ?? (isHeld ? (holder as ts.NamedDeclaration).name : target);
  if (name) return (name as ts.Identifier).text ?? "";
  return ts.isExportAssignment(holder) || ts.isSourceFile(holder) ? "default" : "";
}

/** Undefined, if Espruino's count is right. */
function lengthOf(node: Described): number | undefined {
  const own = ts.isClassLike(node)
    ? node.members.filter(ts.isConstructorDeclaration).find(({ body }) => body)
    : node;
  const parameters = own?.parameters.filter(({ name }) => name.getText() !== "this") ?? [];
  const required = parameters.findIndex((one) => one.initializer || one.dotDotDotToken);
  if (parameters.some((one) => one.initializer)) return required;
  const isRewritten = own?.body && /\barguments\b/.test(own.body.getText());
  return isRewritten ? (required < 0 ? parameters.length : required) : undefined;
}

/** `value`, with what the game may ask of it. */
function described(source: Described, value: ts.Expression, site: Site): ts.Expression {
  const length = askingLength(site).length ? lengthOf(source) : undefined;
  const note = (target: ts.Expression, key: string, answer: ts.Expression): ts.Expression =>
    callOf("functions.describe", target, factory.createStringLiteral(key), answer);
  const hasOwnName =
    ts.isClassLike(source) &&
    source.members.some((member) => member.name?.getText() === "name" && isStatic(member));
  const named =
    askingName(site).length && !hasOwnName
      ? note(value, "name", factory.createStringLiteral(nameOfDeclared(source)))
      : value;
  return length === undefined ? named : note(named, "length", factory.createNumericLiteral(length));
}

const asksAtAll = (site: Site): boolean => askingName(site).length + askingLength(site).length > 0;

function isHandedAround(node: ts.FunctionLikeDeclaration, site: Site): boolean {
  const { parent } = node;
  if (ts.isMethodDeclaration(node)) return isTakenAway(node.name, site);
  const isCallback =
    ts.isCallExpression(parent) && isOurs(declarationOf(parent.expression, site.checker));
  return !isCallback && !site.flow().isOnlyCalled(node);
}

/** The calls that describe a class and its methods, for a static field. */
export function descriptionsOf(node: ts.ClassLikeDeclaration, site: Site): ts.Expression[] {
  if (!asksAtAll(site)) return [];
  const methods = node.members.filter(ts.isMethodDeclaration).flatMap((method) => {
    if (!method.body || !ts.isIdentifier(method.name) || !isHandedAround(method, site)) return [];
    const own = factory.createThis();
    const owner = isStatic(method) ? own : factory.createPropertyAccessExpression(own, "prototype");
    return described(method, factory.createPropertyAccessExpression(owner, method.name.text), site);
  });
  return [described(node, factory.createThis(), site), ...methods].filter(ts.isCallExpression);
}

const isFunctionValue = (node: ts.Node): node is ts.ArrowFunction | ts.FunctionExpression =>
  ts.isArrowFunction(node) || ts.isFunctionExpression(node);

const values = rule(
  isFunctionValue,
  (source, node, site) =>
    asksAtAll(site) && isHandedAround(source, site) && described(source, node, site),
);

const literalMethods = rule(ts.isMethodDeclaration, (source, node, site) => {
  if (!ts.isObjectLiteralExpression(source.parent) || !asksAtAll(site)) return undefined;
  const { asteriskToken, parameters, body } = node;
  const value = factory.createFunctionExpression(
    undefined,
    asteriskToken,
    undefined,
    undefined,
    parameters,
    undefined,
    body!,
  );
  const told =
    isHandedAround(source, site) && described(source, ts.setOriginalNode(value, source), site);
  return told && told !== value && factory.createPropertyAssignment(node.name, told);
});

const isList = (node: ts.Node): node is ts.Block | ts.ModuleBlock | ts.SourceFile =>
  ts.isBlock(node) || ts.isModuleBlock(node) || ts.isSourceFile(node);

/** A declared function may be used above its place. */
const declarations = rule(isList, (source, node, site) => {
  const nameNow = (one: ts.Node): ts.Identifier =>
    (node.statements.find((other) => ts.getOriginalNode(other) === one) as ts.FunctionDeclaration)
      .name!;
  const notes = (asksAtAll(site) ? source.statements.filter(ts.isFunctionDeclaration) : [])
    .filter((one) => one.name && one.body && isHandedAround(one, site))
    .map((one) => described(one, nameNow(one), site))
    .filter(ts.isCallExpression);
  if (!notes.length) return undefined;
  const statements = [...notes.map(factory.createExpressionStatement), ...node.statements];
  if (ts.isModuleBlock(node)) return factory.updateModuleBlock(node, statements);
  return ts.isBlock(node)
    ? factory.updateBlock(node, statements)
    : factory.updateSourceFile(node, statements);
});

const builtInsOf = nodesThat(
  (node, { checker }) =>
    (isAccess(node) ||
      (ts.isIdentifier(node) && (node.parent as ts.NamedDeclaration).name !== node)) &&
    /^(?!console|Symbol\.|Function$)\w+(\.\w+)?$/.test(globalNameOf(node, checker) ?? "") &&
    isFunctionType(checker.getTypeAtLocation(node)),
);

/** The built-in functions that a game may get hold of, by their names. */
function builtInTable(site: Site): ts.Expression {
  const handedOn = builtInsOf(site).filter(
    (node) => ts.isNewExpression(node.parent) || (!isAccess(node.parent) && isOnlyRead(node)),
  );
  const names = new Set(["Array", "Boolean", "Number", "Object", "String"]);
  for (const node of handedOn) names.add(globalNameOf(node, site.checker)!);
  const byName = new Map([...names].map((name) => [name.replace(/.*\./, ""), name]));
  return tableOf([...byName].map(([key, name]) => [key, rightValueOf(name)]));
}

const names = rule(ts.isPropertyAccessExpression, (source, node, site) => {
  const { name, expression: owner } = source;
  if (!/^(name|length)$/.test(name.text) || !isOnlyRead(source)) return undefined;
  const global = globalNameOf(owner, site.checker);
  const isOfFunction = /Function$/.test(builtInOwnerOf(declarationOf(name, site.checker)) ?? "");
  if (global && isOfFunction) {
    const own = global
      .split(".")
      .reduce<object>((holder, key) => Reflect.get(holder, key), globalThis);
    const answer = own?.[name.text as keyof object];
    return typeof answer === "number"
      ? factory.createNumericLiteral(answer)
      : factory.createStringLiteral(answer ?? global);
  }
  const isOfKind = isOfFunction || /\.constructor$/.test(bare(owner).getText());
  const isOwn = site.checker.getTypeAtLocation(owner).symbol?.valueDeclaration;
  const mayBeBuiltIn = name.text === "name" && isOfKind && (!isOwn || isOurs(isOwn));
  return mayBeBuiltIn && methodCall(node, "functions.nameOf", [builtInTable(site)]);
});

export const DESCRIPTION_RULES: Rule[] = [values, literalMethods, declarations, names];
