// A well on its side: a row of the well is a column of characters, with three blocks in each.
import { ROWS } from "quadcade:config";
import { HEIGHT, host, NEXT_LEFT, NEXT_TOP, WIDTH } from "quadcade:look";
import {
  addressWords,
  character,
  command,
  drawLcdBackdrop,
  frame,
  sendFrame,
} from "./lcd-frame.js";

/** By three blocks, the highest bit on top. Glyph 0 is not used. */
const CODES = " \x01\x02\x03\x04\x05\x06\x07";
const COLUMNS_MASK = 0xffff ^ (0xffff >> WIDTH);

const shown = new Uint16Array(HEIGHT);
const codeWords = host.encode(CODES);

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
  for (let index = y < 0 ? -y : 0, row = y + index; index < 5 && row < HEIGHT; row++) {
    const bits = rows[index++] & COLUMNS_MASK;
    const changes = shown[row] ^ bits;
    if (changes) {
      shown[row] = bits;
      if (changes & 0xe000) putBlocks(row, bits >> 13);
      if (changes & 0x1c00) putBlocks(row + HEIGHT, bits >> 10);
      if (WIDTH > 6 && changes & 0x380) putBlocks(row + 2 * HEIGHT, bits >> 7);
      if (WIDTH > 9 && changes & 0x70) putBlocks(row + 3 * HEIGHT, bits >> 4);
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
