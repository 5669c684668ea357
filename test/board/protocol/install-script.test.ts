import { parse } from "acorn";
import { expect, test } from "vitest";
import { installScript } from "../../../board/protocol/install-script.js";
import { recordOf } from "../../../board/protocol/layout.js";
import type { Workbench } from "../../../sim/board.js";
import { simTransport } from "../../../sim/console/transport.js";
import { fakePayload } from "../support/payloads.js";
import { boardWith, filesOf, scoreLog } from "../support/rig.js";

const options = { modules: [..."abcde"], same: [], bytes: 3700, setup: { board: "original" } };
const old = fakePayload("1", { ...options, modules: [..."abcdx"] });
const next = fakePayload("2", options);
const script = installScript(next);
const KEPT = { "qc.1a": scoreLog([[7, 120]]), notes: "mine" };

/** As the IDE does it: a reset, and then the text with echo off. Returns what the board printed. */
async function send(board: Workbench, text: string): Promise<string> {
  const port = simTransport("sim", board);
  board.reset();
  const before = board.consoleOutput().length;
  await port.write(`\x10echo(0)\n${text}`);
  await port.close();
  board.advance(1000);
  return board.consoleOutput().slice(before);
}

test("it is ES5 in short statements, and requires nothing that the IDE would download", () => {
  const { body } = parse(script, { ecmaVersion: 5 });
  expect(Math.max(...body.map(({ start, end }) => end - start))).toBeLessThan(1200);
  expect(script.match(/require\([^)]*\)/g)).toEqual(['require("Storage")']);
  expect(script).toMatch(/^[ -~\n]+$/);
});

test("it upgrades a full Original, keeps scores and other files, and starts the console", async () => {
  const board = boardWith(old.setup, { files: { ...filesOf(old), ...KEPT } });
  expect(await send(board, script)).toContain("running 2:2,2,2,2,2");
  expect(board.storage().files).toEqual({
    ...filesOf(next),
    ...KEPT,
    "qc._files": recordOf(next).content,
  });
});

test.each([
  ["another board", "pico", {}, /for ESPRUINOBOARD, and the board is PICO_R1_3/],
  ["too little room", "original", { big: "x".repeat(9000) }, /needs \d+ bytes .* 11448 are free/],
  ["another program", "original", { ".bootcde": "1" }, /set REPLACE to true/],
  ["a saved image", "original", { ".varimg": "1" }, /set REPLACE to true/],
  [
    "the Flash target",
    "original",
    { ".bootcde": `//${script.slice(0, 900).replaceAll("\n", " ")}` },
    /Choose RAM/,
  ],
])("it refuses %s, and writes nothing", async (_, id, files, message) => {
  const board = boardWith(fakePayload("0", { setup: { board: id } }).setup, { files });
  expect(await send(board, script)).toMatch(message);
  expect(board.stats().storageWrites).toBe(0);
});

test("with REPLACE it erases another program", async () => {
  const board = boardWith(old.setup, { files: { ".bootrst": "1", ".bootcde": "2" } });
  expect(await send(board, script.replace("REPLACE = false", "REPLACE = true"))).toContain(
    "running 2",
  );
});

test("a lost line, or a cut, leaves a message and no mix", async () => {
  const lost = script.replace(/^qcInstall\.write\(2,384,.*\n/m, "");
  for (const text of [lost, script.slice(0, 15_000)]) {
    const board = boardWith(old.setup, { files: { ...filesOf(old), ...KEPT } });
    expect((await send(board, text)).includes("qc.c was damaged")).toBe(text === lost);
    expect(boardWith(old.setup, board.storage()).consoleOutput()).toContain("not fully installed");
  }
});
