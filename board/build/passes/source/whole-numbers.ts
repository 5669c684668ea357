// Proves that a number is whole, so that it needs no guard. TypeScript's types do not tell.
import ts from "#typescript";
import { GAME_API } from "../../firmware.js";
import { literalsOf } from "./constants.js";
import { isAssignment, isUpdate, operatorOf } from "./library.js";
import { bare, declarationOf, globalNameOf, isBuiltIn, isOurs, meaningOf } from "./names.js";
import { provingVariables } from "./variables.js";

/** A natural number is whole, and not negative. */
export type Range = "natural" | "whole";

const NATURAL_IN_API = /^(random|WIDTH|HEIGHT|STRIDE|CELL_COUNT|MODE|SPEED)$/;

/** The range that each operator keeps its operands in. */
const KEPT: Record<string, Range> = {
  "+": "natural",
  "*": "natural",
  "%": "natural",
  "-": "whole",
};

/** Whether it is a constant of 1 or more, or a sum or a product of such. */
export function isPositive(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  if (ts.isBinaryExpression(node) && /^[+*]$/.test(operatorOf(node)))
    return isPositive(node.left, checker) && isPositive(node.right, checker);
  if (isOurs(declarationOf(node, checker)))
    return /\b(WIDTH|HEIGHT|STRIDE|CELL_COUNT)$/.test(node.getText());
  const value = ts.isIdentifier(node) && meaningOf(node, checker);
  const isDefinedAbove = value && ts.isExpression(value) && value.end <= node.pos;
  if (isDefinedAbove && value.getSourceFile() === node.getSourceFile())
    return isPositive(value, checker);
  return literalsOf(node, checker)?.every((one) => one >= 1) ?? false;
}

/** A product by a large factor, or one that is stored to be multiplied again, may pass 2 ** 31. */
function mayBeHash(node: ts.BinaryExpression, checker: ts.TypeChecker): boolean {
  const isLarge = (side: ts.Node): unknown =>
    literalsOf(side, checker)?.some((value) => value > 1024);
  return (
    operatorOf(node).startsWith("*") &&
    ([node.left, node.right].some(isLarge) || ts.findAncestor(node, isStore) !== undefined)
  );
}

const isStore = (node: ts.Node): boolean | "quit" =>
  ts.isElementAccessExpression(node) || !ts.isExpression(node) ? "quit" : isAssignment(node);

/** If it `isSmall`, it must be no hash either. */
export function isWithin(
  range: Range,
  root: ts.Node,
  checker: ts.TypeChecker,
  isSmall = false,
): boolean {
  const holdsVariable = provingVariables(holds, checker);

  function holdsOperation(node: ts.BinaryExpression): boolean {
    const operator = node.operatorToken.getText().replace(/(?<=^[-+*%&|^]|<<|>>)=$/, "");
    if (operator === "=") return holds(node.right);
    if (/^([&|^]|<<|>>>?)$/.test(operator) && range === "whole") return true;
    if (operator === "&") return holds(node.right) || holds(node.left);
    // The shift of a number above 2 ** 31 may be negative.
    if (operator === ">>")
      return isSmall ? holds(node.left) : isWithin(range, node.left, checker, true);
    if (isSmall && mayBeHash(node, checker)) return false;
    // The remainder by 0 is NaN, which is no index.
    if (operator === "%" && range === "natural" && !isPositive(node.right, checker)) return false;
    const isKept = KEPT[operator] === "natural" || KEPT[operator] === range;
    return isKept && holds(node.right) && holds(node.left);
  }

  function holds(given: ts.Node): boolean {
    const node = bare(given);
    if (ts.isOptionalChain(node)) return false;
    if (ts.isBinaryExpression(node)) return holdsOperation(node);
    if (ts.isConditionalExpression(node)) return holds(node.whenTrue) && holds(node.whenFalse);
    if (isUpdate(node))
      return (
        (range === "whole" || node.operator === ts.SyntaxKind.PlusPlusToken) && holds(node.operand)
      );
    const isInRange = (value: number): boolean =>
      (value | 0) === value && (range === "whole" || value >= 0);
    if (literalsOf(node, checker)?.every(isInRange)) return true;

    const declaration = declarationOf(ts.isCallExpression(node) ? node.expression : node, checker);
    const name = (declaration as ts.NamedDeclaration | undefined)?.name?.getText() ?? "";
    if (declaration?.getSourceFile().fileName === GAME_API) return NATURAL_IN_API.test(name);
    if (isBuiltIn(declaration)) {
      const isIndex = /^(indexOf|findIndex)$/.test(name) && range === "whole";
      return isIndex || (/^(length|size)$/.test(name) && !globalNameOf(node, checker));
    }
    const isVariable =
      ts.isIdentifier(node) && declaration && ts.isVariableDeclaration(declaration);
    return Boolean(isVariable) && holdsVariable(declaration as ts.VariableDeclaration);
  }

  return holds(root);
}
