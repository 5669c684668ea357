// Recognises small pictures, such as letters and sprites, by turning them into numbers.
import { FONT_5X7 } from "../../../board/font.js";
import type { Picture } from "./reader.js";

export const LETTER_WIDTH = 6;

/** A patch of up to 53 pixels is a number. A larger one is text. */
export type Shape = number | string;

export function shapeAt(
  picture: Picture,
  left: number,
  top: number,
  width: number,
  height: number,
): Shape {
  if (width * height > 53) {
    return `${shapeAt(picture, left, top, width, 1)} ${shapeAt(picture, left, top + 1, width, height - 1)}`;
  }
  let bits = 0;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) bits = bits * 2 + (picture[y][x] ?? 0);
  }
  return bits;
}

/** Of rows of `#` and `.`. */
export function shapeOf(art: readonly string[]): Shape {
  const picture = art.map((row) => [...row].map((dot) => Number(dot === "#")));
  return shapeAt(picture, 0, 0, art[0].length, art.length);
}

const LETTERS = new Map(Object.entries(FONT_5X7).map(([letter, art]) => [shapeOf(art), letter]));

/** A row of text in the console's font, with `?` for whatever is no letter. */
export function textAt(picture: Picture, left: number, top: number): string {
  let text = "";
  for (let x = left; x + 5 <= picture[0].length; x += LETTER_WIDTH) {
    text += LETTERS.get(shapeAt(picture, x, top, 5, 7)) ?? "?";
  }
  return text.trimEnd();
}
