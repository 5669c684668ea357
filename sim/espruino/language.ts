// The globals of the language itself, as Espruino 2v29 has them.

import { byteString, flatten } from "./bytes.js";
import { keysInOrder } from "./key-order.js";
import { describe, isTypedArray, type TypedArray } from "./members.js";
import { NotSimulated } from "../not-simulated.js";
import type { Globals } from "./runtime.js";

const LONGEST_BUFFER = 65_535;

function pick(host: object, names: string): Globals {
  return Object.fromEntries(names.split(" ").map((name) => [name, Reflect.get(host, name)]));
}

/** A constructor that makes the host's objects, but has only the statics given. */
function standIn(
  host: { prototype: unknown },
  make: (...args: never[]) => unknown,
  statics: Globals = {},
): unknown {
  function constructor(...args: never[]): unknown {
    return make(...args);
  }
  constructor.prototype = host.prototype;
  return Object.assign(constructor, statics);
}

function allocate(bytes: number): ArrayBuffer {
  if (bytes < 0) throw new Error("Invalid length for ArrayBuffer");
  if (bytes > LONGEST_BUFFER) throw new Error("ArrayBuffer too long");
  return new ArrayBuffer(bytes | 0);
}

interface TypedArrayClass {
  new (buffer: ArrayBuffer, offset?: number, length?: number): Pick<TypedArray, "set">;
  readonly prototype: unknown;
  readonly name: string;
  readonly BYTES_PER_ELEMENT: number;
}

function typedArray(Host: TypedArrayClass): unknown {
  const size = Host.BYTES_PER_ELEMENT;
  return standIn(Host, (source: unknown, offset: number, length: number) => {
    if (typeof source === "number") return new Host(allocate((source | 0) * size));
    if (source instanceof ArrayBuffer) {
      const start = offset | 0;
      if (start < 0) throw new Error("byteOffset too large (or negative)");
      // A length of 0 runs to the end.
      const count = length | 0 || Math.floor((source.byteLength - start) / size);
      if (start % size) throw new NotSimulated(`a ${Host.name} that starts at byte ${start}`);
      if (count < 0 || start + count * size > source.byteLength) {
        throw new NotSimulated(`a ${Host.name} that runs past the end of its buffer`);
      }
      return new Host(source, start, count);
    }
    if (!Array.isArray(source) && !isTypedArray(source)) {
      throw new Error(`Unsupported first argument of type ${describe(source)}`);
    }
    const array = new Host(allocate(source.length * size));
    array.set(source);
    return array;
  });
}

const TYPED_ARRAYS: TypedArrayClass[] = [
  Uint8Array,
  Uint8ClampedArray,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
];

function math(random: () => number): Globals {
  return {
    ...pick(Math, "E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2"),
    ...pick(Math, "abs acos asin atan atan2 ceil cos exp floor log max min pow sign sin sqrt tan"),
    random,
    randInt: (range: number) => Math.floor(random() * range),
    // Halves go away from zero.
    round: (value: number) => (value < 0 ? 0 - Math.round(-value) : Math.round(value)),
  };
}

/** Espruino writes a typed array as an array, and escapes every byte that is not ASCII. */
function stringify(value: unknown, _replacer?: unknown, space?: string | number): string {
  const asArray = (_key: string, item: unknown): unknown =>
    item instanceof ArrayBuffer ? flatten(item) : isTypedArray(item) ? Array.from(item) : item;
  return JSON.stringify(value, asArray, space)?.replace(
    /[\x7f-\xff]/g,
    (char) => `\\u00${char.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** Espruino takes only the value or the accessors from a descriptor. */
function defineProperty(
  object: object,
  key: string,
  { get, set, value }: PropertyDescriptor,
): object {
  const content = get || set ? { get, set } : { value, writable: true };
  return Object.defineProperty(object, key, { ...content, enumerable: true, configurable: true });
}

export function languageGlobals(random: () => number): Globals {
  const errors = [Error, TypeError, SyntaxError, ReferenceError];
  return {
    ...pick(globalThis, "NaN Infinity isFinite isNaN parseFloat parseInt Boolean RegExp DataView"),
    ...pick(globalThis, "encodeURIComponent decodeURIComponent"),
    ...Object.fromEntries(errors.map((Host) => [Host.name, standIn(Host, Host)])),
    ...Object.fromEntries(TYPED_ARRAYS.map((Host) => [Host.name, typedArray(Host)])),
    ArrayBuffer: standIn(ArrayBuffer, allocate),
    Array: standIn(Array, Array, pick(Array, "isArray")),
    Object: standIn(Object, Object, {
      ...pick(Object, "assign create defineProperties fromEntries"),
      ...pick(Object, "getOwnPropertyDescriptor getOwnPropertyNames getPrototypeOf"),
      defineProperty,
      setPrototypeOf: Object.setPrototypeOf,
      keys: keysInOrder,
      values: (object: Globals) => keysInOrder(object).map((key) => object[key]),
      entries: (object: Globals) => keysInOrder(object).map((key) => [key, object[key]]),
    }),
    Number: standIn(
      Number,
      Number,
      pick(Number, "MAX_VALUE MIN_VALUE NEGATIVE_INFINITY NaN POSITIVE_INFINITY"),
    ),
    String: standIn(String, String, { fromCharCode: (...codes: number[]) => byteString(codes) }),
    Math: math(random),
    JSON: { parse: JSON.parse, stringify },
    btoa: (data: unknown) => btoa(byteString(flatten(data))),
    atob(text: unknown): string {
      if (typeof text !== "string") throw new Error(`Expecting String, got ${describe(text)}`);
      return atob(text);
    },
  };
}
