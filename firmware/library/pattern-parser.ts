// Turns a regular expression into steps for pattern.ts. Each jump counts from its own step.

export const enum Do {
  /** Takes one letter that is in the ranges, or else one that is not. */
  Letter,
  /** Jumps, and comes back for the second jump, if there is one, should that fail. */
  Jump,
  /** Notes the place in a slot. Group n has the slots 2n and 2n + 1. */
  Note,
  /** Forgets the groups of a repetition's last turn. */
  Forget,
  /** Fails if a turn has taken nothing since its slot was noted. */
  Advance,
  /** `^`, `$`, `\b` or `\B`. */
  Edge,
  /** Takes a group's text again. */
  Again,
  /** Looks ahead or behind. */
  Look,
}

export type Step =
  | [Do.Letter, ranges: string, isNegated: boolean]
  | [Do.Jump, first: number, second?: number]
  | [Do.Note | Do.Advance, slot: number | string]
  | [Do.Forget, fromSlot: number, toSlot: number]
  | [Do.Edge, kind: string]
  | [Do.Again, group: number | string]
  | [Do.Look, steps: Step[], isNegated: boolean, isBackward: boolean];

export interface Parsed {
  steps: Step[];
  slots: number;
  /** The numbers of the groups that have names, if any has. */
  groups?: Record<string, number>;
}

export const WORD = "09AZ__az";

/** Ranges are pairs of a first and a last letter. */
const CLASSES: Record<string, string> = {
  d: "09",
  D: "\0/:\xff",
  w: WORD,
  W: "\0/:@[^``{\xff",
  s: "\t\r  \xa0\xa0",
  S: "\0\b\x0e\x1f!\x9f\xa1\xff",
};

/** `\8` is a group's text only if there are that many, which a first reading tells. */
export function parse(source: string, flags: string, groupCount = Infinity): Parsed {
  let highestGroup = 0;
  let at = 0;
  let slots = 2;
  let groups: Parsed["groups"];
  /** What looks behind is matched from its end. */
  let isBackward = false;

  function takes(text: string): boolean {
    return source.substr(at, text.length) === text && (at += text.length) > 0;
  }

  function demand(isRight: unknown): void {
    if (!isRight) throw new SyntaxError("Invalid regular expression: /" + source + "/");
  }

  function digitsAt(from: number, radix: number, most: number): string {
    let count = 0;
    while (count < most && parseInt(source.charAt(from + count), 36) < radix) count++;
    return source.substr(from, count);
  }

  function ranges(): string {
    const isEscaped = takes("\\");
    let letter = source.charAt(at++);
    demand(letter);
    if (isEscaped) {
      if (CLASSES[letter]) return CLASSES[letter];
      demand(!(flags.includes("u") && letter.toLowerCase() === "p"));
      const width = letter === "x" ? 2 : letter === "u" ? 4 : 0;
      const digits = digitsAt(at, 16, width).length === width ? width : 0;
      const octal = digitsAt(at - 1, 8, letter < "4" ? 3 : 2);
      if (letter === "u" && flags.includes("u") && takes("{"))
        letter = String.fromCharCode(parseInt(nameUpTo("}"), 16));
      else if (digits) letter = String.fromCharCode(parseInt(source.slice(at, (at += digits)), 16));
      else if (octal) {
        letter = String.fromCharCode(parseInt(octal, 8));
        at += octal.length - 1;
      } else if (letter === "c") letter = String.fromCharCode(source.charCodeAt(at++) & 31);
      else letter = "\b\t\n\v\f\r".charAt("btnvfr".indexOf(letter)) || letter;
    }
    return letter + letter;
  }

  function nameUpTo(mark: string): string {
    const end = source.indexOf(mark, at);
    demand(end > at);
    const name = source.slice(at, end);
    at = end + 1;
    return name;
  }

  function rest(): Step[] {
    const inner = choice();
    demand(takes(")"));
    return inner;
  }

  function bracketed(): Step[] {
    if (takes("?:")) return rest();
    const look = ["?=", "?!", "?<=", "?<!"].find(takes);
    if (look) {
      const wasBackward = isBackward;
      const looksBehind = (isBackward = look.length > 2);
      const inner = rest();
      isBackward = wasBackward;
      return [[Do.Look, inner, look.includes("!"), looksBehind]];
    }
    const slot = slots;
    slots += 2;
    if (takes("?<")) (groups ||= {})[nameUpTo(">")] = slot / 2;
    const [first, last] = isBackward ? [slot + 1, slot] : [slot, slot + 1];
    return ([[Do.Note, first]] as Step[]).concat(rest(), [[Do.Note, last]]);
  }

  function atom(): Step[] {
    for (const edge of ["^", "$", "\\b", "\\B"]) if (takes(edge)) return [[Do.Edge, edge]];
    if (takes(".")) return [[Do.Letter, flags.includes("s") ? "" : "\n\n\r\r", true]];
    if (takes("(")) return bracketed();
    if (takes("[")) {
      const isNegated = takes("^");
      let all = "";
      while (!takes("]")) {
        const first = ranges();
        const isRange = first[0] === first.substr(1) && source[at + 1] !== "]" && takes("-");
        const last = isRange ? ranges() : "";
        const endsInLetter = last && last[0] === last.substr(1);
        demand(!endsInLetter || first <= last);
        all += endsInLetter ? first[0] + last[0] : first + (last && "--" + last);
      }
      return [[Do.Letter, all, isNegated]];
    }
    const number = source[at] === "\\" && source[at + 1] !== "0" ? digitsAt(at + 1, 10, 3) : "";
    if (number && +number <= groupCount && takes("\\" + number)) {
      highestGroup = Math.max(highestGroup, +number);
      return [[Do.Again, +number]];
    }
    if (takes("\\k<")) return [[Do.Again, nameUpTo(">")]];
    demand(!"*+?".includes(source[at]));
    return [[Do.Letter, ranges(), false]];
  }

  /** The least and the most times that the last atom comes. */
  function counts(): number[] | undefined {
    if (takes("*")) return [0, Infinity];
    if (takes("+")) return [1, Infinity];
    if (takes("?")) return [0, 1];
    const inside = source[at] === "{" ? source.slice(at + 1, source.indexOf("}", at)) : "";
    const ends = inside.split(",");
    const areNumbers = ends[0] && ends.length < 3 && !/[^0-9,]/.test(inside);
    if (!areNumbers || !takes("{" + inside + "}")) return undefined;
    return ends.concat(ends).map((end) => (end ? parseInt(end, 10) : Infinity));
  }

  function repeated(): Step[] {
    const firstSlot = slots;
    let once = atom();
    const range = counts();
    if (!range) return once;
    const isLazy = takes("?");
    if (slots > firstSlot) once = ([[Do.Forget, firstSlot, slots]] as Step[]).concat(once);
    let steps: Step[] = [];
    for (let count = 0; count < range[0]; count++) steps = steps.concat(once);

    const mayBeEmpty = once.length !== 1 || once[0][0] !== Do.Letter;
    if (mayBeEmpty) once = ([[Do.Note, "@" + at]] as Step[]).concat(once, [[Do.Advance, "@" + at]]);
    const isEndless = range[1] === Infinity;
    if (isEndless) once = once.concat([[Do.Jump, -once.length - 1]]);
    for (let left = isEndless ? 1 : range[1] - range[0]; left > 0; left--) {
      const past = left * (once.length + 1);
      steps = steps.concat([isLazy ? [Do.Jump, past, 1] : [Do.Jump, 1, past]], once);
    }
    return steps;
  }

  function choice(): Step[] {
    const branches: Step[][] = [];
    do {
      let steps: Step[] = [];
      while (source[at] && !"|)".includes(source[at]))
        steps = isBackward ? repeated().concat(steps) : steps.concat(repeated());
      branches.unshift(steps);
    } while (takes("|"));
    return branches.reduce((later, steps) =>
      ([[Do.Jump, 1, steps.length + 2]] as Step[]).concat(
        steps,
        [[Do.Jump, later.length + 1]],
        later,
      ),
    );
  }

  const steps = choice();
  demand(at === source.length && !/[^dgimsuy]/.test(flags));
  return highestGroup * 2 < slots ? { steps, slots, groups } : parse(source, flags, slots / 2 - 1);
}
