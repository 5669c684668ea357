// Text on a display of pixels, in characters 6 wide and 8 high.
import { CANVAS_HEIGHT, CANVAS_WIDTH, FONT } from "quadcade:config";
import { host } from "../host.js";

const font = FONT;

export function writeText(x: number, y: number, text: string): void {
  const canvas = host.canvas;
  canvas.setClipRect(0, 0, CANVAS_WIDTH - 1, CANVAS_HEIGHT - 1);
  canvas.setFontCustom(font, 32, 6, 7);
  canvas.drawString(text, x, y, 1);
  if (host.afterText) host.afterText();
}

/** Frees the canvas from a game's clip, and blanks some rows of pixels. */
export function blank(top: number, bottom: number): void {
  host.afterText = 0;
  host.canvas.setClipRect(0, 0, CANVAS_WIDTH - 1, CANVAS_HEIGHT - 1);
  host.canvas.clearRect(0, top, CANVAS_WIDTH - 1, bottom);
}
