// What the build puts in place of each of our games' shortcuts.ts. A painter has those that it gains by.
import { DISPLAY } from "quadcade:config";
import { LOOK_COUNT, LOOKS, PHASES } from "quadcade:look";
import * as painter from "quadcade:painter";

/** @inline */
export const lowerPiece = painter.lowerPiece;

/** @inline */
export function eraseBelow(cell: number): void {
  if (LOOK_COUNT) painter.eraseBelow(cell);
  else painter.put(cell, " ");
}

/** @inline */
function lookOf(tile: string): number | string {
  return LOOK_COUNT ? LOOKS[tile] : DISPLAY === "matrix" ? PHASES[tile] : tile;
}

/** @inline */
export function changeTile(cell: number, shown: string, tile: string): void {
  if (lookOf(shown) !== lookOf(tile)) painter.put(cell, tile);
}

/** A serial line's bytes set the pace of a terminal's game, so its replays need them to stay as they are. */
export const JOINS_TILES: boolean = DISPLAY === "oled" || DISPLAY === "pixl";

/** @inline */
export function slide(from: number, to: number, tile: string, trail: string): void {
  if (LOOK_COUNT) {
    painter.slide(from, to, tile, trail);
  } else {
    painter.put(from, trail);
    painter.put(to, tile);
  }
}
