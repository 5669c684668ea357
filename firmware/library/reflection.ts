// What a game may learn of an object's properties and prototype, or define in them.
import { strictThis } from "./functions.js";
import { assign, type Hiding, inOrder, keys } from "./object.js";

type Plain = Record<string, unknown> & Hiding;

/** Makes these keys of the object not enumerable. What inherits from it may have its own. */
export function hide(object: Hiding, ...names: string[]): void {
  const before = object.$$hides;
  object.$$hides = function (this: Hiding, key) {
    return (this === object && names.includes(key)) || (!!before && before.call(this, key));
  };
}

export function defineProperty(object: Plain, key: string, given: PropertyDescriptor): Plain {
  const isNew = !Object.getOwnPropertyDescriptor(object, key);
  if (given.enumerable === false || (isNew && !given.enumerable)) hide(object, "" + key);
  const changesValue = isNew || "value" in given || given.get || given.set;
  return changesValue ? Object.defineProperty(object, key, given) : object;
}

export function defineProperties(object: Plain, all: PropertyDescriptorMap): Plain {
  keys(all).forEach((key) => defineProperty(object, key, all[key]));
  return object;
}

export function create(parent: object | null, all?: PropertyDescriptorMap): Plain {
  const object = parent ? Object.create(parent) : { $$isBare: true };
  return defineProperties(object, all || {});
}

export function getPrototypeOf(object: Plain): unknown {
  return Object.keys(object).includes("$$isBare") ? null : Object.getPrototypeOf(object);
}

export function getOwnPropertyNames(object: object): string[] {
  return inOrder(Object.getOwnPropertyNames(object).filter((key) => key.substr(0, 2) !== "$$"));
}

export function getOwnPropertyDescriptor(object: Plain, key: string): unknown {
  const found = Object.getOwnPropertyDescriptor(object, key);
  if (!found) return undefined;
  const { get, set, value } = found;
  return assign(get || set ? { get, set } : { value, writable: true }, {
    enumerable: keys(object).includes("" + key),
    configurable: true,
  });
}

/** `Object.prototype.toString`, which Espruino has only for an object's own text. */
export function tag(this: unknown): string {
  const value = strictThis(this);
  const type = value === null ? "null" : typeof value;
  const name = Array.isArray(value)
    ? "Array"
    : value instanceof RegExp
      ? "RegExp"
      : type[0].toUpperCase() + type.substr(1);
  return "[object " + name + "]";
}
