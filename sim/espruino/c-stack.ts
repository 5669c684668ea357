// Espruino runs code as it parses it, so every call, block and bracket that is open takes room on the
// chip's stack. The bytes are those of the Pico's firmware under emulation.

import type { AnyNode as Node } from "acorn";
import { childrenOf } from "./syntax.js";

export const STACK_BYTES = {
  /** Below a timer's callback. */
  idle: 544,
  call: 320,
  /** For a call that a built-in makes, such as `forEach` or `apply`. */
  builtIn: 496,
  /** The interpreter gives up when less is left. */
  spare: 512,
} as const;

/** What each keeps on the stack while a part of it runs. */
const OF_NODE: Partial<Record<Node["type"], number>> = {
  ArrayExpression: 112,
  AssignmentExpression: 24,
  BlockStatement: 120,
  DoWhileStatement: 104,
  ForInStatement: 176,
  ForStatement: 176,
  IfStatement: 32,
  ObjectExpression: 176,
  ParenthesizedExpression: 104,
  ReturnStatement: -24,
  SwitchStatement: 48,
  // Its block takes less than others do.
  TryStatement: -56,
  UnaryExpression: 24,
  VariableDeclaration: 16,
  WhileStatement: 104,
};

/** The same for all parts but the first, such as a call's arguments. */
const AFTER_FIRST: Partial<Record<Node["type"], number>> = {
  BinaryExpression: 120,
  CallExpression: 280,
  ConditionalExpression: 24,
  LogicalExpression: 120,
  MemberExpression: 120,
  NewExpression: 312,
};

/** For each node, the bytes that the code around it takes, within its function. */
export function nestingsIn(program: Node): Map<Node, number> {
  const nestings = new Map<Node, number>();
  function visit(node: Node, bytes: number): void {
    nestings.set(node, bytes);
    // A function's braces are counted with its call.
    const within = node.type.includes("Function")
      ? -OF_NODE.BlockStatement!
      : bytes + (OF_NODE[node.type] ?? 0);
    const later = within + (AFTER_FIRST[node.type] ?? 0);
    childrenOf(node).forEach((child, at) => visit(child, at ? later : within));
  }
  visit(program, 0);
  return nestings;
}
