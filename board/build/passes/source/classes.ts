// The rules for what ES5's classes lack: accessors through `super`, hidden methods and shared statics.
import ts from "#typescript";
import { descriptionsOf } from "./descriptions.js";
import { says } from "./facts.js";
import { yields } from "./jumps.js";
import { callOf, type Export, inOwnScope, keyOf } from "./library.js";
import { builtInOwnerOf, declarationOf, isAccess } from "./names.js";
import { supersOf } from "./prototypes.js";
import { type Rule, rule, type Site } from "./rule.js";
import { hasUnseenStatics, isStatic, sharedStatics } from "./statics.js";
import { isOnlyRead } from "./uses.js";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

/** The mends go by it, so a class that has none is given one. */
const classNameOf = ({ name, pos }: ts.ClassLikeDeclaration): ts.Identifier =>
  factory.createIdentifier(name?.text ?? `$$class${pos}`);

function isInheritedAccessor(node: ts.PropertyAccessExpression, checker: ts.TypeChecker): boolean {
  const member =
    node.expression.kind === ts.SyntaxKind.SuperKeyword && declarationOf(node.name, checker);
  return Boolean(member) && ts.isAccessor(member as ts.Node);
}

const inherited = rule(ts.isPropertyAccessExpression, (source, _, { checker }) => {
  const home =
    isInheritedAccessor(source, checker) && ts.findAncestor(source, ts.isClassElement)!.parent;
  if (!home || !ts.isClassLike(home)) return undefined;
  const owner = classNameOf(home);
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

/** `super.name` and `super[key]`, where the types do not tell whether that is a getter. */
const unseen: Rule = (source, node, { checker }) => {
  if (!isAccess(source) || source.expression.kind !== ts.SyntaxKind.SuperKeyword) return undefined;
  const member = ts.findAncestor(source, ts.isClassElement)!;
  if (!ts.isClassLike(member.parent) || !isOnlyRead(source)) return undefined;
  const declared = ts.isPropertyAccessExpression(source)
    ? declarationOf(source.name, checker)
    : undefined;
  // The library's collections have a field for it.
  if (builtInOwnerOf(declared) && source.getText().endsWith("size"))
    return factory.createPropertyAccessExpression(factory.createThis(), "size");
  if (declared || isStatic(member)) return undefined;
  const home = factory.createPropertyAccessExpression(classNameOf(member.parent), "prototype");
  return callOf(
    "classes.superValue",
    home,
    factory.createThis(),
    keyOf(node as ts.AccessExpression),
  );
};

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

/** The calls that make a class as JavaScript's would be. */
function adjustmentsOf(node: ts.ClassLikeDeclaration, site: Site): ts.Expression[] {
  const call = (use: Export, owner: ts.Expression, names: string[]): ts.Expression[] =>
    names.length
      ? [callOf(use, owner, ...names.map((name) => factory.createStringLiteral(name)))]
      : [];
  const own = (): ts.Expression => factory.createThis();
  const ownStatics = node.members
    .filter(isStatic)
    .map(({ name }) => factory.createStringLiteral((name as ts.Identifier)?.text ?? ""));
  const shares = [
    ...(hasUnseenStatics(node, site) ? [callOf("classes.shareAll", own(), ...ownStatics)] : []),
    ...call("classes.share", own(), sharedStatics(node, site)),
  ];
  if (!node.name || !isListed(node, site)) return shares;

  const symbol = site.checker.getSymbolAtLocation(node.name)!;
  const notFieldsOf = (type: ts.Type): string[] =>
    type
      .getProperties()
      .flatMap(({ name, valueDeclaration: member }) =>
        member?.parent === node && ts.isPropertyDeclaration(member) ? [] : name,
      );
  const prototype = factory.createPropertyAccessExpression(own(), "prototype");
  const methods = notFieldsOf(site.checker.getDeclaredTypeOfSymbol(symbol));
  // Espruino adds it only at the first `new`.
  const maker = factory.createPropertyAccessExpression(prototype, "constructor");
  return [
    ...shares,
    ...(says(site, "constructor") ? [factory.createAssignment(maker, own())] : []),
    ...call("reflection.hide", own(), notFieldsOf(site.checker.getTypeOfSymbol(symbol))),
    ...call("reflection.hide", prototype, ["constructor", ...methods]),
  ];
}

/** TypeScript cannot write `super` in a static block as ES5, so the block becomes a method. */
function withoutSuperInBlock(member: ts.ClassElement, site: Site): ts.ClassElement[] {
  if (!ts.isClassStaticBlockDeclaration(member)) return [member];
  const source = ts.getOriginalNode(member);
  const isWithin = (node: ts.Node): unknown => ts.findAncestor(node, (above) => above === source);
  if (!supersOf(site).some(isWithin)) return [member];
  const name = `$$block${source.pos}`;
  const modifiers = [factory.createModifier(ts.SyntaxKind.StaticKeyword)];
  const method = factory.createPropertyAccessExpression(factory.createThis(), name);
  return [
    factory.createMethodDeclaration(
      modifiers,
      undefined,
      name,
      undefined,
      undefined,
      [],
      undefined,
      member.body,
    ),
    staticField(`${name}Ran`, factory.createCallExpression(method, undefined, [])),
  ];
}

const classes = rule(ts.isClassLike, (source, node, site) => {
  const calls = [...descriptionsOf(source, site), ...adjustmentsOf(source, site)];
  const added = calls.map((call, at) => staticField(`$$adjusted${at}`, call));
  const { modifiers, typeParameters, heritageClauses } = node;
  const name = node.name ?? (heritageClauses && classNameOf(source));
  const members = [
    ...added,
    ...node.members.flatMap((member) => withoutSuperInBlock(member, site)),
  ];
  if (members.length === node.members.length && name === node.name) return undefined;
  const parts = [modifiers, name, typeParameters, heritageClauses, members] as const;
  return ts.isClassDeclaration(node)
    ? factory.updateClassDeclaration(node, ...parts)
    : factory.updateClassExpression(node, ...parts);
});

/** TypeScript fails on a class in the head of a loop. So a function declares it, as a new node. */
export const classesInLoops: Rule = rule(ts.isClassExpression, (source, node) => {
  const statement = ts.findAncestor(source, ts.isStatement);
  if (!statement || !ts.isIterationStatement(statement, false)) return undefined;
  if (yields(source)) return undefined;
  const name = classNameOf(source);
  const body = factory.createBlock([
    factory.createClassDeclaration(
      node.modifiers,
      name,
      undefined,
      node.heritageClauses,
      node.members,
    ),
    factory.createReturnStatement(name),
  ]);
  return inOwnScope(body);
});

export const CLASS_RULES: Rule[] = [inherited, unseen, classes];
