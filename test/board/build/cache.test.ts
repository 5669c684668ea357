import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { build } from "../../../board/build/build.js";
import { sourcesInMemory } from "../../../board/build/environment.js";
import { FIRMWARE } from "../../../board/build/firmware.js";
import { diskCache } from "../../../board/build/node/disk-cache.js";
import { nodeEnvironment } from "../../../board/build/node/environment.js";
import { resolveSetup, type SetupOptions } from "../../../board/config/resolve.js";
import { folderOf, infoWith, rulesWith } from "./support.js";

describe("the cache on the disk", () => {
  const entriesIn = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile());

  test("gives a later run what was kept, unless the tools have changed", () => {
    const folder = folderOf();
    diskCache(folder, "tools").set("key", "two\nlines, ü");
    expect(diskCache(folder, "tools").get("key")).toBe("two\nlines, ü");
    expect(diskCache(folder, "tools").get("other")).toBeUndefined();
    expect(diskCache(folder, "newer tools").get("key")).toBeUndefined();
  });

  test.each<[string, (entry: string) => string]>([
    ["empty", () => ""],
    ["cut short", (entry) => entry.slice(0, -1)],
    ["changed", (entry) => entry.replace("value", "valve")],
  ])("passes over an entry that is %s, and replaces it", (_, damage) => {
    const folder = folderOf();
    const cache = diskCache(folder, "tools");
    cache.set("key", "value");
    const [path] = entriesIn(folder);
    writeFileSync(path, damage(readFileSync(path, "utf8")));
    expect(cache.get("key")).toBeUndefined();
    cache.set("key", "value");
    expect(cache.get("key")).toBe("value");
  });

  test("does without a folder that cannot be written", () => {
    const cache = diskCache(join(folderOf({ file: "" }), "file", "builds"), "tools");
    cache.set("key", "value");
    expect(cache.get("key")).toBeUndefined();
  });

  test("keeps to its limit, and drops what has gone unused the longest", () => {
    const [folder, limit] = [folderOf(), 16 * 4000];
    const cache = diskCache(folder, "tools", limit);
    cache.set("in use", "value");
    for (let key = 0; key < 100; key++) {
      for (const path of entriesIn(folder)) utimesSync(path, 1, 1);
      expect(cache.get("in use")).toBe("value");
      cache.set(String(key), "x".repeat(1000));
    }
    const bytes = entriesIn(folder).reduce((sum, path) => sum + statSync(path).size, 0);
    expect(bytes).toBeLessThanOrEqual(limit);
    expect(bytes).toBeGreaterThan(limit / 2);
  });
});

describe("a second build", () => {
  const MINE = {
    "game.ts": infoWith(),
    "rules.ts": rulesWith('import { N } from "./n"; export const step = () => api.addScore(N);'),
    "n/index.ts": "export const N = 1111;",
  };
  const kept = new Map<string, string>();

  interface Change {
    options?: SetupOptions;
    files?: Record<string, string>;
    folder?: string;
    edit?: [module: string, from: RegExp, to: string];
  }

  /** Builds over the cache of an unchanged build, and counts the entries that it had to make. */
  async function buildWith(
    { options, files, folder = "/mine", edit }: Change = {},
    cache = new Map(kept),
  ) {
    const setup = { ...resolveSetup({ seed: 1, ...options }), games: [{ id: "mine", folder }] };
    const texts = Object.entries({ ...MINE, ...files }).map(([name, text]) => [
      `${folder}/${name}`,
      text,
    ]);
    const firmware = structuredClone(nodeEnvironment().firmware);
    const module = edit && firmware.modules[`${FIRMWARE}/${edit[0]}`];
    if (module) module.code = module.code.replace(edit[1], edit[2]);
    let made = 0;
    const payload = await build(setup, {
      ...nodeEnvironment(),
      firmware,
      sources: sourcesInMemory(Object.fromEntries(texts)),
      cache: { get: (key) => cache.get(key), set: (key, value) => (made++, cache.set(key, value)) },
    });
    return { made, code: payload.files.map(({ code }) => code).join("\n") };
  }

  test.each<[string, Change, made: number, shows: string]>([
    ["nothing", {}, 0, "1111"],
    ["the game's folder", { folder: "/elsewhere/mine" }, 0, "1111"],
    ["the seed", { options: { seed: 765432 } }, 0, "=765433"],
    ["a pin", { options: { pins: { buzzer: "B5" } } }, 0, "B5"],
    ["the board, for one like it", { options: { board: "nucleo-f401re" } }, 0, "1111"],
    ["a driver", { edit: ["drivers/buzzer.ts", /^/, "digitalRead(3333);"] }, 1, "3333"],
    ["an imported file", { files: { "n/index.ts": "export const N = 2222;" } }, 2, "2222"],
    ["which file an import means", { files: { "n.ts": "export const N = 4444;" } }, 2, "4444"],
  ])("after a change of %s makes only what depends on it", async (_, change, made, shows) => {
    if (!kept.size) expect((await buildWith({}, kept)).made).toBe(6);
    expect(await buildWith(change)).toEqual({ made, code: expect.stringContaining(shows) });
  });
});
