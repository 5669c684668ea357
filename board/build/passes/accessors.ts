// In a program with getters or setters, to read a property may be to call a function.
import type { Identifier, Literal, Program } from "acorn";
import { type AnyNode, walk } from "./tree.js";

const ANY_NAME = Symbol("a name that is only known in play");

/** The names of a program's getters and setters. */
export type Accessors = ReadonlySet<string | typeof ANY_NAME>;

const nameIn = (node: AnyNode | undefined): string | typeof ANY_NAME =>
  node?.type === "Literal" ? String(node.value) : ANY_NAME;

/** Whether a descriptor is `{ value: … }`. */
const isPlainValue = (node: AnyNode | undefined): boolean =>
  node?.type === "ObjectExpression" &&
  node.properties.some(
    (one) => one.type === "Property" && (one.key as Identifier).name === "value",
  );

export function accessorsOf(program: Program): Accessors {
  const names = new Set<string | typeof ANY_NAME>();
  walk(program, (node) => {
    if (node.type === "Property" && node.kind !== "init")
      names.add((node.key as Identifier).name ?? String((node.key as Literal).value));
    if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return;
    // TypeScript writes a class's accessors with defineProperty.
    const method = (node.callee.property as Identifier).name;
    const [, second, descriptor] = node.arguments;
    if (method === "defineProperty" && !isPlainValue(descriptor)) names.add(nameIn(second));
    if (second && (method === "defineProperties" || method === "create")) names.add(ANY_NAME);
  });
  return names;
}

export function mayBeAccessor(node: AnyNode, accessors: Accessors): boolean {
  if (node.type !== "MemberExpression" || !accessors.size) return false;
  return (
    node.computed || accessors.has(ANY_NAME) || accessors.has((node.property as Identifier).name)
  );
}
