// An SSD1306 or SH1106 over I2C, in page mode, which both have.
import { CANVAS_HEIGHT, CANVAS_WIDTH, OLED_OFFSET, OLED_START_UP } from "quadcade:config";
import { host } from "../host.js";
import { blank, writeText } from "./canvas-text.js";
import { openBus, watchBus } from "./i2c.js";

const COMMANDS = 0x00;
const DATA = 0x40;
const SET_PAGE = 0xb0;
const SET_HIGH_COLUMN = 0x10;
const DISPLAY_ON = 0xaf;

const canvas = Graphics.createArrayBuffer(CANVAS_WIDTH, CANVAS_HEIGHT, 1, {
  vertical_byte: true,
  msb: false,
});

function sendSpan(x: number, page: number, width: number): void {
  const column = x + OLED_OFFSET;
  try {
    host.transmit([COMMANDS, SET_PAGE | page, column & 15, SET_HIGH_COLUMN | (column >> 4)]);
    host.transmit([DATA, new Uint8Array(canvas.buffer, page * CANVAS_WIDTH + x, width)]);
  } catch {
    // The bus's watcher will notice.
  }
}

function wipe(): void {
  blank(0, CANVAS_HEIGHT - 1);
  for (let page = 0; page < 8; page++) sendSpan(0, page, CANVAS_WIDTH);
}

/** @inline */
export function startUp(): void {
  host.transmit([COMMANDS, OLED_START_UP]);
  wipe();
  host.transmit([COMMANDS, DISPLAY_ON]);
}

/** @inline */
export function startDisplay(): void {
  host.canvas = canvas;
  host.sendSpan = sendSpan;
  host.wipe = wipe;
  host.drawText = (x, y, text) => {
    writeText(x, y, text);
    sendSpan(x, y >> 3, text.length * 6);
  };
  host.drawLine = (row, text) => {
    blank(row * 8, row * 8 + 7);
    writeText(1, row * 8, text);
    sendSpan(0, row, CANVAS_WIDTH);
  };
  openBus(250000);
  watchBus();
}
