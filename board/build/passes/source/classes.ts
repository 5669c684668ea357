// The rules for what ES5's classes lack: names, accessors through `super`, and shared statics.
import ts from "#typescript";
import { bare, declarationOf, isBuiltIn, meaningOf } from "./kinds.js";
import { isOfFunction } from "./functions.js";
import { callOf, type Export, isOnlyRead } from "./library.js";
import { type Rule, rule, type Site } from "./rule.js";
import { accessesOf, mentionsIn } from "./variables.js";

const { factory } = ts;

const CLASS_NAME = "$$name";

const isStatic = (member: ts.Declaration): boolean =>
  Boolean(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static);

/** Its own, or that of the variable that it is first put in. */
function nameOfDeclared(node: ts.FunctionLikeDeclaration | ts.ClassLikeDeclaration): string {
  const named = node.name ?? (ts.isVariableDeclaration(node.parent) ? node.parent.name : undefined);
  return named?.getText() ?? "";
}

/** The name of the function or the class that this always means. */
export function fixedNameOf(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  const value = ts.isIdentifier(bare(node)) ? meaningOf(bare(node), checker) : undefined;
  const hasName = value && !isBuiltIn(value) && (ts.isFunctionLike(value) || ts.isClassLike(value));
  return hasName ? nameOfDeclared(value as ts.ClassLikeDeclaration) : undefined;
}

/** Whether it is one of the game's classes, such as `this.constructor`. */
export function isOwnClass(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  const isConstructor = ts.isPropertyAccessExpression(node) && node.name.text === "constructor";
  const type = checker.getTypeAtLocation(isConstructor ? node.expression : node);
  const choices = type.isUnion() ? type.types : [type];
  return choices.every(({ symbol }) => symbol?.flags & ts.SymbolFlags.Class);
}

const names = rule(ts.isPropertyAccessExpression, (source, node, { checker }) => {
  if (!isOfFunction("name", source, checker)) return undefined;
  const name = fixedNameOf(source.expression, checker);
  return name === undefined
    ? factory.updatePropertyAccessExpression(
        node,
        node.expression,
        factory.createIdentifier(CLASS_NAME),
      )
    : factory.createStringLiteral(name);
});

export function isInheritedAccessor(
  node: ts.PropertyAccessExpression,
  checker: ts.TypeChecker,
): boolean {
  const member =
    node.expression.kind === ts.SyntaxKind.SuperKeyword && declarationOf(node.name, checker);
  return Boolean(member) && ts.isAccessor(member as ts.Node);
}

const inherited = rule(ts.isPropertyAccessExpression, (source, _, { checker }) => {
  const name = ts.findAncestor(source, ts.isClassLike)?.name;
  if (!name || !isInheritedAccessor(source, checker)) return undefined;
  const owner = factory.createIdentifier(name.text);
  const use = isStatic(declarationOf(source.name, checker)!)
    ? "classes.superStatic"
    : "classes.superMember";
  const view = callOf(
    use,
    owner,
    factory.createStringLiteral(source.name.text),
    factory.createThis(),
  );
  return factory.createPropertyAccessExpression(view, "$$value");
});

/** The statics that it inherits, and of which a copy will not do. */
export function sharedStatics(
  node: ts.ClassLikeDeclaration,
  site: Pick<Site, "checker" | "files">,
): string[] {
  const parent = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  const members =
    parent && site.checker.getTypeAtLocation(parent.types[0].expression).getProperties();
  const isOwn = (name: string): boolean =>
    node.members.some((member) => isStatic(member) && member.name?.getText() === name);
  const isSet = (access: ts.Node): boolean =>
    !isOnlyRead(access, access.parent) && !ts.isCallExpression(access.parent);
  return (members ?? []).flatMap(({ name, valueDeclaration: member }) => {
    if (!member || !isStatic(member) || isOwn(name) || name.startsWith("#")) return [];
    return ts.isAccessor(member) || accessesOf(name, site.files).some(isSet) ? name : [];
  });
}

function staticField(name: string, value: ts.Expression): ts.ClassElement {
  const modifiers = [factory.createModifier(ts.SyntaxKind.StaticKeyword)];
  return factory.createPropertyDeclaration(modifiers, name, undefined, undefined, value);
}

/** Whether the class itself, or its prototype, is handed to something that may list its keys. */
function isListed({ name }: ts.ClassLikeDeclaration, { files }: Site): boolean {
  const isHandedOn = ({ parent }: ts.Node): boolean =>
    ts.isPropertyAccessExpression(parent)
      ? parent.name.text === "prototype"
      : ts.isCallExpression(parent) || ts.isForInStatement(parent) || ts.isSpreadAssignment(parent);
  return files.some((file) => mentionsIn(file, name!.text).some(isHandedOn));
}

/** The calls that make a class with a name as JavaScript's would be. */
function adjustmentsOf(node: ts.ClassLikeDeclaration, site: Site): ts.Expression[] {
  if (!node.name) return [];
  const call = (use: Export, owner: ts.Expression, names: string[]): ts.Expression[] =>
    names.length
      ? [callOf(use, owner, ...names.map((name) => factory.createStringLiteral(name)))]
      : [];
  const own = (): ts.Expression => factory.createIdentifier(node.name!.text);
  const shares = call("classes.share", own(), sharedStatics(node, site));
  if (!isListed(node, site)) return shares;

  const symbol = site.checker.getSymbolAtLocation(node.name)!;
  const notFieldsOf = (type: ts.Type): string[] =>
    type
      .getProperties()
      .flatMap(({ name, valueDeclaration: member }) =>
        member?.parent === node && ts.isPropertyDeclaration(member) ? [] : name,
      );
  const prototype = factory.createPropertyAccessExpression(own(), "prototype");
  const methods = notFieldsOf(site.checker.getDeclaredTypeOfSymbol(symbol));
  return [
    ...shares,
    ...call("reflection.hide", own(), notFieldsOf(site.checker.getTypeOfSymbol(symbol))),
    ...call("reflection.hide", prototype, ["constructor", ...methods]),
  ];
}

const classes = rule(ts.isClassLike, (source, node, site) => {
  const asksName = accessesOf("name", site.files).some(
    (access) =>
      isOfFunction("name", access, site.checker) &&
      fixedNameOf(access.expression, site.checker) === undefined,
  );
  const added = [
    ...(asksName
      ? [staticField(CLASS_NAME, factory.createStringLiteral(nameOfDeclared(source)))]
      : []),
    ...adjustmentsOf(source, site).map((call, at) => staticField(`$$adjusted${at}`, call)),
  ];
  if (!added.length) return undefined;
  const { modifiers, name, typeParameters, heritageClauses } = node;
  const parts = [
    modifiers,
    name,
    typeParameters,
    heritageClauses,
    [...added, ...node.members],
  ] as const;
  return ts.isClassDeclaration(node)
    ? factory.updateClassDeclaration(node, ...parts)
    : factory.updateClassExpression(node, ...parts);
});

export const CLASS_RULES: Rule[] = [names, inherited, classes];
