// What the checker knows of a value's type, in the terms that the rules need.
import ts from "#typescript";
import { declarationOf, isBuiltIn, isConst, isOurs, onlyOwnerOf } from "./names.js";

export type Kind = "array" | "typed" | "string" | "number" | "other" | "unknown";

export const TYPED_ARRAY: RegExp = /^(Int|Uint|Float)\d+(Clamped)?Array$/;

export const UNTYPED: ts.TypeFlags = ts.TypeFlags.Any | ts.TypeFlags.Unknown;

export const WRAPPER: RegExp = /^(Boolean|Number|String)$/;

/** As in `name: String` or `data: object`, which values of several kinds may have. */
function isBroad(type: ts.Type): boolean {
  const { flags, symbol } = type;
  if (!symbol) return (flags & ts.TypeFlags.NonPrimitive) > 0;
  // `{}` is the only type literal with no declaration.
  if (symbol.flags & ts.SymbolFlags.TypeLiteral) return !symbol.declarations;
  const isWide = WRAPPER.test(symbol.name) || /^(Object|ArrayLike)$/.test(symbol.name);
  return isWide && isBuiltIn(symbol.declarations?.[0]);
}

/** As "Map", if it is one of the language's own types. A game's class may have such a name too. */
export const builtInNameOf = ({ symbol }: ts.Type): string =>
  isBuiltIn(symbol?.declarations?.[0]) ? symbol.name : "";

/** As "Uint8Array", if it is a typed array. Its members tell, since `Readonly<…>` hides its name. */
export const typedNameOf = (type: ts.Type): string =>
  onlyOwnerOf(type.getNonNullableType().getProperty("subarray")) ?? "";

function kindOfType(type: ts.Type, checker: ts.TypeChecker): Kind {
  const { StringLike, NumberLike } = ts.TypeFlags;
  if (type.flags & UNTYPED) return "unknown";
  if (type.isIntersection())
    return (
      type.types.map((part) => kindOfType(part, checker)).find((kind) => kind !== "other") ??
      "other"
    );
  if (isBroad(type)) return "unknown";
  if (type.flags & StringLike) return "string";
  if (type.flags & NumberLike) return "number";
  if (typedNameOf(type)) return "typed";
  return checker.isArrayLikeType(type) ? "array" : "other";
}

/** TypeScript keeps a variable or a field narrowed across calls, which may have changed it. */
function typeOf(node: ts.Node, checker: ts.TypeChecker): ts.Type {
  const narrowed = checker.getTypeAtLocation(node);
  const isField = ts.isPropertyAccessExpression(node);
  const declaration = isField || ts.isIdentifier(node) ? declarationOf(node, checker) : undefined;
  if (!declaration || isOurs(declaration) || ts.isSourceFile(declaration)) return narrowed;
  const isLet = ts.isVariableDeclaration(declaration) && !isConst(declaration);
  if (!isLet && !isField) return narrowed;
  const declared = checker.getTypeAtLocation(declaration);
  // The rules can tell these apart in play.
  const isPlain = kindsOfType(declared, checker).every((kind) => /string|number|array/.test(kind));
  return declared.isUnion() && isPlain ? declared : narrowed;
}

/** The members of its type, if that is a union, without null and undefined. */
export function choicesOf(node: ts.Node, checker: ts.TypeChecker): ts.Type[] {
  return choicesIn(typeOf(node, checker), checker);
}

const hiddenBehind = new WeakMap<ts.Type, Set<ts.Type>>();

/** From now on, `choicesOf` gives the hidden type too, wherever it gives the view. */
export function noteHidden(view: ts.Type, hidden: ts.Type): void {
  hiddenBehind.set(view, (hiddenBehind.get(view) ?? new Set<ts.Type>()).add(hidden));
}

export function choicesIn(given: ts.Type, checker: ts.TypeChecker): ts.Type[] {
  const widest =
    given.flags & ts.TypeFlags.InstantiableNonPrimitive ? checker.getUnknownType() : given;
  const type = (checker.getBaseConstraintOfType(given) ?? widest).getNonNullableType();
  return (type.isUnion() ? type.types : [type]).flatMap((choice) => [
    choice,
    ...(hiddenBehind.get(choice) ?? []),
  ]);
}

/** The size of its items, if it is a typed array of whole numbers. Otherwise 0. */
export function wholeBitsOf(node: ts.Node, checker: ts.TypeChecker): number {
  const sizes = choicesOf(node, checker).map((type) =>
    Number(/^(?:Int|Uint)(\d+)/.exec(typedNameOf(type))?.[1] ?? 0),
  );
  return sizes.includes(0) ? 0 : Math.max(...sizes);
}

export const isClamped = (list: ts.Node, checker: ts.TypeChecker): boolean =>
  typedNameOf(checker.getTypeAtLocation(list)) === "Uint8ClampedArray";

const TAGGED = /^(RegExp|Math|JSON|ArrayBuffer|DataView|Weak\w+|Generator|\w*Iterator)$/;

/** Whether it may be one of the built-in objects that Espruino makes other text of. */
export const isTagged = (node: ts.Node, checker: ts.TypeChecker): boolean =>
  choicesOf(node, checker).some((type) => TAGGED.test(builtInNameOf(type)));

export function kindsOfType(type: ts.Type, checker: ts.TypeChecker): Kind[] {
  return [...new Set(choicesIn(type, checker).map((choice) => kindOfType(choice, checker)))];
}

export function kindsOf(node: ts.Node, checker: ts.TypeChecker): Kind[] {
  return kindsOfType(typeOf(node, checker), checker);
}

export function kindOf(node: ts.Node, checker: ts.TypeChecker): Kind {
  const kinds = kindsOf(node, checker);
  return kinds.length === 1 ? kinds[0] : "unknown";
}

/** Whether a counting loop visits its items. */
export function isIndexed(node: ts.Node, checker: ts.TypeChecker): boolean {
  return kindsOf(node, checker).every((kind) => /array|typed|string/.test(kind));
}

export const isCallable = (type: ts.Type): boolean =>
  type.getCallSignatures().length + type.getConstructSignatures().length > 0;

function isGeneric(type: ts.Type, checker: ts.TypeChecker, depth = 0): boolean {
  const parts = type.isUnion()
    ? type.types
    : checker.isArrayLikeType(type) && type.getNumberIndexType();
  return (
    (type.flags & ts.TypeFlags.InstantiableNonPrimitive) > 0 ||
    (depth < 3 && [parts || []].flat().some((part) => isGeneric(part, checker, depth + 1)))
  );
}

/** Whether a value of one type may be in a place of another. A `T[]` may be any list. */
export function mayFit(value: ts.Type, place: ts.Type, checker: ts.TypeChecker): boolean {
  const both = [value, place];
  return (
    checker.isTypeAssignableTo(value, place) ||
    (both.some((type) => isGeneric(type, checker)) &&
      both.every((type) => kindsOfType(type, checker).includes("array")))
  );
}

/** Whether it is a type of strings, branded or not, that this text fits. */
export function takesText(type: ts.Type, text: string, checker: ts.TypeChecker): boolean {
  if (type.isIntersection()) return type.types.some((part) => takesText(part, text, checker));
  const isText = (type.flags & ts.TypeFlags.StringLike) > 0;
  return isText && checker.isTypeAssignableTo(checker.getStringLiteralType(text), type);
}
