// What kind of built-in a value is.
import { isError } from "./errors.js";
import { strictThis } from "./functions.js";
import type { Plain } from "./reflection.js";

function kindOfObject(object: Plain): unknown {
  if (Array.isArray(object)) return "Array";
  if (isError(object)) return "Error";
  // To name the library's classes would link them.
  if (object.$$parsed) return "RegExp";
  if (object.$$keys) return object.$$keys === object.$$values ? "Set" : "Map";
  const kinds: Record<string, new (...all: never[]) => unknown> = {
    RegExp,
    ArrayBuffer,
    Int8Array,
    Uint8Array,
    Uint8ClampedArray,
    Int16Array,
    Uint16Array,
    Int32Array,
    Uint32Array,
    Float32Array,
    Float64Array,
  };
  return (
    object.$$tag ||
    object.$$kind ||
    Object.keys(kinds).find((name) => object instanceof kinds[name])
  );
}

/** `Object.prototype.toString`, which Espruino has only for an object's own text. */
export function tag(this: unknown): string {
  const value = strictThis(this) as Plain;
  const type = value === null ? "null" : typeof value;
  const kind = type === "object" && (value.$$key ? "Symbol" : kindOfObject(value));
  return "[object " + (kind || type[0].toUpperCase() + type.substr(1)) + "]";
}
