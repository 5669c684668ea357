import { describe, isTypedArray } from "./members.js";
import { NotSimulated } from "../not-simulated.js";

/** The bytes of numbers, strings, arrays and `{data, count}`, nested in any way. */
export function flatten(data: unknown, bytes: number[] = []): number[] {
  if (typeof data === "number" || typeof data === "boolean") {
    bytes.push(Number(data) & 0xff);
  } else if (typeof data === "string") {
    for (let index = 0; index < data.length; index++) bytes.push(data.charCodeAt(index) & 0xff);
  } else if (Array.isArray(data)) {
    for (const item of data) flatten(item, bytes);
  } else if (isTypedArray(data)) {
    for (let index = 0; index < data.length; index++) bytes.push(data[index] & 0xff);
  } else if (data instanceof ArrayBuffer) {
    flatten(new Uint8Array(data), bytes);
  } else if (typeof data !== "object" || data === null) {
    throw new TypeError(`Expecting Number or iterable, got ${describe(data)}`);
  } else if ("callback" in data) {
    throw new NotSimulated("a callback among data, except in an array for SPI's write");
  } else if ("data" in data && "count" in data) {
    for (let left = Number(data.count) | 0; left > 0; left--) flatten(data.data, bytes);
  } else {
    throw new TypeError("If specifying an object, it must be of the form {data : ..., count : N}");
  }
  return bytes;
}

export function bytesOf(data: unknown): Uint8Array<ArrayBuffer> {
  if (typeof data !== "string") return new Uint8Array(isTypedArray(data) ? data : flatten(data));
  const bytes = new Uint8Array(data.length);
  for (let index = 0; index < data.length; index++) bytes[index] = data.charCodeAt(index);
  return bytes;
}

/** A character for each byte. */
export function byteString(bytes: Iterable<number>): string {
  let text = "";
  for (const byte of bytes) text += String.fromCharCode(byte & 0xff);
  return text;
}
