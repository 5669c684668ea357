// What is known of a string at the build.
import ts from "#typescript";
import { operatorOf } from "./library.js";
import { bare, declarationOf, isBuiltIn } from "./names.js";
import { provingVariables } from "./variables.js";

/** The built-ins that may find nothing. */
const FINDERS = /^(at|find|findLast|get|pop|reduce|shift|stringify)$/;

/** One that is read past the end of a list is not there, whatever its type says. */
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

/** The text of `"a" + "b" + …`, of any length. */
export function joinedText(chain: ts.Node): string | undefined {
  const parts: string[] = [];
  let node = chain;
  for (; ts.isBinaryExpression(node); node = node.left) {
    const isPlus = node.operatorToken.kind === ts.SyntaxKind.PlusToken;
    if (!isPlus || !ts.isStringLiteralLike(node.right)) return undefined;
    parts.push(node.right.text);
  }
  if (!parts.length || !ts.isStringLiteralLike(node)) return undefined;
  return node.text + parts.reverse().join("");
}
