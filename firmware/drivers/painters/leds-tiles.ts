// One colour LED to a cell, or a column of them where a few rows are stretched.
import { TEXT_INK } from "quadcade:config";
import { BORDER, CELL_HEIGHT, KEEPS_TO_GRID, STRIDE } from "quadcade:look";
import { canvas, drawWall, inkOfTile, inks, setPixel } from "./leds-inks.js";

let theme = 0;

/** @inline */
export function setTheme(chosen: number): void {
  theme = chosen;
}

/** @inline */
function inkOf(tile: string): number {
  return inks[KEEPS_TO_GRID ? inkOfTile[tile] : inkOfTile[tile] | 0];
}

/** Only stretched cells need these. A method that is bound need not be looked up. */
const setColor = (CELL_HEIGHT > 1 && canvas.setColor.bind(canvas)) as Graphics["setColor"];
const fillRect = (CELL_HEIGHT > 1 && canvas.fillRect.bind(canvas)) as Graphics["fillRect"];
const clearRect = (CELL_HEIGHT > 1 && canvas.clearRect.bind(canvas)) as Graphics["clearRect"];

/** A stretched cell is one rectangle, which is quicker to draw than its pixels one by one. */
function paintTallRun(cell: number, tiles: string): void {
  const top = (((cell / STRIDE) | 0) - 2) * CELL_HEIGHT;
  const bottom = top + (CELL_HEIGHT - 1);
  for (let x = cell % STRIDE, index = 0, tile; (tile = tiles[index++]); x++) {
    if (tile === " ") {
      clearRect(x, top, x, bottom);
    } else {
      setColor(inkOf(tile));
      fillRect(x, top, x, bottom);
    }
  }
  setColor(inks[TEXT_INK]);
}

/** @inline */
function paint(cell: number, tile: string): void {
  setPixel(cell % STRIDE, (cell / STRIDE - 2) | 0, inkOf(tile));
}

function paintRun(cell: number, tiles: string): void {
  for (let index = 0; tiles[index]; cell++) paint(cell, tiles[index++]);
}

/** @inline */
export function put(cell: number, tiles: string): void {
  if (CELL_HEIGHT > 1) paintTallRun(cell, tiles);
  else if (tiles.length === 1) paint(cell, tiles);
  else paintRun(cell, tiles);
}

/** @inline */
export function drawBackdrop(): void {
  drawWall(theme, BORDER);
}
