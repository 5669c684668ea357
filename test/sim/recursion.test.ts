// Deep calls overflow a board's stack, or lose some of its RAM. The fast engine shows both.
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

/** Each step makes 2 KB, and holds it through this many calls. */
const HOLDERS = {
  "a function's own calls": [
    13,
    (calls: number) => `const cells = new Uint8Array(2000);
    function fill(at: number) { cells[at] = 1; if (at < ${calls}) fill(at + 1); }
    fill(1);`,
  ],
  "an object's methods": [
    7,
    (calls: number) => `class Grid { cells = new Uint8Array(2000);
      fill(at: number) { this.cells[at] = 1; if (at < ${calls}) this.fill(at + 1); } }
    new Grid().fill(1);`,
  ],
} as const;

async function expectLeak(
  boot: typeof bootBoard,
  [calls, step]: (typeof HOLDERS)[keyof typeof HOLDERS],
  words: string,
) {
  const playing = async (depth: number) => {
    const rules = rulesWith(
      `export function start() { api.setPace(50); } export function step() { ${step(depth)} }`,
    );
    const payload = await build(gameOf({ "rules.ts": rules }));
    return () => boot(payload).advance(6000);
  };
  expect(await playing(calls - 1)).not.toThrow();
  expect(await playing(calls)).toThrow(words);
}

test.each(Object.entries(HOLDERS))(
  "what is held through too many of %s is never freed",
  (_, holder) => expectLeak(bootBoard, holder, "never frees"),
);

onFirmware("on the firmware", () => {
  test.each(Object.entries(HOLDERS))("%s lose RAM from the same depth", (_, holder) =>
    expectLeak((payload) => bootFirmware(payload, firmware()), holder, "RAM ran out"),
  );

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
