// Numbers in another base. Espruino reads no more than 63 bits, and writes about 12 digits.
import { MAX_SAFE_INTEGER, numberText } from "./number.js";
import { trimStart } from "./string.js";

/** Both parts are exact, so a number of up to 20 decimal digits is rounded only once. */
function valueOf(digits: string, radix: number): number {
  let [low, scale, count] = [0, 1, digits.length];
  for (; count && scale * radix <= MAX_SAFE_INTEGER; scale *= radix)
    low += parseInt(digits[--count], 36) * scale;
  return count ? valueOf(digits.substr(0, count), radix) * scale + low : low;
}

/** `parseInt`, of text. */
export function parseWhole(given: string, base?: number): number {
  if (!base && given?.length === 1) return parseInt(given, 10);
  const text = trimStart(String(given));
  let start = text[0] === "-" || text[0] === "+" ? 1 : 0;
  let radix = base! | 0;
  if ((!radix || radix === 16) && text.substr(start, 2).toLowerCase() === "0x") {
    start += 2;
    radix = 16;
  }
  radix ||= 10;
  let end = start;
  while (parseInt(text.charAt(end), 36) < radix) end++;
  if (end === start || radix < 2 || radix > 36) return NaN;
  const value = valueOf(text.slice(start, end), radix);
  return text[0] !== "-" ? value : value ? -value : -0;
}

/** The same, of what may be a number. */
export function parseWholeOf(given: unknown, base?: number): number {
  return parseWhole(numberText(given as number), base);
}

/** `value.toString(radix)`, with as many digits as tell it from its neighbours. */
export function inRadix(value: number, base = 10): string {
  const radix = base | 0;
  if (radix < 2 || radix > 36) throw new Error("Invalid radix");
  if (radix === 10 || !isFinite(value)) return numberText(value);
  if (value < 0) return "-" + inRadix(-value, radix);
  let units = Math.floor(value);
  let rest = value - units;
  let slack = 1;
  while (rest && value + slack !== value) slack /= 2;
  const digits: number[] = [];
  while (rest >= slack) {
    rest *= radix;
    slack *= radix;
    const digit = Math.floor(rest);
    digits.push(digit);
    rest -= digit;
    if ((rest > 0.5 || (rest === 0.5 && digit & 1)) && rest + slack > 1) {
      while (digits[digits.length - 1] === radix - 1) digits.pop();
      if (digits.length) digits[digits.length - 1]++;
      else units++;
      break;
    }
  }
  const letterOf = (digit: number): string => (digit | 0).toString(radix);
  let text = digits.length ? "." + digits.map(letterOf).join("") : "";
  for (; units / radix > MAX_SAFE_INTEGER; units /= radix) text = "0" + text;
  do {
    text = letterOf(units % radix) + text;
    units = (units - (units % radix)) / radix;
  } while (units);
  return text;
}
