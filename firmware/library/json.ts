// JSON, with JavaScript's order of keys, its digits, its escapes and its refusals.
import { copy } from "./iterate.js";
import { numberText, toNumber } from "./number.js";
import { keys, textKey } from "./object.js";

type Holder = Record<string, unknown>;
type Changer = (this: Holder, key: string, value: unknown) => unknown;

/** Espruino escapes all that is not ASCII too. */
function quote(text: string): string {
  const letters = text.split("").map((letter) => {
    const at = '"\\\b\f\n\r\t'.indexOf(letter);
    if (at >= 0) return "\\" + '"\\bfnrt'[at];
    return letter < " " ? "\\u" + letter.charCodeAt(0).toString(16).padStart(4, "0") : letter;
  });
  return '"' + letters.join("") + '"';
}

export function stringify(
  root: unknown,
  replacer?: Changer | string[],
  space?: number | string,
): string | undefined {
  const indent = (
    typeof space === "number" ? "".padEnd(space) : typeof space === "string" ? space : ""
  ).substr(0, 10);

  function write(
    holder: Holder,
    key: string,
    margin: string,
    outer: unknown[],
  ): string | undefined {
    let value = holder[textKey(key)] as Holder;
    if (typeof value?.toJSON === "function") value = value.toJSON(key);
    if (typeof replacer === "function") value = replacer.call(holder, key, value) as Holder;
    if (value === undefined || typeof value === "function") return undefined;
    if (typeof value === "number") return isFinite(value) ? numberText(value) : "null";
    if (typeof value === "string") return quote(value);
    if (typeof value !== "object" || !value) return "" + value;

    if (outer.includes(value)) throw new TypeError("Converting circular structure to JSON");
    const path = outer.concat([value]);
    const inner = margin + indent;
    const isList = Array.isArray(value);
    const parts = isList
      ? copy(value as unknown as unknown[]).map(
          (_, at) => write(value, "" + at, inner, path) || "null",
        )
      : (Array.isArray(replacer)
          ? replacer.filter((name, at) => replacer.indexOf(name) === at)
          : keys(value)
        )
          .map((name) => {
            const member = write(value, name, inner, path);
            return member && quote("" + name) + (indent ? ": " : ":") + member;
          })
          .filter((member) => member);
    const inside = parts.length ? inner + parts.join("," + inner) + margin : "";
    return isList ? "[" + inside + "]" : "{" + inside + "}";
  }

  return write({ "": root }, "", indent && "\n", []);
}

function revive(holder: Holder, key: string, reviver: Changer): unknown {
  const value = holder[textKey(key)] as Holder;
  if (value && typeof value === "object")
    keys(value).forEach((name) => {
      const member = revive(value, name, reviver);
      if (member === undefined) delete value[textKey(name)];
      else value[textKey(name)] = member;
    });
  return reviver.call(holder, key, value);
}

export function parse(given: string, reviver?: Changer): unknown {
  const text = String(given);
  let at = 0;

  function demand(isRight: unknown): void {
    if (!isRight) throw new SyntaxError("Not valid JSON");
  }

  /** Passes over any of these letters, and returns them. */
  function span(letters: string): string {
    const from = at;
    while (text[at] && letters.includes(text[at])) at++;
    return text.slice(from, at);
  }

  function takes(mark: string): boolean {
    span(" \t\r\n");
    return text[at] === mark && ++at > 0;
  }

  function read(): unknown {
    if (takes('"')) {
      const from = at - 1;
      for (; text[at] !== '"'; at++) {
        demand(text[at] >= " " && text[at]);
        if (text[at] === "\\") demand(text[++at] && '"\\/bfnrtu'.includes(text[at]));
      }
      return JSON.parse(text.slice(from, ++at));
    }
    const end = takes("[") ? "]" : takes("{") && "}";
    if (!end) {
      const word = span("+-.0123456789Eaeflnrstu");
      if (["true", "false", "null"].includes(word)) return JSON.parse(word);
      // A digit comes first, and after a point, and none comes after a leading 0.
      const digits = word.substr(word[0] === "-" ? 1 : 0);
      const isDigit = (place: number): boolean => /\d/.test(digits.charAt(place));
      demand(isDigit(0) && isDigit(digits.indexOf(".") + 1) && !(digits[0] === "0" && isDigit(1)));
      demand(!isNaN(toNumber(word)));
      return toNumber(word);
    }
    const all = (end === "]" ? [] : {}) as Holder;
    for (let count = 0; !takes(end); count++) {
      demand(!count || takes(","));
      const key = end === "]" ? count : read();
      demand(end === "]" || (typeof key === "string" && takes(":")));
      const value = read();
      all[textKey(key as string)] = value;
    }
    return all;
  }

  const value = read();
  span(" \t\r\n");
  demand(at === text.length);
  return typeof reviver === "function" ? revive({ "": value }, "", reviver) : value;
}
