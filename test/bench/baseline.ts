// The baseline games as payloads, minified, on the same grids as ours.
import { readFileSync } from "node:fs";
import { minify } from "terser";
import { setupFor } from "./recordings.js";

const STEPS = 40;
const STEP_MS = 300;

/** The width and height of the field, and the call that makes its screen. */
const LAYOUTS: Record<string, Record<string, string>> = {
  snake: { lcd2004: "15,8,screens.lcd2004(2)", pixl: "32,14,screens.pixl(4)" },
  tetris: { lcd2004: "12,15,screens.lcd2004(3,true)", pixl: "12,20,screens.pixl(3)" },
};

export const BASELINES = Object.entries(LAYOUTS).flatMap(([game, layouts]) =>
  Object.keys(layouts).map((display) => ({ game, display })),
);

async function moduleFile(name: string) {
  const source = readFileSync(new URL(`baseline/${name}.js`, import.meta.url), "utf8");
  const { code } = await minify(source, { compress: false, ecma: 5 });
  return { name, path: name, code: code!, crc32: 0 };
}

export async function baselineRun(game: string, display: string) {
  // The player has a timer of its own, so that its thinking is no part of a step.
  const boot = `E.srand(1);var screens=require("screens");
    var game=require("${game}")(${LAYOUTS[game][display]},screens.emptyField);
    setInterval(game.play,${STEP_MS});
    setTimeout(function(){setInterval(game.step,${STEP_MS})},${STEP_MS / 3})`;
  const files = [
    await moduleFile("screens"),
    await moduleFile(game),
    { name: ".bootcde", path: "", code: boot, crc32: 0 },
  ];
  return {
    payload: { setup: setupFor(display), files },
    edges: [],
    stopsMs: [(STEPS + 1) * STEP_MS],
  };
}
