// How a game's code comes to call firmware/library. The typed rules only leave names, which pass
// through TypeScript's lowering of spreads and destructuring. Here they become imports.
import ts from "#typescript";
import { LIBRARY } from "../../firmware.js";

const { factory } = ts;

/** A module of the library and one of its exports, such as "array.flat". */
export type Export = `${string}.${string}`;

const PREFIX = "quadcade$";
const ITEMS = "$$items";

/** What stands for TypeScript's own helpers. */
const HELPERS: Record<string, Export> = {
  __assign: "object.assign",
  __classPrivateFieldGet: "decorators.readSlot",
  __classPrivateFieldSet: "decorators.writeSlot",
  __esDecorate: "decorators.decorate",
  __extends: "syntax.extend",
  __generator: "generator.generator",
  __makeTemplateObject: "syntax.template",
  __propKey: "object.same",
  __rest: "object.rest",
  __runInitializers: "decorators.initialise",
  __setFunctionName: "functions.setName",
  __spreadArray: "syntax.spread",
  __values: "iterate.iterate",
  WeakMap: "decorators.Slot",
};

/** Espruino has these on every object. */
export const OF_EVERY_OBJECT: ReadonlySet<string> = new Set(
  "addListener clone emit on prependListener removeAllListeners removeListener".split(" "),
);

export function nameOf(name: Export): ts.Identifier {
  return factory.createIdentifier(PREFIX + name.replace(".", "$"));
}

export function callOf(name: Export, ...args: ts.Expression[]): ts.CallExpression {
  return factory.createCallExpression(nameOf(name), undefined, args);
}

/** `(() => body)()`, for a scope of its own. Its parameters are given no values. */
export function inOwnScope(
  body: ts.ConciseBody,
  ...parameters: ts.ParameterDeclaration[]
): ts.Expression {
  const scope = factory.createArrowFunction(
    undefined,
    undefined,
    parameters,
    undefined,
    undefined,
    body,
  );
  return factory.createCallExpression(scope, undefined, []);
}

export const keyOf = (access: ts.AccessExpression): ts.Expression =>
  ts.isPropertyAccessExpression(access)
    ? factory.createStringLiteral(access.name.text)
    : access.argumentExpression;

export const tableOf = (entries: [string, ts.Expression][]): ts.Expression =>
  factory.createObjectLiteralExpression(
    entries.map(([key, value]) =>
      factory.createPropertyAssignment(factory.createStringLiteral(key), value),
    ),
  );

/** As a key in a pattern, it takes up to this many items from what is iterable. */
export const itemsKey = (count: number | undefined): ts.Identifier =>
  factory.createIdentifier(`${ITEMS}${count ?? ""}`);

/** `object.method(…)` as a call of an export, with the object first. */
export function withMethod(
  node: ts.CallExpression,
  use: Export,
  args: readonly ts.Expression[],
): ts.Node {
  return callOf(use, (node.expression as ts.PropertyAccessExpression).expression, ...args);
}

/** The same, in the place of `object.name` or `object[key]`. The brackets are for a `new` before it. */
export function methodCall(
  access: ts.AccessExpression,
  use: Export,
  args: readonly ts.Expression[],
): ts.Expression {
  return factory.createParenthesizedExpression(callOf(use, access.expression, ...args));
}

export const operatorOf = (node: ts.BinaryExpression): string =>
  ts.tokenToString(node.operatorToken.kind)!;

export const isComparison = (node: ts.BinaryExpression): boolean =>
  /^[<>]=?$/.test(operatorOf(node));

export const withOperands = (
  node: ts.BinaryExpression,
  left: ts.Expression,
  right: ts.Expression,
): ts.BinaryExpression => factory.updateBinaryExpression(node, left, node.operatorToken, right);

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  const { FirstAssignment, LastAssignment } = ts.SyntaxKind;
  const kind = ts.isBinaryExpression(node) && node.operatorToken.kind;
  return kind !== false && kind >= FirstAssignment && kind <= LastAssignment;
}

export function isUpdate(
  node: ts.Node,
): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  const { PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  const isUnary = ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node);
  return isUnary && (node.operator === PlusPlusToken || node.operator === MinusMinusToken);
}

/** Whether its parent only takes its value: it does not call, set or delete it. */
export function onlyReads(node: ts.Node, parent: ts.Node): boolean {
  if (isAssignment(parent)) return parent.left !== node;
  if (ts.isCallExpression(parent)) return parent.expression !== node;
  if (ts.isTaggedTemplateExpression(parent)) return false;
  return !isUpdate(parent) && !ts.isDeleteExpression(parent);
}

function importOf(local: string): ts.Statement {
  const [, module, name] = local.split("$");
  const names = [name, local].map((text) => factory.createIdentifier(text));
  const specifier = factory.createImportSpecifier(false, names[0], names[1]);
  return factory.createImportDeclaration(
    undefined,
    factory.createImportClause(undefined, undefined, factory.createNamedImports([specifier])),
    factory.createStringLiteral(`${LIBRARY}/${module}.js`),
  );
}

/** It runs on ES5. */
export const linkLibrary: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const isGame = !file.fileName.startsWith(LIBRARY);
  const used = new Set<string>();

  function replacementOf(node: ts.Node, parent: ts.Node): ts.Node | undefined {
    const isMade = node.pos < 0;
    if (ts.isIdentifier(node) && isMade && Object.hasOwn(HELPERS, node.text))
      return nameOf(HELPERS[node.text]);
    // A decorated class asks whether there is a `Symbol.metadata`, which is newer than ES2023.
    if (ts.isIdentifier(node) && isMade && node.text === "Symbol") return factory.createVoidZero();
    if (!ts.isPropertyAccessExpression(node) || !isGame) return undefined;
    if (node.name.text.startsWith(ITEMS)) {
      const count = node.name.text.slice(ITEMS.length);
      const most = count ? [factory.createNumericLiteral(count)] : [];
      return callOf("iterate.toArray", node.expression, ...most);
    }
    // `**` has become a call.
    if (isMade && node.name.text === "pow" && (node.expression as ts.Identifier).text === "Math")
      return nameOf("math.pow");
    // A getter and a setter whose name is computed have become two definitions.
    const key =
      isMade &&
      node.name.text === "defineProperty" &&
      ts.isCallExpression(parent) &&
      parent.arguments[1];
    if (key && !ts.isLiteralExpression(key)) return nameOf("classes.addAccessor");
    return OF_EVERY_OBJECT.has(node.name.text) && onlyReads(node, parent)
      ? callOf("object.field", node.expression, factory.createStringLiteral(node.name.text))
      : undefined;
  }

  function visit(original: ts.Node, parent: ts.Node): ts.Node {
    const replacement = replacementOf(original, parent);
    const node = replacement
      ? ts.setSourceMapRange(replacement, ts.getSourceMapRange(original))
      : original;
    if (ts.isIdentifier(node) && node.text.startsWith(PREFIX)) used.add(node.text);
    return ts.visitEachChild(node, (child) => visit(child, node), context);
  }

  const linked = visit(file, file) as ts.SourceFile;
  return factory.updateSourceFile(linked, [...linked.statements, ...[...used].map(importOf)]);
};
