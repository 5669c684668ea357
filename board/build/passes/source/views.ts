// A type such as `{ length: number }` may hide a list, a string or a function. So each of a game's own
// types is noted with those of the values that are handed to it.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import { builtInNameOf, choicesIn, isCallable, kindsOfType, noteHidden } from "./kinds.js";
import { isOurs } from "./names.js";
import { joinedText } from "./texts.js";

/** The declared type of the parameter that it is given for, or else the type that is wanted of it. */
function wantedOf(value: ts.Expression, checker: ts.TypeChecker): ts.Type | undefined {
  const call = value.parent;
  const at = ts.isCallOrNewExpression(call) ? (call.arguments?.indexOf(value) ?? -1) : -1;
  if (at < 0) return checker.getContextualType(value);
  const called = checker.getResolvedSignature(call as ts.CallExpression)?.declaration;
  const parameter = called?.parameters.filter(({ name }) => name.getText() !== "this")[at];
  return parameter && !isOurs(called)
    ? checker.getTypeAtLocation(parameter)
    : checker.getContextualType(value);
}

/** How deep in lists and fields it looks. */
const DEEPEST = 3;

const isOther = (type: ts.Type, checker: ts.TypeChecker): boolean =>
  kindsOfType(type, checker).includes("other");

/** The rules know what the language's own interfaces may be, such as `Iterable`. */
const isOwnShape = (type: ts.Type, checker: ts.TypeChecker): boolean =>
  (type.flags & ts.TypeFlags.Object) > 0 &&
  isOther(type, checker) &&
  !isCallable(type) &&
  !/^[A-Z]/.test(builtInNameOf(type));

const comparedWith = new WeakMap<ts.Type, Set<ts.Type>>();

function note(
  given: ts.Type | undefined,
  wanted: ts.Type | undefined,
  checker: ts.TypeChecker,
  depth = 0,
): void {
  if (!given || !wanted || given === wanted || given.flags & ts.TypeFlags.Any || depth > DEEPEST)
    return;
  const compared = comparedWith.get(wanted) ?? new Set();
  if (compared.has(given)) return;
  comparedWith.set(wanted, compared.add(given));
  for (const place of choicesIn(wanted, checker).filter(({ flags }) => flags & ts.TypeFlags.Object))
    for (const value of choicesIn(given, checker)) {
      if (place === value) continue;
      note(value.getNumberIndexType(), place.getNumberIndexType(), checker, depth + 1);
      if (!isOwnShape(place, checker) || !checker.isTypeAssignableTo(value, place)) continue;
      if (!isOther(value, checker) || isCallable(value)) noteHidden(place, value);
      else
        for (const member of place.getProperties()) {
          const own = value.getProperty(member.name);
          note(
            own && checker.getTypeOfSymbol(own),
            checker.getTypeOfSymbol(member),
            checker,
            depth + 1,
          );
        }
    }
}

export function noteViews(files: readonly ts.SourceFile[], checker: ts.TypeChecker): void {
  for (const file of files)
    visitAll(file, (node) => {
      if (ts.isPartOfTypeNode(node) || ts.isImportDeclaration(node)) return false;
      const wanted = ts.isExpression(node) && wantedOf(node, checker);
      if (wanted) note(checker.getTypeAtLocation(node), wanted, checker);
      return joinedText(node) === undefined;
    });
}
