// The displays that bots.test.ts does not play.
import { describe, expect, test } from "vitest";
import type { SetupOptions } from "../../board/config/resolve.js";
import { bootBoard } from "../../sim/board.js";
import { build } from "../firmware/support/console.js";
import { playBot } from "./index.js";

describe.each<SetupOptions>([{ display: "sh1106" }, { display: "st7735" }, { display: "ws2812" }])(
  "on %j a bot",
  (options) => {
    test.each([
      ["eats 5 foods in Snake", "snake", 5],
      ["clears 2 rows in Tetris", "tetris", 2],
      ["clears a level of Centipede", "centipede", 1],
      ["plays 8 notes of Two Tigers", "rhythm", 8],
    ])("%s", async (_, game, progress) => {
      const payload = await build({ ...options, seed: undefined });
      // A bot can lose, as a player can, so it gets a few games.
      const reaches = (randomSeed: number) => {
        const board = bootBoard(payload, { randomSeed });
        return playBot(board, { game }, { progress }).progress >= progress && board.score() > 0;
      };
      expect([1, 2, 3, 4].some(reaches)).toBe(true);
    });
  },
);

test("a panel of 8×8 LEDs leaves Tetris out, and says so", async () => {
  const { notes } = await build({
    display: "ws2812",
    leds: { size: "8x8" },
    games: ["tetris", "snake"],
  });
  expect(notes).toEqual([
    expect.stringMatching(/^tetris cannot be played .* too small .* left out/),
  ]);
});
