// Helpers for ESTree nodes, as acorn makes them.
import type { AnyNode, Function as FunctionNode, Identifier } from "acorn";

export type { AnyNode };

const isNode = (value: unknown): value is AnyNode =>
  typeof (value as AnyNode | null)?.type === "string";

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type === "FunctionDeclaration" || node.type === "FunctionExpression";
}

/** Whether a child is a name that is no variable, as `b` is in `a.b` and `{b: a}`. */
function isPlainName(parent: AnyNode, key: string): boolean {
  if (key === "label") return true;
  return (key === "property" || key === "key") && !(parent as { computed?: boolean }).computed;
}

/** A copy of a node, with each child replaced. Every identifier that is passed is a variable. */
export function mapChildren(node: AnyNode, map: (child: AnyNode) => AnyNode): AnyNode {
  const copy: Record<string, unknown> = { ...node };
  for (const [key, value] of Object.entries(node)) {
    if (Array.isArray(value)) copy[key] = value.map((item) => (isNode(item) ? map(item) : item));
    else if (isNode(value) && !isPlainName(node, key)) copy[key] = map(value);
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
    if (typeof value !== "object") continue;
    if (Array.isArray(value)) {
      for (const child of value) if (isNode(child)) walk(child, visit, node);
    } else if (isNode(value) && !isPlainName(node, key)) {
      walk(value, visit, node);
    }
  }
}

export function findAll(root: AnyNode, test: (node: AnyNode) => boolean): AnyNode[] {
  const found: AnyNode[] = [];
  walk(root, (node) => void (test(node) && found.push(node)));
  return found;
}

/** The names that a program, a function or a catch clause declares. */
export function declaredIn(scope: AnyNode): string[] {
  if (scope.type === "CatchClause") return [(scope.param as Identifier).name];
  const names = isFunction(scope) ? scope.params.map((param) => (param as Identifier).name) : [];
  if (scope.type === "FunctionExpression" && scope.id) names.push(scope.id.name);
  walk(isFunction(scope) ? scope.body : scope, (node) => {
    if (node.type === "VariableDeclarator" || node.type === "FunctionDeclaration") {
      names.push((node.id as Identifier).name);
    }
    return !isFunction(node);
  });
  return names;
}

/** The variables that are assigned below a node, apart from their declarations. */
export function assignedIn(root: AnyNode): Set<string> {
  const names = new Set<string>();
  walk(root, (node) => {
    const isAssignment = node.type === "AssignmentExpression" || node.type === "ForInStatement";
    const target = isAssignment ? node.left : node.type === "UpdateExpression" && node.argument;
    if (target && target.type === "Identifier") names.add(target.name);
  });
  return names;
}

export function hasEffects(root: AnyNode): boolean {
  let found = false;
  walk(root, (node) => {
    found ||= /^(Call|New|Assignment|Update)Expression$/.test(node.type);
    return !isFunction(node);
  });
  return found;
}
