// The methods of arrays that Espruino lacks or gets wrong. Each takes the array first.
import { copy } from "./iterate.js";
import { text } from "./number.js";
import { assign } from "./object.js";
import { position, whole } from "./range.js";

type Visitor<Item, Result = unknown> = (item: Item, at: number, list: ArrayLike<Item>) => Result;
type Order<Item> = (a: Item, b: Item) => number;
interface Writable<Item> {
  readonly length: number;
  [at: number]: Item;
}

export function of<Item>(...items: Item[]): Item[] {
  return items;
}

export function setLength(list: unknown[], length: number): number {
  if (!Array.isArray(list)) assign(list, { length });
  else if (length >>> 0 !== length) throw new Error("Invalid array length");
  else if (length > list.length) {
    list[length - 1] = undefined;
    delete list[length - 1];
  } else list.splice(length);
  return length;
}

/** The same, as the store of `list.length ||= length`. */
export function storeLength(list: unknown[], _key: string, length: number): number {
  return setLength(list, length);
}

/** `push(...items)`. A call takes at most 256 arguments. */
export function pushAll<Item>(list: Item[], items: Item[]): number {
  items.forEach((item) => list.push(item));
  return list.length;
}

export function splice<Item>(list: Item[], ...rest: unknown[]): Item[] {
  const from = rest.length ? position(rest.shift() as number, list.length, 0) : list.length;
  const count = rest.length ? whole(rest.shift() as number) : list.length;
  // Espruino closes up the holes in what it gives.
  const removed = slice(list, from, from + Math.max(count, 0));
  list.splice(from, removed.length);
  // Espruino would put the new items into a hole that comes before them.
  const isAfterHole = rest.length && from && !(from - 1 in list);
  if (isAfterHole) list[from - 1] = undefined as Item;
  rest.forEach((item, at) => list.splice(from + at, 0, item as Item));
  if (isAfterHole) delete list[from - 1];
  return removed;
}

export function unshift<Item>(list: Item[], ...items: Item[]): number {
  // Espruino would put them after a hole that comes first.
  const hasHole = list.length > 0 && !(0 in list);
  if (hasHole) list[0] = undefined as Item;
  list.unshift(...items);
  if (hasHole) delete list[items.length];
  return list.length;
}

/** Espruino fills the holes. */
export function slice<Item>(list: Item[], start?: number, end?: number): Item[] {
  // A plain copy is the common case, and the calls below take milliseconds.
  if (!start && end === undefined && !list.includes(undefined as Item)) return list.slice();
  const from = position(start, list.length, 0);
  const part = list.slice(from, position(end, list.length, list.length));
  if (part.includes(undefined as Item))
    for (let at = 0; at < part.length; at++) if (!(from + at in list)) delete part[at];
  return part;
}

/** Espruino closes up the holes, and stops at an undefined. */
export function concat<Item>(list: Item[], ...parts: (Item | Item[])[]): Item[] {
  const all = list.map((item) => item);
  setLength(all, list.length);
  parts.forEach((part) => {
    const start = all.length;
    if (!Array.isArray(part)) return void all.push(part);
    part.forEach((item, at) => (all[start + at] = item));
    setLength(all, start + part.length);
  });
  return all;
}

export function fill<List extends Writable<unknown> & Pick<Uint8Array, "fill">>(
  list: List,
  value: number,
  start?: number,
  end?: number,
): List {
  list.fill(value, position(start, list.length, 0), position(end, list.length, list.length));
  return list;
}

export function reverse<Item>(list: Item[]): Item[] {
  // Espruino's own is right, and much quicker, where there is no hole.
  if (!list.includes(undefined as Item)) return list.reverse();
  const last = list.length - 1;
  const before = list.map((item) => item);
  before.forEach((_, at) => delete list[at]);
  before.forEach((item, at) => (list[last - at] = item));
  return list;
}

export function copyWithin<Item>(
  list: Writable<Item>,
  target: number,
  start?: number,
  end?: number,
): Writable<Item> {
  const { length } = list;
  const to = position(target, length, 0);
  const from = position(start, length, 0);
  const moved = copy(list)
    .slice(from, position(end, length, length))
    .slice(0, length - to);
  const isHole = moved.map((item, at) => item === undefined && !(from + at in list));
  moved.forEach((item, at) => (isHole[at] ? delete list[to + at] : (list[to + at] = item)));
  return list;
}

export function indexOf<Item>(list: Item[], item: Item, start?: number): number {
  if (item !== item) return -1;
  const at = list.indexOf(item, position(start, list.length, 0));
  // A typed array rounds what it is asked for.
  return at >= 0 && list[at] === item ? at : -1;
}

export function includes<Item>(list: Item[], item: Item, start?: number): boolean {
  return list.slice(position(start, list.length, 0)).includes(item);
}

export function lastIndexOf<Item>(list: ArrayLike<Item>, item: Item, start?: number): number {
  const from = start === undefined ? -1 : whole(start);
  let at = from < 0 ? from + list.length : Math.min(from, list.length - 1);
  while (at >= 0 && !(list[at] === item && at in list)) at--;
  return at < 0 ? -1 : at;
}

export function findIndex<Item>(list: ArrayLike<Item>, test: Visitor<Item>, self?: object): number {
  for (let at = 0, { length } = list; at < length; at++)
    if (test.call(self, list[at], at, list)) return at;
  return -1;
}

export function find<Item>(list: ArrayLike<Item>, test: Visitor<Item>, self?: object): unknown {
  for (let at = 0, { length } = list; at < length; at++) {
    const item = list[at];
    if (test.call(self, item, at, list)) return item;
  }
  return undefined;
}

export function findLastIndex<Item>(list: Item[], test: Visitor<Item>, self?: object): number {
  let at = list.length - 1;
  while (at >= 0 && !test.call(self, list[at], at, list)) at--;
  return at;
}

export function findLast<Item>(list: Item[], test: Visitor<Item>, self?: object): unknown {
  let found: Item | undefined;
  const at = findLastIndex(list, (item, place) => test.call(self, (found = item), place, list));
  return at < 0 ? undefined : found;
}

// Espruino's own loops follow the items, and JavaScript's follow the indexes. These are for a
// callback that may add or remove items.

export function some<Item>(list: ArrayLike<Item>, test: Visitor<Item>, self?: object): boolean {
  for (let at = 0, { length } = list; at < length; at++) {
    const item = list[at];
    if ((item !== undefined || at in list) && test.call(self, item, at, list)) return true;
  }
  return false;
}

export function every<Item>(list: Item[], test: Visitor<Item>, self?: object): boolean {
  return !some(list, (item, at) => !test.call(self, item, at, list));
}

export function forEach<Item>(list: Item[], visit: Visitor<Item>, self?: object): void {
  for (let at = 0, { length } = list; at < length; at++) {
    const item = list[at];
    if (item !== undefined || at in list) visit.call(self, item, at, list);
  }
}

export function filter<Item>(list: Item[], test: Visitor<Item>, self?: object): Item[] {
  const kept: Item[] = [];
  forEach(list, (item, at) => test.call(self, item, at, list) && kept.push(item));
  return kept;
}

export function map<Item>(list: Item[], change: Visitor<Item>, self?: object): unknown[] {
  const changed = new Array(list.length);
  forEach(list, (item, at) => {
    const result = change.call(self, item, at, list);
    changed[at] = result;
  });
  return changed;
}

/** Espruino leaves out the holes at the end. */
export function mapToEnd<Item>(list: Item[], change: Visitor<Item>): unknown[] {
  const changed = list.map(change);
  if (changed.length < list.length) setLength(changed, list.length);
  return changed;
}

type Reducer<Item> = (sum: Item, item: Item, at: number, list: Item[]) => Item;

/** `first` holds the first sum, if one was given. */
function fold<Item>(list: Item[], add: Reducer<Item>, first: Item[], step: number): Item {
  const { length } = list;
  let hasSum = first.length > 0;
  let sum = first[0];
  for (let at = step > 0 ? 0 : length - 1; at >= 0 && at < length; at += step) {
    if (!(at in list)) continue;
    sum = hasSum ? add(sum, list[at], at, list) : list[at];
    hasSum = true;
  }
  if (!hasSum) throw new TypeError("Reduce of empty array with no initial value");
  return sum;
}

export function reduce<Item>(list: Item[], add: Reducer<Item>, ...first: Item[]): Item {
  return fold(list, add, first, 1);
}

/** The same, where the callback adds and removes nothing. Espruino's own is then right, unless the first sum is undefined. */
export function reduceSteady<Item>(list: Item[], add: Reducer<Item>, ...first: Item[]): Item {
  if ((first.length ? first : list)[0] === undefined) return fold(list, add, first, 1);
  return first.length ? list.reduce(add, first[0]) : list.reduce(add);
}

export function reduceRight<Item>(list: Item[], add: Reducer<Item>, ...first: Item[]): Item {
  return fold(list, add, first, -1);
}

export function flat(list: unknown[], depth = 1): unknown[] {
  const all: unknown[] = [];
  list.forEach((item) => {
    if (depth >= 1 && Array.isArray(item)) pushAll(all, flat(item, depth - 1));
    else all.push(item);
  });
  return all;
}

export function flatMap<Item>(list: Item[], change: Visitor<Item>, self?: object): unknown[] {
  return flat(map(list, change, self));
}

function byText(a: unknown, b: unknown): number {
  return String(a) < String(b) ? -1 : 1;
}

/** Espruino's is not stable, and recurses. This inserts each item after its equals. */
export function toSorted<Item>(list: ArrayLike<Item>, order: Order<Item> = byText): Item[] {
  const sorted: Item[] = [];
  (list as Item[]).forEach((item) => {
    if (item === undefined) return;
    let low = 0;
    for (let high = sorted.length; low < high;) {
      const middle = (low + high) >> 1;
      if (order(item, sorted[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    sorted.splice(low, 0, item);
  });
  while (sorted.length < list.length) sorted.push(undefined as Item);
  return sorted;
}

export function sort<Item>(list: Writable<Item>, order?: Order<Item>): Writable<Item> {
  // The holes go last.
  const hasHoles = Array.isArray(list) && list.includes(undefined);
  const count = hasHoles ? list.filter(() => true).length : list.length;
  toSorted(list, order).forEach((item, at) => (at < count ? (list[at] = item) : delete list[at]));
  return list;
}

// With no order, even numbers are sorted by their text, which takes more code to get right.

function byExactText(a: unknown, b: unknown): number {
  return text(a) < text(b) ? -1 : 1;
}

export function sortAsText(list: unknown[], order: Order<unknown> = byExactText): unknown {
  return sort(list, order);
}

export function toSortedAsText(list: unknown[], order: Order<unknown> = byExactText): unknown[] {
  return toSorted(list, order);
}

export function toReversed<Item>(list: Item[]): Item[] {
  return copy(list).reverse();
}

export function toSpliced<Item>(list: Item[], ...rest: unknown[]): Item[] {
  const changed = copy(list);
  splice(changed, ...rest);
  return changed;
}

export function withItem<Item>(list: Item[], place: number, item: Item): Item[] {
  const at = whole(place) < 0 ? whole(place) + list.length : whole(place);
  if (at < 0 || at >= list.length) throw new Error("Invalid index");
  const changed = copy(list);
  changed[at] = item;
  return changed;
}
