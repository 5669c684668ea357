// The functions of Math that Espruino lacks or gets wrong. It works out roots and powers with
// logarithms, so that the root of 64 is a little under 8.

/** It splits a number into two halves whose products are exact (Dekker). */
const SPLITTER = 134217729;

/** @inline */
function highHalfOf(x: number): number {
  return x * SPLITTER - (x * SPLITTER - x);
}

export function sqrt(x: number): number {
  const root = Math.sqrt(x);
  if (!(root > 0 && root < 1e150)) return +x && root;
  // One step of Newton's method, with the exact error of the square.
  const high = highHalfOf(root);
  const low = root - high;
  return root + (x - high * high - 2 * high * low - low * low) / (2 * root);
}

export function cbrt(x: number): number {
  if (!x || !isFinite(x)) return +x;
  const root = (x < 0 ? -1 : 1) * Math.exp(Math.log(Math.abs(x)) / 3);
  const near = Math.round(root);
  return near * near * near === x ? near : root - (root - x / (root * root)) / 3;
}

/** Thirds, tenths, hundredths and their like are whole multiples of one in this many. */
const PARTS = 4200;

/** A power such as `4 ** 1.5` is a short number, which logarithms only come near. */
function fractionalPower(base: number, exponent: number): number {
  const log = Math.log(isFinite(exponent + base) ? base : Math.abs(base));
  const rough = Math.exp(log * exponent);
  const near = highHalfOf(rough);
  // The exponent is a fraction plus what its rounding lost, as with 1 / 3. So the power is
  // near * base ** lost, which is near * (1 + lost * log).
  const high = highHalfOf(exponent);
  const lost = (high * PARTS - Math.round(exponent * PARTS) + (exponent - high) * PARTS) / PARTS;
  const isExact = Math.abs(rough / near - 1) + Math.abs(lost) < 1e-13;
  return isExact ? near + near * lost * log : rough;
}

export function pow(base: number, exponent: number): number {
  if (exponent * 2 === 1) return base === -Infinity ? Infinity : Math.abs(sqrt(base));
  if (exponent < 0) return 1 / pow(base, -exponent);
  if (exponent % 1 !== 0) return fractionalPower(base, exponent);
  let result = 1;
  for (let left = exponent; left > 0; left = Math.floor(left / 2)) {
    if (left % 2) result *= base;
    base *= base;
  }
  return result;
}

export function hypot(...sides: number[]): number {
  if (sides.includes(Infinity) || sides.includes(-Infinity)) return Infinity;
  return sqrt(sides.reduce((sum, side) => sum + side * side, 0));
}

function logarithm(x: number, base: number): number {
  const rough = Math.log(x) / Math.log(base);
  return pow(base, Math.round(rough)) === x ? Math.round(rough) : rough;
}

export function log2(x: number): number {
  return logarithm(x, 2);
}

export function log10(x: number): number {
  return logarithm(x, 10);
}

/** Espruino rounds a half away from zero. A zero keeps the sign of what it came from. */
export function round(x: number): number {
  const below = Math.floor(x);
  return (x - below) * 2 >= 1 ? below + 1 || x / Infinity : below;
}

export function trunc(x: number): number {
  return x < 0 ? Math.ceil(x) : Math.floor(x);
}

export function sign(x: number): number {
  return x > 0 ? 1 : x < 0 ? -1 : +x;
}

export function imul(a: number, b: number): number {
  return ((((a >>> 16) * (b | 0)) << 16) + (a & 0xffff) * (b | 0)) | 0;
}

export function clz32(x: number): number {
  let zeros = 32;
  for (let bits = x >>> 0; bits; bits >>>= 1) zeros--;
  return zeros;
}

export function fround(x: number): number {
  return new Float32Array([x])[0];
}

// A call takes at most 256 arguments, so `Math.max(...list)` comes here.

export function maxOf(list: number[]): number {
  return list.reduce((most, item) => Math.max(most, +item), -Infinity);
}

export function minOf(list: number[]): number {
  return list.reduce((least, item) => Math.min(least, +item), Infinity);
}
