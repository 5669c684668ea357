// One tile to a character.
import { CHARACTERS, host } from "quadcade:look";
import { addressWords, command, drawLcdBackdrop, frame, sendFrame } from "./lcd-frame.js";

/** The bus bytes of the short runs of tiles that have been drawn. */
const encoded: Record<string, Bytes> = {};

function encodeRun(tiles: string): Bytes {
  const characters = CHARACTERS;
  const text = characters ? tiles.split("").map((tile) => characters[tile]) : tiles;
  const bytes = E.toString(host.encode(text).buffer as ArrayBuffer);
  if (tiles.length < 3) encoded[tiles] = bytes;
  return bytes;
}

/** @inline */
export function drawBackdrop(): void {
  drawLcdBackdrop();
}

export function put(cell: number, tiles: string): void {
  command[0] = addressWords[cell];
  frame[3] = encoded[tiles] || encodeRun(tiles);
  sendFrame(frame);
}
