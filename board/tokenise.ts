// Espruino's pretokenised form of code, which is a seventh smaller and is lexed faster. A keyword or
// an operator is one byte, and a string is its length and its bytes, which then stay in flash.
// The codes are those of Espruino's src/jslex.h. Its raw integers are newer than 2v25, so they are
// not used. EspruinoTools has a tokeniser too, but it turns `a- -b` into `a--b`.
import { type Position, type Token, tokenizer, tokTypes } from "acorn";

const FIRST_WORD = 0x8a;
const WORDS = `== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= =>
  if else do while for break continue function return var let const this throw try catch finally
  true false null undefined new in instanceof switch case default delete typeof void debugger
  class extends super static of`.split(/\s+/);
/** Each is followed by a length, of one byte or of two. */
const RAW_STRING8 = 0xd1;
const RAW_STRING16 = 0xd2;

const byte = String.fromCharCode;
const WORD_BYTES = new Map(WORDS.map((word, index) => [word, byte(FIRST_WORD + index)]));

function rawString(text: string): string | undefined {
  const { length } = text;
  if (length === 0 || length > 0xffff || /[^\0-\xff]/.test(text)) return undefined;
  const header =
    length > 0xff ? byte(RAW_STRING16, length & 0xff, length >> 8) : byte(RAW_STRING8, length);
  return header + text;
}

/** Each token's bytes, with the gap before it, and the token of the text that it begins with. */
function storedTokens(code: string, locations = false): { bytes: string; first: Token }[] {
  const tokens = [...tokenizer(code, { ecmaVersion: 2020, locations })] as (Token & {
    value: string;
  })[];
  const textAt = (index: number): string =>
    tokens[index] ? code.slice(tokens[index].start, tokens[index].end) : "";

  /** What stands for the tokens from `index` to `last`, if anything does. */
  function pack(index: number): { packed?: string; last: number } {
    const text = textAt(index);
    const isBase64 =
      text === "atob" &&
      textAt(index + 1) + textAt(index + 3) === "()" &&
      tokens[index + 2].type === tokTypes.string &&
      textAt(index - 1) !== ".";
    const decoded = isBase64 && rawString(atob(tokens[index + 2].value));
    if (decoded) return { packed: decoded, last: index + 3 };
    const { type, value } = tokens[index];
    if (type === tokTypes.string) return { packed: rawString(value), last: index };
    return { packed: WORD_BYTES.get(text), last: index };
  }

  const stored = [];
  let end = 0;
  let wasPacked = false;
  for (let index = 0; index < tokens.length; index++) {
    const { packed, last } = pack(index);
    const gap = code.slice(end, tokens[index].start);
    const keptGap = gap === " " && (packed || wasPacked) ? "" : gap;
    stored.push({ bytes: keptGap + (packed ?? textAt(index)), first: tokens[index] });
    wasPacked = packed !== undefined;
    index = last;
    end = tokens[last].end;
  }
  return stored;
}

/** Takes ES5 in ASCII. In what it gives, a character is a byte. */
export function tokenise(code: string): string {
  return storedTokens(code)
    .map(({ bytes }) => bytes)
    .join("");
}

/** Where each token of the tokenised form is in the text. */
export function tokenStarts(code: string): Position[] {
  return storedTokens(code, true).map(({ first }) => first.loc!.start);
}

/** Text in which a high byte is no token: strings, comments, and what can only be a regex. */
const VERBATIM =
  /(["'`])(?:\\[^]|(?!\1)[^\\])*\1|\/\/.*|\/\*[^]*?\*\/|(?<=[(,=:?[!;{\x8a-\xc6])\/(?:\\.|[^\\/\n\x80-\xff])+\//;

/** Source text that means the same. Code that was never tokenised comes back as it is. */
export function detokenise(code: string): string {
  const next = new RegExp(`${VERBATIM.source}|(?<token>[\\x8a-\\xc6\\xd1\\xd2])`, "g");
  let result = "";
  let end = 0;
  for (let match; (match = next.exec(code));) {
    if (!match.groups?.token) continue;
    const token = code.charCodeAt(match.index);
    result += code.slice(end, match.index);
    end = match.index + 1;
    if (token < RAW_STRING8) {
      result += ` ${WORDS[token - FIRST_WORD]} `;
    } else {
      // The start of a file may be asked for, and end before a string's length.
      let length = code.charCodeAt(end++) || 0;
      if (token === RAW_STRING16) length |= code.charCodeAt(end++) << 8;
      result += JSON.stringify(code.slice(end, (end += length)));
      next.lastIndex = end;
    }
  }
  return result + code.slice(end);
}
