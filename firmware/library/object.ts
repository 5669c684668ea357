// Plain objects. Espruino keeps integer keys in the order that they came, and gives every object
// the methods of an event emitter.
import { type Source, toArray } from "./iterate.js";

type Plain = Record<string, unknown>;

function isIndex(key: string): boolean {
  return String((+key >>> 0) % 4294967295) === key;
}

/** Espruino has no keys that are not enumerable. So an object may say which of its own are not. */
export interface Hiding {
  $$hides?(key: string): boolean;
  /** The kind of built-in that it stands for, such as "Generator". It shows no keys. */
  $$tag?: string;
}

/** The build's own names, for private fields and symbols too, are `$$` and a word. */
export function isOurKey(key: string): boolean {
  return key.substr(0, 2) === "$$" && key.charAt(2) >= "A";
}

export function isSymbolKey(key: string): boolean {
  return key.substr(0, 3) === "$$_";
}

function isShown(object: Hiding, key: string): boolean {
  if (isOurKey(key) || object.$$tag || object instanceof RegExp || object instanceof ArrayBuffer)
    return false;
  if (typeof object === "function" && ["prototype", "name", "length"].includes(key)) return false;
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
  return keys(object ?? {});
}

/** The same, in a game that gives objects prototypes of its own. A class's methods are not visited. */
export function inheritedKeysIn(object: object | null | undefined): string[] {
  const own = keysIn(object);
  const parent = object && typeof object === "object" && Object.getPrototypeOf(object);
  if (!parent || parent === Object.prototype) return own;
  const isOfClass = hasOwn(parent, "constructor") && !hasOwn(parent, "$$isPlain");
  const isVisited = (key: string): boolean =>
    !hasOwn(object, key) && !(isOfClass && hasOwn(parent, key));
  return own.concat(inheritedKeysIn(parent).filter(isVisited));
}

/**
 * Espruino throws at a key of 32 digits, as it tries it for an index. It does not try an array's text.
 * @inline
 */
export function textKey(key: string): string {
  return typeof key === "string" && key.length > 31 ? ([key] as never) : key;
}

export function values(object: Plain): unknown[] {
  return keys(object).map((key) => object[textKey(key)]);
}

export function entries(object: Plain): [string, unknown][] {
  return keys(object).map((key) => [key, object[textKey(key)]]);
}

export function fromEntries(pairs: Source<[string, unknown]>): Plain {
  const object: Plain = {};
  toArray(pairs).forEach((pair) => (object[textKey(pair[0])] = pair[1]));
  return object;
}

export function assign(target: Plain, ...sources: Plain[]): Plain {
  sources.forEach((source) => {
    Object.keys(source ?? {}).forEach((key) => {
      const plain = textKey(key);
      if (isShown(source, key) || isSymbolKey(key)) target[plain] = source[plain];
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
  const isText = typeof object === "string";
  if (key === "length" && (isText || Array.isArray(object))) return true;
  if (!isText && !(object as Uint8Array).subarray) return {}.hasOwnProperty.call(object, key);
  return isIndex("" + key) && +key < (object as Uint8Array).length;
}

export function hasOwnProperty(this: object, key: string): boolean {
  return hasOwn(this, key);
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
  if (typeof a === "number" && a === 0 && isSame(a, b)) return 1 / a === 1 / (b as number);
  return a !== a ? b !== b : isSame(a, b);
}

/** `a === b`. Espruino compares typed arrays by their items, and asks an object for its `valueOf`. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== typeof b) return false;
  return typeof a !== "object" || a === null || b === null
    ? a === b
    : E.getAddressOf(a) === E.getAddressOf(b!);
}

export function isObject(value: unknown): value is object {
  return typeof value === "object" || typeof value === "function";
}

export function isTrue(value: unknown): boolean {
  return typeof value === "object" ? value !== null : !!value;
}

export function same<Value>(value: Value): Value {
  return value;
}
