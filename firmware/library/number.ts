// Numbers to text and back. Espruino prints about 12 digits, rounds badly, and reads "010" as octal.
import { type Hiding, isObject } from "./object.js";
import { type Precise, tenth, timesTen } from "./precise.js";

/** A fraction times this has a whole part and a rest that can each be multiplied by 10 exactly. */
const SCALE = 68719476736;
const LARGEST_SAFE = 9007199254740991;
const HAIR = 1 / 1e9;
/** A tiny number is worked on at this many times its size, so that its rest does not vanish. */
const HEADROOM = SCALE * SCALE * SCALE;

/**
 * The digits of `value + rest`: `places` after the point, or with -1 the fewest that are at most
 * `below` under it or `above` over it.
 */
function decimal([value, rest]: Precise, places: number, below: number, above: number): string {
  let units = Math.floor(value);
  if (rest < 0 && units === value) units--;
  let high = Math.floor((value - units) * SCALE);
  let low = (value - units) * SCALE - high + rest * SCALE;
  const digits: number[] = [];
  let mayRoundDown: boolean, mayRoundUp: boolean;
  for (let scale = SCALE; ; scale *= 10) {
    mayRoundDown = digits.length === places || high + low < below * scale;
    mayRoundUp = digits.length === places || SCALE - high - low < above * scale;
    if (mayRoundDown || mayRoundUp) break;
    const carry = Math.floor(low * 10);
    low = low * 10 - carry;
    high = high * 10 + carry;
    digits.push(Math.floor(high / SCALE));
    high -= digits[digits.length - 1] * SCALE;
  }
  let at = digits.length - 1;
  const isNearerUp = (high - SCALE / 2 + low || (places < 0 ? digits[at] & 1 : 1)) > 0;
  if (mayRoundUp && (isNearerUp || !mayRoundDown)) {
    for (; digits[at] === 9; at--) digits[at] = 0;
    if (at < 0) units++;
    else digits[at]++;
  }
  return units + (digits.length ? "." + digits.join("") : "");
}

export function numberText(value: number): string {
  if (typeof value !== "number" || (value | 0) === value || !isFinite(value)) return "" + value;
  if (value < 0) return "-" + numberText(-value);
  // The distance to the next number.
  let gap = EPSILON;
  while (value / gap > LARGEST_SAFE) gap *= 2;
  while (value / gap < 1 / EPSILON && gap / 2) gap /= 2;

  const isPlain = value >= 1 / 1e6 && gap <= 1;
  let near: Precise = [value, 0];
  let exponent = 0;
  for (; !isPlain && near[0] > 10; exponent++) near = tenth(near);
  for (; !isPlain && near[0] - 1 + near[1] <= 0; exponent--) near = timesTen(near, 0);
  // Text that is half way to the next number is read as the even one of the two.
  const steps = value / gap;
  const slack = (near[0] / steps / 2) * (Math.floor(steps / 2) * 2 < steps ? 1 - HAIR : 1 + HAIR);
  const text = decimal(near, -1, steps * EPSILON === 1 ? slack / 2 : slack, slack);
  if (isPlain) return text;
  const isTen = text === "10";
  if (isTen) exponent++;
  return value < 1 || exponent > 20
    ? (isTen ? "1" : text) + (exponent < 0 ? "e" : "e+") + exponent
    : text.replace(".", "").padEnd(exponent + 1, "0");
}

/** A key that may be a number. */
export function exactKey(key: number): number | string {
  return typeof key !== "number" || key >>> 0 === key ? key : numberText(key);
}

/** `a + b`, where the types do not tell whether that joins text. */
export function add(a: number, b: number): number | string {
  const sum: unknown = a + b;
  return typeof sum === "string" ? text(a) + text(b) : +(sum as number);
}

/** The same, for a number and a string that may be missing. */
export function joinNumber(a: number, b: number): number | string {
  if (typeof a === "string") return a + numberText(b);
  return typeof b === "string" ? numberText(a) + b : +(a + b);
}

/** The same, where one may be an object with a `valueOf`. */
export function addValues(a: unknown, b: unknown): number | string {
  if (a && isObject(a)) a = primitiveOf(a, text);
  if (b && isObject(b)) b = primitiveOf(b, text);
  return add(a as number, b as number);
}

/** For a built-in that takes text, or a function that makes it. */
export function asText(value: unknown): unknown {
  return typeof value === "function"
    ? (...all: unknown[]) => text(value(...all))
    : exactKey(value as number);
}

type Flagged = { flags?: string };

/** `String(value)`. */
export function text(value: unknown): string {
  if (Array.isArray(value) || value instanceof Float32Array || value instanceof Float64Array)
    return join(value as unknown[]);
  if (value instanceof RegExp) return "/" + value.source + "/" + ((value as Flagged).flags || "");
  const tag = value instanceof ArrayBuffer ? "ArrayBuffer" : (value as Hiding | undefined)?.$$tag;
  if (tag) return "[object " + tag + "]";
  return typeof value === "number" ? numberText(value) : String(value);
}

export function join(list: unknown[], given: unknown = ","): string {
  const separator = "" + given;
  const isPrintedRight = (item: unknown): boolean =>
    typeof item === "number" ? (item | 0) === item : typeof item === "string";
  if (list.every(isPrintedRight)) return list.join(separator);
  let all = "";
  for (let at = 0, { length } = list; at < length; at++) {
    const item = list[at];
    all += (at ? separator : "") + (item === undefined || item === null ? "" : text(item));
  }
  return all;
}

export function concat(start: string, ...parts: unknown[]): string {
  return start + parts.map(text).join("");
}

export function toFixed(value: number, places?: number): string {
  if (places! <= -1 || places! >= 101) throw new Error("The number of digits is out of range");
  if (value < 0) return "-" + toFixed(-value, places);
  if (!(value < 1e21)) return numberText(value);
  if (value <= LARGEST_SAFE) return decimal([value, 0], places! | 0, 0, 0);
  const end = value % 1e9;
  return Math.round((value - end) / 1e9) + toFixed(1e9 + end, places).substr(1);
}

export function toString(value: number, radix = 10): string {
  return radix === 10 ? numberText(value) : value.toString(radix);
}

/** The decimal number that `source` begins with. If `isWhole`, nothing may follow it. */
function read(source: string, isWhole: boolean): number {
  const sign = source[0] === "-" ? -1 : 1;
  let at = sign < 0 || source[0] === "+" ? 1 : 0;
  if (source.substr(at, isWhole ? 9 : 8) === "Infinity") return sign * Infinity;
  let digits: Precise | undefined;
  let exponent = 0;
  for (let hasPoint = false; ; at++) {
    const digit = source.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) {
      digits = timesTen(digits || [0, 0], digit);
      if (hasPoint) exponent--;
    } else if (source[at] === "." && !hasPoint) hasPoint = true;
    else break;
  }
  const rest = source.substr(at + 1);
  const shift = source[at] === "e" || source[at] === "E" ? parseInt(rest, 10) : NaN;
  if (!digits || (isWhole && at < source.length && (isNaN(shift) || /[^0-9]/.test(rest.substr(1)))))
    return NaN;
  exponent += shift || 0;
  const scale = exponent < -200 ? HEADROOM : 1;
  digits = [digits[0] * scale, digits[1] * scale];
  for (; exponent < 0 && digits[0]; exponent++) digits = tenth(digits);
  for (; exponent > 0 && digits[0]; exponent--) digits = timesTen(digits, 0);
  // It has become NaN if it has passed the largest number.
  return sign * (digits[0] >= 0 ? digits[0] / scale : Infinity);
}

export function parseDecimal(source: string): number {
  return read(String(source).trim(), false);
}

/** What an operator takes an object for. */
export function primitiveOf(object: object, textOf: (object: object) => string): unknown {
  const value = Array.isArray(object) ? object : object.valueOf();
  return value && isObject(value) ? textOf(object) : value;
}

/** `Number(value)`. */
export function toNumber(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value === "object" && value) return toNumber(primitiveOf(value, String));
  if (typeof value !== "string") return +(value as number);
  const source = value.trim();
  const hasRadix = source[0] === "0" && source.length > 2 && "xXbBoO".indexOf(source[1]) >= 0;
  return hasRadix || !source ? +source : read(source, true);
}

/** For a built-in that takes a number, or none. */
export function asArgument(value: unknown): number | undefined {
  return value === undefined ? value : toNumber(value);
}

export function isFiniteNumber(value: unknown): boolean {
  return typeof value === "number" && isFinite(value);
}

export function isInteger(value: unknown): boolean {
  return typeof value === "number" && value % 1 === 0;
}

export function isSafeInteger(value: number): boolean {
  return isInteger(value) && Math.abs(value) <= LARGEST_SAFE;
}

export function isNotANumber(value: unknown): boolean {
  return typeof value === "number" && isNaN(value);
}

export const MAX_SAFE_INTEGER = LARGEST_SAFE;
export const MIN_SAFE_INTEGER = -LARGEST_SAFE;
export const EPSILON = 2.220446049250313e-16;
export const MIN_VALUE = 5e-324;
