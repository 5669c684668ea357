// Espruino holds on to a place, where JavaScript holds a value. In `list[at] = value` it finds the
// item first, and sets that item wherever it has gone by the time that the value is known. The
// minifier makes such code too, so this is mended after it.
import type { AssignmentExpression, CallExpression, MemberExpression, Program } from "acorn";
import type MagicString from "magic-string";
import type { Callees } from "./callees.js";
import { isFixed, type Symbols, type Variable } from "./symbols.js";
import { type AnyNode, childrenOf, choicesIn, fieldNameOf, targetOf, walk } from "./tree.js";

/** The methods that add, remove or move the items of an array. */
export const RESHAPERS: ReadonlySet<string> = new Set(
  "pop push reverse shift sort splice unshift".split(" "),
);

const ITEMS = Symbol("items");

/** The values that are each held while the next is worked out. */
function operandsOf(node: AnyNode): AnyNode[] {
  const isAppend = node.type === "AssignmentExpression" && node.operator === "+=";
  if (isAppend || node.type === "BinaryExpression") return childrenOf(node);
  if (node.type === "MemberExpression") return childrenOf(node);
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
  return [
    ...(node.callee.type === "MemberExpression" ? [node.callee.object] : []),
    ...node.arguments,
  ];
}

/** In `a[i] = a[j] = 0`, either order leaves the same value. */
const isInChain = (node: AnyNode, value: AnyNode): boolean =>
  value.type === "AssignmentExpression" &&
  value.operator === "=" &&
  (value === node || isInChain(node, value.right));

export class Order {
  private readonly spoilers = new Set<AnyNode>();

  constructor(
    program: Program,
    private readonly symbols: Symbols,
    private readonly callees: Callees,
  ) {
    walk(program, (node) => {
      const operands = operandsOf(node);
      for (let at = 1; at < operands.length; at++)
        this.findSpoilers(operands.slice(0, at), operands[at]);
    });
  }

  /** Espruino's `+=` lengthens a string where it lies, though an operator or a call may be holding it. */
  spoilsHeldText(node: AssignmentExpression): boolean {
    return this.spoilers.has(node);
  }

  /** Whether working out the value may move the item that is to be set, or make it. */
  mayLoseTarget({ left, right }: AssignmentExpression): boolean {
    if (left.type !== "MemberExpression") return false;
    const isFilling = ({ callee }: CallExpression): boolean =>
      callee.type === "MemberExpression" &&
      fieldNameOf(callee) === "fill" &&
      this.shareVariable(callee.object, left.object);
    const mayMake = (node: AnyNode): boolean =>
      node.type === "CallExpression"
        ? isFilling(node) || this.setsItemOf(left.object, node)
        : !isInChain(node, right) && this.maySharePlace(targetOf(node), left);
    const mayMove = (node: AnyNode): boolean =>
      left.computed &&
      node.type === "CallExpression" &&
      RESHAPERS.has(fieldNameOf(node.callee) ?? "");
    return this.callees.reaches(right, (node) => mayMove(node) || mayMake(node));
  }

  /** Whether working out the index may give the variable or the field before it another array. */
  mayLoseObject({ object, property, computed }: MemberExpression): boolean {
    const variable = this.symbols.of(object);
    if (!computed || !this.placeOf(object) || (variable && isFixed(variable))) return false;
    return this.callees.reaches(property, (node) => {
      const target = targetOf(node);
      return target !== undefined && this.placeOf(target) === this.placeOf(object);
    });
  }

  /** Its variable, or the name of its field. All items are one place, since a list may have many names. */
  private placeOf(node: AnyNode): unknown {
    return node.type === "MemberExpression" ? (fieldNameOf(node) ?? ITEMS) : this.symbols.of(node);
  }

  /** The variable that it may have its value from. A guard gives back its first argument. */
  private variableOf(node: AnyNode | undefined): Variable | undefined {
    if (node?.type === "AssignmentExpression") return this.variableOf(node.right);
    if (node?.type === "CallExpression") return this.variableOf(node.arguments[0]);
    return node && this.symbols.of(node);
  }

  private shareVariable(one: AnyNode, other: AnyNode): boolean {
    const variable = this.variableOf(one);
    return variable !== undefined && variable === this.variableOf(other);
  }

  private maySharePlace(node: AnyNode | undefined, place: MemberExpression): boolean {
    if (node?.type !== "MemberExpression") return false;
    if (!node.computed && !place.computed) return fieldNameOf(node) === fieldNameOf(place);
    // Guards put an object in variables of their own, whose names tell nothing.
    const isGuarded = place.object.type === "AssignmentExpression";
    const isAlike = node.object.type === place.object.type && node.object.type !== "Identifier";
    return isGuarded || isAlike || this.shareVariable(node.object, place.object);
  }

  /** Whether the call hands this object on, to a function that sets an item of a parameter. */
  private setsItemOf(object: AnyNode, call: CallExpression): boolean {
    const setsItem = (node: AnyNode): boolean => {
      const target = targetOf(node);
      if (target?.type !== "MemberExpression" || !target.computed) return false;
      return this.variableOf(target.object)?.defs[0]?.type === "Parameter";
    };
    return (
      call.arguments.some((arg) => this.shareVariable(arg, object)) &&
      this.callees.reaches(call, setsItem)
    );
  }

  private findSpoilers(earlier: AnyNode[], later: AnyNode): void {
    const reads = earlier.flatMap((operand) => this.resultsOf(operand));
    const held = reads.map((node) => this.placeOf(node)).filter(Boolean);
    if (!held.length) return;
    // A getter may give the text of any field.
    const holdsAny = reads.some((node) => this.callees.isAccessor(node));
    this.callees.reaches(later, (node) => {
      const isAppend = node.type === "AssignmentExpression" && node.operator === "+=";
      if (!isAppend) return false;
      const isField = node.left.type === "MemberExpression";
      if ((holdsAny && isField) || held.includes(this.placeOf(node.left))) this.spoilers.add(node);
      return false;
    });
  }

  /** The reads whose value it may have. */
  private resultsOf(node: AnyNode, isInCall = false): AnyNode[] {
    const choices = choicesIn(node);
    if (choices[0] !== node) return choices.flatMap((part) => this.resultsOf(part, isInCall));
    if (node.type === "AssignmentExpression") return [node.left];
    if (node.type !== "CallExpression" || isInCall) return [node];
    return this.callees.returnsOf(node.callee).flatMap((value) => this.resultsOf(value, true));
  }
}

/** An outer node's text stays outside that of the nodes within it, which come later. */
export function surround(
  node: Pick<AnyNode, "start" | "end">,
  open: string,
  close: string,
  code: MagicString,
): void {
  code.appendRight(node.start, open).prependLeft(node.end, close);
}
