// The locale methods. The board's locale is en-US.
import { numberText, toFixed } from "./number.js";
import { toUpperCase } from "./string.js";

const SIGNS = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";
/** Each accented letter follows the one that it is made from. */
const ORDER =
  SIGNS +
  "0123456789a\xe1\xe0\xe2\xe5\xe4\xe3\xe6bc\xe7d\xf0e\xe9\xe8\xea\xebfghi\xed\xec\xee\xefjklmn\xf1" +
  "o\xf3\xf2\xf4\xf6\xf5\xf8pqrs\xdftu\xfa\xf9\xfb\xfcvwxy\xfd\xffz\xfe";

/** Each decides only where those before it find no difference. */
const enum Level {
  Letter,
  Accent,
  Case,
}

function demandEnglish(locale?: string, options?: object): void {
  if (options || (locale && locale !== "en" && locale !== "en-US"))
    throw new Error("The board has only the locale en-US, with no options");
}

function weightOf(code: number, level: Level): number {
  const isCapital = (code >= 65 && code <= 90) || (code >= 192 && code <= 222 && code !== 215);
  if (level === Level.Case) return +isCapital;
  let at = ORDER.indexOf(String.fromCharCode(isCapital ? code + 32 : code));
  if (at < 0) return SIGNS.length - 1 + code / 256;
  while (level === Level.Letter && ORDER.charCodeAt(at) > 127) at--;
  return at;
}

export function localeCompare(
  text: string,
  other: string,
  locale?: string,
  options?: object,
): number {
  demandEnglish(locale, options);
  other += "";
  for (let level = Level.Letter; level <= Level.Case; level++) {
    for (let at = 0; at < text.length && at < other.length; at++) {
      if (text[at] === other[at]) continue;
      const gap = weightOf(text.charCodeAt(at), level) - weightOf(other.charCodeAt(at), level);
      if (gap) return gap < 0 ? -1 : 1;
    }
    if (text.length !== other.length) return text.length < other.length ? -1 : 1;
  }
  return 0;
}

export function toLocaleLowerCase(text: string, locale?: string): string {
  demandEnglish(locale);
  return text.toLowerCase();
}

export function toLocaleUpperCase(text: string, locale?: string): string {
  demandEnglish(locale);
  return toUpperCase(text);
}

/** With commas, and up to three places. */
export function toLocaleString(value: number, locale?: string, options?: object): string {
  demandEnglish(locale, options);
  if (value < 0 || 1 / value < 0) return "-" + toLocaleString(Math.abs(value));
  if (!isFinite(value)) return "" + value;
  const [digits, exponent] = (value < 0.0005 ? "0" : numberText(value)).split("e+");
  let [whole, places = ""] = digits.split(".");
  if (exponent) [whole, places] = [(whole + places).padEnd(+exponent + 1, "0"), ""];
  // What is written as a half is rounded up, even if the number is a little under it.
  if (places.length > 3)
    [whole, places] = toFixed(places.substr(3) === "5" ? value + 0.0002 : value, 3).split(".");
  while (places.slice(-1) === "0") places = places.slice(0, -1);
  for (let at = whole.length - 3; at > 0; at -= 3)
    whole = whole.slice(0, at) + "," + whole.slice(at);
  return places ? whole + "." + places : whole;
}
