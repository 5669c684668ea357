// Helpers for ESTree nodes, as acorn makes them.
import {
  type AnyNode,
  type Function as FunctionNode,
  type Identifier,
  type Options,
  parse,
  type Program,
} from "acorn";

export type { AnyNode };

/** The scope analyser needs the ranges. */
export function parseScript(code: string, options?: Partial<Options>): Program {
  return parse(code, { ecmaVersion: 5, ranges: true, ...options });
}

const isNode = (value: unknown): value is AnyNode =>
  typeof (value as AnyNode | null)?.type === "string";

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type === "FunctionDeclaration" || node.type === "FunctionExpression";
}

export const isCall = (node: AnyNode): boolean =>
  node.type === "CallExpression" || node.type === "NewExpression";

/** The `b` of `a.b`. */
export const fieldNameOf = (node: AnyNode): string | undefined =>
  node.type === "MemberExpression" && !node.computed
    ? (node.property as Identifier).name
    : undefined;

/** What a node assigns to, or deletes. */
export function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === "AssignmentExpression" || node.type === "ForInStatement") return node.left;
  const isDelete = node.type === "UnaryExpression" && node.operator === "delete";
  return isDelete || node.type === "UpdateExpression" ? node.argument : undefined;
}

/** Whether a field may hold children. `b` in `a.b` and in `{b: a}` is no variable, and no child. */
function holdsChildren(node: AnyNode, key: string): boolean {
  if (key === "property" || key === "key") return (node as { computed: boolean }).computed;
  return key !== "range" && key !== "loc" && key !== "label";
}

/** A copy of a node, with each child replaced. */
export function mapChildren(node: AnyNode, map: (child: AnyNode) => AnyNode): AnyNode {
  const copy: Record<string, unknown> = { ...node };
  for (const key in copy) {
    const value = copy[key];
    if (typeof value !== "object" || !holdsChildren(node, key)) continue;
    if (Array.isArray(value)) copy[key] = value.map((item) => (isNode(item) ? map(item) : item));
    else if (isNode(value)) copy[key] = map(value);
  }
  return copy as unknown as AnyNode;
}

/** Visits a node and, unless `visit` returns false, all below it. */
export function walk(
  node: AnyNode,
  visit: (node: AnyNode, parent?: AnyNode) => unknown,
  parent?: AnyNode,
): void {
  if (visit(node, parent) === false) return;
  // Every pass walks the tree many times, so this makes no arrays.
  for (const key in node) {
    const value: unknown = node[key as keyof AnyNode];
    if (typeof value !== "object" || !holdsChildren(node, key)) continue;
    if (Array.isArray(value)) {
      for (const child of value) if (isNode(child)) walk(child, visit, node);
    } else if (isNode(value)) {
      walk(value, visit, node);
    }
  }
}

export function childrenOf(parent: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  walk(parent, (node) => {
    if (node !== parent) children.push(node);
    return node === parent;
  });
  return children;
}

export function parentsIn(root: AnyNode): Map<AnyNode, AnyNode> {
  const parents = new Map<AnyNode, AnyNode>();
  walk(root, (node, parent) => void (parent && parents.set(node, parent)));
  return parents;
}

export function findAll(root: AnyNode, test: (node: AnyNode) => boolean): AnyNode[] {
  const found: AnyNode[] = [];
  walk(root, (node) => void (test(node) && found.push(node)));
  return found;
}

/** Whether a node that passes the test may be evaluated with `root`. It looks into no function. */
export function evaluates(root: AnyNode, test: (node: AnyNode) => unknown): boolean {
  let found = false;
  walk(root, (node) => {
    found ||= Boolean(test(node));
    return !found && !isFunction(node);
  });
  return found;
}

/** The parts whose value it may have. */
export function choicesIn(node: AnyNode): AnyNode[] {
  if (node.type === "SequenceExpression") return choicesIn(node.expressions.at(-1)!);
  const isChoice = node.type === "LogicalExpression" || node.type === "ConditionalExpression";
  return isChoice ? childrenOf(node).slice(-2).flatMap(choicesIn) : [node];
}
