// What TypeScript's ES5 calls in the place of newer syntax.
import { primitiveOf, text, toNumber } from "./number.js";
import { isObject, isSame } from "./object.js";

export interface Class {
  prototype: object;
  $$parent: Class;
  [member: string]: unknown;
}

/** `class Child extends Parent`. A function has no chain of prototypes here, so statics are copied, but no getter is run. */
export function extend(child: Class, parent: Class): void {
  Object.keys(parent).forEach((key) => {
    if (!["prototype", "name", "length"].includes(key))
      child[key] = Object.getOwnPropertyDescriptor(parent, key)!.value;
  });
  child.$$parent = parent;
  child.prototype = Object.create(parent.prototype);
  child.prototype.constructor = child as unknown as ObjectConstructor;
}

/** `[...start, ...items]`, where `start` is a new array. */
export function spread<Item>(start: Item[], items: Item[]): Item[] {
  // Espruino's `concat` would take an item at -1 too.
  if (!items.includes(undefined as Item)) return start.concat(items.slice());
  for (let at = 0; at < items.length; at++) start.push(items[at]);
  return start;
}

export function template(parts: string[] & { raw: string[] }, raw: string[]): string[] {
  parts.raw = raw;
  return parts;
}

/** `String.raw`. */
export function raw({ raw: parts }: { raw: string[] }, ...values: unknown[]): string {
  return parts
    .map((part, at) => (at && at <= values.length ? text(values[at - 1]) : "") + part)
    .join("");
}

export type Method = (...all: unknown[]) => unknown;

export function kindOf(value: { subarray?: unknown }): string {
  if (Array.isArray(value)) return "array";
  return isObject(value)
    ? typeof value.subarray === "function"
      ? "typed"
      : "other"
    : typeof value;
}

/** `value.name(...given)`, where the types do not tell what the value is. */
export function dispatch(
  value: Record<string, Method>,
  name: string,
  mends: Record<string, Method | undefined>,
  ...given: unknown[]
): unknown {
  const mend = mends[kindOf(value)];
  return mend ? mend(value, ...given) : value[name](...given);
}

function isMissing(value: unknown): boolean {
  return value === undefined || value === null;
}

/** `a == b`, where they may be of different types. */
export function isAlike(a: unknown, b: unknown): boolean {
  if (typeof a === typeof b) return isSame(a, b);
  if (isMissing(a) || isMissing(b)) return isMissing(a) === isMissing(b);
  if (isObject(a)) return !isObject(b) && isAlike(primitiveOf(a, text), b);
  return isObject(b) ? isAlike(a, primitiveOf(b, text)) : toNumber(a) === toNumber(b);
}

/** Below 0 if `a < b`, and NaN if they have no order. They may be of any types. */
export function order(a: unknown, b: unknown): number {
  if (a && typeof a === "object") a = primitiveOf(a, String);
  if (b && typeof b === "object") b = primitiveOf(b, String);
  if (typeof a !== "string" || typeof b !== "string") {
    a = toNumber(a);
    b = toNumber(b);
  }
  return a === b ? 0 : a! < b! ? -1 : a! > b! ? 1 : NaN;
}
