// A type such as `{ length: number }` may hide a list, a string or a function. So each of a game's own
// types is noted with those of the values that are handed to it.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import {
  builtInNameOf,
  choicesIn,
  choicesOf,
  HIDDEN_BEHIND,
  isOurs,
  kindsOfType,
} from "./kinds.js";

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

export function noteViews(files: readonly ts.SourceFile[], checker: ts.TypeChecker): void {
  const isOther = (type: ts.Type): boolean => kindsOfType(type, checker).includes("other");
  const isCallable = (type: ts.Type): boolean =>
    type.getCallSignatures().length + type.getConstructSignatures().length > 0;
  const isView = (type: ts.Type): boolean =>
    (type.flags & ts.TypeFlags.Object) > 0 &&
    isOther(type) &&
    !isCallable(type) &&
    // The rules know what an `Iterable` or an `ArrayLike` may be.
    !/^[A-Z]/.test(builtInNameOf(type));

  function note(node: ts.Node): void {
    const wanted = ts.isExpression(node) && wantedOf(node, checker);
    const choices = wanted ? choicesIn(wanted, checker) : [];
    for (const view of choices.filter(isView)) {
      const hidden = choicesOf(node, checker).filter(
        (type) =>
          !(type.flags & ts.TypeFlags.Any) &&
          (!isOther(type) || isCallable(type)) &&
          checker.isTypeAssignableTo(type, view),
      );
      if (hidden.length)
        HIDDEN_BEHIND.set(view, [...new Set([...(HIDDEN_BEHIND.get(view) ?? []), ...hidden])]);
    }
  }

  for (const file of files)
    visitAll(file, (node) => {
      if (ts.isPartOfTypeNode(node) || ts.isImportDeclaration(node)) return false;
      note(node);
      // An operand is wanted as no type, and a level may be thousands of strings, joined.
      return (
        !ts.isBinaryExpression(node) ||
        !ts.isStringLiteralLike(node.right) ||
        node.operatorToken.kind !== ts.SyntaxKind.PlusToken
      );
    });
}
