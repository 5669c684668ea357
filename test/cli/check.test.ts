import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { expect, test, vi } from "vitest";
import { boardById } from "../../board/profiles/index.js";
import { register } from "../../cli/commands/check.js";
import { Costs } from "../../sim/check/costs.js";
import { verdictOf } from "../../sim/check/report.js";
import { gameOf, rulesWith } from "../board/build/support.js";

const pathOf = (name: string) => fileURLToPath(new URL(`../sim/${name}`, import.meta.url));

async function check(...args: string[]) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  register(program);
  const refusal = await program.parseAsync(["check", ...args], { from: "user" }).then(
    () => undefined,
    (error) => error.message,
  );
  return { text: log.mock.calls.join("\n"), refusal };
}

const FIGURES = String.raw` +1\d\.\d of 64\.7 KB +\d+ of \d+ ms +\d+ of \d+ ms`;

test("it reports a game that runs, and fails for one that does not, with the line", async () => {
  const { text, refusal } = await check("--games", `${pathOf("faulty")},snake`, "--seconds", "4");
  expect(text).toMatch(/^Storage: \d+\.\d of 48\.0 KB$/m);
  expect(text).toMatch(new RegExp(`^snake${FIGURES}`, "m"));
  expect(text).toMatch(/^faulty: Error: Can't read .*\n +at .*faults\.ts:\d+/m);
  expect(refusal).toBe("faulty would not run on the Espruino Pico.");
});

test("it times what a press leaves to unlessChord", async () => {
  const slow = "() => { for (let i = 0; i < 500; i++) api.random(2); }";
  const rules = rulesWith(`export function press() { api.unlessChord(${slow}); }`);
  const { text } = await check("--games", gameOf({ "rules.ts": rules }).games[0], "--seconds", "4");
  expect(Number(/^mine .* (\d+) ms$/m.exec(text)![1])).toBeGreaterThan(100);
});

test("it warns of calls that lose RAM for good, with the line", async () => {
  const rules = rulesWith(`const down = (depth: number): number => depth && down(depth - 1) + 1;
    export function start() { api.addScore(down(20 + api.random(2))); }`);
  const { text } = await check("--games", gameOf({ "rules.ts": rules }).games[0], "--seconds", "4");
  expect(text).toMatch(/RAM is lost: Espruino never frees .*rules\.ts:1\)/);
});

test("it plays a replay", async () => {
  const { text, refusal } = await check("--replay", pathOf("replay/version-2.json"));
  expect(refusal).toBeUndefined();
  expect(text).toMatch(new RegExp(`^replay${FIGURES}`, "m"));
});

test.each([
  [["--seconds", "0"], "from 1 to 3600"],
  [["--replay", "nothing.json"], "nothing.json"],
  [["--replay", "run.json", "--games", "snake"], "Leave out --games"],
  [["--firmware", "nothing.bin"], "nothing.bin"],
])("it refuses %j", async (args, words) => {
  expect((await check(...args)).refusal).toContain(words);
});

test.each([
  [[40, 40, 45], 800, { warnings: [] }],
  [[40, 40, 90], 800, { warnings: [expect.stringContaining("1 of 3 steps")] }],
  [[40], 4700, { warnings: [expect.stringContaining("nearly full")] }],
  [[40, 120, 130], 800, { failure: expect.stringContaining("120 of 50 ms"), warnings: [] }],
])("steps of %j ms in 50, with %i blocks, get their verdict", (times, blocks, verdict) => {
  const costs = new Costs();
  costs.steps.push(...times.map((ms) => ({ ms, paceMs: 50 })));
  costs.listeners.onRam({ least: blocks, likely: blocks });
  expect(verdictOf({ name: "game", costs }, boardById("pico"))).toEqual(verdict);
});
