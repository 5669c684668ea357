// After an error, Espruino passes over the rest of the function or the `try`. If it was half way
// through an object or a built-in's arguments, it loses its place: the error may miss its `catch`, or
// turn into a syntax error. So such an expression runs in a function of its own, which is simply left.
import type { Program } from "acorn";
import type MagicString from "magic-string";
import type { Callees } from "./callees.js";
import { surround } from "./order.js";
import type { Symbols } from "./symbols.js";
import { type AnyNode, childrenOf, evaluates, isCall, isFunction, parentsIn } from "./tree.js";

type Test = (node: AnyNode) => boolean;

/** The parts after which it cannot stop. */
function earlyPartsOf(node: AnyNode): AnyNode[] {
  if (node.type === "ObjectExpression") return node.properties.slice(0, -1);
  return "arguments" in node ? node.arguments.slice(0, -1) : [];
}

const never: Test = () => false;

const mayFail: Test = (part) =>
  evaluates(part, (node) => isCall(node) || node.type === "MemberExpression");

function shield(expression: AnyNode, code: MagicString): void {
  const uses = (test: Test): boolean => evaluates(expression, test);
  const call = uses((node) => node.type === "Identifier" && node.name === "arguments")
    ? ".apply(this,arguments)"
    : uses(({ type }) => type === "ThisExpression")
      ? ".call(this)"
      : "()";
  surround(expression, "(function(){return ", `})${call}`, code);
}

/** It comes before the mends within expressions, whose text then stays inside the functions. */
export function shieldExpressions(
  program: Program,
  symbols: Symbols,
  callees: Callees,
  code: MagicString,
): void {
  const readsErrors = (): boolean => {
    const parents = parentsIn(program);
    // The build's own only keep an error, or throw it again.
    const isRead = (mention: unknown): boolean =>
      !/^(Assignment|Sequence|Throw)/.test(parents.get(mention as AnyNode)!.type);
    return symbols.scopes.some(
      ({ type, variables }) =>
        type === "catch" && variables[0].references.some(({ identifier }) => isRead(identifier)),
    );
  };
  if (!code.original.includes("try{")) return;
  // Outside a `try`, an error is only spoilt in a loop, and only one of the game's own is worth keeping.
  const inLoop: Test = readsErrors()
    ? (part) => callees.reaches(part, ({ type }) => type === "ThrowStatement")
    : never;

  function visit(node: AnyNode, parent: AnyNode, isRisky: Test): void {
    const isTarget = parent.type === "ForInStatement" && parent.left === node;
    const isWhole = node.type.endsWith("Expression") && !/Expression$|^Property$/.test(parent.type);
    if (isWhole && !isTarget && evaluates(node, (one) => earlyPartsOf(one).some(isRisky)))
      shield(node, code);
    for (const child of childrenOf(node)) {
      const isTried = node.type === "TryStatement" && node.block === child;
      const startsLoop =
        isRisky === never && /^(For|ForIn|While|DoWhile)Statement$/.test(node.type);
      visit(
        child,
        node,
        isTried ? mayFail : isFunction(node) ? never : startsLoop ? inLoop : isRisky,
      );
    }
  }
  visit(program, program, never);
}
