// Espruino skips a block in braces twice as fast as an expression or a bare statement, which are what
// the minifier makes of blocks. This gives the long ones their braces back.
import { type ConditionalExpression, type LogicalExpression, parse } from "acorn";
import MagicString from "magic-string";
import { HOST_MAKER, MAKER } from "./cold.js";
import { type AnyNode, isFunction, walk } from "./tree.js";

/** Below this, the braces would cost their bytes and save next to nothing. */
const LONG_NODES = 25;

function isLong(node: AnyNode): boolean {
  let count = 0;
  walk(node, () => ++count < LONG_NODES);
  return count >= LONG_NODES;
}

const unwrapped = (node: AnyNode): AnyNode =>
  node.type === "ParenthesizedExpression" ? unwrapped(node.expression) : node;

function partsOf(expression: AnyNode): AnyNode[] {
  const node = unwrapped(expression);
  return node.type === "SequenceExpression" ? node.expressions : [node];
}

/** The parts of a `&&`, `||` or `?:` that may be skipped. */
function branchesOf(node: AnyNode): AnyNode[] {
  if (node.type === "LogicalExpression") return [node.right];
  return node.type === "ConditionalExpression" ? [node.consequent, node.alternate] : [];
}

function bodiesOf(node: AnyNode): AnyNode[] {
  if (node.type === "IfStatement")
    return [node.consequent, ...(node.alternate ? [node.alternate] : [])];
  return /^(For|ForIn|While|DoWhile|With|Labeled)Statement$/.test(node.type)
    ? [(node as { body: AnyNode }).body]
    : [];
}

function isMaker(node: AnyNode, parent?: AnyNode): boolean {
  if (node.type === "FunctionDeclaration") return Boolean(node.id?.name.startsWith(MAKER));
  const target = parent?.type === "AssignmentExpression" && parent.left;
  return Boolean(
    target &&
    target.type === "MemberExpression" &&
    "name" in target.property &&
    target.property.name === HOST_MAKER,
  );
}

export function addBraces(source: string): MagicString {
  const code = new MagicString(source);
  /** At the start of a statement, these would mean something else. */
  const canStand = (node: AnyNode): boolean =>
    partsOf(node).every(({ start }) => !/^(function\b|\{)/.test(source.slice(start, start + 9)));
  const becomesIf = (node: AnyNode): boolean =>
    branchesOf(node).some(isLong) && branchesOf(node).every(canStand);
  const hasIf = (node: AnyNode): boolean => canStand(node) && partsOf(node).some(becomesIf);

  const insertions: [at: number, text: string][] = [];
  const enclose = (node: AnyNode, open: string, close: string): void =>
    void insertions.push([node.start, open], [node.end, close]);
  const replace = (start: number, end: number, text: string): void =>
    void (start < end && code.update(start, end, text));

  function toStatements(expression: AnyNode): void {
    const parts = partsOf(expression);
    replace(expression.start, parts[0].start, "");
    parts.forEach((part, index) => {
      const next = parts[index + 1];
      replace(part.end, next?.start ?? expression.end, next && !becomesIf(part) ? ";" : "");
      if (becomesIf(part)) toIf(part);
    });
  }

  function toIf(node: AnyNode): void {
    const [first, otherwise] = branchesOf(node);
    const operator = node.type === "LogicalExpression" ? node.operator : "?";
    const test = (node as LogicalExpression).left ?? (node as ConditionalExpression).test;
    const isSimple = /^(Identifier|Parenthesized|Member|Call)/.test(test.type);
    const [open, close] = operator !== "||" ? ["", ""] : isSimple ? ["!", ""] : ["!(", ")"];
    enclose(node, `if(${open}`, "}");
    replace(first.start - operator.length, first.start, `${close}){`);
    if (otherwise) replace(first.end, otherwise.start, "}else{");
    branchesOf(node).forEach(toStatements);
  }

  function visit(root: AnyNode, isRepeated: boolean): void {
    walk(root, (node, parent) => {
      if (node !== root && isFunction(node)) {
        if (!isMaker(node, parent)) visit(node, true);
        return false;
      }
      if (!isRepeated) return true;
      const splits = node.type === "ExpressionStatement" && hasIf(node.expression);
      const isBare = parent && node.type !== "BlockStatement" && bodiesOf(parent).includes(node);
      const isElseIf =
        node.type === "IfStatement" && parent?.type === "IfStatement" && parent.alternate === node;
      const needsBraces = isBare && !isElseIf && (splits || isLong(node));
      if (needsBraces) enclose(node, "{", "}");
      if (needsBraces && source[node.start - 1] === " ") replace(node.start - 1, node.start, "");
      if (splits) toStatements(node.expression);
      // No semicolon is needed next to a closing brace.
      if (
        node.type === "ExpressionStatement" &&
        (needsBraces || (splits && becomesIf(partsOf(node.expression).at(-1) as AnyNode)))
      )
        replace(node.expression.end, node.end, "");
      return true;
    });
  }

  // Code outside any function runs once, and cold functions seldom.
  visit(parse(source, { ecmaVersion: 5, preserveParens: true }), false);
  // These come last, since a replacement would drop those that it touches.
  for (const [at, text] of insertions) code.appendLeft(at, text);
  return code;
}
