import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { parse } from "acorn";
import { describe, expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../../board/package-root.js";
import { BOARDS } from "../../../board/profiles/index.js";
import { powerOn } from "../../../sim/index.js";
import { build, folderOf, gameOf, infoWith, refusalOf, rulesWith } from "./support.js";
import { quadcade, runScript } from "../../support/cli.js";

describe("quadcade build", () => {
  test("writes the files and their manifest, prints their sizes, and does so the same twice", async () => {
    const folder = folderOf();
    const { out, code } = await quadcade(folder, "build --seed 7 --out a/b");
    expect(code).toBe(0);
    const read = (path: string) => readFileSync(join(folder, path));
    const manifest = JSON.parse(read("a/b/manifest.json").toString());
    expect(manifest).toMatchObject({
      board: "pico",
      display: "lcd2004",
      pins: { buttons: ["B1", "A7", "A6", "A5"], buzzer: "B4", sda: "B3", scl: "B10" },
      pressedLevel: 0,
    });
    const names = manifest.files.map(({ name }: { name: string }) => name);
    expect(names).toEqual(
      expect.arrayContaining([".bootcde", "qc.snake", "qc.tetris", "qc.centipede", "qc.rhythm"]),
    );
    expect(out).toMatch(/^Espruino Pico with lcd2004: \d+ bytes of Storage/);

    await quadcade(folder, "build --seed 7");
    expect(read("out/manifest.json")).toEqual(read("a/b/manifest.json"));
    expect(read("out/install.js")).toEqual(read("a/b/install.js"));
    for (const file of manifest.files) {
      const bytes = read(`a/b/${file.path}`);
      expect(file).toMatchObject({ bytes: bytes.length, crc32: crc32(bytes) });
      expect(file.path).toMatch(/\.js$/);
      expect(out).toMatch(new RegExp(`${file.name} +${bytes.length} +\\d+ +[\\d.]+%`));
      expect(read(`out/${file.path}`)).toEqual(bytes);
    }
  });

  test("refuses a user's game in one line, and writes nothing", async () => {
    const folder = folderOf({
      "quadcade.json": '{ "games": ["./mine"] }',
      "mine/game.ts": infoWith(),
      "mine/rules.ts": rulesWith("\nexport function step() { console.log(BigInt(1)); }"),
    });
    expect(await quadcade(folder, "build")).toMatchObject({
      code: 1,
      out: "",
      err: "quadcade: mine/rules.ts:2: Espruino has no BigInt. A number is exact up to 2 ** 53.\n",
    });
    expect(readdirSync(folder).sort()).toEqual(["mine", "quadcade.json"]);
  });
});

test("rollup -c gives the same modules, but for the version", async () => {
  const folder = folderOf({ "quadcade.json": '{ "display": "ssd1306" }' });
  const args = ["-c", join(PACKAGE_ROOT, "rollup.config.js")];
  expect((await runScript("node_modules/rollup/dist/bin/rollup", folder, args)).code).toBe(0);
  const { files, version } = await build({ display: "ssd1306" });
  const modules = files.filter(({ name }) => name !== ".bootcde");
  expect(readdirSync(join(folder, "out")).sort()).toEqual(modules.map(({ path }) => path).sort());
  for (const { path, code } of modules) {
    const written = readFileSync(join(folder, "out", path), "utf8");
    expect(written.replace("@version", version)).toBe(code);
  }
});

test.each([...new Set(BOARDS.flatMap((board) => board.displays))])(
  "every file for %s is ES5 in printable ASCII",
  async (display) => {
    const { files } = await build({ display, board: display === "pixl" ? "pixljs" : "pico" });
    for (const { code } of files) {
      expect(code).toMatch(/^[ -~]+$/);
      parse(code, { ecmaVersion: 5 });
    }
  },
);

test("another seed gives other bytes", async () => {
  const [one, two] = await Promise.all([1, 2].map((seed) => build({ seed })));
  expect(one.version).not.toBe(two.version);
});

describe("a payload that is too big", () => {
  const heavy = (bytes: number) =>
    gameOf({
      "rules.ts": rulesWith(
        `export function step() { api.addScore("${"x".repeat(bytes)}".charCodeAt(api.random(9))); }`,
      ),
    }).games[0];

  test("is refused with games that do fit", async () => {
    const mine = heavy(4000);
    const games = ["snake", mine, "tetris", "centipede", "rhythm"];
    const message = await refusalOf({ board: "original", games });
    expect(message).toMatch(/needs \d+ bytes of Storage, and the .*Original.* has 20480/);
    const suggested = message.match(/These fit: --games (\S+)/)![1].split(",");
    expect(suggested.length).toBeGreaterThan(2);
    await build({ board: "original", games: suggested.map((id) => (id === "mine" ? mine : id)) });
  });

  test("says so when not even one game fits", async () => {
    const message = await refusalOf({ board: "original", games: [heavy(20_000)] });
    expect(message).toContain("Make the game smaller");
  });
});

describe("a game that is too large for the display", () => {
  const tall = () => gameOf({ "game.ts": infoWith("height: 8, minHeight: 6") }).games[0];

  test("is left out of the files and the menu, with a note", async () => {
    const options = { display: "lcd1602", games: [tall(), "snake"] };
    const { files, notes, scores } = await build(options);
    expect(notes).toEqual([expect.stringMatching(/^mine cannot be played on .*lcd1602.*left out/)]);
    expect(files.map(({ name }) => name)).not.toContain("qc.mine");
    expect(scores.map(({ game }) => game)).not.toContain("mine");
    const board = await powerOn(options);
    board.tap(4);
    expect(board.text()[1].trim()).toBe(">Snake");
    expect((await build({ ...options, display: "lcd2004" })).notes).toEqual([]);
  });

  test("is refused if it is the only game, or the one to start", async () => {
    for (const options of [{ games: [tall()] }, { games: [tall(), "snake"], start: "mine" }])
      expect(await refusalOf({ display: "lcd1602", ...options })).toContain("Choose another");
  });
});
