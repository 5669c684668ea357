// Proves that a value is known at the build. A type such as an enum proves nothing: a read may be
// past the end of a list, a sum may be outside the enum, and a call may have changed what was narrowed.
import ts from "#typescript";
import { isUpdate } from "./library.js";
import { bare, declarationOf, isConst } from "./names.js";
import { isSet } from "./uses.js";
import { accessesOf } from "./variables.js";

const isAsConst = (node: ts.Node): boolean =>
  ts.isAsExpression(node) && ts.isConstTypeReference(node.type);

function isFixed(declaration: ts.Declaration): boolean {
  if (ts.isVariableDeclaration(declaration)) return isConst(declaration);
  if (ts.findAncestor(declaration, isAsConst)) return true;
  if (!(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Readonly)) return false;
  // A constructor may set it again.
  const name = (declaration as ts.PropertyDeclaration).name.getText();
  return !accessesOf(name, [declaration.getSourceFile()]).some(isSet);
}

/** Whether it is a literal, or a name that always stands for one. */
export function isConstant(given: ts.Node, checker: ts.TypeChecker, seen: ts.Node[] = []): boolean {
  const node = bare(given);
  if (ts.isPrefixUnaryExpression(node)) {
    const { operand } = node;
    return !isUpdate(node) && isConstant(operand, checker, seen);
  }
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node))
    return ts.isLiteralTypeLiteral(node);
  const declaration = declarationOf(node, checker);
  if (!declaration || seen.includes(declaration) || ts.isOptionalChain(node)) return false;
  if (ts.isEnumMember(declaration)) return true;
  const { initializer } = declaration as ts.VariableDeclaration;
  return (
    initializer !== undefined &&
    !ts.isParameter(declaration) &&
    isFixed(declaration) &&
    isConstant(initializer, checker, [...seen, declaration])
  );
}

/** Its values, if it is a constant number or a choice between such. */
export function literalsOf(given: ts.Node, checker: ts.TypeChecker): number[] | undefined {
  const node = bare(given);
  if (ts.isConditionalExpression(node)) {
    const [one, other] = [node.whenTrue, node.whenFalse].map((part) => literalsOf(part, checker));
    return one && other && [...one, ...other];
  }
  const type = checker.getTypeAtLocation(node);
  return type.isNumberLiteral() && isConstant(node, checker) ? [type.value] : undefined;
}
