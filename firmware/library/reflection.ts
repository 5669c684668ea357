// What a game may learn of an object's properties and prototype, or define in them.
import { isError } from "./errors.js";
import { strictThis } from "./functions.js";
import { type Source, toArray } from "./iterate.js";
import { isExtensible, isRemovable, isWritable, type Lockable } from "./locks.js";
import { exactKey } from "./number.js";
import {
  assign,
  fromEntries,
  hasOwn,
  type Hiding,
  inOrder,
  isOurKey,
  isSymbolKey,
  keys,
} from "./object.js";
import { isObject } from "./syntax.js";

type Plain = Record<string, unknown> & Hiding & Lockable;

function setHidden(object: Hiding, names: string[], isHidden: boolean): void {
  const before = object.$$hides;
  object.$$hides = function (this: Hiding, key) {
    if (this === object && names.includes(key)) return isHidden;
    return !!before && before.call(this, key);
  };
}

/** Makes these keys of the object not enumerable. What inherits from it may have its own. */
export function hide(object: Hiding, ...names: string[]): void {
  setHidden(object, names, true);
}

/** A function's `prototype`. At each `new`, Espruino gives it a `constructor`, and shows that. */
export function asPrototype(object: Plain): Plain {
  if (!hasOwn(object, "$$isPlain")) hide(object, "constructor");
  object.$$isPlain = true;
  return object;
}

/** One that takes the place of a function's own. */
export function asNewPrototype(object: Plain): Plain {
  object.$$maker = constructorOf(object);
  return asPrototype(object);
}

export function setConstructor(object: Plain, maker: Plain["constructor"]): unknown {
  if (hasOwn(object, "$$maker")) {
    object.$$maker = maker;
    setHidden(object, ["constructor"], false);
  }
  return (object.constructor = maker);
}

/** `value.constructor`. Espruino may give `Object` for one of its own kinds. */
export function constructorOf(value: Plain): unknown {
  if (typeof value === "number") return Number;
  if (typeof value === "boolean") return Boolean;
  if (typeof value === "string") return String;
  if (Array.isArray(value)) return Array;
  const kind = value.constructor;
  return typeof kind === "function" && hasOwn(kind.prototype, "$$maker")
    ? kind.prototype.$$maker
    : kind;
}

/** A descriptor's flag is false for a new key, unless it is given. */
function note(
  object: Plain,
  list: "$$readOnly" | "$$lasting",
  key: string,
  isListed: boolean,
): void {
  const others = (hasOwn(object, list) ? object[list]! : []).filter((other) => other !== key);
  if (isListed || hasOwn(object, list)) object[list] = isListed ? others.concat(key) : others;
}

export function defineProperty(object: Plain, name: string, given: PropertyDescriptor): Plain {
  const key = "" + name;
  const old = getOwnPropertyDescriptor(object, key);
  const changesValue = !old || "value" in given || given.get || given.set;
  if (
    old
      ? !old.configurable && !old.writable && changesValue && given.value !== old.value
      : !isExtensible(object)
  )
    throw new TypeError("This property cannot be defined");
  const { get, set, value, writable, enumerable, configurable } = assign(
    {},
    old as Plain,
    given as Plain,
  ) as PropertyDescriptor;
  const isAccessor = !("value" in given) && (get || set);
  if (changesValue) Object.defineProperty(object, key, isAccessor ? { get, set } : { value });
  note(object, "$$readOnly", key, isAccessor ? !set : !writable);
  note(object, "$$lasting", key, !configurable);
  if (!enumerable !== !(old ? old.enumerable : true)) setHidden(object, [key], !enumerable);
  return object;
}

export function defineProperties(object: Plain, all: PropertyDescriptorMap): Plain {
  keys(all).forEach((key) => defineProperty(object, key, all[key]));
  return object;
}

export function create(parent: object | null, all?: PropertyDescriptorMap): Plain {
  return defineProperties(inherit(parent), all || {});
}

/** `Object.create`, with no properties to define. */
export function inherit(parent: object | null): Plain {
  return parent ? Object.create(parent) : { $$isBare: true };
}

export function getPrototypeOf(object: Plain): Plain | null {
  if (object === Object.prototype || hasOwn(object, "$$isBare")) return null;
  return hasOwn(object, "$$parent") ? (object.$$parent as Plain) : Object.getPrototypeOf(object);
}

export function setPrototypeOf(object: Plain, parent: Plain | null): Plain {
  if (parent) delete object.$$isBare;
  else object.$$isBare = true;
  return Object.setPrototypeOf(object, parent || Object.prototype);
}

export function isPrototypeOf(parent: Plain, object: Plain): boolean {
  const above = object && isObject(object) && getPrototypeOf(object);
  return !!above && (above === parent || isPrototypeOf(parent, above));
}

export function propertyIsEnumerable(object: Plain, key: string): boolean {
  return keys(object).includes("" + key) || (isSymbolKey("" + key) && hasOwn(object, key));
}

export function getOwnPropertyNames(object: object): string[] {
  const names = Object.getOwnPropertyNames(object).filter(
    (key) => !isOurKey(key) && key !== "__proto__" && hasOwn(object, key),
  );
  // A class's prototype has it from the start.
  const first = object.constructor?.prototype === object ? ["constructor"] : [];
  return inOrder(first.concat(names.filter((key) => !first.includes(key))));
}

export function getOwnPropertyDescriptor(
  object: Plain,
  key: string,
): PropertyDescriptor | undefined {
  const found = Object.getOwnPropertyDescriptor(object, key);
  if (!found) return undefined;
  const { get, set, value } = found;
  return assign(get || set ? { get, set } : { value, writable: isWritable(object, key) }, {
    enumerable: propertyIsEnumerable(object, key),
    configurable: isRemovable(object, key),
  });
}

export function getOwnPropertyDescriptors(object: Plain): Plain {
  return fromEntries(
    getOwnPropertyNames(object).map((key): [string, unknown] => [
      key,
      getOwnPropertyDescriptor(object, key),
    ]),
  );
}

/** `Object.fromEntries`, where a key may be a fraction. */
export function fromNumberedEntries(pairs: Source<[number, unknown]>): Plain {
  return fromEntries(
    toArray(pairs).map((pair): [string, unknown] => [exactKey(pair[0]) as string, pair[1]]),
  );
}

const BUILT_IN_KINDS =
  "RegExp ArrayBuffer Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array";

function kindOfObject(object: Plain): unknown {
  if (Array.isArray(object)) return "Array";
  if (isError(object)) return "Error";
  // To name the library's classes would link them.
  if (object.$$parsed) return "RegExp";
  if (object.$$keys) return object.$$keys === object.$$values ? "Set" : "Map";
  const isOf = (name: string): boolean => object instanceof (global[name] as ObjectConstructor);
  return object.$$tag || object.$$kind || BUILT_IN_KINDS.split(" ").filter(isOf)[0];
}

/** `Object.prototype.toString`, which Espruino has only for an object's own text. */
export function tag(this: unknown): string {
  const value = strictThis(this) as Plain;
  const type = value === null ? "null" : typeof value;
  const kind = type === "object" && (value.$$key ? "Symbol" : kindOfObject(value));
  return "[object " + (kind || type[0].toUpperCase() + type.substr(1)) + "]";
}
