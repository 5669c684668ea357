// The methods of typed arrays that differ from an array's. Uint8Array stands for every kind.
import {
  includes as includesIn,
  lastIndexOf as lastIndexIn,
  sort as sortItems,
  withItem as withItemIn,
} from "./array.js";
import { copy, from } from "./iterate.js";
import { isSame } from "./object.js";
import { position } from "./range.js";

type Test = (item: number, at: number, list: Uint8Array) => unknown;

/** Espruino stores 0 for a number above 2 ** 63, unless it is first brought below this. */
const LOW_BITS = 4294967296;

/** `list[at] = value`, where the result is used. */
export function store(list: Uint8Array, at: number, value: number): number {
  list[at] = value;
  if (!list[at]) list[at] = value % LOW_BITS;
  return value;
}

/** What fills a typed array: a number, a list, or a function that gives numbers. */
function converted(given: unknown, convert: (value: number) => number): unknown {
  if (typeof given === "number") return convert(given);
  if (Array.isArray(given)) return copy(given).map((item) => converted(item, convert));
  if (given instanceof Float32Array || given instanceof Float64Array) return given.map(convert);
  if (typeof given !== "function") return given;
  return function (this: unknown, ...all: unknown[]): unknown {
    return converted(given.apply(this, all), convert);
  };
}

export function withLowBits(given: unknown): unknown {
  return converted(given, (value) => value % LOW_BITS);
}

/** For a Uint8ClampedArray. Espruino drops a fraction, where JavaScript takes the nearest, or the even. */
export function clamped(given: unknown): unknown {
  return converted(given, (value) => {
    const below = Math.floor(Math.min(Math.max(value, 0), 255));
    const twice = (value - below) * 2;
    return value > 0 && (twice > 1 || (twice === 1 && below & 1)) ? below + 1 : below;
  });
}

export function storeClamped(list: Uint8Array, at: number, value: number): number {
  list[at] = clamped(value) as number;
  return value;
}

/** Of a list that holds typed arrays. */
export function indexOf(list: unknown[], item: unknown, start?: number): number {
  if (item !== item) return -1;
  let at = list.indexOf(item, position(start, list.length, 0));
  while (at >= 0 && !isSame(list[at], item)) at = list.indexOf(item, at + 1);
  return at;
}

export function includes(list: unknown[], item: unknown, start?: number): boolean {
  return (
    includesIn(list, item, start) && (typeof item !== "object" || indexOf(list, item, start) >= 0)
  );
}

export function lastIndexOf(list: unknown[], item: unknown, start?: number): number {
  const matches = list.map((other) => isSame(other, item));
  return lastIndexIn(matches, true, start);
}

/** Espruino finds items in an empty array of wide numbers, unless it starts later in its buffer. */
export function made(list: Uint8Array): Uint8Array {
  if (!list || list.length) return list;
  return new (list.constructor as Uint8ArrayConstructor)(new ArrayBuffer(8), 8);
}

export function subarray(list: Uint8Array, start?: number, end?: number): Uint8Array {
  const { length } = list;
  return list.subarray(position(start, length, 0), position(end, length, length));
}

/** Espruino's gives a plain array. */
export function slice(list: Uint8Array, start?: number, end?: number): Uint8Array {
  // Of the methods, only `map` makes a typed array of the same kind.
  return subarray(list, start, end).map((item) => item);
}

/** Espruino's takes only an object for `self`. */
export function map(list: Uint8Array, change: Test, self?: object): Uint8Array {
  return list.map((item, at) => change.call(self, item, at, list) as number);
}

export function filter(list: Uint8Array, test: Test, self?: object): Uint8Array {
  const kept = list.filter((item, at) => test.call(self, item, at, list));
  return list.subarray(0, kept.length).map((_, at) => kept[at]);
}

export function set(list: Uint8Array, items: ArrayLike<number>, offset = 0): void {
  if (offset <= -1 || (offset | 0) + items.length > list.length)
    throw new Error("offset is out of bounds");
  // Espruino would pass over a hole.
  list.set(Array.isArray(items) && items.includes(undefined) ? copy(items) : items, offset);
}

export function sort(list: Uint8Array, order?: (a: number, b: number) => number): Uint8Array {
  return sortItems(list, order || ((a, b) => (b !== b ? -1 : a - b))) as Uint8Array;
}

export function toSorted(list: Uint8Array, order?: (a: number, b: number) => number): Uint8Array {
  return sort(slice(list), order);
}

export function toReversed(list: Uint8Array): Uint8Array {
  return reverse(slice(list));
}

/** Espruino's halves a list over and over, and would take so many locks on a long one that it is never freed. */
export function reverse(list: Uint8Array): Uint8Array {
  if (list.length < 128) return list.reverse();
  const last = list.length - 1;
  list.set(list.map((_, at) => list[last - at]));
  return list;
}

export function withItem(list: Uint8Array, place: number, item: number): Uint8Array {
  const changed = withItemIn(list as unknown as number[], place, item);
  return list.map((_, at) => changed[at]);
}

/** `Uint8Array.from`, as a value. */
export function fromKind(Kind: Uint8ArrayConstructor): unknown {
  return (...given: Parameters<typeof from<number>>) => made(new Kind(from(...given)));
}

export function ofKind(Kind: Uint8ArrayConstructor): unknown {
  return (...items: number[]) => made(new Kind(items));
}
