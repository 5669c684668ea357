// A well on its side: a row of the well is a column of characters, with three blocks in each.
import { ROWS } from "quadcade:config";
import { HEIGHT, host, NEXT_LEFT, NEXT_TOP, WIDTH } from "quadcade:look";
import { command, drawLcdBackdrop, frameOf, sendFrame, wordsOf } from "./lcd-frame.js";

/** By three blocks, the highest bit on top. */
const CODES = " \x01\x02\x03\x04\x05\x06\x07";
const COLUMNS_MASK = 0xffff ^ (0xffff >> WIDTH);

/** By the screen's column. The floor is on the left. */
const shown = new Uint16Array(HEIGHT);
const addressWords = host.addressWords(HEIGHT, 0);
const character = wordsOf(0);
const frame = frameOf(character.buffer as ArrayBuffer);
const codeWords = wordsOf(CODES);

/** @inline */
export function drawBackdrop(): void {
  drawLcdBackdrop();
  shown.fill(0);
}

function putBlocks(place: number, blocks: number): void {
  command[0] = addressWords[place];
  character[0] = codeWords[blocks & 7];
  sendFrame(frame);
}

export function putRows(y: number, rows: Uint16Array): void {
  let x = HEIGHT - y;
  let changes: number;
  for (let index = 0; index < 5 && x-- > 0;) {
    // The parameter serves again for a row's bits, since a variable would cost time.
    y = rows[index++] & COLUMNS_MASK;
    // Past the end of `shown`, which is above the well, the difference is not a number.
    if (shown[x] - y) {
      changes = shown[x] ^ y;
      shown[x] = y;
      if (changes >> 13) putBlocks(x, y >> 13);
      if (changes & 0x1c00) putBlocks(x + HEIGHT, y >> 10);
      if (WIDTH > 6 && changes & 0x380) putBlocks(x + 2 * HEIGHT, y >> 7);
      if (WIDTH > 9 && changes & 0x70) putBlocks(x + 3 * HEIGHT, y >> 4);
    }
  }
}

export function putNext(shape: number, name: string): void {
  if (ROWS < 4) return host.drawText(NEXT_LEFT, NEXT_TOP, name);
  let upper = "";
  let lower = "";
  // The shape's bottom row goes on the left, and its four cells in the middle of six.
  for (let row = 0; row < 4; row++, shape >>= 4) {
    upper += CODES[(shape >> 2) & 3];
    lower += CODES[(shape << 1) & 6];
  }
  host.drawText(NEXT_LEFT, NEXT_TOP, upper);
  host.drawText(NEXT_LEFT, NEXT_TOP + 1, lower);
}
