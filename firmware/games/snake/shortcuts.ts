// What the shortcuts mean. A copy of the game runs these, and the console's own runs the faster ones
// of cartridge/shortcuts.ts.
import { put } from "../api.js";

/** Moves a `single` tile to an empty cell, and leaves `trail` where it was. */
export function slide(from: number, to: number, tile: string, trail: string): void {
  put(from, trail);
  put(to, tile);
}
