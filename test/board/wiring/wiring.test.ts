import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { resolveSetup } from "../../../board/config/resolve.js";
import { BOARDS } from "../../../board/profiles/index.js";
import { planWiring } from "../../../board/wiring/plan.js";
import { wiringSvg } from "../../../board/wiring/svg.js";
import { wiringTable } from "../../../board/wiring/table.js";

const plan = (options) => planWiring(resolveSetup(options));
const table = (options) => stripVTControlCharacters(wiringTable(plan(options)));
const links = (options) =>
  plan(options).parts.flatMap(({ wires }) => wires.map(({ from, to }) => `${from}=${to}`));
const parallel = { lcd: { wiring: "parallel" } };

test("the lab board has power, the bus, four buttons and the buzzer", () => {
  expect(links().join(", ")).toBe(
    "GND=GND, VCC=VBAT, SDA=B3, SCL=B10, 1 left=B1, 2 up=A7, 3 down=A6, 4 right=A5, other legs=GND, +=B4, -=GND",
  );
  expect(table()).toMatch(/SDA +B3 +4.7 kΩ pull-up/);
});

test("the Pixl.js needs only a buzzer", () => {
  expect(links({ board: "pixljs" })).toEqual(["+=D3", "-=GND"]);
});

test("pull-down buttons close to 3.3 V", () => {
  expect(links({ buttonPull: "down" })).toContain("other legs=3.3");
});

test("a parallel LCD has R/W grounded, and its data on pins 11 to 14", () => {
  const expected = ["5 R/W=GND", "4 RS=B3", "6 E=B5", "11 D4=B10", "14 D7=B15"];
  expect(links(parallel)).toEqual(expect.arrayContaining(expected));
});

test("an OLED runs on 3.3 V, and a large matrix on a supply of its own", () => {
  expect(links({ display: "ssd1306" })).toContain("VCC=3.3");
  expect(links({ display: "max7219" })).toContain("VCC=VBAT");
  expect(links({ display: "max7219", matrix: { down: 2 } })).toContain("VCC=5 V supply");
  expect(links({ board: "microbit2" })).toContain("VCC=5 V supply");
});

test("a serial adapter is crossed over", () => {
  const expected = ["TX=D0", "RX=D1"];
  expect(links({ board: "pixljs", display: "terminal" })).toEqual(expect.arrayContaining(expected));
});

test("the labels printed on the board are shown", () => {
  expect(table({ board: "nucleo-f401re" })).toMatch(/1 left +A10 \(marked D2\)/);
  expect(wiringSvg(plan({ board: "nucleo-f401re" }))).toContain(">D14</text>");
});

describe("the 5 V warning", () => {
  test.each([
    [{ board: "esp32" }, "D21, D22 cannot take 5 V"],
    [{ board: "mdbt42q", display: "max7219" }, "D14, D16, D15 cannot take 5 V"],
    [{ board: "pixljs", display: "lcd1602", ...parallel }, "D10, D11, D12, D13 cannot take 5 V"],
    [{ board: "original", pins: { sda: "A0" } }, "A0 cannot take 5 V"],
    [{ board: "wifi", pins: { scl: "B5" } }, "B5 cannot take 5 V"],
  ])("is given for %j", (options, warning) => {
    expect(table(options)).toContain(`Warning: ${warning}`);
    expect(wiringSvg(plan(options))).toContain(`Warning: ${warning}`);
  });

  test.each([
    {},
    { pins: { scl: "B5" } },
    { board: "original" },
    { board: "esp32", display: "ssd1306" },
  ])("is not given for %j", (options) => expect(plan(options).warnings).toEqual([]));

  test("comes with a level shifter on a backpack's two lines", () => {
    const wires = plan({ board: "esp32" }).parts.flatMap((part) => part.wires);
    expect(wires.filter(({ shifted }) => shifted).map(({ to }) => to)).toEqual(["D21", "D22"]);
    expect(links({ board: "esp32" })).toEqual(expect.arrayContaining(["LV=3V3", "HV=5V"]));
  });
});

test.each(BOARDS)("on $id both forms show every wired pin, in 80 columns", (board) => {
  const choices = board.displays.map((display) => ({ display }));
  if (board.defaultPins?.parallel) choices.push({ display: "lcd2004", ...parallel });
  for (const choice of choices) {
    const options = { board: board.id, ...choice };
    const [text, svg] = [table(options), wiringSvg(plan(options))];
    const pins = Object.values(resolveSetup(options).pins).flat();
    for (const pin of pins.filter((name) => !/^(BTN|H3)/.test(name))) {
      expect(text).toMatch(new RegExp(`  ${pin}\\b`));
      expect(svg).toContain(`>${pin}</text>`);
    }
    expect(text.split("\n").filter((line) => line.length > 80)).toEqual([]);
    expect(text + svg).not.toMatch(/undefined|NaN/);
  }
});

test("the manual's diagram is current (npx vitest run wiring -u rewrites it)", async () => {
  await expect(wiringSvg(plan())).toMatchFileSnapshot("../../../docs/images/wiring-pico.svg");
});
