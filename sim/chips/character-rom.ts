// The HD44780's character ROMs. The letters are our own font, and only the symbols that a game
// might use are drawn. Any other code shows a chequer, so that it stands out.

import { FONT_5X7 } from "../../board/font.js";

export type RomCode = "A00" | "A02";

/** 8 rows, with bit 4 leftmost. */
type Glyph = readonly number[];

function glyph(rows: readonly string[]): Glyph {
  return Array.from({ length: 8 }, (_, y) =>
    parseInt((rows[y] ?? ".").replaceAll("#", "1").replaceAll(".", "0"), 2),
  );
}

const art = (rows: string): Glyph => glyph(rows.split(" "));

const BLANK = art(".....");
const CHEQUER = art("#.#.# .#.#. #.#.# .#.#. #.#.# .#.#. #.#.#");
const YEN = art("#...# .#.#. ##### ..#.. ##### ..#.. ..#..");
const RIGHT = art("..... ..#.. ...#. ##### ...#. ..#..");
const LEFT = art("..... ..#.. .#... ##### .#... ..#..");
export const FULL_BLOCK = art("##### ##### ##### ##### ##### ##### ##### #####");

const SYMBOLS: Record<RomCode, Record<number, Glyph>> = {
  A00: {
    0x27: art(".##.. ..#.. .#..."),
    0x2e: art("..... ..... ..... ..... ..... .##.. .##.."),
    0x3a: art("..... .##.. .##.. ..... .##.. .##.."),
    0x5c: YEN,
    0x7e: RIGHT,
    0x7f: LEFT,
    0xa5: art("..... ..... ..... .##.. .##.."),
    0xdb: art("..... ##### #...# #...# #...# #...# #####"),
    0xff: FULL_BLOCK,
  },
  A02: {
    0x10: art(".#... .##.. .###. .#### .###. .##.. .#..."),
    0x11: art("...#. ..##. .###. ####. .###. ..##. ...#."),
    0x18: art("..#.. .###. #.#.# ..#.. ..#.. ..#.. ..#.."),
    0x19: art("..#.. ..#.. ..#.. ..#.. #.#.# .###. ..#.."),
    0x1a: RIGHT,
    0x1b: LEFT,
    0x7f: art("..#.. .#.#. #...# #...# #...# #####"),
    0xa5: YEN,
    0xdb: art("..#.. .#.#. ..... #...# #...# #...# .###."),
    0xff: art(".#.#. ..... #...# #...# .#### ....# .###."),
  },
};

export function asciiGlyph(character: string): Glyph | undefined {
  return ASCII.get(character);
}

const ASCII = new Map(Object.entries(FONT_5X7).map(([name, rows]) => [name, glyph(rows)]));

function isBlank(rom: RomCode, code: number): boolean {
  return code === 0xa0 || (rom === "A00" && (code < 0x20 || (code >= 0x80 && code < 0xa0)));
}

/** The glyph of each code. The first 16 are never read: they come from CGRAM. */
export function characterRom(rom: RomCode): Glyph[] {
  return Array.from(
    { length: 256 },
    (_, code) =>
      SYMBOLS[rom][code] ??
      asciiGlyph(String.fromCharCode(code)) ??
      (isBlank(rom, code) ? BLANK : CHEQUER),
  );
}
