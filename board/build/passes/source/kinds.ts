// What the checker knows of a value or a name, in the terms that the rules need.
import ts from "#typescript";
import { GAME_API } from "../../firmware.js";

export type Kind = "array" | "typed" | "string" | "number" | "other" | "unknown";

export const TYPED_ARRAY: RegExp = /^(Int|Uint|Float)\d+(Clamped)?Array/;

function kindOfType(type: ts.Type, checker: ts.TypeChecker): Kind {
  const { Any, Unknown, StringLike, NumberLike } = ts.TypeFlags;
  if (type.flags & (Any | Unknown)) return "unknown";
  if (type.isIntersection())
    return (
      type.types.map((part) => kindOfType(part, checker)).find((kind) => kind !== "other") ??
      "other"
    );
  if (type.flags & StringLike) return "string";
  if (type.flags & NumberLike) return "number";
  if (TYPED_ARRAY.test(type.symbol?.name ?? "")) return "typed";
  return checker.isArrayLikeType(type) ? "array" : "other";
}

/** The members of its type, if that is a union, without null and undefined. */
export function choicesOf(node: ts.Node, checker: ts.TypeChecker): ts.Type[] {
  const given = checker.getTypeAtLocation(node);
  const type = (checker.getBaseConstraintOfType(given) ?? given).getNonNullableType();
  return type.isUnion() ? type.types : [type];
}

/** Its values, if its type lists them all. */
export function literalsOf(node: ts.Node, checker: ts.TypeChecker): number[] | undefined {
  const choices = choicesOf(node, checker);
  return choices.every((type) => type.isNumberLiteral())
    ? choices.map(({ value }) => value)
    : undefined;
}

/** The size of its items, if it is a typed array of whole numbers. Otherwise 0. */
export function wholeBitsOf(node: ts.Node, checker: ts.TypeChecker): number {
  const name = checker.getTypeAtLocation(node).getNonNullableType().symbol?.name ?? "";
  return Number(/^(?:Int|Uint)(\d+)(?:Clamped)?Array$/.exec(name)?.[1] ?? 0);
}

export const isClamped = (list: ts.Node, checker: ts.TypeChecker): boolean =>
  checker.getTypeAtLocation(list).symbol?.name === "Uint8ClampedArray";

export const isPattern = (node: ts.Node, checker: ts.TypeChecker): boolean =>
  choicesOf(node, checker).some(({ symbol }) => symbol?.name === "RegExp");

export function kindsOf(node: ts.Node, checker: ts.TypeChecker): Kind[] {
  return [...new Set(choicesOf(node, checker).map((type) => kindOfType(type, checker)))];
}

export function kindOf(node: ts.Node, checker: ts.TypeChecker): Kind {
  const kinds = kindsOf(node, checker);
  return kinds.length === 1 ? kinds[0] : "unknown";
}

/** Whether a counting loop visits its items. */
export function isIndexed(node: ts.Node, checker: ts.TypeChecker): boolean {
  return kindsOf(node, checker).every((kind) => /array|typed|string/.test(kind));
}

export const isAccess = (
  node: ts.Node,
): node is ts.PropertyAccessExpression | ts.ElementAccessExpression =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);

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
export function declarationOfSymbol(
  symbol: ts.Symbol | undefined,
  checker: ts.TypeChecker,
): ts.Declaration | undefined {
  const isImported = symbol && symbol.flags & ts.SymbolFlags.Alias;
  return (isImported ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
}

/** The declaration of what a name means. */
export function declarationOf(node: ts.Node, checker: ts.TypeChecker): ts.Declaration | undefined {
  return declarationOfSymbol(checker.getSymbolAtLocation(node), checker);
}

/** What a name stands for: a constant's value, or else its declaration. */
export function meaningOf(name: ts.Node, checker: ts.TypeChecker): ts.Node | undefined {
  const declaration = declarationOf(name, checker);
  const isConstant =
    declaration &&
    ts.isVariableDeclaration(declaration) &&
    ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
  return isConstant ? declaration.initializer : declaration;
}

export const isBuiltIn = (declaration?: ts.Node): boolean =>
  declaration?.getSourceFile().isDeclarationFile === true;

/** As "Array" or "Error", if it is a member of one of the language's interfaces. */
export function builtInOwnerOf(member: ts.Node | undefined): string | undefined {
  const owner = isBuiltIn(member) && member!.parent;
  return owner && ts.isInterfaceDeclaration(owner) ? owner.name.text : undefined;
}

/** Built in, or of the game API. */
export const isOurs = (declaration?: ts.Node): boolean =>
  isBuiltIn(declaration) || declaration?.getSourceFile().fileName === GAME_API;

/** As "Math" or "Math.max", if it names a global of the language or a member of one. */
export function globalNameOf(given: ts.Node, checker: ts.TypeChecker): string | undefined {
  const node = bare(given);
  if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(bare(node.expression))) {
    const owner = globalNameOf(node.expression, checker);
    return owner && `${owner}.${node.name.text}`;
  }
  const declaration = ts.isIdentifier(node) ? declarationOf(node, checker) : undefined;
  return isBuiltIn(declaration) && !ts.isTypeElement(declaration!) ? node.getText() : undefined;
}
