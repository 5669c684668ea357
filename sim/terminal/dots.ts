// Pixels as characters.
import type { Picture } from "../chips/chip.js";
import { paint } from "../chips/picture.js";

export interface DotStyle {
  /** The pixels in one piece of text. */
  across: number;
  down: number;
  /** Bit 0 is the top left pixel, and the others follow row by row. */
  text(bits: number): string;
}

const BRAILLE_DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export const LAMPS: DotStyle = { across: 1, down: 1, text: (bits) => (bits ? "● " : "  ") };
export const HALVES: DotStyle = { across: 1, down: 2, text: (bits) => " ▀▄█"[bits] };
export const QUARTERS: DotStyle = { across: 2, down: 2, text: (bits) => " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[bits] };
export const BRAILLE: DotStyle = {
  across: 2,
  down: 4,
  text(bits) {
    const dots = BRAILLE_DOTS.reduce((sum, dot, bit) => sum + ((bits >> bit) & 1) * dot, 0);
    // Some fonts draw the empty pattern as eight rings.
    return dots ? String.fromCharCode(0x2800 + dots) : " ";
  },
};

export function dotRows(picture: Picture, { across, down, text }: DotStyle): string[] {
  const bitsAt = (column: number, row: number): number => {
    let bits = 0;
    for (let bit = 0; bit < across * down; bit++) {
      const line = picture[row * down + Math.floor(bit / across)];
      bits |= (line?.[column * across + (bit % across)] ?? 0) << bit;
    }
    return bits;
  };
  const [columns, rows] = [picture[0].length / across, picture.length / down].map(Math.ceil);
  return paint(columns, rows, bitsAt).map((row) => row.map(text).join(""));
}
