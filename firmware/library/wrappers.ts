// The objects that `new Number` and its like make. Espruino gives the plain value.
import { text, toNumber } from "./number.js";
import { assign, isObject } from "./object.js";

/** `Object(value)`. */
export function wrap(value: unknown): object {
  if (value === undefined || value === null) return {};
  if (isObject(value)) return value;
  const type = typeof value;
  const Kind = type === "string" ? String : type === "number" ? Number : Boolean;
  const shared = Object.create(Kind.prototype);
  shared.constructor = Kind;
  shared.$$plain = value;
  shared.$$kind = type[0].toUpperCase() + type.substr(1);
  shared.valueOf = shared.toJSON = () => value;
  shared.toString = () => text(value);
  if (typeof value !== "string") return Object.create(shared);
  Object.defineProperty(shared, "length", { value: value.length });
  return assign(Object.create(shared), value as never);
}

export const ofBoolean = (value: unknown): object => wrap(!!value);
export const ofNumber = (...given: unknown[]): object => wrap(given.length && toNumber(given[0]));
export const ofString = (...given: unknown[]): object => wrap(given.length ? text(given[0]) : "");

/** What to call a built-in method on. */
export function unwrap(value: { $$plain?: unknown }): unknown {
  return value?.$$plain ?? value;
}

/** `value instanceof Kind`, which Espruino finds true of a plain value too. */
export function isWrapped(value: unknown, Kind: () => unknown): boolean {
  return isObject(value) && value instanceof Kind;
}
