// Recursion that would overflow a board's stack is stopped on the fast engine too.
import { expect, test } from "vitest";
import { bootBoard, type WiredBoard } from "../../sim/board.js";
import { bootFirmware } from "../../sim/emulator/board.js";
import { build, gameOf, rulesWith } from "../board/build/support.js";
import { firmware, onFirmware } from "../emulator/support.js";

/** Ways for `down` to call itself, and how deep the Pico's firmware gets with each. */
const WAYS: [way: string, body: string, onPico: number][] = [
  ["a sum", "return 1 + down(depth + 1);", 55],
  [
    "a flood fill's loops",
    "for (let y = 0; y < 2; y++) for (let x = 0; x < 2; x++) if (x >= y) { seen[x] = y; down(depth + 1); }",
    29,
  ],
  ["a callback", "seen.forEach(() => down(depth + 1));", 21],
  ["an argument", "return Math.max(depth, [{ next: down(depth + 1) }].length);", 25],
];

const gameWith = (body: string, board = "pico") =>
  build({
    board,
    ...gameOf({
      "rules.ts": rulesWith(`const seen = [0, 1];
        function down(depth: number): any { api.addScore(1); ${body} }
        export function press() { down(0); }`),
    }),
  });

function press(board: WiredBoard) {
  board.advance(4000);
  board.tap(1);
  board.advance(2000);
}

function depthOn(board: WiredBoard, words: string) {
  expect(() => press(board)).toThrow(words);
  return board.score()!;
}

test.each(WAYS)("through %s, it ends where the Pico's firmware does", async (_, body, onPico) => {
  const depth = depthOn(bootBoard(await gameWith(body)), "Espruino Pico has no room");
  expect(depth).toBeGreaterThanOrEqual(onPico);
  expect(depth).toBeLessThanOrEqual(onPico * 1.1);
});

test("a smaller stack ends it sooner, and the error names the line", async () => {
  const board = bootBoard(await gameWith(WAYS[0][1], "pixljs"));
  const stack = expect.stringMatching(/Pixl\.js has no room.*Use a loop.*\n.*rules\.ts:2:/);
  expect(() => press(board)).toThrow(expect.objectContaining({ stack }));
  expect(board.score()).toBeLessThan(WAYS[0][2] / 3);
});

onFirmware("on the firmware", () => {
  test.each(WAYS)("recursion through %s ends at its depth", async (_, body, onPico) => {
    const board = bootFirmware(await gameWith(body), firmware());
    expect(depthOn(board, "Too much recursion")).toBe(onPico);
  });

  test("the display says why the game has stopped", async () => {
    const board = bootFirmware(await gameWith(WAYS[0][1]), firmware(), { hearsErrors: false });
    press(board);
    expect(board.words()).toContain("Too much recursion");
  });
});
