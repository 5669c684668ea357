// The build, with no Node under it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import { rolldown } from "rolldown";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { buildPayload } from "../../../board/build/index.js";
import { loadFirmware, readLibrary } from "../../../board/build/node/firmware.js";
import { resolveSetup } from "../../../board/config/resolve.js";
import { PACKAGE_ROOT, PACKAGE_VERSION } from "../../../board/package-root.js";
import type { Setup } from "../../../board/setup.js";
import { folderOf, gameOf, infoWith, rulesWith } from "./support.js";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((place) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(place, name)),
  )
  .find(existsSync);

const folderOfPackage = (name: string) => dirname(createRequire(import.meta.url).resolve(name));

async function site(): Promise<Record<string, [type: string, body: string | Buffer]>> {
  const input = join(PACKAGE_ROOT, "test/board/build/browser-page.js");
  const bundle = await rolldown({ input, platform: "browser", logLevel: "silent" });
  const { output } = await bundle.generate({ codeSplitting: false });
  await bundle.close();
  const names = readdirSync(folderOfPackage("typescript")).filter((name) =>
    /^lib\.(es|deco)/.test(name),
  );
  const libraries = Object.fromEntries(names.map((name) => [name, readLibrary(name)]));
  const kit = { firmware: loadFirmware(), version: PACKAGE_VERSION, libraries };
  const parser = readFileSync(join(folderOfPackage("@rollup/browser"), "bindings_wasm_bg.wasm"));
  return {
    "/": ["text/html", "<!doctype html><title>Build</title>"],
    "/page.js": ["text/javascript; charset=utf-8", output[0].code],
    "/kit.json": ["application/json", JSON.stringify(kit)],
    "/bindings_wasm_bg.wasm": ["application/wasm", parser],
  };
}

/** Messages name a source from the current folder, and a page has none. */
const withBareNames = (payload: unknown) =>
  JSON.parse(JSON.stringify(payload).replaceAll(/"[^"]*\/(mine\/\w+\.ts)"/g, '"$1"'));

describe.skipIf(!executablePath)("in Chromium", () => {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    const files = await site();
    browser = await chromium.launch({ executablePath });
    page = await browser.newPage();
    // Every request is answered here, and none reaches a network.
    await page.route("**/*", (route) => {
      const [contentType, body] = files[new URL(route.request().url()).pathname] ?? [];
      return body ? route.fulfill({ contentType, body }) : route.abort();
    });
    await page.goto("http://localhost/");
  }, 300_000);
  afterAll(() => browser?.close());

  // It is sent as text, since Vitest would rewrite an `import()` in a function.
  const buildInPage = (setup: Setup, files: Record<string, string>) =>
    page.evaluate(
      `import("/page.js").then((page) => page.buildInPage(...${JSON.stringify([setup, files])}))`,
    );

  test("our games and a song build to the same bytes", async () => {
    const tune = "Scale:d=4,o=5,b=120:c,d,e,f,g";
    const song = join(folderOf({ "song.txt": tune }), "song.txt");
    const setup = resolveSetup({ seed: 7, songs: [song] });
    expect(await buildInPage(setup, { [song]: tune })).toEqual(await buildPayload(setup));
  });

  test("a user's game builds to the same bytes, and so does an edit of it", async () => {
    for (const points of [5, 6]) {
      const files = {
        "game.ts": infoWith("help: (grid) => [`${grid.width} wide`]"),
        "rules.ts": rulesWith('import { score } from "./score.js"; export const step = score;'),
        "score.ts": `import { addScore } from "quadcade/game";
          export function score() { addScore(${points}); }`,
      };
      const setup = resolveSetup(gameOf(files));
      const placed = Object.entries(files).map(([name, text]) => [
        join(setup.games[0].folder!, name),
        text,
      ]);
      expect(withBareNames(await buildInPage(setup, Object.fromEntries(placed)))).toEqual(
        withBareNames(await buildPayload(setup)),
      );
    }
  });

  test.each([
    ["its types", "+String(api.random(9)).normalize()", "Espruino has no String.normalize"],
    ["the built code", '+(api.random(9) + "█")', "Espruino's strings hold only bytes"],
  ])("a fault is placed at its line, from %s", async (_, value, reason) => {
    const setup = { ...resolveSetup({}), games: [{ id: "mine", folder: "/mine" }] };
    const rules = rulesWith(`\nexport function step() { api.setLevel(${value}); }`);
    await expect(
      buildInPage(setup, { "/mine/game.ts": infoWith(), "/mine/rules.ts": rules }),
    ).rejects.toThrow(`mine/rules.ts:2: ${reason}`);
  });
});
