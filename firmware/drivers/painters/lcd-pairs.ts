// Two tiles to a character, one above the other. A tile that is on the field only once has a live
// glyph, which is redefined for the character that holds it.
import { COMMAND_IDLE, DATA_IDLE } from "quadcade:config";
import {
  HALVES,
  HEIGHT,
  host,
  LIVE_GLYPHS,
  LOOK_COUNT,
  LOOKS,
  PAIR_CODES,
  STRIDE,
} from "quadcade:look";
import {
  addressWords,
  character,
  command,
  drawLcdBackdrop,
  frame,
  sendFrame,
  SET_CGRAM_ADDRESS,
} from "./lcd-frame.js";

/** Each cell's look. STRIDE is a power of two, so one bit of a cell tells top from bottom. */
const looks = new Uint8Array((HEIGHT + 2) * STRIDE);
const lookOfTile = LOOKS;
const codes = E.toUint8Array(PAIR_CODES);
const codeWords = host.encode(codes);
/** The pair that each live glyph shows. */
let livePairs: number[];
const halves: Bytes[] = [];
const glyphCommands = host.encode(
  [0, 1, 2, 3, 4, 5, 6, 7].slice(0, LIVE_GLYPHS).map((glyph) => SET_CGRAM_ADDRESS + glyph * 8),
  true,
);
for (let look = 0; look < LOOK_COUNT; look++) {
  halves[look] = E.toString(host.encode(HALVES.substr(look * 4, 4)).buffer as ArrayBuffer);
}

function defineGlyph(pair: number): void {
  const glyph = codes[pair];
  livePairs[glyph] = pair;
  command[0] = glyphCommands[glyph];
  sendFrame([
    COMMAND_IDLE,
    frame[1],
    DATA_IDLE,
    halves[(pair / LOOK_COUNT) | 0],
    halves[pair % LOOK_COUNT],
  ]);
}

function putEach(cell: number, tiles: string): void {
  for (const tile of tiles) put(cell++, tile in lookOfTile ? tile : " ");
}

/** @inline */
export function drawBackdrop(): void {
  drawLcdBackdrop();
  looks.fill(0);
  livePairs = [];
}

export function put(cell: number, tiles: string): void {
  if ((looks[cell] = lookOfTile[tiles]) || tiles === " ") {
    const pair = looks[cell & ~STRIDE] * LOOK_COUNT + looks[cell | STRIDE];
    if (codes[pair] < LIVE_GLYPHS && livePairs[codes[pair]] !== pair) defineGlyph(pair);
    command[0] = addressWords[((cell >> 1) & -STRIDE) | (cell & (STRIDE - 1))];
    character[0] = codeWords[pair];
    sendFrame(frame);
  } else {
    putEach(cell, tiles);
  }
}
