// What a name in a game means: its declaration, and whether that is the language's or the API's.
import ts from "#typescript";
import { GAME_API } from "../../firmware.js";

export const isAccess = (
  node: ts.Node,
): node is ts.PropertyAccessExpression | ts.ElementAccessExpression =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);

export const isMissing = (node: ts.Node): boolean => /^(null|undefined)$/.test(node.getText());

/** Without the brackets and the casts around it. */
export function bare(node: ts.Node): ts.Node {
  const isWrapped =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node);
  return isWrapped ? bare(node.expression) : node;
}

/** The declaration of a symbol, through any imports. */
function declarationOfSymbol(
  symbol: ts.Symbol | undefined,
  checker: ts.TypeChecker,
): ts.Declaration | undefined {
  const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
  const own = isImported ? checker.getAliasedSymbol(symbol) : symbol;
  if (!own || own.valueDeclaration) return own?.valueDeclaration;
  // A member of `Readonly<Uint8Array>` has only the declarations of the built-in member that it maps.
  return onlyOwnerOf(own) ? own.declarations![0] : undefined;
}

/** The declaration of what a name means. */
export function declarationOf(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  const symbol = ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);
  return declarationOfSymbol(symbol, checker);
}

export const isConst = (declaration: ts.VariableDeclaration): boolean =>
  (ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const) > 0;

/** What a name stands for: a constant's value, or else its declaration. */
export function meaningOf(name: ts.Node, checker: ts.TypeChecker): ts.Node | undefined {
  const declaration = declarationOf(name, checker);
  const isConstant = declaration && ts.isVariableDeclaration(declaration) && isConst(declaration);
  return isConstant ? declaration.initializer : declaration;
}

export const isBuiltIn = (declaration?: ts.Node): boolean =>
  declaration?.getSourceFile().isDeclarationFile === true;

/** As "Array" or "Error", if it is a member of one of the language's interfaces. */
export function builtInOwnerOf(member: ts.Node | undefined): string | undefined {
  const owner = isBuiltIn(member) && member!.parent;
  return owner && ts.isInterfaceDeclaration(owner) ? owner.name.text : undefined;
}

/** The same, if all of its declarations agree. Those of a union's member may not. */
export function onlyOwnerOf(member: ts.Symbol | undefined): string | undefined {
  const [first, ...others] = member?.declarations?.map(builtInOwnerOf) ?? [];
  return others.every((owner) => owner === first) ? first : undefined;
}

/** As "radix?: number", if a built-in is given this argument. Otherwise it is empty. */
export function parameterFor(argument: ts.Node, checker: ts.TypeChecker): string {
  const call = argument.parent as ts.CallExpression;
  const called = checker.getResolvedSignature(call)?.declaration as ts.SignatureDeclaration;
  if (!isBuiltIn(called) || ts.isSpreadElement(argument)) return "";
  const last = called.parameters.at(-1);
  const own = called.parameters[call.arguments.indexOf(argument as ts.Expression)];
  return (own ?? (last?.dotDotDotToken && last))?.getText() ?? "";
}

/** Built in, or of the game API. */
export const isOurs = (declaration?: ts.Node): boolean =>
  isBuiltIn(declaration) || declaration?.getSourceFile().fileName === GAME_API;

/** In `{}.toString.call(…)`, the literal stands for its prototype. */
function ownerNameOf(access: ts.AccessExpression, checker: ts.TypeChecker): string | undefined {
  const owner = bare(access.expression);
  const isLent =
    ts.isObjectLiteralExpression(owner) &&
    !owner.properties.length &&
    !ts.isCallExpression(access.parent);
  return isLent ? "Object.prototype" : globalNameOf(owner, checker);
}

/** As "Math" or "Math.max", if it names a global of the language or a member of one. */
export function globalNameOf(given: ts.Node, checker: ts.TypeChecker): string | undefined {
  const node = bare(given);
  if (isAccess(node)) {
    const key = ts.isPropertyAccessExpression(node) ? node.name : node.argumentExpression;
    const isNamed = ts.isPropertyAccessExpression(node) || ts.isStringLiteralLike(key);
    const owner = isNamed ? ownerNameOf(node, checker) : undefined;
    const mayOwn = owner && /^\w+(\.prototype)?$/.test(owner);
    return mayOwn ? `${owner}.${(key as ts.Identifier).text}` : undefined;
  }
  const declaration = ts.isIdentifier(node) ? declarationOf(node, checker) : undefined;
  return isBuiltIn(declaration) && !ts.isTypeElement(declaration!) ? node.getText() : undefined;
}
