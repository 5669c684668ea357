// The drawing of the well. The rules never wait for it: what a press has changed is drawn in a frame
// of its own, which gives way to a step, and while full rows flash the picture of the stack lags.
import {
  animate,
  HAS_ROOM,
  HEIGHT,
  leavePiece,
  LOOK,
  putNext,
  putPiece,
  putRows,
  removeRow,
  setPiece,
} from "quadcade/game";
import { landingRow, piece, shape, shapes, shift, y } from "./piece.js";
import { emptyRow, FLOOR, FULL, isMarathon, stackTop, TOP, well } from "./well.js";

const NAMES = "SZIOTLJ";
/** As many as `putRows` draws. */
const BAND = 5;
/** The shift of a box in the leftmost column. */
const LEFTMOST = 12;
/** Full rows are lit, dark, lit and dark, and then the stack falls. */
const FLASH_FRAMES = 5;
const HAS_GHOST = HAS_ROOM && (LOOK === "sprite" || LOOK === "text");

/** The row of the ghost's box, or 0 when it must be found again. */
let ghostY = 0;

let isFalling: boolean;
/** The shape of a piece that has locked and is not yet drawn there, or 0, and its place. */
let landedShape = 0;
let landedX: number;
let landedY: number;

/** The rows that are flashing, the band that holds them in its two states, and where that begins. */
const fullRows: number[] = [];
let lit: Uint16Array;
let dark: Uint16Array;
let bandTop: number;
/** The row from which the picture of the stack lags, or 0. */
let lagTop = 0;

/** Draws the rows from `top` to just above `bottom`, and perhaps some more above them. */
function drawRows(top: number, bottom: number): void {
  while (bottom > top && bottom > TOP) {
    bottom -= BAND;
    putRows(bottom - TOP, well.subarray(bottom));
  }
}

/** @inline */
function forgetFullRows(): void {
  fullRows.splice(0).forEach((row) => removeRow(row - TOP));
}

/**
 * Ends the flash, and lets the highest band that lags fall. In colour, a tall stack takes longer to
 * draw than a step lasts.
 * @cold
 */
function dropBand(): void {
  forgetFullRows();
  putRows(lagTop - TOP, well.subarray(lagTop));
  lagTop = lagTop + BAND < bandTop + 4 ? lagTop + BAND : 0;
}

/** @inline */
function nameOf(anyPiece: number): string {
  return NAMES[anyPiece >> 2];
}

function drawLanded(): void {
  if (!landedShape) return;
  putPiece(landedShape, landedX, landedY, landedY);
  leavePiece();
  landedShape = 0;
  setPiece(nameOf(piece));
}

export function drawPiece(): void {
  if (HAS_ROOM && landedShape) drawLanded();
  if (HAS_ROOM && !isFalling) return;
  while (HAS_ROOM && lagTop && y + 4 > lagTop) dropBand();
  if (HAS_GHOST && isMarathon && !ghostY && !lagTop) ghostY = landingRow();
  putPiece(shape, LEFTMOST - shift, y - TOP, HAS_GHOST ? (ghostY || y) - TOP : 0);
}

/**
 * After a piece has locked, its frame will draw the next one too.
 * @inline
 */
export function drawFall(): void {
  if (!HAS_ROOM || !landedShape) drawPiece();
}

/** @inline */
export function drawMove(): void {
  if (HAS_GHOST) ghostY = 0;
  if (HAS_ROOM) animate(drawPiece, 1);
  else drawPiece();
}

/** @inline */
export function markEntry(): void {
  if (HAS_GHOST) ghostY = 0;
  if (HAS_ROOM) isFalling = true;
  if (!HAS_ROOM || !landedShape) setPiece(nameOf(piece));
}

/**
 * It is called before the piece settles. A picture that already lags is brought up to date.
 * @inline
 */
export function markLanding(): void {
  if (!HAS_ROOM || landedShape || lagTop) {
    drawPiece();
    leavePiece();
  } else {
    landedShape = shape;
    landedX = LEFTMOST - shift;
    landedY = y - TOP;
  }
  if (HAS_ROOM) isFalling = false;
}

export function drawNext(next: number): void {
  putNext(shapes[next], nameOf(next));
}

/** @inline */
export function drawWell(): void {
  if (HAS_ROOM) {
    drawLanded();
    forgetFullRows();
    lagTop = 0;
  }
  drawRows(TOP, FLOOR);
}

/**
 * It is called for each full row, before that is taken out of the well.
 * @inline
 */
export function markFullRow(row: number): void {
  if (!HAS_ROOM) {
    removeRow(row - TOP);
  } else {
    if (!fullRows.length) {
      while (lagTop) dropBand();
      bandTop = y;
      lit = new Uint16Array(well.subarray(y, y + BAND));
      dark = new Uint16Array(lit);
      lagTop = Math.min(y, stackTop);
    }
    fullRows.push(row);
    dark[row - y] = emptyRow;
  }
}

/** @cold */
function dropStack(): void {
  if (lagTop) dropBand();
  if (lagTop) animate(dropStack, 1);
  else drawPiece();
}

/** @cold */
function drawFlash(frame: number): void {
  drawLanded();
  if (frame === FLASH_FRAMES - 1) dropStack();
  else if (frame && fullRows.length) putRows(bandTop - TOP, frame & 1 ? dark : lit);
}

/** @inline */
export function drawClearing(count: number): void {
  if (HAS_ROOM) animate(drawFlash, FLASH_FRAMES);
  else drawRows(stackTop - count, y + 4);
}

/**
 * The well fills up from its floor.
 * @cold
 */
export function drawBurial(frame: number): void {
  drawLanded();
  putRows(HEIGHT - BAND * (frame + 1), new Uint16Array(BAND).fill(FULL));
}
