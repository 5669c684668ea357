// What the code around an expression does with it.
import ts from "#typescript";
import { isAssignment, onlyReads } from "./library.js";
import { bare } from "./names.js";

/** With the brackets and the casts around it. */
function wrapped(node: ts.Node): ts.Node {
  return bare(node.parent) === bare(node) ? wrapped(node.parent) : node;
}

/** The first node above it that is no bracket or cast. */
export const userOf = (node: ts.Node): ts.Node => wrapped(node).parent;

/** The call of which it is the function, if it is. */
export function callerOf(node: ts.Node): ts.CallExpression | undefined {
  const user = userOf(node);
  return ts.isCallExpression(user) && user.expression === wrapped(node) ? user : undefined;
}

/** Whether a pattern or a loop may assign to it. */
export function isInPattern(given: ts.Node): boolean {
  const node = wrapped(given);
  const { parent } = node;
  if (isAssignment(parent)) return parent.left === node && isInPattern(parent);
  const isPart =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isObjectLiteralElement(parent) ||
    ts.isSpreadElement(parent);
  if (!isPart)
    return (
      (ts.isForOfStatement(parent) || ts.isForInStatement(parent)) && parent.initializer === node
    );
  return (isAssignment(parent.parent) && parent.parent.left === parent) || isInPattern(parent);
}

/** Whether an array or an object is written as a pattern, and not as a value. */
export const isPattern = (literal: ts.Node): boolean =>
  isInPattern(literal) || (isAssignment(literal.parent) && literal.parent.left === literal);

/** Whether only its value is taken: it is not called, set or deleted. */
export const isOnlyRead = (node: ts.Node): boolean =>
  onlyReads(wrapped(node), userOf(node)) && !isInPattern(node);

export const isSet = (access: ts.Node): boolean => !isOnlyRead(access) && !callerOf(access);
