// Espruino escapes a character's byte, and JavaScript its bytes in UTF-8.
import { URIError } from "./errors.js";

/** The marks that divide a whole address. */
const MARKS = "#$&+,/:;=?@";

function encode(text: string, kept: string): string {
  const letters = String(text)
    .split("")
    .map((letter) => {
      const code = letter.charCodeAt(0);
      if ((/\w/.test(letter) && code < 0x80) || (kept + ".!~*'()-").includes(letter)) return letter;
      const bytes = code < 0x80 ? [code] : [0xc0 | (code >> 6), 0x80 | (code & 0x3f)];
      return bytes
        .map((byte) => "%" + (0x100 + byte).toString(16).substr(1).toUpperCase())
        .join("");
    });
  return letters.join("");
}

function decode(text: string, kept: string): string {
  let at = 0;
  const escaped = (): number => (text[at] === "%" ? +("0x" + text.slice(at + 1, (at += 3))) : NaN);
  let result = "";
  while (at < text.length) {
    let code = text[at] === "%" ? escaped() : -1;
    if (code >= 0x80) {
      const low = escaped();
      code = code >> 1 === 0x61 && low >> 6 === 2 ? ((code & 3) << 6) | (low & 0x3f) : NaN;
    }
    if (code !== code) throw new (URIError as ErrorConstructor)("URI malformed");
    const letter = code < 0 ? text[at++] : String.fromCharCode(code);
    result += code >= 0 && kept.includes(letter) ? text.slice(at - 3, at) : letter;
  }
  return result;
}

export const encodePart = (text: string): string => encode(text, "");
export const encodeWhole = (text: string): string => encode(text, MARKS);
export const decodePart = (text: string): string => decode(String(text), "");
export const decodeWhole = (text: string): string => decode(String(text), MARKS);
