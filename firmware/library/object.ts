// Plain objects. Espruino keeps integer keys in the order that they came, and gives every object
// the methods of an event emitter.
import { type Source, toArray } from "./iterate.js";

type Plain = Record<string, unknown>;

function isIndex(key: string): boolean {
  return String(+key >>> 0) === key;
}

/** Espruino has no keys that are not enumerable. So an object may say which of its own are not. */
export interface Hiding {
  $$hides?(key: string): boolean;
}

/** The build's names for private fields begin with `$$`. */
function isShown(object: Hiding, key: string): boolean {
  if (key.substr(0, 2) === "$$" || object instanceof RegExp) return false;
  return !(object.$$hides && object.$$hides(key));
}

/** The indexes come first, and in order. */
export function inOrder(all: string[]): string[] {
  const indexes: string[] = [];
  const names: string[] = [];
  all.forEach((key) => {
    if (key.length > 10 || !isIndex(key)) return void names.push(key);
    let at = indexes.length;
    while (at && +indexes[at - 1] > +key) at--;
    indexes.splice(at, 0, key);
  });
  return indexes.concat(names);
}

export function keys(object: object): string[] {
  return inOrder(Object.keys(object).filter((key) => isShown(object, key)));
}

/** What `for…in` visits. */
export function keysIn(object: object | null | undefined): string[] {
  return object ? keys(object) : [];
}

/** The same, in a game that gives objects prototypes of its own. A class's methods are not visited. */
export function inheritedKeysIn(object: object | null | undefined): string[] {
  const own = keysIn(object);
  const parent = object && typeof object === "object" && Object.getPrototypeOf(object);
  if (!parent || parent === Object.prototype || hasOwn(parent, "constructor")) return own;
  return own.concat(inheritedKeysIn(parent).filter((key) => !own.includes(key)));
}

export function values(object: Plain): unknown[] {
  return keys(object).map((key) => object[key]);
}

export function entries(object: Plain): [string, unknown][] {
  return keys(object).map((key) => [key, object[key]]);
}

export function fromEntries(pairs: Source<[string, unknown]>): Plain {
  const object: Plain = {};
  toArray(pairs).forEach((pair) => (object[pair[0]] = pair[1]));
  return object;
}

export function assign(target: Plain, ...sources: Plain[]): Plain {
  sources.forEach((source) => {
    if (!source) return;
    Object.keys(source).forEach((key) => {
      if (isShown(source, key)) target[key] = source[key];
    });
  });
  return target;
}

/** `const { a, ...rest } = object`. */
export function rest(object: Plain, taken: string[]): Plain {
  const others = assign({}, object);
  taken.forEach((key) => delete others[key]);
  return others;
}

export function hasOwn(object: object, key: string): boolean {
  return {}.hasOwnProperty.call(object, key) || (key === "length" && Array.isArray(object));
}

const OF_EMITTER = "on emit clone addListener prependListener removeListener removeAllListeners";

/** `object[key]`, unless that is what Espruino has on every object, even one with no prototype. */
export function field(object: Plain, key: string): unknown {
  const value = object[key];
  const isEspruinos =
    typeof value === "function" &&
    (OF_EMITTER.split(" ").includes(key) || object.$$isBare) &&
    value === ({} as Plain)[key];
  return isEspruinos ? undefined : value;
}

/** `key in object`. */
export function has(key: string, object: Plain): boolean {
  return key in object && (object[key] === undefined || field(object, key) !== undefined);
}

export function is(a: unknown, b: unknown): boolean {
  if (a === 0 && b === 0) return 1 / a === 1 / b;
  return a !== a ? b !== b : a === b;
}

/** `Object.freeze`. It is the type checker that refuses a change. */
export function same<Value>(value: Value): Value {
  return value;
}
