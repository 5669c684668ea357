import { expect, test } from "vitest";
import { Hd44780 } from "../../../sim/chips/hd44780.js";
import { Pcf8574 } from "../../../sim/chips/pcf8574.js";
import { benchPower } from "../support/power.js";

const USUAL = {
  rs: 0,
  rw: 1,
  e: 2,
  backlight: 3,
  d4: 4,
  d5: 5,
  d6: 6,
  d7: 7,
  backlightOn: 1,
} as const;
const MJKDZ = {
  d4: 0,
  d5: 1,
  d6: 2,
  d7: 3,
  e: 4,
  rw: 5,
  rs: 6,
  backlight: 7,
  backlightOn: 0,
} as const;

function backpack(map: typeof USUAL | typeof MJKDZ) {
  const power = benchPower();
  const lcd = new Hd44780({ columns: 16, rows: 2, rom: "A00" }, power);
  const chip = new Pcf8574(0x27, map, lcd);
  power.time.now = 100_000;
  function write(...bytes: number[]) {
    for (const byte of bytes) {
      power.time.now += 5000;
      chip.write(byte);
    }
  }
  return { chip, lcd, write };
}

test("the usual map reaches the LCD", () => {
  const { chip, lcd, write } = backpack(USUAL);
  write(0x08, ...[3, 3, 3, 2, 2, 8, 0, 12].flatMap((n) => [(n << 4) | 0x0c, (n << 4) | 0x08]));
  write(0x09, 0x5d, 0x59, 0x1d, 0x19);
  expect([lcd.text()[0].trim(), chip.backlight]).toEqual(["Q", true]);
  write(0x00);
  expect(chip.backlight).toBe(false);
});

test("so does the mjkdz map, whose backlight is on at 0", () => {
  const { chip, lcd, write } = backpack(MJKDZ);
  write(0x00, ...[3, 3, 3, 2, 2, 8, 0, 12].flatMap((n) => [n | 0x10, n]));
  write(0x40, 0x55, 0x45, 0x51, 0x41);
  expect([lcd.text()[0].trim(), chip.backlight]).toEqual(["Q", true]);
});

test("every pin starts high, so a nibble without an idle byte first is refused", () => {
  expect(() => backpack(USUAL).write(0x3c)).toThrow("E low first");
});

test("a read gives the pins, which the backlight's transistor and the LCD pull low", () => {
  const { chip, write } = backpack(USUAL);
  // E, R/W and RS are high, so the LCD gives the high half of a space.
  expect(chip.read()).toBe(0x27);
  write(0xf8);
  expect(chip.read()).toBe(0xf0);
});

test("it refuses more than 100 kHz", () => {
  const { chip } = backpack(USUAL);
  chip.start(10);
  expect(() => chip.start(8)).toThrow("100 kHz");
});
