// An HD44780 on its 4-bit bus, behind a PCF8574 or wired in parallel. Either way a byte is turned
// into a bus word by table, in native code.
import {
  COLUMNS,
  COMMAND_IDLE,
  COMMAND_NIBBLES,
  DATA_IDLE,
  DATA_NIBBLES,
  IS_PARALLEL,
  LCD_ENABLE,
  LCD_PINS,
} from "quadcade:config";
import { host } from "../host.js";
import { openBus, watchBus } from "./i2c.js";

const SET_DDRAM_ADDRESS = 0x80;
const POWER_ON_MS = 100;
/** The longest wait of the start-up is 4.1 ms. A byte on the bus takes at least 72 µs. */
const WAIT = 0.005;
const WAIT_BYTES = 60;

const commandNibbles = COMMAND_NIBBLES;
const dataNibbles = DATA_NIBBLES;

function encode(bytes: Bytes, isCommand?: boolean): IntegerArray {
  const source = E.toUint8Array(bytes);
  const words = new (IS_PARALLEL ? Uint16Array : Uint32Array)(source.length);
  const nibbles = new (IS_PARALLEL ? Uint8Array : Uint16Array)(words.buffer);
  E.mapInPlace(source, nibbles, isCommand ? commandNibbles : dataNibbles, 4);
  return words;
}

function instruct(command: number, data: string): void {
  try {
    host.transmit([
      COMMAND_IDLE,
      encode(command, true).buffer,
      DATA_IDLE,
      encode(data).buffer,
    ] as Bytes);
  } catch {
    // The bus's watcher will notice.
  }
}

/** Works from any state, even half way through a byte: restarting a board does not reset its LCD. */
function startUp(): void {
  // Four lone nibbles, then: 4-bit and two lines; off; clear; move right; on.
  [3, 3, 3, 2, 0x28, 0x08, 0x01, 0x06, 0x0c].forEach((command, index) => {
    const skipped = index < 4 ? (IS_PARALLEL ? 1 : 2) : 0;
    const bytes = new Uint8Array(encode(command, true).buffer, skipped);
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
  host.encode = encode;
  host.instruct = instruct;
  // Rows start at 0x00, 0x40, 0x14 and 0x54.
  host.drawText = (x, y, text) =>
    instruct(SET_DDRAM_ADDRESS + (y & 1) * 0x40 + (y >> 1) * 0x14 + x, text);
  host.drawLine = (row, text) => host.drawText(0, row, text.padEnd(COLUMNS).substr(0, COLUMNS));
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
    watchBus(startUp);
  }
}
