// An HD44780 on its 4-bit bus, behind a PCF8574 or wired in parallel. Either way a byte is turned
// into a bus word by table, in native code.
import {
  COLUMNS,
  COMMAND_IDLE,
  DATA_IDLE,
  DATA_NIBBLES,
  IS_PARALLEL,
  LCD_ENABLE,
  LCD_PINS,
  ROWS,
  RS_BITS,
} from "quadcade:config";
import { host } from "../host.js";
import { openBus, watchBus } from "./i2c.js";

const SET_DDRAM_ADDRESS = 0x80;
const SET_CGRAM_ADDRESS = 0x40;
const POWER_ON_MS = 100;
/** The longest wait of the start-up is 4.1 ms. A byte on the bus takes at least 72 µs. */
const WAIT = 0.005;
const WAIT_BYTES = 60;

const nibbles = DATA_NIBBLES;
const command = new (IS_PARALLEL ? Uint16Array : Int32Array)(1);
/** RS has to settle before E rises, so an idle byte comes before each change of it. */
const prefix: Bytes = [COMMAND_IDLE, command.buffer as ArrayBuffer, DATA_IDLE];

function encode(bytes: Bytes): ArrayBuffer {
  const source = E.toUint8Array(bytes);
  const encoded = new (IS_PARALLEL ? Uint8Array : Uint16Array)(source.length * 2);
  E.mapInPlace(source, encoded, nibbles, 4);
  return encoded.buffer as ArrayBuffer;
}

/** @inline */
function commandWord(byte: number): number {
  return (nibbles[byte >> 4] | (nibbles[byte & 15] << (IS_PARALLEL ? 8 : 16))) ^ RS_BITS;
}

/** Rows start at 0x00, 0x40, 0x14 and 0x54. On a row above the screen, `x` is a glyph. */
function moveTo(x: number, y: number): number {
  return commandWord(
    y < 0 ? SET_CGRAM_ADDRESS + x * 8 : SET_DDRAM_ADDRESS + (y & 1) * 0x40 + (y >> 1) * 0x14 + x,
  );
}

function drawText(x: number, y: number, text: string): void {
  command[0] = moveTo(x, y);
  try {
    host.transmit([prefix, encode(text)]);
  } catch {
    // The bus's watcher will notice.
  }
}

/**
 * Works from any state, even half way through a byte: restarting a board does not reset its LCD.
 * @inline
 */
export function startUp(): void {
  // Four lone nibbles, then: 4-bit and two lines; off; clear; move right; on.
  [3, 3, 3, 2, 0x28, 0x08, 0x01, 0x06, 0x0c].forEach((byte, index) => {
    command[0] = commandWord(byte);
    const bytes = new Uint8Array(command.buffer, index < 4 ? (IS_PARALLEL ? 1 : 2) : 0);
    if (IS_PARALLEL) {
      host.transmit(bytes);
      for (const end = getTime() + WAIT; getTime() < end;) digitalWrite(LCD_ENABLE, 0);
    } else {
      host.transmit([bytes, { data: COMMAND_IDLE as number, count: WAIT_BYTES }]);
    }
  });
}

/** @inline */
export function startDisplay(): void {
  host.command = command;
  host.encode = encode;
  host.drawText = drawText;
  host.drawLine = (row, text) => drawText(0, row, text.padEnd(COLUMNS).substr(0, COLUMNS));
  host.addressWords = (stride, glyphRows) => {
    let index = (ROWS + glyphRows) * stride;
    const words = new (IS_PARALLEL ? Uint16Array : Int32Array)(index);
    while (index--) words[index] = moveTo(index % stride, ((index / stride) | 0) - glyphRows);
    return words;
  };
  host.prepareField = (divider, firstGlyph, glyphs) => {
    for (let row = 0; row < ROWS; row++) host.drawLine(row, "|".padStart(divider + 1), false);
    if (glyphs) drawText(firstGlyph, -1, glyphs);
  };
  if (IS_PARALLEL) {
    // digitalWrite sets the last pin first, so one call is RS, the nibble, and a pulse on E.
    const pins = LCD_PINS;
    host.transmit = (frame) =>
      E.toUint8Array(frame).forEach((nibble) => digitalWrite(pins, nibble));
    digitalWrite(LCD_ENABLE, 0);
    setTimeout(() => {
      startUp();
      host.redraw();
    }, POWER_ON_MS);
  } else {
    openBus(100000);
    watchBus();
  }
}
