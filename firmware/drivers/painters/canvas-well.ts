// A well's rows are a 1-bit image as they stand, so they are drawn by one native call.
import { CANVAS_HEIGHT, CANVAS_WIDTH, DISPLAY } from "quadcade:config";
import {
  CELL_WIDTH as SCALE,
  FIELD_WIDTH,
  HEIGHT,
  host,
  LEFT,
  NEXT_LEFT,
  NEXT_TOP,
  SIDEWAYS,
  TOP,
  WIDTH,
} from "quadcade:look";
import { canvas, drawCanvasBackdrop } from "./canvas-backdrop.js";

/** The rows with their high bytes first. */
const bytes = new Uint8Array(2 * HEIGHT);
const image: Bitmap = { height: 0, width: 16, bpp: 1, buffer: bytes };
const scale = { scale: SCALE };
const drawImage = canvas.drawImage.bind(canvas, image, LEFT - SCALE);
/** An LED matrix shows a narrow mode's walls as blocks. */
const margin = DISPLAY === "matrix" ? 0 : ((WIDTH - FIELD_WIDTH) >> 1) * SCALE;

/** The clip is in the canvas's own frame, however the well is turned. */
function clipToWell(): void {
  if (SIDEWAYS) canvas.setClipRect(0, LEFT, HEIGHT - 1, LEFT + WIDTH - 1);
  else
    canvas.setClipRect(
      LEFT + margin,
      TOP,
      LEFT + WIDTH * SCALE - 1 - margin,
      TOP + HEIGHT * SCALE - 1,
    );
}

/** @inline */
export function drawBackdrop(): void {
  drawCanvasBackdrop();
  if (DISPLAY !== "matrix") host.drawText(NEXT_LEFT - 4, NEXT_TOP - 16, "Next");
  host.afterText = clipToWell;
  clipToWell();
}

function sendArea(x: number, width: number, top: number, bottom: number): void {
  for (let page = Math.max(top, 0) >> 3; page < 8 && page * 8 < bottom; page++)
    host.sendSpan(x, page, width);
}

/** @inline */
export function putRows(y: number, rows: Uint16Array, count: number): void {
  E.mapInPlace(rows, bytes, undefined, 8);
  image.height = count;
  if (SIDEWAYS) canvas.setRotation(1);
  drawImage(SCALE > 1 ? y * SCALE + TOP : y + TOP, scale);
  if (SIDEWAYS) canvas.setRotation(0);
  if (DISPLAY === "oled") sendArea(LEFT, WIDTH * SCALE, y * SCALE + TOP, (y + count) * SCALE + TOP);
}

export function putNext(shape: number): void {
  canvas.setClipRect(0, 0, CANVAS_WIDTH - 1, CANVAS_HEIGHT - 1);
  if (SIDEWAYS) canvas.setRotation(1);
  canvas.drawImage(
    { width: 4, height: 4, bpp: 1, buffer: E.toUint8Array(shape >> 8, shape) },
    NEXT_LEFT,
    NEXT_TOP,
    scale,
  );
  if (SIDEWAYS) canvas.setRotation(0);
  if (DISPLAY === "oled") sendArea(NEXT_LEFT, 4 * SCALE, NEXT_TOP, NEXT_TOP + 4 * SCALE);
  clipToWell();
}
