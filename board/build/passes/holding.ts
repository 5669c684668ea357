// Espruino works with the place of a field, and reads it only when it needs the value. These mends
// keep a value in a variable of the function, where the place would not do.
import type { AssignmentExpression, BinaryExpression, Identifier, MemberExpression } from "acorn";
import type MagicString from "magic-string";
import { type Accessors, mayBeAccessor } from "./accessors.js";
import { surround } from "./order.js";
import { fieldText } from "./parsing.js";
import { type AnyNode, childrenOf, choicesIn, isCall, targetOf } from "./tree.js";

/** As the build writes a table of looks. No field of it is undefined. */
function isConstant(node: AnyNode): boolean {
  if (node.type === "CallExpression") return (node.callee as Identifier).name === "atob";
  const isWhole = /^(ObjectExpression|ArrayExpression|Property)$/.test(node.type);
  return node.type === "Literal" || (isWhole && childrenOf(node).every(isConstant));
}

/** The object that a read goes through, if nothing else may hold it. */
function passingObjectOf({ object }: MemberExpression, accessors: Accessors): AnyNode | undefined {
  const isPassing = (node: AnyNode): boolean =>
    isCall(node) ||
    (/^(Object|Array)Expression$/.test(node.type) && !isConstant(node)) ||
    (node.type === "MemberExpression" &&
      (mayBeAccessor(node, accessors) || !!passingObjectOf(node, accessors)));
  return choicesIn(object).some(isPassing) ? object : undefined;
}

/** An item, or a built-in's field that is always there. */
function isSafe({ computed, object, property }: MemberExpression): boolean {
  if (!computed) return /^(length|buffer)$/.test((property as Identifier).name);
  if (property.type === "BinaryExpression") return property.operator !== "+";
  const isList =
    object.type === "ArrayExpression" ||
    (object.type === "NewExpression" && /Array$/.test((object.callee as Identifier).name));
  const isNumber = property.type === "Literal" && typeof property.value === "number";
  return isNumber || property.type === "UpdateExpression" || isList;
}

/** What has to be held for this node to work, if anything has. */
function valueToHold(
  node: AnyNode,
  parent: AnyNode | undefined,
  accessors: Accessors,
): AnyNode | undefined {
  // A `switch` reads its field again for each case, even after a `break`.
  if (node.type === "SwitchStatement") {
    const isField = choicesIn(node.discriminant).some(({ type }) => type === "MemberExpression");
    return isField ? node.discriminant : undefined;
  }
  if (node.type !== "MemberExpression" || !parent) return undefined;
  // A field that is set after its object is freed becomes a global, and takes RAM for good.
  if (targetOf(parent) === node) return passingObjectOf(node, accessors);
  const isRead =
    !isSafe(node) &&
    !("callee" in parent && parent.callee === node) &&
    !(parent.type === "MemberExpression" && parent.object === node);
  // Once its object is freed, a field that is undefined is taken for a variable that does not exist.
  return isRead ? passingObjectOf(node, accessors) : undefined;
}

const isMissing = (node: AnyNode): boolean =>
  node.type === "Literal"
    ? node.raw === "null"
    : node.type === "UnaryExpression" &&
      node.operator === "void" &&
      node.argument.type === "Literal";

export class Holder {
  /** How many variables each function needs, by the place where its code begins. */
  private readonly counts = new Map<number, number>();

  constructor(
    private readonly code: MagicString,
    private readonly accessors: Accessors,
    private readonly topOf: (node: AnyNode) => number,
  ) {}

  mend(node: AnyNode, parent: AnyNode | undefined): void {
    if (node.type === "BinaryExpression") return this.mendLooseNull(node);
    const value = valueToHold(node, parent, this.accessors);
    if (!value) return;
    const isList = value.type === "SequenceExpression";
    surround(
      value,
      `(${this.variableAt(node)}=${isList ? "(" : ""}`,
      isList ? "))" : ")",
      this.code,
    );
  }

  /** The object, the key and the value are worked out in turn, and only then is the place found. */
  assignInOrder(node: AssignmentExpression): void {
    const { code } = this;
    const { left, operator } = node as AssignmentExpression & { left: MemberExpression };
    const [object, value] = [this.variableAt(node), this.variableAt(node)];
    const key = left.computed && this.variableAt(node);
    const place = key
      ? `${object}[${key}]`
      : object + fieldText((left.property as Identifier).name);
    const open = code.original.indexOf(key ? "[" : ".", left.object.end);
    const end = code.original.indexOf(operator, left.end) + operator.length;
    const old = operator === "=" ? "" : `(${place})${operator.slice(0, -1)}(`;
    surround(node, `(${object}=`, `${old && ")"},${place}=${value})`, code);
    if (key) code.update(open, open + 1, `,${key}=`);
    code.update(key ? left.end - 1 : open, end, `,${value}=${old}`);
  }

  /** For `== null` Espruino compares text: it joins a whole array, and takes "null" for null. */
  private mendLooseNull(node: BinaryExpression): void {
    const { left, operator, right } = node;
    if (!/^[=!]=$/.test(operator) || isMissing(left) === isMissing(right)) return;
    const { code } = this;
    const value = isMissing(left) ? right : left;
    const isName = value.type === "Identifier";
    const name = isName ? value.name : this.variableAt(node);
    const open = `(void 0${operator}=${isName ? "" : `(${name}=`}`;
    const close = `${isName ? "" : ")"}${operator === "==" ? "||" : "&&"}null${operator}=${name})`;
    const at = code.original.indexOf(operator, left.end);
    if (value === right)
      code.update(node.start, at + operator.length, open).prependLeft(node.end, close);
    else code.appendRight(node.start, open).update(at, node.end, close);
  }

  /** It comes last. */
  declareVariables(): void {
    for (const [top, count] of this.counts)
      this.code.appendLeft(top, `var ${Array.from({ length: count }, (_, at) => `$$${at}`)};`);
  }

  /** A new variable of the function that this node is in. */
  private variableAt(node: AnyNode): string {
    const top = this.topOf(node);
    const count = this.counts.get(top) ?? 0;
    this.counts.set(top, count + 1);
    return `$$${count}`;
  }
}
