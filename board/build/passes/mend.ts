// Rewrites the valid ES5 that Espruino gets wrong. It runs last, since the minifier makes most of it.
import type { AssignmentExpression, Identifier, MemberExpression, Property } from "acorn";
import MagicString from "magic-string";
import { type Accessors, accessorsOf, mayBeAccessor } from "./accessors.js";
import { Callees } from "./callees.js";
import { hasEffects } from "./effects.js";
import { bodyOf, claimArguments, hoistFunctions, hoistVariables, topOf } from "./hoisting.js";
import { Holder } from "./holding.js";
import { mendedNumeral } from "./numerals.js";
import { Order, surround } from "./order.js";
import {
  encloseLoops,
  endsLikeOperator,
  mendDelete,
  mendFieldName,
  mendFirstLiteral,
  mendHoles,
  mendMembership,
  needsBrackets,
} from "./parsing.js";
import { Symbols } from "./symbols.js";
import { shieldExpressions } from "./throwing.js";
import { type AnyNode, childrenOf, evaluates, isCall, parseScript, walk } from "./tree.js";

const INSTANCE_OF: Record<string, string> = { Array: "[]", String: '""' };

/** Built-in methods are not on `Array.prototype` or `String.prototype`, but an instance has them. */
function mendPrototype({ object, property }: MemberExpression, code: MagicString): void {
  if (object.type !== "MemberExpression" || object.object.type !== "Identifier") return;
  const owner = object.object.name;
  if ((object.property as Identifier).name !== "prototype" || !Object.hasOwn(INSTANCE_OF, owner))
    return;
  // A game may add a method of its own to a prototype.
  const isBuiltIn = (property as Identifier).name in (owner === "Array" ? Array : String).prototype;
  if (isBuiltIn) code.update(object.start, object.end, `(${INSTANCE_OF[owner]})`);
}

/** Whether the right of `x += …` might change `x`, which Espruino reads afterwards. */
function mayChangeTarget(
  { left, right }: AssignmentExpression,
  symbols: Symbols,
  accessors: Accessors,
): boolean {
  const variable = symbols.of(left);
  if (!variable) return hasEffects(right, accessors);
  const isInRight = ({ start }: AnyNode): boolean => start >= right.start && start < right.end;
  if (variable.references.some((use) => use.isWrite() && isInRight(use.identifier as AnyNode)))
    return true;
  const isShared = variable.references.some(
    ({ from }) => from.variableScope !== variable.scope.variableScope,
  );
  return isShared && evaluates(right, (node) => isCall(node) || mayBeAccessor(node, accessors));
}

function spellOutAssignment(node: AssignmentExpression, source: string, code: MagicString): void {
  const { left, operator, right } = node;
  const target = mend(source.slice(left.start, left.end)).toString();
  const operand = operator === "/=" && endsLikeOperator(left) ? `(${target})` : target;
  const at = source.indexOf(operator, left.end);
  const [open, close] = isCall(right) ? ["", ""] : "()";
  code.update(at, at + operator.length, `=${operand}${operator.slice(0, -1)}${open}`);
  code.prependLeft(node.end, close);
}

/** The parts of a statement whose values nothing uses. */
function unusedIn(node: AnyNode): AnyNode[] {
  if (node.type === "SequenceExpression") return unusedIn(node.expressions.at(-1)!);
  const isChoice = node.type === "LogicalExpression" || node.type === "ConditionalExpression";
  return isChoice ? childrenOf(node).slice(1).flatMap(unusedIn) : [node];
}

/** Espruino calls a getter only when its value is used. */
function useGetters(node: AnyNode, accessors: Accessors, code: MagicString): void {
  const dropped = node.type === "SequenceExpression" ? node.expressions.slice(0, -1) : [];
  const parts = node.type === "ExpressionStatement" ? [node.expression] : dropped;
  for (const part of parts.flatMap(unusedIn))
    if (mayBeAccessor(part, accessors)) code.appendRight(part.start, "!");
}

export function mend(source: string): MagicString {
  const code = new MagicString(source);
  const program = parseScript(source);
  const symbols = new Symbols(program);
  const accessors = accessorsOf(program);
  for (const scope of symbols.functions) {
    hoistVariables(scope, accessors, code);
    claimArguments(scope, code);
  }
  const callees = new Callees(program, symbols, accessors);
  shieldExpressions(program, symbols, callees, code);
  const order = new Order(program, symbols, callees);
  const takenApart = new Set<AnyNode>();
  const holder = new Holder(code, accessors, ({ start, end }) =>
    topOf(
      symbols.functions.findLast(
        (scope) => bodyOf(scope).start <= start && end <= bodyOf(scope).end,
      )!,
    ),
  );

  function mendAssignment(node: AssignmentExpression): void {
    const { left, operator } = node;
    const isStale =
      order.spoilsHeldText(node) || (operator !== "=" && mayChangeTarget(node, symbols, accessors));
    // A target with effects cannot be written twice.
    const isOnceOnly = isStale && childrenOf(left).some((part) => hasEffects(part, accessors));
    if (isOnceOnly || order.mayLoseTarget(node)) {
      takenApart.add(left);
      holder.assignInOrder(node);
    } else if (isStale) spellOutAssignment(node, source, code);
  }

  walk(program, (node, parent) => {
    if (node.type === "Program" || node.type === "BlockStatement") hoistFunctions(node.body, code);
    if (node.type === "ForStatement" && node.init) mendMembership(node.init, source, code);
    if (node.type === "ExpressionStatement") mendFirstLiteral(node, parent!, code);
    if (node.type === "SwitchCase") node.consequent.forEach((part) => encloseLoops(part, code));
    // `return}` is a syntax error.
    if (node.type === "ReturnStatement" && !node.argument && source[node.end - 1] !== ";")
      code.appendLeft(node.end, ";");
    if (/^(MemberExpression|Property)$/.test(node.type) && !takenApart.has(node))
      mendFieldName(node as MemberExpression | Property, code);
    if (node.type === "MemberExpression") {
      mendPrototype(node, code);
      if (!takenApart.has(node) && order.mayLoseObject(node))
        surround(node.object, "(", "||0)", code);
    }
    // `of` is a keyword, and the minifier leaves a variable of that name as it is.
    if (node.type === "Identifier" && node.name === "of") code.update(node.start, node.end, "of$$");
    if (!takenApart.has(node) && needsBrackets(node, parent, source))
      surround(node, "(", ")", code);
    if (node.type === "ArrayExpression" && node.elements.includes(null))
      mendHoles(node, source, code);
    if (node.type === "UnaryExpression") mendDelete(node, code);
    useGetters(node, accessors, code);
    if (!takenApart.has(node)) holder.mend(node, parent);
    if (node.type === "AssignmentExpression") mendAssignment(node);
    // Espruino's `-0` is the integer 0.
    if (node.type === "UnaryExpression" && source.slice(node.start, node.end) === "-0")
      code.update(node.start, node.end, "(0/-1)");
    const isNumeral = node.type === "Literal" && typeof node.value === "number";
    const sum = isNumeral && mendedNumeral(node.raw!, node.value as number);
    if (sum) code.update(node.start, node.end, sum);
  });
  holder.declareVariables();
  return code;
}
