import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { resolveSetup, type SetupOptions } from "../../../board/config/resolve.js";
import type { Payload } from "../../../board/payload.js";
import { BOARDS } from "../../../board/profiles/index.js";
import { PAUSE_CHORD } from "../../../sim/front/controls.js";
import { replay } from "../../../sim/index.js";
import { readReplay, writeReplay } from "../../../sim/replay/file.js";
import { parseReplay, type Replay, replayText } from "../../../sim/replay/format.js";
import { optionsOf, setupOf } from "../../../sim/replay/options.js";
import { matched } from "../../../sim/replay/match.js";
import { Playback } from "../../../sim/replay/playback.js";
import type { Button } from "../../../sim/types.js";
import { build, scratchFolder, writeTally } from "../front/support.js";
import { type Keys, record } from "./support.js";

const VERSION_1 = fileURLToPath(new URL("version-1.json", import.meta.url));
const anyButtons = fc.constantFrom<Button[]>([1], [2], [3], [4], [1], [2], [3], [4], PAUSE_CHORD);
const anyKeys = fc.array(fc.tuple(fc.nat(500), anyButtons), { minLength: 20, maxLength: 40 });

function play(payload: Payload, recorded: Replay) {
  const playback = new Playback(payload, matched(payload, recorded));
  playback.runUntil(playback.endsAt);
  return playback.machine.board;
}

function patched(payload: Payload, from: RegExp, to: string): Payload {
  const files = payload.files.map((file) => ({ ...file, code: file.code.replace(from, to) }));
  expect(files).not.toEqual(payload.files);
  return { ...payload, files };
}

test.each([
  { display: "lcd2004", start: "centipede" },
  { display: "max7219", start: "tetris" },
  { board: "linux", start: "snake" },
])("any run plays again to the microsecond: %j", async (options) => {
  const payload = await build({ ...options, games: [options.start] });
  fc.assert(
    fc.property(anyKeys, fc.nat(), (keys, seed) => {
      const live = record(payload, keys, { seed, scores: { [payload.scores[0].key]: 3 } });
      const board = play(payload, parseReplay(replayText(live.replay), "run"));
      expect(board.now).toBe(live.board.now);
      expect(board.tones()).toEqual(live.board.tones());
      expect(board.storage()).toEqual(live.board.storage());
    }),
    { seed: 1, numRuns: 4 },
  );
});

describe.each(["centipede", "tetris"])("a run of %s", (game) => {
  const moves = fc.sample(fc.tuple(fc.nat(300), fc.constantFrom<Button[]>([1], [2], [3], [4])), {
    seed: 2,
    numRuns: 80,
  });
  const keys: Keys = [[0, [4]], [300, [4]], [300, [4]], [3200, [2]], ...moves];

  test("is the same game on firmware that spends longer on the bus", async () => {
    const payload = await build({ games: [game], seed: 3 });
    const live = record(payload, keys);
    const slower = patched(payload, /bitrate:(1e5|100000)/, "bitrate:8e4");
    const board = play(slower, live.replay);
    expect(board.now).not.toBe(live.board.now);
    expect(board.pixels()).toEqual(live.board.pixels());
  });

  test("says so when the game deals differently", async () => {
    const payload = await build({ games: [game], seed: 3 });
    expect(() => play(patched(payload, /16807/, "48271"), record(payload, keys).replay)).toThrow(
      /no longer matches its game: at [23]\.\d s/,
    );
  });
});

test("a replay of version 1 opens and plays", async () => {
  const { options, boardSeed, scores, steps } = readReplay(VERSION_1);
  expect({ options, boardSeed, scores }).toEqual({
    options: { board: "pico", display: "lcd2004", games: ["snake"], seed: 4 },
    boardSeed: 1000,
    scores: { 10734: 12 },
  });
  expect(steps[0]).toEqual({
    at: 500,
    saw: "5f0b26b5",
    since: 100,
    took: 101,
    press: [4],
    hold: 30,
  });
  const board = await replay(VERSION_1);
  expect(board.text().join("\n")).toMatch(/^Game over\s+Score \d\s+Best 12/);
});

// The first release made these, and its timing differed.
test.each([
  ["whole-second", "a game that ends on a whole second of play"],
  ["close-presses", "presses on both sides of the game's steps"],
  ["serial-terminal", "a game whose pace is set by a 9600-baud line"],
])("%s.json, %s, still plays", async (name) => {
  const path = fileURLToPath(new URL(`${name}.json`, import.meta.url));
  const board = await replay(path);
  expect(board.now).toBeCloseTo(readReplay(path).steps.at(-1)!.at, -3);
});

test("a replay with a byte-order mark and CRLF reads the same", () => {
  const path = join(scratchFolder(onTestFinished), "run.json");
  writeFileSync(path, `\ufeff${readFileSync(VERSION_1, "utf8").replaceAll("\n", "\r\n")}`);
  expect(readReplay(path)).toEqual(readReplay(VERSION_1));
});

test("every setup comes back from its options", () => {
  const setups: SetupOptions[] = [
    ...BOARDS.flatMap(({ id, displays }) => displays.map((display) => ({ board: id, display }))),
    { lcd: { wiring: "parallel", rom: "A02" }, buzzer: "none", buttonPull: "down", seed: 0 },
    { display: "max7219", matrix: { across: 2, down: 2 }, rotation: 90, mirror: true },
    { display: "ssd1306", address: "0x3d", contrast: 5, oled: { controller: "sh1106" } },
    { board: "pixljs", pins: { buttons: ["D6", "D7", "D8", "D9"] }, start: "rhythm" },
    { lcd: { backpack: "mjkdz" }, brightness: 0 },
  ];
  for (const setup of setups.map((options) => resolveSetup(options))) {
    expect(setupOf(JSON.parse(JSON.stringify(optionsOf(setup))), "run.json")).toEqual(setup);
  }
});

test("a bug report is a file: it moves with its game, and throws the game's error", async () => {
  const folder = scratchFolder(onTestFinished);
  const [home, away] = ["home", "away"].map((name) => join(folder, name));
  const games = [writeTally(home, { onPress: 'if (button === 2) throw new Error("ouch");' })];
  const live = record(await build({ games, start: "tally" }), [
    [0, [4]],
    [100, [2]],
  ]);
  const path = join(away, "bug.json");
  mkdirSync(away);
  writeReplay(path, live.replay);
  expect(readReplay(path).options.games).toEqual(["./tally"]);
  await expect(replay(path)).rejects.toThrow('needs the game "./tally"');

  renameSync(games[0], join(away, "tally"));
  await expect(replay(path)).rejects.toThrow(/^ouch$/);
  expect((await replay(path, { allowErrors: true })).errors()).toHaveLength(1);
  writeTally(away);
  await expect(replay(path)).rejects.toThrow("bug.json: it no longer matches its game");
});

test.each<[string, (text: string) => string]>([
  ["is not a replay", () => ""],
  ["is not a replay", () => '{"board": "pico"}'],
  ["is cut short", (text) => text.slice(0, 400)],
  ["version 2. Update Quadcade", (text) => text.replace('"version": 1', '"version": 2')],
  ["steps[0].press[0]", (text) => text.replace(/"press": ?\[4\]/, '"press": [5]')],
  ["not in order", (text) => text.replace(/"at": ?[\d.]+/, '"at": 99999')],
  ["may last 2 hours", (text) => text.replace(/"at": ?[\d.]+/, '"at": 1e15')],
  ["Did you mean lcd2004", (text) => text.replace("lcd2004", "lcd2005")],
  ["outside the current folder", (text) => text.replace('"snake"', '"../snake"')],
])("a bad file is refused: %s", async (message, damage) => {
  const path = join(scratchFolder(onTestFinished), "run.json");
  writeFileSync(path, damage(readFileSync(VERSION_1, "utf8")));
  await expect(replay(path)).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringContaining(message),
  });
});
