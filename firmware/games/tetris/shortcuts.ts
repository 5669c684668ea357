// What the shortcuts mean. A copy of the game runs these, and the console's own runs the faster ones
// of cartridge/shortcuts.ts.
import { putRows } from "../api.js";

/**
 * Moves a piece down one row, through rows that are all `empty`. `y` is the new top of its four rows.
 * The last rows drawn must have been the piece's, with the row above it.
 */
export function lowerPiece(
  y: number,
  empty: number,
  row0: number,
  row1: number,
  row2: number,
  row3: number,
): void {
  putRows(y - 1, new Uint16Array([empty, empty | row0, empty | row1, empty | row2, empty | row3]));
}
