// What a display's glass shows.
import type { DisplayId } from "../../board/setup.js";
import type { Picture } from "../chips/chip.js";
import { paint } from "../chips/picture.js";
import type { Workbench } from "../workbench.js";

/** A place between two characters of an LCD, where there is no pixel. */
export const GAP = 2;

export function hasCharacters(display: DisplayId): boolean {
  return display === "lcd2004" || display === "lcd1602";
}

/** The board's pixels, with `gap` between an LCD's characters. */
export function glassOf(board: Workbench, gap: number): Picture {
  const pixels = board.pixels();
  if (!hasCharacters(board.setup.display)) return pixels;
  return paint((pixels[0].length / 5) * 6 - 1, (pixels.length / 8) * 9 - 1, (x, y) =>
    x % 6 === 5 || y % 9 === 8 ? gap : pixels[y - Math.floor(y / 9)][x - Math.floor(x / 6)],
  );
}
