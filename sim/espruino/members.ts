// The methods of strings, arrays and functions as Espruino 2v29 has them. The host's prototypes
// are shared with the tests, so they are left alone, and each look-up is filtered here.

import { lackingMember } from "./lacking.js";

export type TypedArray = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float64Array;

export function isTypedArray(value: unknown): value is TypedArray {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}

/** A program's own class of errors has members of its own. */
const isBuiltInError = (value: unknown): boolean =>
  value instanceof Error && Object.prototype.toString.call(value) === "[object Error]";

/** A value's type, as Espruino's messages name it. */
export function describe(value: unknown): string {
  return value === undefined || value === null ? `${value}` : (value.constructor?.name ?? "Object");
}

const EVERY_OBJECT = "constructor hasOwnProperty toString valueOf";
const BOTH_ARRAYS =
  "every fill filter find findIndex forEach includes indexOf join length map reduce reverse " +
  "slice some sort";
const names = (list: string): Set<string> => new Set(`${EVERY_OBJECT} ${list}`.split(" "));

const OF_OBJECT = names("");
const OF_ARRAY = names(`${BOTH_ARRAYS} concat pop push shift splice unshift`);
const OF_TYPED_ARRAY = names(`${BOTH_ARRAYS} buffer byteLength byteOffset set subarray`);
const OF_STRING = names(
  "charAt charCodeAt concat endsWith includes indexOf lastIndexOf length match padEnd padStart " +
    "repeat replace replaceAll slice split startsWith substr substring toLowerCase toUpperCase trim",
);
const OF_NUMBER = names("toFixed");
const OF_FUNCTION = names("apply bind call");

type Replacement = string | ((match: string) => string);
const literally = (text: Replacement): ((match: string) => string) =>
  typeof text === "function" ? text : () => text;

const STRING_METHODS = new Map<string, unknown>(
  Object.entries({
    split(this: string, separator: string): string[] {
      return this.split(separator);
    },
    replace(this: string, pattern: string | RegExp, text: Replacement): string {
      if (pattern instanceof RegExp && typeof text === "string") {
        return this.replace(pattern, text.replaceAll("$&", "$$$$&"));
      }
      return this.replace(pattern, literally(text));
    },
  }),
);

const TYPED_ARRAY_METHODS = new Map<string, unknown>(
  Object.entries({
    slice(this: TypedArray, start?: number, end?: number): number[] {
      return Array.from(this.subarray(start, end));
    },
    filter(this: TypedArray, keep: (value: number, index: number) => unknown): number[] {
      return Array.from(this).filter(keep);
    },
    set(this: TypedArray, source: unknown, offset: number): void {
      const at = offset | 0;
      const room = at < 0 ? 0 : Math.max(0, this.length - at);
      const values = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
      if (typeof values === "string") {
        const count = Math.min(room, values.length);
        for (let index = 0; index < count; index++) this[at + index] = values.charCodeAt(index);
      } else if (Array.isArray(values) || isTypedArray(values)) {
        if (room) this.set(values.length > room ? values.slice(0, room) : values, at);
      } else {
        throw new Error(`First argument must be Array, not ${describe(source)}`);
      }
    },
  }),
);

/** `object[name]` as on a board. */
export function builtInMember(object: NonNullable<unknown>, name: string): unknown {
  const value = simulatedMember(object, name);
  return value === undefined && !Object.hasOwn(object, name) ? lackingMember(object, name) : value;
}

/** It is undefined for what the host has and Espruino lacks. */
function simulatedMember(object: NonNullable<unknown>, name: string): unknown {
  const value = (object as Record<string, unknown>)[name];
  const only = (known: Set<string>): unknown =>
    known.has(name) || Object.hasOwn(object, name) ? value : undefined;

  if (typeof object === "string") return STRING_METHODS.get(name) ?? only(OF_STRING);
  if (typeof object === "number") return only(OF_NUMBER);
  // A function has no name, unless the program has given it one.
  if (typeof object === "function")
    return name === "name" && !Object.keys(object).includes(name) ? undefined : only(OF_FUNCTION);
  if (Array.isArray(object)) return only(OF_ARRAY);
  if (isTypedArray(object)) return TYPED_ARRAY_METHODS.get(name) ?? only(OF_TYPED_ARRAY);
  if (object instanceof ArrayBuffer) {
    return name === "length" || name === "byteLength" ? object.byteLength : only(OF_OBJECT);
  }
  if (isBuiltInError(object))
    return name === "type" ? Object.getPrototypeOf(object).name : only(OF_OBJECT);
  return value;
}
