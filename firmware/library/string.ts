// The methods of strings that Espruino lacks or gets wrong. Each takes the string first.
import { type Steps, values } from "./iterate.js";
import type { Match, Pattern } from "./pattern.js";
import { position, whole } from "./range.js";

type Replacement = string | ((match: string, ...details: unknown[]) => string);

/** `instanceof Pattern` would link it. */
function isPattern(value: unknown): value is RegExp | Pattern {
  return value instanceof RegExp || !!(value as Pattern)?.$$parsed;
}

function within(text: string, place: number | undefined, usual: number): number {
  return place! < 0 ? 0 : position(place, text.length, usual);
}

export function substring(text: string, start?: number, end?: number): string {
  return text.substring(within(text, start, 0), within(text, end, text.length));
}

export function substr(text: string, start?: number, count?: number): string {
  return text.substr(position(start, text.length, 0), within(text, count, text.length));
}

export function indexOf(text: string, part: string, start?: number): number {
  part += "";
  const from = within(text, start, 0);
  const at = part === "" ? from : text.indexOf(part, from);
  // Espruino also finds a part that the end of the text cuts short.
  return at + part.length > text.length ? -1 : at;
}

export function lastIndexOf(text: string, part: string, start?: number): number {
  return text.lastIndexOf(
    "" + part,
    start !== start ? text.length : within(text, start, text.length),
  );
}

export function includes(text: string, part: string, start?: number): boolean {
  return indexOf(text, part, start) >= 0;
}

export function startsWith(text: string, part: string, start?: number): boolean {
  part += "";
  return text.substr(within(text, start, 0), part.length) === part;
}

export function endsWith(text: string, part: string, end?: number): boolean {
  part += "";
  const start = within(text, end, text.length) - part.length;
  return start >= 0 && text.substr(start, part.length) === part;
}

export function charAt(text: string, at: number): string {
  return text.charAt(whole(at));
}

export function charCodeAt(text: string, at: number): number {
  return text.charCodeAt(whole(at));
}

export function codePointAt(text: string, at: number): number | undefined {
  const code = text.charCodeAt(whole(at));
  return code >= 0 ? code : undefined;
}

export function fromCodePoint(...codes: number[]): string {
  if (codes.some((code) => code >>> 0 !== code)) throw new Error("Invalid code point");
  return String.fromCharCode(...codes);
}

/** Espruino's never returns, if the filler is empty. */
function padding(text: string, length: number, filler = " "): string {
  let all = "";
  while (filler !== "" && all.length + text.length < length) all += filler;
  return all.substr(0, length - text.length);
}

export function padStart(text: string, length: number, filler?: string): string {
  return padding(text, length, filler) + text;
}

export function padEnd(text: string, length: number, filler?: string): string {
  return text + padding(text, length, filler);
}

/** Espruino does not count a no-break space as one. */
function withPlainSpaces(text: string): string {
  return text.split("\xa0").join(" ");
}

export function trimStart(text: string): string {
  return text.substr(text.length + 1 - withPlainSpaces(text + ".").trim().length);
}

export function trimEnd(text: string): string {
  return text.substr(0, withPlainSpaces("." + text).trim().length - 1);
}

export function trim(text: string): string {
  return trimStart(trimEnd(text));
}

export function toUpperCase(text: string): string {
  return text.split("\xdf").join("SS").toUpperCase();
}

export function search(text: string, pattern: RegExp): number {
  const found = matchesOf(text, pattern, false, 0)[0];
  return found ? found.index : -1;
}

export function flagsOf(pattern: object | string): string {
  return (pattern as { flags?: string })?.flags || "";
}

export function hasFlag(pattern: RegExp | string, flag: string): boolean {
  return flagsOf(pattern).includes(flag);
}

/** What `match` and `replace` work on. They move `lastIndex` as `exec` would. */
function takenMatches(text: string, pattern: RegExp | string): Match[] {
  if (hasFlag(pattern, "g"))
    return matchesOf(text, pattern, true, ((pattern as RegExp).lastIndex = 0));
  if (!hasFlag(pattern, "y")) return matchesOf(text, pattern, false, 0);
  const found = (pattern as RegExp).exec(text);
  return found ? [found] : [];
}

export function match(text: string, pattern: RegExp): string[] | null {
  const matches = takenMatches(text, pattern);
  if (!matches.length) return null;
  return hasFlag(pattern, "g") ? matches.map((found) => found[0]) : matches[0];
}

function matchesOf(
  text: string,
  pattern: RegExp | Pattern | string,
  all: boolean,
  from: number,
  searches?: boolean,
): Match[] {
  const matches: Match[] = [];
  const scanner =
    pattern instanceof RegExp &&
    new RegExp(pattern.source, flagsOf(pattern).replace("g", "") + "g");
  while (from <= text.length && (all || !matches.length)) {
    let found: Match | null;
    if (scanner) {
      scanner.lastIndex = from;
      found = scanner.exec(text);
    } else if (isPattern(pattern)) {
      found = (pattern as Pattern).$$find(text, from, searches);
    } else {
      found = ["" + pattern] as Match;
      found.index = indexOf(text, pattern, from);
    }
    if (!found || found.index < 0) break;
    matches.push(found);
    from = found.index + (found[0].length || 1);
  }
  return matches;
}

function demandGlobal(pattern: RegExp | string): void {
  if (isPattern(pattern) && !hasFlag(pattern, "g"))
    throw new TypeError("The pattern needs the flag g");
}

export function matchAll(text: string, pattern: RegExp): Steps<Match> {
  demandGlobal(pattern);
  const steps = values(matchesOf(text, pattern, true, pattern.lastIndex));
  steps.$$tag = "RegExp String Iterator";
  return steps;
}

/** Espruino's is right only for one letter. It takes two matches that overlap. */
export function splitText(text: string, separator: string): string[] {
  if (separator === undefined) return [text];
  if (text && separator.length < 2) return text.split(separator);
  const parts: string[] = [];
  let from = 0;
  for (
    let at;
    separator && (at = text.indexOf(separator, from)) >= 0 && at + separator.length <= text.length;
    from = at + separator.length
  )
    parts.push(text.substring(from, at));
  if (separator) parts.push(text.substr(from));
  return parts;
}

export function split(text: string, separator?: RegExp | string, most?: number): string[] {
  let parts = [text];
  if (isPattern(separator)) parts = splitAt(text, separator as RegExp);
  else if (separator !== undefined) parts = splitText(text, "" + separator);
  return most === undefined || most < 0 ? parts : parts.slice(0, most);
}

function splitAt(text: string, pattern: RegExp): string[] {
  const parts: string[] = [];
  const matches = matchesOf(text, pattern, true, 0, true);
  let from = 0;
  matches.forEach((found) => {
    const end = found.index + found[0].length;
    if (end === from || found.index === text.length) return;
    parts.push(text.slice(from, found.index));
    found.forEach((group, at) => at && parts.push(group));
    from = end;
  });
  if (text || !matches.length) parts.push(text.slice(from));
  return parts;
}

/** What `$&`, `$1` and the like stand for. */
function expand(template: string, found: Match, text: string): string {
  let result = "";
  for (let at = 0; at < template.length; at++) {
    const sign = template[at] === "$" ? template.charAt(at + 1) : "";
    let part: string | undefined;
    if (sign === "$") part = sign;
    else if (sign === "&") part = found[0];
    else if (sign === "`") part = text.slice(0, found.index);
    else if (sign === "'") part = text.slice(found.index + found[0].length);
    else if (sign >= "0" && sign <= "9") {
      const pair = template.substr(at + 1, 2);
      const isPair = /\d\d/.test(pair) && parseInt(pair, 10) < found.length;
      const group = isPair ? parseInt(pair, 10) : +sign;
      if (group && group < found.length) {
        part = found[group] || "";
        if (isPair) at++;
      }
    } else if (sign === "<" && found.groups && template.indexOf(">", at) > 0) {
      const end = template.indexOf(">", at);
      part = found.groups[template.slice(at + 2, end)] || "";
      at = end - 1;
    }
    if (part === undefined) result += template[at];
    else {
      result += part;
      at++;
    }
  }
  return result;
}

function replaceEach(text: string, matches: Match[], change: Replacement): string {
  let result = "";
  let from = 0;
  matches.forEach((found) => {
    const details = found.map((group): unknown => group);
    details.push(found.index, text);
    if (found.groups) details.push(found.groups);
    const part =
      typeof change === "function"
        ? change(...(details as [string]))
        : expand(String(change), found, text);
    result += text.slice(from, found.index) + part;
    from = found.index + found[0].length;
  });
  return result + text.slice(from);
}

export function replace(text: string, pattern: RegExp | string, change: Replacement): string {
  return replaceEach(text, takenMatches(text, pattern), change);
}

export function replaceAll(text: string, pattern: RegExp | string, change: Replacement): string {
  demandGlobal(pattern);
  return replaceEach(text, matchesOf(text, pattern, true, 0), change);
}
