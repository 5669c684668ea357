// Proves that a string is there. One that is read past the end of a list is not, whatever its type says.
import ts from "#typescript";
import { bare, declarationOf, isBuiltIn } from "./kinds.js";
import { operatorOf } from "./library.js";
import { provingVariables } from "./variables.js";

/** The built-ins that may find nothing. */
const FINDERS = /^(at|find|findLast|get|pop|reduce|shift|stringify)$/;

export function isSurelyText(root: ts.Node, checker: ts.TypeChecker): boolean {
  const holdsVariable = provingVariables(holds, checker);

  function holds(given: ts.Node): boolean {
    const node = bare(given);
    if (ts.isOptionalChain(node)) return false;
    if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) return true;
    if (ts.isConditionalExpression(node)) return holds(node.whenTrue) && holds(node.whenFalse);
    if (ts.isBinaryExpression(node))
      return (
        (/^(\+|\|\||\?\?)?=?$/.test(operatorOf(node)) && holds(node.right)) ||
        (/^\+=?$/.test(operatorOf(node)) && holds(node.left))
      );
    const declaration = declarationOf(ts.isCallExpression(node) ? node.expression : node, checker);
    if (!declaration) return false;
    if (ts.isCallExpression(node))
      return (
        isBuiltIn(declaration) &&
        checker.getTypeAtLocation(node) === checker.getStringType() &&
        !FINDERS.test((declaration as ts.NamedDeclaration).name!.getText())
      );
    return ts.isVariableDeclaration(declaration) && holdsVariable(declaration);
  }

  return holds(root);
}
