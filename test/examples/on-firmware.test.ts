// The examples on Espruino's own firmware.
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildPayload } from "../../board/build/index.js";
import { resolveSetup } from "../../board/config/resolve.js";
import { PACKAGE_ROOT } from "../../board/package-root.js";
import { Mark } from "../../firmware/mark.js";
import { bootBoard } from "../../sim/board.js";
import { bootFirmware } from "../../sim/emulator/board.js";
import { firmware, onFirmware, payloadFor } from "../emulator/support.js";

const optionsFor = (id: string, display: string) => ({
  games: [join(PACKAGE_ROOT, "examples", id)],
  start: id,
  display,
  seed: 1,
});

const soon = (board) => board.advance(1500);
const taps = (buttons: string) => (board) => {
  for (const button of buttons) {
    board.tap(Number(button));
    board.advance(500);
  }
};

onFirmware("on the firmware", () => {
  test.each([
    ["twenty48", "ssd1306", taps("1343")],
    ["sokoban", "lcd2004", taps("24433")],
    ["sokoban", "ssd1306", taps("243")],
    ["sokoban", "st7789", taps("243")],
    ["twenty48", "st7735", taps("1343")],
    ["breakout", "lcd2004", taps("")],
  ])("%s comes to the fast engine's picture on %s", async (id, display, play) => {
    const payload = await payloadFor(optionsFor(id, display));
    const [exact, fast] = [bootFirmware(payload, firmware()), bootBoard(payload)].map((board) => {
      soon(board);
      play(board);
      return board.pixels().map((row) => row.join(""));
    });
    expect(exact).toEqual(fast);
  });

  test("the runner runs, jumps and plays its tune, at 25 steps a second", async () => {
    const setup = resolveSetup({ board: firmware().kind.id, ...optionsFor("runner", "ssd1306") });
    const board = bootFirmware(await buildPayload(setup, { isTimed: true }), firmware());
    const ends: number[] = [];
    board.emulator.traceListeners.add((port) => port === Mark.StepEnds && ends.push(board.now));
    board.advanceUntil(() => board.pixels()[59].slice(22, 40).includes(1));
    board.press(2);
    board.advance(1000);
    expect(board.score()).toBe(1);
    expect(
      board
        .tones()
        .map(({ hz }) => Math.round(hz))
        .slice(0, 2),
    ).toEqual([659, 784]);
    const last = ends.slice(-26);
    expect(Math.abs(last[25] - last[0] - 1000)).toBeLessThan(20);
  });
});
