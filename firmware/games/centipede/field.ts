// What stands on each cell, and how it is drawn.
import { CELL_COUNT, HEIGHT, put } from "../api.js";

export const IS_SMALL = HEIGHT < 12;
/** Such as the 32×14 of an OLED, where the full numbers would leave no time to play. */
export const IS_SHORT = HEIGHT < 16;

export const SEGMENT_TILE = "a";
export const HEAD_TILE = "b";

/** The low bits of a cell: a mushroom's remaining hits, or the wall. */
export const OBSTACLE = 7;
export const WHOLE_MUSHROOM = 4;
export const WALL = 7;
/** The middle bits count segments, since centipedes can cross. */
export const SEGMENT = 8;
export const SEGMENTS = 120;
export const SHIP = 128;

export const field = new Uint8Array(CELL_COUNT);

/** Draws what is left on a cell. The ship draws itself. */
export function redraw(cell: number): void {
  const content = field[cell];
  if (content >= SHIP) return;
  if (content > WALL) put(cell, SEGMENT_TILE);
  else if (content) put(cell, IS_SMALL ? "1" : "" + content);
  else put(cell, " ");
}
