// Colour TFTs. Each game has its own size of cell, and a tile is known by its lit pixels.
import { areaOf, type Look } from "../../../board/build/looks/look.js";
import { reliefOf } from "../../../board/build/looks/relief.js";
import { screenOf } from "../../../board/build/screens.js";
import type { WiredBoard } from "../../../sim/workbench.js";
import { atTextSize } from "../../../sim/words.js";
import { fieldOf, type Layout, levelIn, marginOf, type Picture, type Reader } from "./reader.js";
import { textAt } from "./shapes.js";

const TEXT_LEFT = 1;

type TileFinder = (picture: Picture, left: number, top: number) => string | undefined;

/** A ghost is hollow. */
const blockFinder =
  (side: number): TileFinder =>
  (picture, left, top) =>
    picture[top + ((side - 1) >> 1)][left + ((side - 1) >> 1)] ? "#" : " ";

/** Where tiles share a sprite, the first has it. */
function spriteFinder({ tiles, spriteSize }: Layout, width: number, height: number): TileFinder {
  const [xs, ys] = [width, height].map((side, axis) =>
    Array.from({ length: spriteSize[axis] }, (_, dot) =>
      Math.floor(((dot + 0.5) * side) / spriteSize[axis]),
    ),
  );
  /** Most cells are empty, which a pixel from each of a sprite's dots will show. */
  function isEmpty(picture: Picture, left: number, top: number): boolean {
    for (const y of ys) for (const x of xs) if (picture[top + y][left + x]) return false;
    return true;
  }
  function signatureAt(picture: Picture, left: number, top: number): number {
    let hash = 0;
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++)
        hash = (Math.imul(hash, 31) + (picture[y][x] ? 1 : 0)) | 0;
    return hash;
  }
  const keys = new Map(
    Object.entries(tiles)
      .reverse()
      .map(([key, tile]) => [signatureAt(reliefOf(tile.sprite!, width, height), 0, 0), key]),
  );
  return (picture, left, top) =>
    isEmpty(picture, left, top) ? " " : keys.get(signatureAt(picture, left, top));
}

export function tftReader(board: WiredBoard): Reader {
  const { rows, scale } = screenOf(board.setup);
  const lineAt = (picture: Picture, left: number, top: number): string =>
    textAt(atTextSize(picture.slice(top * scale, (top + 8) * scale), scale), left, 0);
  return {
    showsDrawing: true,
    readText() {
      const picture = board.pixels();
      return Array.from({ length: rows }, (_, row) => lineAt(picture, TEXT_LEFT, row * 8));
    },
    watch(layout) {
      const look = layout.look as Look & { painter: "tft-tiles" };
      const [left, top, across, down] = Object.values(areaOf(look)).map((length) => length * scale);
      const height = look.constants.PICTURE_HEIGHT as number;
      const inset = (((down - height) / scale) >> 1) * scale;
      const tileAt = layout.isWell ? blockFinder(across) : spriteFinder(layout, across, height);
      const first = layout.isWell ? marginOf(layout) : 0;
      const { level } = look.slots;
      return () => {
        const picture = board.pixels();
        return {
          heading: lineAt(picture, TEXT_LEFT, 0),
          field: fieldOf(layout, (x, y) =>
            tileAt(picture, left + (first + x) * across, top + y * down + inset),
          ),
          level: level && levelIn(lineAt(picture, level.x, level.y)),
        };
      };
    },
  };
}
