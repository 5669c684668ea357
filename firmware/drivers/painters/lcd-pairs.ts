// Two tiles to a character, one above the other. A tile that is on the field only once has a live
// glyph, which is redefined for the character that holds it.
import { IS_PARALLEL } from "quadcade:config";
import {
  HALVES,
  HEIGHT,
  host,
  LIVE_BIT,
  LOOK_COUNT,
  LOOKS,
  PAIR_CODES,
  STRIDE,
} from "quadcade:look";
import { command, drawLcdBackdrop, frameOf, sendFrame, wordsOf } from "./lcd-frame.js";

/** The bus bytes of four pixel rows. */
const HALF_BYTES = IS_PARALLEL ? 8 : 16;

/** Each cell's look. STRIDE is a power of two, so one bit of a cell tells top from bottom. */
const looks = new Uint8Array((HEIGHT + 2 + (HEIGHT & 1)) * STRIDE);
const addressWords = host.addressWords(STRIDE, 1);
const character = wordsOf(0);
const frame = frameOf(character.buffer as ArrayBuffer);
const codes = E.toUint8Array(PAIR_CODES);
const codeWords = wordsOf(codes);
/** The pair that each live glyph shows. */
let livePairs: number[];
const halves = E.toString(host.encode(HALVES));

/** @inline */
function halfOf(look: number): string {
  return halves.substr(look * HALF_BYTES, HALF_BYTES);
}

function defineGlyph(pair: number): void {
  const cellData = frame[3];
  command[0] = addressWords[codes[pair]];
  livePairs[codes[pair]] = pair;
  frame[3] = halfOf((pair / LOOK_COUNT) | 0) + halfOf(pair % LOOK_COUNT);
  sendFrame(frame);
  frame[3] = cellData;
}

function paint(cell: number, look: number): void {
  looks[cell] = look;
  // The parameter serves again for the pair, since a variable would cost time.
  look = looks[cell & ~STRIDE] * LOOK_COUNT + looks[cell | STRIDE];
  if (look & (LIVE_BIT * (LOOK_COUNT + 1)) && livePairs[codes[look]] !== look) defineGlyph(look);
  command[0] = addressWords[((cell >> 1) & -STRIDE) | (cell % STRIDE)];
  character[0] = codeWords[look];
  sendFrame(frame);
}

/** @inline */
export function drawBackdrop(): void {
  drawLcdBackdrop();
  looks.fill(0);
  livePairs = [];
}

/**
 * It takes one tile. Our games draw no runs on a grid this small, and users' are split up.
 * @inline
 */
export function put(cell: number, tile: string): void {
  paint(cell, LOOKS[tile]);
}
