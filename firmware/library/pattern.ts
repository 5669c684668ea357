// RegExp. Espruino's lacks `?` and `{n}`, and is wrong about `|`, groups, and most uses of `+`.
// This one keeps its choices in a list, since the chip has no stack to spare for them.
import { assign } from "./object.js";
import { Do, parse, type Parsed, type Step, WORD } from "./pattern-parser.js";
import * as strings from "./string.js";

type Places = unknown[] & { groups?: Record<string, unknown> };

export type Match = RegExpExecArray & { groups?: Record<string, string>; indices?: Places };

/** The places that have been noted, by slot. A change makes a copy, so a choice keeps its own. */
type Notes = Record<number | string, number | undefined>;

function isAmong(ranges: string, letter: string): boolean {
  for (let at = 0; ranges[at]; at += 2)
    if (letter >= ranges[at] && letter <= ranges[at + 1]) return true;
  return false;
}

function isEdge(kind: string, before: string, after: string, hasLines: boolean): boolean {
  if (kind[1]) return (isAmong(WORD, before) !== isAmong(WORD, after)) === (kind[1] === "b");
  const beyond = kind === "^" ? before : after;
  return !beyond || (hasLines && "\n\r".includes(beyond));
}

function groupText(text: string, notes: Notes, slot: number): string | undefined {
  return notes[slot + 1] === undefined ? undefined : text.slice(notes[slot], notes[slot + 1]);
}

/** The notes of a match that starts here, with its end in slot 1. */
function run(
  steps: Step[],
  text: string,
  at: number,
  notes: Notes,
  pattern: Pattern,
  isBackward: boolean,
): Notes | undefined {
  const { flags } = pattern;
  const ignoresCase = flags.includes("i");
  const choices: [next: number, at: number, notes: Notes][] = [];
  for (let next = 0; steps[next];) {
    const step = steps[next++];
    let holds = true;
    if (step[0] === Do.Letter) {
      const letter = text.charAt(isBackward ? --at : at++);
      const isIn = ignoresCase
        ? isAmong(step[1], letter.toLowerCase()) || isAmong(step[1], letter.toUpperCase())
        : isAmong(step[1], letter);
      holds = letter !== "" && isIn !== step[2];
    } else if (step[0] === Do.Jump) {
      if (step[2]) choices.push([next - 1 + step[2], at, notes]);
      next += step[1] - 1;
    } else if (step[0] === Do.Edge) {
      holds = isEdge(step[1], text.charAt(at - 1), text.charAt(at), flags.includes("m"));
    } else if (step[0] === Do.Advance) {
      holds = notes[step[1]] !== at;
    } else if (step[0] === Do.Again) {
      const group = typeof step[1] === "string" ? pattern.$$parsed.groups![step[1]] : step[1];
      const was = groupText(text, notes, 2 * group) || "";
      const start = isBackward ? at - was.length : at;
      const now = start < 0 ? "" : text.slice(start, start + was.length);
      at = isBackward ? start : start + was.length;
      holds = ignoresCase ? now.toLowerCase() === was.toLowerCase() : now === was;
    } else if (step[0] === Do.Look) {
      const seen = run(step[1], text, at, notes, pattern, step[3]);
      holds = !seen === step[2];
      notes = seen || notes;
    } else {
      notes = assign({}, notes) as Notes;
      if (step[0] !== Do.Forget) notes[step[1]] = at;
      else for (let slot = step[1]; slot < step[2]; slot++) notes[slot] = undefined;
    }
    if (holds) continue;
    const choice = choices.pop();
    if (!choice) return undefined;
    [next, at, notes] = choice;
  }
  return assign({}, notes, { 1: at }) as Notes;
}

/** Where each group begins and ends. */
function placesOf(found: Match, notes: Notes, groups: Parsed["groups"]): Places {
  const places: Places = found.map((text, group) =>
    text === undefined ? text : [notes[2 * group], notes[2 * group + 1]],
  );
  for (const name in groups) (places.groups ||= {})[name] = places[groups[name]];
  return places;
}

/** The source, as it would stand between slashes. */
function asLiteral(source: string): string {
  let [text, isInSet] = ["", false];
  for (let at = 0; at < source.length; at++) {
    const letter = source[at];
    isInSet = letter === "[" || (isInSet && letter !== "]");
    if (letter === "\\") text += letter + source.charAt(++at);
    else text += letter === "\n" ? "\\n" : letter === "/" && !isInSet ? "\\/" : letter;
  }
  return text || "(?:)";
}

export class Pattern {
  lastIndex = 0;
  readonly source: string;
  readonly flags: string;
  readonly $$parsed: Parsed;
  readonly $$plain?: string;

  /** `plain` is the same pattern without `\p` or the sets of the flag `v`, from the build. */
  constructor(given: string | Pattern = "", flags?: string, plain?: string) {
    const model = (
      isPattern(given) ? given : { source: asLiteral("" + given) }
    ) as Partial<Pattern>;
    this.source = model.source!;
    this.flags = (flags ?? (model.flags || "")).split("").sort().join("");
    this.$$plain = plain || model.$$plain;
    this.$$parsed = parse(
      this.$$plain || this.source,
      this.$$plain ? this.flags.replace("v", "u") : this.flags,
    );
  }

  /** The first match from this place on. A sticky pattern looks only there, unless it `searches`. */
  $$find(text: string, from: number, searches?: boolean): Match | null {
    const last = this.flags.includes("y") && !searches ? Math.min(from, text.length) : text.length;
    for (let at = from; at <= last; at++) {
      const notes = run(this.$$parsed.steps, text, at, { 0: at }, this, false);
      if (!notes) continue;
      const found = [] as unknown as Match;
      for (let slot = 0; slot < this.$$parsed.slots; slot += 2)
        found.push(groupText(text, notes, slot)!);
      found.index = at;
      found.input = text;
      const { groups } = this.$$parsed;
      for (const name in groups) (found.groups ||= {})[name] = found[groups[name]];
      if (this.flags.includes("d")) found.indices = placesOf(found, notes, groups);
      return found;
    }
    return null;
  }

  exec(text: string): Match | null {
    const goesOn = /[gy]/.test(this.flags);
    const found = this.$$find(
      "" + text,
      goesOn && this.lastIndex > 0 ? Math.floor(this.lastIndex) : 0,
    );
    if (goesOn) this.lastIndex = found ? found.index + found[0].length : 0;
    return found;
  }

  test(text: string): boolean {
    return this.exec(text) !== null;
  }

  toString(): string {
    return "/" + this.source + "/" + this.flags;
  }

  $$hides(): boolean {
    return true;
  }
}

export function isPattern(value: unknown): boolean {
  return value instanceof Pattern || value instanceof RegExp;
}

// The methods of strings that may be given text for a pattern.

function asPattern(given: string, flags?: string): RegExp {
  return (isPattern(given) ? given : new Pattern(given, flags)) as unknown as RegExp;
}

export const match = (text: string, given: string): unknown =>
  strings.match(text, asPattern(given));
export const search = (text: string, given: string): number =>
  strings.search(text, asPattern(given));
export const matchAll = (text: string, given: string): unknown =>
  strings.matchAll(text, asPattern(given, "g"));
