// What the shortcuts mean. A copy of the game runs these, and the console's own runs the faster ones
// of cartridge/shortcuts.ts.
import { put } from "../api.js";

/** Erases a cell. The next `put` must be to the cell above it. */
export function eraseBelow(cell: number): void {
  put(cell, " ");
}

/** Like `put`, for a cell that is known to show a tile. It is free where the two look alike. */
export function changeTile(cell: number, shown: string, tile: string): void {
  if (tile !== shown) put(cell, tile);
}

/** Neighbouring tiles are drawn faster by one `put`. */
export const JOINS_TILES: boolean = false;
