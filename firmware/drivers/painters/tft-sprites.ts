// Sprites over a TFT's tiles. With no frame buffer, the box that a sprite enters or leaves is put
// together afresh from all that lies in it. x and y are exchanged there, as a window is filled.
import { SCALE } from "quadcade:config";
import { HEIGHT, host, IMAGES, STRIDE, WIDTH } from "quadcade:look";
import { columnsFrom, rowsFrom, sendTo } from "../tft/window.js";
import { ACROSS, art, DOWN, FIRST_COLUMN, FIRST_ROW } from "./tft-art.js";
import { drawBackdrop as drawTileBackdrop, put as putTiles } from "./tft-tiles.js";

export { setTheme } from "./tft-tiles.js";

/** A larger box is done in bands, to spare the RAM. */
const BAND_PIXELS = 1000;

const FIELD_RIGHT = WIDTH * ACROSS;
const FIELD_BOTTOM = HEIGHT * DOWN;

/** In the glass's pixels, from the field's corner. The right and bottom lie just outside it. */
interface Placed {
  image: GraphicsImage;
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const images = IMAGES;
/** Each row's tiles, once it has had any. */
let rows: string[];
/**
 * The sprites on the glass. Those from `keptCount` on have been cleared, and show until new ones take
 * their places in the list, or the game's code has returned. To erase them first would flicker.
 */
let shown: Placed[] = [];
let keptCount = 0;
/** A tile may have been put over a sprite: since they were last cleared, and in the time before. */
let isCovered: boolean;
let wasCovered: boolean;

export function put(cell: number, tiles: string): void {
  const x = cell % STRIDE;
  const y = ((cell / STRIDE) | 0) - 2;
  const row = rows[y] || " ".repeat(WIDTH);
  rows[y] = row.substr(0, x) + tiles + row.substr(x + tiles.length);
  putTiles(cell, tiles);
  isCovered = true;
}

function drawTiles(band: Graphics, y: number, left: number, top: number, right: number): void {
  for (let x = (left / ACROSS) | 0; x * ACROSS < right; x++) {
    const buffer = rows[y][x] !== " " && art[rows[y][x]];
    const image = { width: DOWN, height: ACROSS, bpp: 16, buffer };
    if (buffer) band.drawImage(image, y * DOWN - top, x * ACROSS - left);
  }
}

/** @inline */
function sendBand(left: number, top: number, right: number, bottom: number): void {
  const band = Graphics.createArrayBuffer(bottom - top, right - left, 16, { msb: true });
  for (let y = (top / DOWN) | 0; y * DOWN < bottom; y++)
    if (rows[y]) drawTiles(band, y, left, top, right);
  for (let index = 0, sprite = shown[0]; sprite; sprite = shown[++index]) {
    if (sprite.left < right && sprite.right > left)
      band.drawImage(sprite.image, sprite.top - top, sprite.left - left);
  }
  const pixels = E.toFlatString(band.buffer);
  const rowSpan = rowsFrom(top + FIRST_ROW, bottom - top);
  sendTo(rowSpan, columnsFrom(left + FIRST_COLUMN), pixels, (bottom - top) * (right - left) * 2);
}

function sendBox(left: number, top: number, right: number, bottom: number): void {
  if (left < 0) left = 0;
  if (top < 0) top = 0;
  if (right > FIELD_RIGHT) right = FIELD_RIGHT;
  if (bottom > FIELD_BOTTOM) bottom = FIELD_BOTTOM;
  for (let end: number; left < right && top < bottom; left = end) {
    end = left + ((BAND_PIXELS / (bottom - top)) | 0);
    if (end > right) end = right;
    sendBand(left, top, end, bottom);
  }
}

function sendPlace({ left, top, right, bottom }: Placed): void {
  sendBox(left, top, right, bottom);
}

/** @inline */
function least(a: number, b: number): number {
  return a < b ? a : b;
}

/** @inline */
function most(a: number, b: number): number {
  return a > b ? a : b;
}

export function putSprite(x: number, y: number, name: string): void {
  const image = images[name];
  if (!image || !image.width) throw new Error("No sprite " + name + " in game.ts");
  // The host has no game until `start` has returned, and no field to draw on.
  if (!host.onStep) return;
  const left = (x | 0) * SCALE;
  const top = (y | 0) * SCALE;
  const old = shown[keptCount];
  const isSame = old && old.left === left && old.top === top && old.image === image;
  if (isSame && !isCovered && !wasCovered) return void keptCount++;

  const right = left + image.height;
  const bottom = top + image.width;
  shown[keptCount++] = { image, left, top, right, bottom };
  // One that has moved a little is sent in one box with its old place.
  if (old && left < old.right && right > old.left && top < old.bottom && bottom > old.top) {
    const { left: oldLeft, top: oldTop, right: oldRight, bottom: oldBottom } = old;
    sendBox(
      least(left, oldLeft),
      least(top, oldTop),
      most(right, oldRight),
      most(bottom, oldBottom),
    );
  } else {
    if (old) sendPlace(old);
    sendBox(left, top, right, bottom);
  }
}

function eraseCleared(showing: object): void {
  if (shown[keptCount] && host.showing === showing) shown.splice(keptCount).forEach(sendPlace);
}

export function clearSprites(): void {
  keptCount = 0;
  wasCovered = isCovered;
  isCovered = false;
  setTimeout(eraseCleared, 0, host.showing);
}

/** @inline */
export function drawBackdrop(): void {
  drawTileBackdrop();
  rows = [];
  shown = [];
  keptCount = 0;
}
