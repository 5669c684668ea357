// A `const`, a `let` or a class that is used before its line has run throws. ES5 would give undefined.
// TypeScript refuses the plain cases. These are reached through a call, or a cycle of imports.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import { fact, type Game, nodesThat } from "./facts.js";
import { bare, declarationOf, isBuiltIn, isOurs, meaningOf } from "./kinds.js";
import { callOf, isAssignment, isUpdate, nameOf } from "./library.js";
import { type Rule, rule } from "./rule.js";
import { isStatic } from "./statics.js";
import { isInPattern, isSet } from "./uses.js";

const { factory } = ts;

type Scope = ts.Block | ts.SourceFile;
type Line = ts.VariableDeclaration | ts.ClassDeclaration;

const isScope = (node: ts.Node): node is Scope => ts.isBlock(node) || ts.isSourceFile(node);
const scopeOf = (line: Line): ts.Node =>
  (ts.isClassDeclaration(line) ? line : line.parent.parent).parent;

/** Where the name gets its value, if it may not be used before that. */
function lineOf(name: ts.Node, checker: ts.TypeChecker): Line | undefined {
  const line = declarationOf(name, checker);
  if (!line || isOurs(line) || ts.getCombinedModifierFlags(line) & ts.ModifierFlags.Ambient)
    return undefined;
  // Within a class, its name is there from the start.
  if (ts.isClassDeclaration(line))
    return ts.findAncestor(name, (above) => above === line) ? undefined : line;
  const isBlockScoped =
    ts.isVariableDeclaration(line) &&
    line.initializer &&
    ts.isVariableStatement(line.parent.parent) &&
    line.parent.flags & ts.NodeFlags.BlockScoped;
  return isBlockScoped ? line : undefined;
}

const isOfInstance = (member: ts.Node): boolean =>
  ts.isPropertyDeclaration(member) && !isStatic(member);

/** What runs when this is called, as far as its name tells. */
function bodiesOf(given: ts.Node, checker: ts.TypeChecker): readonly ts.Node[] {
  const callee = bare(given);
  const target = ts.isFunctionLike(callee) ? callee : meaningOf(callee, checker);
  if (!target || isOurs(target)) return [];
  if (ts.isClassLike(target))
    return target.members
      .filter((member) => ts.isConstructorDeclaration(member) || isOfInstance(member))
      .flatMap((member) => member.getChildren());
  return ts.isFunctionLike(target) ? target.getChildren() : [];
}

/** The names that a statement uses as it runs, and those of the functions that it plainly calls. */
function usesOf(statement: ts.Node, checker: ts.TypeChecker): ts.Identifier[] {
  const uses: ts.Identifier[] = [];
  /** It grows as it is read. */
  const reached = new Set([statement]);
  const enter = (callee: ts.Node): void =>
    bodiesOf(callee, checker).forEach((body) => reached.add(body));
  for (const root of reached) {
    visitAll(root, (node) => {
      if (ts.isCallOrNewExpression(node)) {
        enter(node.expression);
        if (isBuiltIn(declarationOf(node.expression, checker))) node.arguments?.forEach(enter);
      }
      if (ts.isIdentifier(node) && isValue(node)) uses.push(node);
      return !(ts.isFunctionLike(node) || ts.isPartOfTypeNode(node) || isOfInstance(node));
    });
  }
  return uses;
}

const isValue = (node: ts.Identifier): boolean =>
  ts.isShorthandPropertyAssignment(node.parent) ||
  ((node.parent as ts.NamedDeclaration).name !== node &&
    (node.parent as ts.BindingElement).propertyName !== node &&
    !ts.isExportSpecifier(node.parent));

/** The files that it imports, and those that they do. */
function filesBelow(root: ts.SourceFile, checker: ts.TypeChecker): Set<ts.Node> {
  const files = new Set([root]);
  for (const { statements } of files)
    for (const {
      moduleSpecifier: name,
    } of statements as readonly ts.Node[] as ts.ImportDeclaration[]) {
      const file = name && checker.getSymbolAtLocation(name)?.valueDeclaration;
      if (file && ts.isSourceFile(file) && !isOurs(file)) files.add(file);
    }
  return files;
}

const scopesOf = nodesThat(isScope);

/** Each name that may be used too early, and the line that it waits for. */
const earlyUsesOf = fact((game: Game) => {
  const { checker } = game;
  const early = new Map<ts.Node, Line>();
  for (const scope of scopesOf(game) as Scope[]) {
    const declares = (node: ts.Node): boolean =>
      ts.isVariableStatement(node) || ts.isClassDeclaration(node);
    const last = ts.isSourceFile(scope) ? scope : scope.statements.findLast(declares);
    const parts = scope.statements.flatMap((statement): readonly ts.Node[] =>
      ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement],
    );
    for (const part of parts.filter(({ pos }) => last && pos < last.end))
      for (const use of usesOf(part, checker)) {
        const line = lineOf(use, checker);
        const home = line && scopeOf(line);
        const isEarly =
          home === scope
            ? part.pos < line!.end
            : home &&
              ts.isSourceFile(home) &&
              ts.isSourceFile(scope) &&
              filesBelow(home, checker).has(scope);
        if (isEarly) early.set(use, line!);
      }
  }
  return early;
});

const awaitedLinesOf = fact((game) => [...new Set(earlyUsesOf(game).values())]);

/** It is true once the line has run. Those of a file's top level are in the library, for every file to see. */
function flagOf(line: Line, game: Game): ts.Expression {
  return ts.isSourceFile(scopeOf(line))
    ? factory.createElementAccessExpression(
        nameOf("lines.hasRun"),
        awaitedLinesOf(game).indexOf(line),
      )
    : factory.createIdentifier(`$$hasRun${line.pos}`);
}

/** It comes after the rules for the use itself. */
export const earlyUses: Rule = (source, node, site) => {
  const name = isUpdate(source)
    ? source.operand
    : isAssignment(source)
      ? source.left
      : ts.isShorthandPropertyAssignment(source)
        ? source.name
        : source;
  const line = site.isGuarded && earlyUsesOf(site).get(name);
  if (!line || isInPattern(name)) return undefined;
  const text = factory.createStringLiteral(name.getText());
  const demand = (...value: ts.Node[]): ts.Expression =>
    callOf("lines.demand", flagOf(line, site), text, ...(value as ts.Expression[]));
  if (ts.isShorthandPropertyAssignment(source))
    return factory.createPropertyAssignment(text, demand((node as ts.NamedDeclaration).name!));
  if (name !== source) return factory.createComma(demand(), node as ts.Expression);
  if (isSet(name) || ts.isShorthandPropertyAssignment(name.parent)) return undefined;
  // The brackets are for a `new` before it.
  return factory.createParenthesizedExpression(demand(node));
};

/** It comes after the rules for the block itself. */
export const lineFlags: Rule = rule(isScope, (source, node, site) => {
  const lines = site.isGuarded
    ? awaitedLinesOf(site).filter((line) => scopeOf(line) === source)
    : [];
  if (!lines.length) return undefined;
  const marked = (one: ts.Node, statement: ts.Statement): ts.Statement[] => {
    const line = lines.find((other) => other === ts.getOriginalNode(one));
    const mark = line && factory.createAssignment(flagOf(line, site), factory.createTrue());
    return mark ? [statement, factory.createExpressionStatement(mark)] : [statement];
  };
  const statements = node.statements.flatMap((statement) => {
    if (!ts.isVariableStatement(statement)) return marked(statement, statement);
    const {
      modifiers,
      declarationList: { declarations, flags },
    } = statement;
    return declarations.flatMap((one) =>
      marked(
        one,
        factory.createVariableStatement(
          modifiers,
          factory.createVariableDeclarationList([one], flags),
        ),
      ),
    );
  });
  if (ts.isSourceFile(node)) return factory.updateSourceFile(node, statements);
  const flags = lines.map((line) =>
    factory.createVariableDeclaration(
      flagOf(line, site) as ts.Identifier,
      undefined,
      undefined,
      factory.createFalse(),
    ),
  );
  const start = factory.createVariableStatement(
    undefined,
    factory.createVariableDeclarationList(flags, ts.NodeFlags.Let),
  );
  return factory.updateBlock(node, [start, ...statements]);
});
