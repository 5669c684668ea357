// Espruino escapes a character's byte, and JavaScript its bytes in UTF-8.
import { URIError } from "./errors.js";

export function encode(text: string): string {
  const letters = String(text)
    .split("")
    .map((letter) => {
      const code = letter.charCodeAt(0);
      if ((/\w/.test(letter) && code < 0x80) || ".!~*'()-".includes(letter)) return letter;
      const bytes = code < 0x80 ? [code] : [0xc0 | (code >> 6), 0x80 | (code & 0x3f)];
      return bytes
        .map((byte) => "%" + (0x100 + byte).toString(16).substr(1).toUpperCase())
        .join("");
    });
  return letters.join("");
}

export function decode(text: string): string {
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
    result += code < 0 ? text[at++] : String.fromCharCode(code);
  }
  return result;
}
