// Espruino's own `forEach` and its relatives are quick, and right unless the callback adds or
// removes items of the array.
import ts from "#typescript";
import { RESHAPERS } from "../order.js";
import { visitAll } from "../typed.js";
import { kindOf, mayFit } from "./kinds.js";
import { bare, declarationOf, isBuiltIn, isOurs, meaningOf } from "./names.js";
import { isOnlyRead, isSet } from "./uses.js";

/** The function that a name always stands for. */
function functionOf(name: ts.Node, checker: ts.TypeChecker): ts.Node | undefined {
  const meaning = meaningOf(name, checker);
  if (meaning && ts.isFunctionDeclaration(meaning)) return meaning.body && meaning;
  return meaning && (ts.isArrowFunction(meaning) || ts.isFunctionExpression(meaning))
    ? meaning
    : undefined;
}

/** Whether it is a variable or a field that begins with a new array. */
function isMadeHere(name: ts.Node, checker: ts.TypeChecker): boolean {
  const declaration = declarationOf(name, checker) as ts.VariableDeclaration | undefined;
  const value = declaration && !ts.isParameter(declaration) && declaration.initializer;
  if (!value) return false;
  return (
    ts.isArrayLiteralExpression(value) ||
    (ts.isCallOrNewExpression(value) && isBuiltIn(declarationOf(value.expression, checker)))
  );
}

const holdsObjects = (list: ts.Type): boolean =>
  Boolean((list.getNumberIndexType()?.flags ?? 0) & ts.TypeFlags.StructuredType);

export function mayReshape(callback: ts.Node, list: ts.Node, checker: ts.TypeChecker): boolean {
  const listType = checker.getTypeAtLocation(list);
  const mayBeList = (node: ts.Node): boolean => {
    const type = checker.getTypeAtLocation(node);
    // A parameter may show a list of objects by another of their interfaces.
    const isView =
      ts.isParameter(declarationOf(node, checker) ?? node) && [type, listType].every(holdsObjects);
    return isView || mayFit(type, listType, checker) || mayFit(listType, type, checker);
  };
  /** It grows as it is read. */
  const reached = new Set<ts.Node>();
  const follows = (given: ts.Node): boolean => {
    const callee = bare(given);
    if (isOurs(declarationOf(callee, checker))) return true;
    const target = ts.isFunctionLike(callee) ? callee : functionOf(callee, checker);
    return Boolean(target && reached.add(target));
  };
  const isFunction = (node: ts.Node): boolean =>
    kindOf(node, checker) === "unknown" ||
    checker.getTypeAtLocation(node).getCallSignatures().length > 0;

  const [, place] =
    ((functionOf(callback, checker) ?? bare(callback)) as ts.ArrowFunction).parameters ?? [];
  const isOtherList = (name: ts.Node): boolean =>
    [name, list].every((one) => isMadeHere(one, checker)) &&
    declarationOf(name, checker) !== declarationOf(list, checker);
  /** As in `list[at + 1] = item`. The callback's own index is that of an item. */
  const mayAdd = ({ expression, argumentExpression: key }: ts.ElementAccessExpression): boolean =>
    !(place && declarationOf(key, checker) === place) &&
    mayBeList(expression) &&
    !isOtherList(expression);

  function reshapes(node: ts.Node): boolean {
    if (ts.isDeleteExpression(node)) return true;
    if (ts.isElementAccessExpression(node)) return isSet(node) && mayAdd(node);
    if (ts.isPropertyAccessExpression(node)) {
      const { text } = node.name;
      const members = checker.getSymbolAtLocation(node)?.declarations ?? [];
      members.filter(ts.isAccessor).forEach((accessor) => reached.add(accessor));
      const isChange = text === "length" ? !isOnlyRead(node) : RESHAPERS.has(text);
      return isChange && mayBeList(node.expression);
    }
    if (ts.isTaggedTemplateExpression(node)) return !follows(node.tag);
    if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return false;
    const isIndirect = /\.(call|apply|next)$/.test(node.expression.getText());
    const isNative = isBuiltIn(declarationOf(node.expression, checker));
    const callbacks = isNative ? (node.arguments?.slice(0, 2).filter(isFunction) ?? []) : [];
    return isIndirect || ![node.expression, ...callbacks].every(follows);
  }

  let found = !follows(callback);
  for (const body of reached) visitAll(body, (node) => !(found ||= reshapes(node)));
  return found;
}
