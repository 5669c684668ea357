// A number to so many significant digits, from its exact value.
import { MAX_SAFE_INTEGER, numberText } from "./number.js";
import { whole } from "./range.js";

/** A long number is a list of parts below this, the lowest first. */
const PART = 1e6;
const PART_DIGITS = 6;
/** A part times 5 to this power is still exact. */
const FACTORS_AT_ONCE = 12;

function multiply(parts: number[], factor: number, carry: number): void {
  for (let at = 0; at < parts.length || carry; at++) {
    const product = (parts[at] || 0) * factor + carry;
    parts[at] = product % PART;
    carry = (product - parts[at]) / PART;
  }
}

/** All the digits of a positive number, and the power of ten of the first. */
function exactly(value: number): [digits: string, exponent: number] {
  let twos = 0;
  for (; Math.floor(value) !== value; twos--) value *= 2;
  for (; value > MAX_SAFE_INTEGER; twos++) value /= 2;
  const parts: number[] = [];
  multiply(parts, 1, value);
  // To halve is to multiply by 5, and move the point.
  for (let left = Math.abs(twos); left > 0;) {
    let factor = 1;
    for (let count = 0; count < FACTORS_AT_ONCE && left > 0; count++, left--)
      factor *= twos < 0 ? 5 : 2;
    multiply(parts, factor, 0);
  }
  let digits = "" + (parts.pop()! | 0);
  while (parts.length) digits += ("" + (parts.pop()! | 0)).padStart(PART_DIGITS, "0");
  return [digits, digits.length - 1 + (twos < 0 ? twos : 0)];
}

/** The first `count` digits, with a half rounded up. */
function rounded(value: number, count: number): [digits: string, exponent: number] {
  if (!(count >= 1 && count <= 101)) throw new Error("The number of digits is out of range");
  const [all, exponent] = value ? exactly(value) : ["0", 0];
  const digits = all.padEnd(count, "0").substr(0, count);
  if (!(all.charAt(count) >= "5")) return [digits, exponent];
  let last = count - 1;
  while (last >= 0 && digits[last] === "9") last--;
  const raised = last < 0 ? "1" : digits.substr(0, last) + (+digits[last] + 1);
  return [raised.padEnd(count, "0"), last < 0 ? exponent + 1 : exponent];
}

function withPoint(digits: string, before: number): string {
  return digits.substr(0, before) + (digits.length > before ? "." + digits.substr(before) : "");
}

function withExponent(digits: string, exponent: number): string {
  return withPoint(digits, 1) + (exponent < 0 ? "e" : "e+") + exponent;
}

/** How many digits tell it from its neighbours. */
function neededDigits(value: number): number {
  const digits = numberText(value).split("e")[0].replace(".", "");
  let [first, end] = [0, digits.length];
  while (first < end - 1 && digits[first] === "0") first++;
  while (end > first + 1 && digits[end - 1] === "0") end--;
  return end - first;
}

export function toExponential(value: number, places?: number): string {
  if (!isFinite(value)) return "" + value;
  if (value < 0) return "-" + toExponential(-value, places);
  const [digits, exponent] = rounded(
    value,
    places === undefined ? neededDigits(value) : whole(places) + 1,
  );
  return withExponent(digits, exponent);
}

export function toPrecision(value: number, count?: number): string {
  if (count === undefined || !isFinite(value)) return numberText(value);
  if (value < 0) return "-" + toPrecision(-value, count);
  const [digits, exponent] = rounded(value, whole(count));
  if (exponent < -6 || exponent >= digits.length) return withExponent(digits, exponent);
  return exponent < 0
    ? withPoint("0".repeat(-exponent) + digits, 1)
    : withPoint(digits, exponent + 1);
}
