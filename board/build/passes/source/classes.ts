// The rules for what ES5's classes lack: names, accessors through `super`, and shared statics.
import ts from "#typescript";
import { bare, builtInOwnerOf, declarationOf, isBuiltIn, meaningOf } from "./kinds.js";
import { callOf, isOnlyRead } from "./library.js";
import { type Rule, rule, type Site } from "./rule.js";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

const CLASS_NAME = "$$name";

const isStatic = (member: ts.Declaration): boolean =>
  Boolean(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static);

const accessesOf = (name: string, { files }: Pick<Site, "files">): ts.PropertyAccessExpression[] =>
  files
    .flatMap((file) => mentionsIn(file, name))
    .flatMap(({ parent }) =>
      ts.isPropertyAccessExpression(parent) && parent.name.text === name ? parent : [],
    );

/** Its own, or that of the variable that it is first put in. */
function nameOfDeclared(node: ts.FunctionLikeDeclaration | ts.ClassLikeDeclaration): string {
  const named = node.name ?? (ts.isVariableDeclaration(node.parent) ? node.parent.name : undefined);
  return named?.getText() ?? "";
}

export function isFunctionsName(
  node: ts.PropertyAccessExpression,
  checker: ts.TypeChecker,
): boolean {
  return (
    node.name.text === "name" && builtInOwnerOf(declarationOf(node.name, checker)) === "Function"
  );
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
  if (!isFunctionsName(source, checker)) return undefined;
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
  if (!isInheritedAccessor(source, checker)) return undefined;
  const owner = factory.createIdentifier(ts.findAncestor(source, ts.isClassLike)!.name!.text);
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
    return ts.isAccessor(member) || accessesOf(name, site).some(isSet) ? name : [];
  });
}

function staticField(name: string, value: ts.Expression): ts.ClassElement {
  const modifiers = [factory.createModifier(ts.SyntaxKind.StaticKeyword)];
  return factory.createPropertyDeclaration(modifiers, name, undefined, undefined, value);
}

const classes = rule(ts.isClassLike, (source, node, site) => {
  const asksName = accessesOf("name", site).some(
    (access) =>
      isFunctionsName(access, site.checker) &&
      fixedNameOf(access.expression, site.checker) === undefined,
  );
  const shared = sharedStatics(source, site).map((name) => factory.createStringLiteral(name));
  const added = [
    ...(asksName
      ? [staticField(CLASS_NAME, factory.createStringLiteral(nameOfDeclared(source)))]
      : []),
    ...(shared.length
      ? [
          staticField(
            "$$shares",
            callOf("classes.share", factory.createIdentifier(source.name!.text), ...shared),
          ),
        ]
      : []),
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
