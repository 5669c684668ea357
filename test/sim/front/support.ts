import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildPayload } from "../../../board/build/index.js";
import { resolveSetup, type SetupOptions } from "../../../board/config/resolve.js";

export const BIN = fileURLToPath(new URL("../../../bin/quadcade.js", import.meta.url));
export const FRESH = { seed: 1, scores: {} };

export const build = (options: SetupOptions = {}) => buildPayload(resolveSetup(options));

/** Pass `afterAll` or `onTestFinished`, to say when it is removed. */
export function scratchFolder(later: (cleanUp: () => void) => void) {
  const folder = mkdtempSync(join(tmpdir(), "quadcade-"));
  later(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A game in which each press scores 1, shows its button and beeps at 1000 Hz plus its number. */
export function writeTally(parent: string, { onPress = "", title = "Tally" } = {}) {
  const folder = join(parent, "tally");
  mkdirSync(folder, { recursive: true });
  const info = {
    title,
    modes: [{ name: "Count" }],
    help: ["Press."],
    width: 8,
    height: 4,
    field: {
      kind: "tiles",
      tiles: { X: { lcd: Array(4).fill("#####"), sprite: Array(4).fill("####") } },
    },
  };
  writeFileSync(join(folder, "game.ts"), `export default ${JSON.stringify(info)};\n`);
  writeFileSync(
    join(folder, "rules.ts"),
    `import { addScore, cellAt, put, tone } from "quadcade/game";
export function start(): void {}
export function draw(): void {}
export function step(): void {}
export function press(button: number): void {
  ${onPress}
  tone(1000 + button, 10);
  addScore(1);
  for (let x = 1; x <= 4; x++) put(cellAt(x, 0), x === button ? "X" : " ");
}
`,
  );
  return folder;
}
