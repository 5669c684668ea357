import type { Look } from "../../../board/build/looks/look.js";
import type { Grid, Tile } from "../../../firmware/games/info.js";

/** Rows of tiles, named as in the game's game.ts. A well is upright, with `#` for a block. */
export type Field = string[];
export type Picture = number[][];

/** What a player knows of a game's looks on this display. */
export interface Layout {
  game: string;
  mode: number;
  look: Look;
  /** The room that the game has, and the part of it that this mode uses. */
  grid: Grid;
  width: number;
  height: number;
  isWell: boolean;
  isText: boolean;
  hasLargeBlocks: boolean;
  tiles: Record<string, Tile>;
  spriteSize: [number, number];
}

/** One look at the display. */
export interface Sight {
  /** The first row of text. */
  heading: string;
  /** Undefined while something else covers it. */
  field?: Field;
  level?: number;
}

export interface Reader {
  /** The text on the display. Time passes if it has to scroll by. */
  readText(): string[];
  /** Whether the countdown's 1 is shown. Only for a display whose picture also changes by itself. */
  showsLastDigit?: () => boolean;
  /** It shows each tile as that is drawn. An eye is too slow to see half a step, and so waits for a rest. */
  showsDrawing?: boolean;
  /** Starts to watch a game. Call the result whenever the picture changes. */
  watch(layout: Layout): () => Sight;
}

/** Undefined if any cell is. Beside Rhythm's lanes there may be words, which are read as `?`. */
export function fieldOf(
  { width, height, isText }: Layout,
  tileAt: (x: number, y: number) => string | undefined,
): Field | undefined {
  const rows: Field = [];
  for (let y = 0; y < height; y++) {
    let row = "";
    for (let x = 0; x < width; x++) {
      const tile = tileAt(x, y) ?? (isText && x ? "?" : undefined);
      if (tile === undefined) return undefined;
      row += tile;
    }
    rows.push(row);
  }
  return rows;
}

/** The columns of the grid that a narrow well leaves unused on each side. */
export const marginOf = ({ grid, width }: Layout): number => (grid.width - width) >> 1;

export function levelIn(text: string): number | undefined {
  const digits = /(?:\bL|level:)(\d+)/.exec(text)?.[1];
  return digits ? Number(digits) : undefined;
}
