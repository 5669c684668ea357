// The console on Espruino's own firmware, against the console on the fast engine.
import { expect, test } from "vitest";
import { bootBoard, type WiredBoard } from "../../sim/board.js";
import { bootFirmware } from "../../sim/emulator/board.js";
import { type Choice, playBot } from "../bots/index.js";
import { TWO_TIGERS } from "../bots/two-tigers.js";
import { emulate, firmware, onFirmware, payloadFor } from "./support.js";

const DISPLAYS = ["lcd2004", "ssd1306", "max7219", "ws2812", "st7789", "st7735"];
const SEEDS = 5;

onFirmware.each(DISPLAYS)("on the firmware, on %s, a bot", (display) => {
  test("wins Two Tigers on Hard, with the right 32 pitches", async () => {
    const board = await emulate({ display, seed: 1 });
    expect(playBot(board, { game: "rhythm", speed: "Hard" }).end).toBe("won");
    expect(board.tones().map(({ hz }) => Math.round(hz))).toEqual(TWO_TIGERS);
  });

  const goals: [string, Choice, number][] = [
    ["eats 8 foods in Snake", { game: "snake" }, 8],
    ["clears 4 rows in Tetris", { game: "tetris", mode: "Marathon" }, 4],
    ["clears a level of Centipede", { game: "centipede" }, 1],
  ];

  // A bot can lose, as a player can, so it gets a few games.
  test.each(goals)("%s", async (_, choice, progress) => {
    let best = 0;
    for (let seed = 1; seed <= SEEDS && best < progress; seed++) {
      best = Math.max(
        best,
        playBot(await emulate({ display, seed }), choice, { progress }).progress,
      );
    }
    expect(best).toBeGreaterThanOrEqual(progress);
  });
});

/** Each new picture, from the first that is like `first`. */
function film(board: WiredBoard, count: number, first?: string) {
  const pictures: string[] = [];
  for (let frame = -1, end = board.now + 30_000; pictures.length < count && board.now < end;) {
    if (frame !== board.frame) {
      frame = board.frame;
      const picture = (board.colours() ?? board.pixels()).map((row) => row.join("")).join("\n");
      const isNew = pictures.length ? picture !== pictures.at(-1) : (first ?? picture) === picture;
      if (isNew) pictures.push(picture);
    }
    board.advance(1);
  }
  return pictures;
}

onFirmware.each(DISPLAYS)("with one seed, on %s, both engines", (display) => {
  // What blinks on a matrix keeps its own time, so its phase against the steps is not the seed's.
  const games =
    display === "max7219" ? ["tetris", "rhythm"] : ["snake", "tetris", "centipede", "rhythm"];

  test.each(games)("show the same pictures of %s, in the same order", async (game) => {
    const payload = await payloadFor({ display, seed: 7, start: game });
    const count = game === "snake" ? 9 : 16;
    const exact = film(bootFirmware(payload, firmware()), count);
    expect(exact).toHaveLength(count);
    expect(film(bootBoard(payload, { bootMs: 1 }), count, exact[0])).toEqual(exact);
  });
});
