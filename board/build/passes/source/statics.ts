// Which statics a subclass must share with its parent. On Espruino a function inherits nothing.
import ts from "#typescript";
import { assignmentsOf, fact, type Game, nodesThat, says } from "./facts.js";
import { keyOf } from "./library.js";
import { bare, declarationOf, globalNameOf, isAccess } from "./names.js";
import { type Site } from "./rule.js";
import { isSet } from "./uses.js";
import { accessesOf } from "./variables.js";

const { factory } = ts;

export const isStatic = (member: ts.Declaration): boolean =>
  Boolean(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static);

/** The class or the function that it is, or that is the `constructor` of `this`. */
function classOf(given: ts.Node, checker: ts.TypeChecker): ts.Node | undefined {
  const node = bare(given);
  if (node.getText() === "this.constructor") return ts.findAncestor(node, ts.isClassLike);
  const declared = declarationOf(node, checker);
  if (declared && ts.isFunctionDeclaration(declared)) return declared;
  const type = checker.getTypeAtLocation(node);
  const owner = type.getConstructSignatures().length ? type.symbol?.valueDeclaration : undefined;
  return owner && ts.isClassLike(owner) ? owner : undefined;
}

/** A name that is only known in play. */
const ANY_NAME = "";

/** Each class and name, as in `Enemy.count = 0` or `Object.assign(Enemy, { count: 0 })`. */
const settingsOfStatics = fact((game) => {
  const { checker } = game;
  const direct = storesOf(game).map((store) => {
    const target = store as ts.AccessExpression;
    const key = keyOf(target);
    const name = ts.isStringLiteralLike(key) ? key.text : ANY_NAME;
    return { owner: classOf(target.expression, checker), name };
  });
  const assigned = assignmentsOf(game).flatMap((call) => {
    const [target, ...sources] = (call as ts.CallExpression).arguments;
    const owner = target && classOf(target, checker);
    const members = sources.flatMap((source) => checker.getTypeAtLocation(source).getProperties());
    return members.map(({ name }) => ({ owner, name }));
  });
  return [...direct, ...assigned].filter(({ owner, name }) => owner && name !== "prototype");
});

const storesOf = nodesThat((node) => isAccess(node) && isSet(node));

const parentOf = (node: ts.ClassLikeDeclaration): ts.Expression | undefined =>
  node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]
    .expression;

/** The statics that the game sets on what it inherits from. */
function setStaticsAbove(node: ts.ClassLikeDeclaration, site: Site): string[] {
  const parent = parentOf(node);
  const above = parent && classOf(parent, site.checker);
  if (!above || above === node) return [];
  const own = settingsOfStatics(site).flatMap(({ owner, name }) => (owner === above ? name : []));
  return [...own, ...setStaticsAbove(above as ts.ClassLikeDeclaration, site)];
}

/** The statics that it inherits, and of which a copy will not do. */
export function sharedStatics(node: ts.ClassLikeDeclaration, site: Site): string[] {
  const parent = parentOf(node);
  const members = parent && site.checker.getTypeAtLocation(parent).getProperties();
  const isOwn = (name: string, ignoresFields = false): boolean =>
    node.members.some(
      (member) =>
        isStatic(member) &&
        member.name?.getText() === name &&
        !(ignoresFields && ts.isPropertyDeclaration(member)),
    );
  const added = setStaticsAbove(node, site);
  const declared = (members ?? []).flatMap(({ name, valueDeclaration: member }) => {
    if (!member || !isStatic(member) || name.startsWith("#")) return [];
    // A field's first value goes through the parent's setter.
    if (isOwn(name, ts.isAccessor(member))) return [];
    return ts.isAccessor(member) || accessesOf(name, site.files).some(isSet) ? name : [];
  });
  return [...new Set([...declared, ...added.filter((name) => name !== ANY_NAME && !isOwn(name))])];
}

/** Whether it may inherit statics that the types do not show, as from a mixin's parameter. */
export function hasUnseenStatics(node: ts.ClassLikeDeclaration, site: Site): boolean {
  const parent = parentOf(node);
  if (!parent || globalNameOf(parent, site.checker)) return false;
  const above = classOf(parent, site.checker);
  if (!above || says(site, "defineProperty") || setStaticsAbove(node, site).includes(ANY_NAME))
    return true;
  if (!ts.isClassLike(above) || above === node) return false;
  const isComputed = (member: ts.ClassElement): boolean =>
    isStatic(member) && !!member.name && ts.isComputedPropertyName(member.name);
  return above.members.some(isComputed) || hasUnseenStatics(above, site);
}

const staticsLikeCalls = nodesThat(
  (node) =>
    ts.isClassElement(node) && isStatic(node) && /^(apply|call)$/.test(node.name?.getText() ?? ""),
);

/** It runs on ES5, where `_super.apply(…)` would call a parent's static of that name. */
export const callParents =
  (game: Game): ts.TransformerFactory<ts.SourceFile> =>
  (context) => {
    const visit = (original: ts.Node): ts.Node => {
      const node = ts.visitEachChild(original, visit, context);
      if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression))
        return node;
      const { expression: parent, name } = node.expression;
      if (!ts.isIdentifier(parent) || parent.text !== "_super" || name.pos >= 0) return node;
      const plain = factory.createPropertyAccessExpression(
        factory.createIdentifier("Object"),
        name,
      );
      return factory.createCallExpression(
        factory.createPropertyAccessExpression(plain, "call"),
        undefined,
        [parent, ...node.arguments],
      );
    };
    return (file) => (staticsLikeCalls(game).length ? (visit(file) as ts.SourceFile) : file);
  };
