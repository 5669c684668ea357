// Views of a buffer. Espruino checks no bounds, and takes a length of 0 for "to the end".
import { toArray } from "./iterate.js";
import { toNumber } from "./number.js";
import { isObject } from "./object.js";
import { whole } from "./range.js";
import { subarray } from "./typed.js";

/** Where a view starts, and how many items of this size it has. */
function rangeOf(buffer: ArrayBuffer, size: number, offset?: number, count?: number): number[] {
  const start = whole(offset!);
  const room = (buffer.byteLength - start) / size;
  const length = count === undefined ? room : whole(count);
  if (start < 0 || start % size || length < 0 || length % 1 || length > room)
    throw new Error("Invalid offset or length in a buffer");
  return [start, length | 0];
}

/** `new Kind(…)`, for a typed array that is given anything but a length or a list. */
export function typedArray(
  Kind: Uint8ArrayConstructor,
  size: number,
  source?: ArrayBuffer | number[],
  offset?: number,
  count?: number,
): Uint8Array {
  if (!source || !isObject(source)) return new Kind(whole(toNumber(source)));
  if (!(source instanceof ArrayBuffer)) return new Kind(toArray(source).map(toNumber));
  const [start, length] = rangeOf(source, size, offset, count);
  return length ? new Kind(source, start, length) : new Kind(0);
}

export function dataView(buffer: ArrayBuffer, offset?: number, count?: number): DataView {
  const [start, length] = rangeOf(buffer, 1, offset, count);
  const view: DataView & { $$tag?: string } = new DataView(buffer, start, length);
  if (view.byteLength !== length) (view as { byteLength: number }).byteLength = length;
  view.$$tag = "DataView";
  return view;
}

/** `view[name](at, …)`, for an item of this size. */
export function access(
  view: DataView,
  name: string,
  size: number,
  at: number,
  ...rest: number[]
): unknown {
  if (whole(at) < 0 || whole(at) + size > view.byteLength)
    throw new Error("offset is outside the view");
  if (name[0] === "s" && name[3] !== "F") rest[0] %= 4294967296;
  return view[name as "getInt8"](...([whole(at), ...rest] as [number]));
}

export function slice(buffer: ArrayBuffer, start?: number, end?: number): ArrayBufferLike {
  return new Uint8Array(subarray(new Uint8Array(buffer), start, end)).buffer;
}

export function isView(value: Partial<Uint8Array> | undefined): boolean {
  return !!value && value.buffer instanceof ArrayBuffer && value.byteOffset !== undefined;
}
