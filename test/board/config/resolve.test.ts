import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveSetup } from "../../../board/config/resolve.js";
import { UserError } from "../../../board/errors.js";
import { BOARDS } from "../../../board/profiles/index.js";

describe("defaults", () => {
  test("are the lab board with all four games", () => {
    const { board, display, games, pins, pressedLevel, buzzer } = resolveSetup();
    expect([board.id, display, pressedLevel, buzzer]).toEqual(["pico", "lcd2004", 0, "passive"]);
    expect(games.map(({ id }) => id)).toEqual(["snake", "tetris", "centipede", "rhythm"]);
    expect(pins).toEqual({
      buttons: ["B1", "A7", "A6", "A5"],
      buzzer: "B4",
      sda: "B3",
      scl: "B10",
    });
  });

  test("give the Pixl.js its own display and buttons", () => {
    const { display, pins, pressedLevel } = resolveSetup({ board: "pixljs" });
    expect([display, pressedLevel]).toEqual(["pixl", 1]);
    expect(pins).toEqual({ buttons: ["BTN1", "BTN2", "BTN4", "BTN3"], buzzer: "D3" });
  });

  test("give Linux a terminal and no pins", () => {
    const { display, pins, buzzer } = resolveSetup({ board: "linux" });
    expect([display, pins, buzzer]).toEqual(["terminal", { buttons: [] }, "none"]);
  });

  test.each(BOARDS)(
    "on $id pass every check, and survive JSON",
    ({ id, displays, defaultPins }) => {
      const choices = displays.map((display) => ({ display }));
      if (defaultPins?.parallel) choices.push({ display: "lcd1602", lcd: { wiring: "parallel" } });
      for (const choice of choices) {
        const setup = resolveSetup({ board: id, ...choice });
        expect(JSON.parse(JSON.stringify(setup))).toStrictEqual(setup);
      }
    },
  );
});

describe("settings", () => {
  test("ignore letter case and stray spaces", () => {
    const typed = { Board: " WiFi", pins: { SDA: " b8 " }, lcd: { rom: "a02" }, games: ["Snake "] };
    const clean = { board: "wifi", pins: { sda: "B8" }, lcd: { rom: "A02" }, games: ["snake"] };
    expect(resolveSetup({ ...typed, start: "SNAKE" })).toEqual(
      resolveSetup({ ...clean, start: "snake" }),
    );
  });

  test.each([39, "39", "0x27", " 0X27 "])("take %j as the address 0x27", (address) => {
    expect(resolveSetup({ address }).address).toBe(0x27);
  });

  test.each([0, 2 ** 32 - 1])("keep the seed %d", (seed) => {
    expect(resolveSetup({ seed }).seed).toBe(seed);
  });

  test("hold only the pins in use", () => {
    const pins = { sda: "B8", din: "B9", buzzer: "A4" };
    expect(resolveSetup({ display: "max7219", buzzer: "none", pins }).pins).toEqual({
      buttons: ["B1", "A7", "A6", "A5"],
      din: "B9",
      clk: "B13",
      cs: "B14",
    });
  });

  test("mean a parallel LCD when they name only its pins", () => {
    expect(resolveSetup({ pins: { rs: "A8" } }).lcd.wiring).toBe("parallel");
    expect(resolveSetup({ pins: { rs: "A8", sda: "B8" } }).lcd.wiring).toBe("i2c");
  });

  test("name a backpack's map, or spell it out", () => {
    const map = { d4: 0, d5: 1, d6: 2, d7: 3, e: 4, rw: 5, rs: 6, backlight: 7, backlightOn: 0 };
    expect(resolveSetup({ lcd: { backpack: "mjkdz" } }).lcd.backpack).toEqual(map);
    expect(resolveSetup({ lcd: { backpack: map } }).lcd.backpack).toEqual(map);
  });

  test.each([
    [{ buttonPull: "down" }, { pressedLevel: 1 }],
    [{ buzzer: "active", pins: { buzzer: "A4" } }, { pins: { buzzer: "A4" } }],
    [{ pins: { sda: "B5" } }, { pins: { sda: "B5", buttons: ["B1", "A7", "A6", "A5"] } }],
    [{ board: "pixljs", pins: { buttons: ["D4", "A4", "D5", "A5"] } }, { pressedLevel: 0 }],
    [{ display: "terminal", pins: { buttons: [] } }, { pins: { buttons: [] } }],
    [
      { display: "max7219", rotation: 270, mirror: true },
      { rotation: 270, mirror: true },
    ],
    [
      { display: "ssd1306", rotation: 180, mirror: true },
      { rotation: 180, mirror: true },
    ],
    [{ games: ["tetris", "snake", "Tetris"] }, { games: [{ id: "tetris" }, { id: "snake" }] }],
    [{ board: undefined, seed: undefined }, { board: { id: "pico" } }],
  ])("%j are accepted", (options, setup) => expect(resolveSetup(options)).toMatchObject(setup));
});

describe("a refusal names the key and a fix", () => {
  const map = { rs: 0, rw: 1, e: 2, backlight: 3, d4: 4, d5: 5, d6: 6 };
  test.each([
    [{ board: "pic0" }, /^board: unknown board "pic0". Did you mean pico\? Use pico, .* or linux/],
    [{ display: "oled" }, /^display: unknown display "oled". Use lcd2004, /],
    [{ display: "pixl" }, /^display: the pico board cannot drive pixl. Use lcd2004/],
    [{ board: "linux", display: "lcd2004" }, /^display: .* Use terminal\./],
    [{ games: ["snake", "tetrs"] }, /^games\[1\]: unknown game "tetrs". Did you mean tetris/],
    [{ games: [] }, /^games: needs at least one/],
    [{ games: "snake" }, /^games: must be a list/],
    [{ games: ["snake"], start: "tetris" }, /^start: "tetris" is not one of .* Use snake\./],
    [{ seed: 2 ** 32 }, /^seed: must be a whole number from 0 to 4294967295/],
    [{ seed: -1 }, /^seed: /],
    [{ seed: 1.5 }, /^seed: /],
    [{ dispaly: "x" }, /^unknown key "dispaly". Did you mean display\?/],
    [{ matrix: { acros: 2 } }, /^matrix: unknown key "acros". Did you mean across\?/],
    [{ sda: "B3" }, /"sda" belongs inside "pins"/],
    [{ pins: { buzzer: "b3" } }, /^pins.buzzer: B3 is already the default for pins.sda. Use A0/],
    [{ pins: { sda: "B8", scl: " b8" } }, /^pins.scl: B8 is already used for pins.sda/],
    [{ pins: { sda: "D9" } }, /^pins.sda: the Espruino Pico has no pin "D9". Use A0/],
    [{ pins: { sda: "B7" } }, /^pins.sda: B7 is the console/],
    [{ pins: { buzzer: "A4" } }, /^pins.buzzer: A4 has no PWM/],
    [{ pins: { buttons: ["A5", "B5", "A6", "A7"] } }, /^pins.buttons\[1\]: B5 and A5 cannot both/],
    [{ pins: { buttons: ["A5"] } }, /^pins.buttons: needs 4 pins/],
    [{ pins: { buttons: [] } }, /^pins.buttons: needs 4 pins/],
    [{ board: "esp32", buttonPull: "down" }, /^buttonPull: the ESP32 turns on the pull-up/],
    [{ board: "esp32", pins: { buzzer: "D25" } }, /^pins.buzzer: D25 has no PWM/],
    [{ board: "esp32", pins: { sda: "D34" } }, /^pins.sda: D34 is only an input/],
    [{ board: "esp32", pins: { sda: "gpio14" } }, /marked GPIO14 is called D14/],
    [{ board: "nucleo-f401re", pins: { sda: "D7" } }, /marked D7 is called A8/],
    [{ board: "microbit2", pins: { sda: "D20" } }, /^pins.sda: D20 is on the chip's second port/],
    [{ board: "microbit2", lcd: { wiring: "parallel" } }, /^lcd.wiring: .* too few free pins/],
    [{ board: "pixljs", pins: { buttons: ["BTN1", "D4", "D5", "D6"] } }, /^pins.buttons: mixes/],
    [{ board: "linux", pins: { buzzer: "D1" } }, /^pins: .* has no pins/],
    [{ address: 27 }, /^address: .* Did you mean "0x27"\?/],
    [{ address: "0x78", display: "ssd1306" }, /^address: .* Did you mean "0x3C"\?/],
    [{ address: "3F" }, /^address: must be a 7-bit I2C address/],
    [{ lcd: { backpack: "mjkd" } }, /^lcd.backpack: .* Did you mean mjkdz/],
    [{ lcd: { backpack: map } }, /^lcd.backpack.d7: is missing/],
    [{ lcd: { backpack: { ...map, d7: 6 } } }, /^lcd.backpack.d7: P6 already carries d6/],
    [{ lcd: { backpack: { ...map, dd7: 7 } } }, /^lcd.backpack: unknown key "dd7"/],
    [{ matrix: { across: 6, down: 3 } }, /^matrix: .* 18 modules. Use at most 16/],
    [{ brightness: 101 }, /^brightness: must be a whole number from 0 to 100, not 101/],
    [{ rotation: 45 }, /^rotation: must be 0, 90, 180 or 270/],
    [{ rotation: 180 }, /^rotation: lcd2004 cannot be turned by 180. Use 0\./],
    [{ board: "pixljs", rotation: 90 }, /^rotation: .* Use 0 or 180\./],
    [{ display: "terminal", mirror: true }, /^mirror: terminal cannot be mirrored/],
  ])("%j", (options, message) => expect(() => resolveSetup(options)).toThrow(message));

  test("every pin that a refusal offers is then accepted", () => {
    for (const { id } of BOARDS.filter(({ defaultPins }) => defaultPins)) {
      const withBuzzer = (buzzer) => resolveSetup({ board: id, pins: { buzzer } });
      const offered = /Use (.*)\.$/.exec(refusalOf(() => withBuzzer("none")).message)[1];
      for (const pin of offered.split(/, | or /)) expect(withBuzzer(pin).pins.buzzer).toBe(pin);
    }
  });

  test("any value under any key gives a setup or one line", () => {
    const keys = "board display games songs pins pins.buttons pins.sda address lcd.backpack matrix";
    const value = fc.anything({ withNullPrototype: true, stringUnit: "binary-ascii" });
    const property = fc.property(fc.constantFrom(...keys.split(" ")), value, (path, given) => {
      const options = path.split(".").reduceRight((inner, key) => ({ [key]: inner }), given);
      const error = refusalOf(() => resolveSetup(options));
      if (!error) return;
      expect(error).toBeInstanceOf(UserError);
      expect(error.message).toMatch(/^\P{Cc}+$/u);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return error;
  }
}
