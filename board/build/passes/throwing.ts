// After an error, Espruino passes over the rest of the `try`. If it was half way through an object or
// through a built-in's arguments, it loses count of the braces, and the error may miss its `catch`.
// So such an expression runs in a function of its own, which is simply left.
import type MagicString from "magic-string";
import { surround } from "./order.js";
import { type AnyNode, childrenOf, evaluates, isCall, isFunction, walk } from "./tree.js";

const mayThrow = (root: AnyNode): boolean =>
  evaluates(root, (node) => isCall(node) || node.type === "MemberExpression");

function mayStopHalfWay(node: AnyNode): boolean {
  // The mend for the order of an assignment makes arguments of its object and its key.
  if (node.type === "AssignmentExpression") return evaluates(node.left, isCall);
  const parts =
    node.type === "ObjectExpression" ? node.properties : "arguments" in node ? node.arguments : [];
  return parts.slice(0, -1).some(mayThrow);
}

/** The expressions of a block's statements that need it. Those in an inner `try` are its own. */
function atRiskIn(block: AnyNode): AnyNode[] {
  const found: AnyNode[] = [];
  walk(block, (node, parent) => {
    if (isFunction(node) || (parent?.type === "TryStatement" && parent.block === node))
      return false;
    const isExpression = node.type.endsWith("Expression");
    const isTarget = parent?.type === "ForInStatement" && childrenOf(parent)[0] === node;
    if (isExpression && !isTarget && evaluates(node, mayStopHalfWay)) found.push(node);
    return !isExpression;
  });
  return found;
}

/** It must come before the mends within the block, whose text then stays inside the functions. */
export function shieldExpressions(block: AnyNode, code: MagicString): void {
  for (const expression of atRiskIn(block)) {
    const uses = (test: (node: AnyNode) => boolean): boolean => evaluates(expression, test);
    const call = uses((node) => node.type === "Identifier" && node.name === "arguments")
      ? ".apply(this,arguments)"
      : uses(({ type }) => type === "ThisExpression")
        ? ".call(this)"
        : "()";
    surround(expression, "(function(){return ", `})${call}`, code);
  }
}
