// The values of `quadcade:config` that come from the wiring. firmware/constants.d.ts explains each.
import { FONT_5X7 } from "../font.js";
import type { Setup } from "../setup.js";
import { byteString, type Constants, Expression, fontOf, pin, table } from "./expression.js";
import { matrixOrder } from "./matrix-order.js";
import { type Screen, welcomeLines } from "./screens.js";

const NIBBLES = Array.from({ length: 16 }, (_, nibble) => nibble);
const countingDown = (first: number): number[] => NIBBLES.slice(0, 8).map((step) => first - step);
/** A PCF8574, then a PCF8574A. Each is usually at the top of its range. */
const BACKPACK_ADDRESSES = [...countingDown(0x27), ...countingDown(0x3f)];
const OLED_ADDRESSES = [0x3c, 0x3d];

function lcdConstants({ lcd, pins, brightness, address }: Setup): Constants {
  if (lcd.wiring === "parallel") {
    // Bit 0 is RS, bits 1 to 4 are the nibble, bit 5 raises E and bit 6 lowers it.
    return {
      IS_PARALLEL: true,
      LCD_PINS: [pins.e, pins.e, pins.d7, pins.d6, pins.d5, pins.d4, pins.rs].map(pin),
      LCD_ENABLE: pin(pins.e),
      DATA_NIBBLES: table(
        NIBBLES.map((nibble) => 0x21 | (nibble << 1)),
        1,
      ),
      RS_BITS: 0x0101,
    };
  }
  const { rs, rw, e, d4, d5, d6, d7, backlight, backlightOn } = lcd.backpack;
  const commandIdle = (brightness ? backlightOn : 1 - backlightOn) << backlight;
  const dataIdle = commandIdle | (1 << rs);
  // Two bytes, the low one first: the nibble with E high, then the same with E low.
  const bytes = NIBBLES.map((nibble) =>
    [d4, d5, d6, d7].reduce((byte, to, from) => byte | (((nibble >> from) & 1) << to), dataIdle),
  );
  return {
    ADDRESSES: byteString(address ? [address] : BACKPACK_ADDRESSES),
    DATA_NIBBLES: table(
      bytes.map((byte) => byte | (1 << e) | (byte << 8)),
      2,
    ),
    RS_BITS: 0x01010101 << rs,
    COMMAND_IDLE: commandIdle,
    DATA_IDLE: dataIdle,
    READ_BIT: 1 << rw,
  };
}

function oledConstants({ oled, rotation, mirror, contrast, address }: Setup): Constants {
  const isSh1106 = oled.controller === "sh1106";
  const isTurned = rotation === 180;
  const commands = [
    [0xae], // off
    [0xd5, 0x80, 0xa8, 0x3f, 0xd3, 0x00, 0x40], // clock, 64 rows, no offset, first line 0
    isSh1106 ? [0xad, 0x8b] : [0x8d, 0x14, 0x20, 0x02, 0x2e], // charge pump; page mode, no scrolling
    [isTurned === mirror ? 0xa1 : 0xa0, isTurned ? 0xc0 : 0xc8], // the order of columns and of rows
    [0xda, 0x12, 0x81, contrast === undefined ? 0xcf : Math.round(contrast * 2.55)],
    [0xd9, 0xf1, 0xdb, 0x40, 0xa4, 0xa6], // pre-charge, VCOM, show the RAM, not inverted
  ];
  return {
    ADDRESSES: byteString(address ? [address] : OLED_ADDRESSES),
    OLED_START_UP: byteString(commands.flat()),
    OLED_OFFSET: isSh1106 ? 2 : 0,
  };
}

function matrixConstants(setup: Setup, screen: Screen): Constants {
  const { byColumn, reverses, order } = matrixOrder(setup, screen);
  const intensity = Math.round((setup.brightness * 15) / 100);
  return {
    MODULES: setup.matrix.across * setup.matrix.down,
    // No test mode, no decoding, scan 8 digits, the intensity.
    MATRIX_START_UP: byteString([0x0f, 0, 0x09, 0, 0x0b, 7, 0x0a, intensity]),
    MATRIX_BY_COLUMN: byColumn,
    MATRIX_REVERSES: reverses,
    MATRIX_ORDER: table(order, Math.max(...order) > 255 ? 2 : 1),
  };
}

export function wiringConstants(setup: Setup, screen: Screen): Constants {
  const { pins, board } = setup;
  const byDriver = {
    lcd: lcdConstants,
    oled: oledConstants,
    matrix: matrixConstants,
    pixl: null,
    terminal: null,
  };
  return {
    DISPLAY: screen.driver,
    ROWS: screen.rows,
    COLUMNS: screen.columns,
    WELCOME: welcomeLines(screen),
    CANVAS_WIDTH: screen.width,
    CANVAS_HEIGHT: screen.height,
    FONT: fontOf(
      Object.keys(FONT_5X7)
        .sort()
        .map((character) => FONT_5X7[character]),
      6,
      7,
    ),
    HAS_BUTTONS: pins.buttons.length > 0,
    BUTTON_PINS: pins.buttons.map(pin),
    PULLED_BUTTONS: pins.buttons.reduce(
      (bits, name, index) => bits | (Number(!board.pins[name].builtInButton) << index),
      0,
    ),
    PRESSED_LEVEL: setup.pressedLevel,
    BUZZER: pins.buzzer ? setup.buzzer : "none",
    BUZZER_PIN: pin(pins.buzzer),
    SDA: pin(pins.sda),
    SCL: pin(pins.scl),
    DIN: pin(pins.din),
    CLK: pin(pins.clk),
    CS: pin(pins.cs),
    PORT: new Expression(board.consolePort),
    QUARTER_TURNS: setup.rotation / 90,
    MIRROR: setup.mirror,
    BACKLIGHT: Number(setup.brightness > 0),
    CONTRAST: setup.contrast === undefined ? -1 : setup.contrast / 100,
    ...byDriver[screen.driver]?.(setup, screen),
  };
}
