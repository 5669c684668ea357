// Positions and indexes. Espruino takes Infinity for 0, and throws at an index that cannot exist.

/** Past the end of anything that fits in RAM. */
const FAR = 1e8;

/** What JavaScript makes of a position or a count. */
export function whole(value: number): number {
  return value > FAR ? FAR : value < -FAR ? -FAR : value | 0;
}

/** From 0 to `length`. A negative position counts from the end. */
export function position(value: number | undefined, length: number, usual: number): number {
  const at = value === undefined ? usual : whole(value);
  return at < 0 ? (at < -length ? 0 : at + length) : at > length ? length : at;
}

/**
 * An index that a string or a typed array takes without throwing.
 * @inline
 */
export function index(value: number): number {
  return (value & 0xffffff) === value ? value : FAR;
}

/**
 * The same, where it may be text such as "1".
 * @inline
 */
export function indexOrText(value: number): number {
  return (value & 0xffffff) === value || "" + (value & 0xffffff) === (value as unknown)
    ? value
    : FAR;
}

/**
 * The key of an item or a field. Espruino takes a float such as `Math.floor(-0.5)` for an index.
 * @inline
 */
export function itemKey(value: number): number | string {
  return value < 0 ? "" + value : value;
}

/**
 * What has the same items and fields, and can be indexed.
 * @inline
 */
export function indexable(value: unknown): unknown {
  return typeof value === "number" || typeof value === "boolean" ? {} : value;
}

/**
 * Text, or the number that JavaScript makes of what is missing.
 * @inline
 */
export function textOrNumber(value: string | undefined): string | number {
  return typeof value === "string" ? value : +value!;
}

/** The same as `index`, where the types do not tell what is indexed, or by what. */
export function keyOf(object: { subarray?: unknown }, key: number): unknown {
  if (typeof key === "number" && (key & 0xffffff) === key) return key;
  if (typeof object !== "string" && !(object && object.subarray))
    return typeof key === "number" ? itemKey(key) : key;
  try {
    return typeof key === "string" && object[key] !== undefined ? key : FAR;
  } catch {
    return FAR;
  }
}

export function at<Item>(list: ArrayLike<Item>, place: number): Item | undefined {
  const offset = whole(place) + (place <= -1 ? list.length : 0);
  return offset >= 0 && offset < list.length ? list[offset] : undefined;
}

export function slice<Part>(
  list: { length: number; slice(start: number, end: number): Part },
  start?: number,
  end?: number,
): Part {
  return list.slice(position(start, list.length, 0), position(end, list.length, list.length));
}
