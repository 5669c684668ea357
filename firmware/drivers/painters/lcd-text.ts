// One tile to a character.
import { CHARACTERS, host, STRIDE } from "quadcade:look";
import { command, drawLcdBackdrop, frameOf, sendFrame } from "./lcd-frame.js";

const frame = frameOf(0);
const addressWords = host.addressWords(STRIDE, 2);
/** The bus bytes of the pairs of tiles that have been drawn. A tile that slides is such a pair. */
const encoded: Record<string, Bytes> = {};

/** @inline */
function charactersOf(tiles: string): Bytes {
  return CHARACTERS
    ? tiles.split("").map((tile) => (CHARACTERS as Record<string, string>)[tile] || " ")
    : tiles;
}

/** @inline */
export function drawBackdrop(): void {
  drawLcdBackdrop();
}

function encodeRun(tiles: string): Bytes {
  const bytes = E.toString(host.encode(charactersOf(tiles)));
  if (tiles.length < 3) encoded[tiles] = bytes;
  return bytes;
}

/** @inline */
export function put(cell: number, tiles: string): void {
  command[0] = addressWords[cell];
  frame[3] = encoded[tiles] || encodeRun(tiles);
  sendFrame(frame);
}
