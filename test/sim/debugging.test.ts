// What a user learns of a game that goes wrong: its log, the line, and that RAM ran out.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { powerOn } from "quadcade/sim";
import { expect, test, vi } from "vitest";
import { buildPayload } from "../../board/build/index.js";
import { resolveSetup } from "../../board/config/resolve.js";
import { bootBoard, type WiredBoard } from "../../sim/board.js";
import { bootFirmware } from "../../sim/emulator/board.js";
import { Machine } from "../../sim/front/machine.js";
import { reportOf } from "../../sim/stack.js";
import { gameOf, rulesWith } from "../board/build/support.js";
import { firmware, onFirmware } from "../emulator/support.js";
import { FAULTS } from "./faulty/faults.js";

const FOLDER = fileURLToPath(new URL("faulty", import.meta.url));
const OPTIONS = { games: [FOLDER], seed: 1 };
const build = (extras = {}, options = {}) =>
  buildPayload(resolveSetup({ ...OPTIONS, ...options }), extras);
const payload = await build({ keepsLogs: true });

/** The line that ends in this comment. */
function place(comment: string, file = "rules.ts") {
  const lines = readFileSync(`${FOLDER}/${file}`, "utf8").split("\n");
  return `faulty/${file}:${lines.findIndex((line) => line.endsWith(`; // ${comment}`)) + 1}`;
}

function play<Played extends Pick<WiredBoard, "tap" | "advance">>(
  board: Played,
  fault: string,
  ms = 1000,
) {
  for (const button of [4, 4, ...new Array(FAULTS.indexOf(fault)).fill(3), 4]) {
    board.tap(button);
    board.advance(150);
  }
  board.advance(3000 + ms);
  return board;
}

/** The steps that a game makes before RAM runs out. */
function stepsToFill(board: WiredBoard, fault: string) {
  expect(() => play(board, fault, 60_000)).toThrow("RAM ran out");
  return board.score();
}

const LOG = ['step number 0 {"at":[1,2]}', 'step number 1 {"at":[1,2]}', "careful"];

test("a test prints the log, and can read it", async () => {
  const printed = vi.spyOn(console, "log").mockImplementation(() => {});
  const log = play(await powerOn(OPTIONS), "log").log();
  expect(log.slice(0, 3)).toEqual(LOG);
  expect(printed.mock.calls.flat()).toEqual(log);
});

test("a flashed build has no log, and plays the same in the same time", async () => {
  const flashed = await build();
  expect(flashed.files.map(({ code }) => code).join()).not.toMatch(/console|step number|careful/);
  const [quiet, loud] = [flashed, payload].map((built) => play(bootBoard(built), "log"));
  expect(quiet.log()).toEqual([]);
  expect([quiet.score(), quiet.now]).toEqual([loud.score(), loud.now]);
});

test.each([
  ["index", "Can't read property 'length' of undefined", place("index", "faults.ts")],
  ["throw", "on purpose", place("throw")],
  ["draw", "not found", place("draw")],
  ["loop", "endless loop", place("loop")],
  ...["arrays", "start", "local", "huge"].map((fault) => [fault, "RAM ran out", place(fault)]),
  ["text", "RAM ran out", place("text")],
  ...["objects", "strings", "bytes", "closures", "instances"].map((fault) => [
    fault,
    "RAM ran out",
    place("leak"),
  ]),
])("the fault %s throws %j at %s", (fault, words, line) => {
  const stack = expect.stringMatching(new RegExp(`^.*${words}.*\n +at .*${line}:`));
  expect(() => play(bootBoard(payload), fault, 60_000)).toThrow(expect.objectContaining({ stack }));
});

test("a collected error keeps its own message, and its stack has each of the user's calls", () => {
  const [error] = play(bootBoard(payload, { allowErrors: true }), "index").errors();
  expect(error.message).toBe("Can't read property 'length' of undefined");
  expect(error.stack!.match(/faulty\/.*?:\d+/g)).toEqual([
    place("index", "faults.ts"),
    place("calls index"),
  ]);
});

async function stackOfOwnError(boot: typeof bootBoard) {
  const rules = rulesWith(`class Oops extends Error { name = "Oops"; }
    function fail() {
      throw new Oops("on purpose");
    }
    export function step() { try { fail(); } finally { api.addScore(1); } }`);
  const board = boot(await build({}, gameOf({ "rules.ts": rules })), { allowErrors: true });
  board.advance(1500);
  return board.errors()[0].stack;
}

test("an error of the game's own class keeps its name and its line through a finally", async () => {
  expect(await stackOfOwnError(bootBoard)).toMatch(/^Oops: on purpose\n +at .*rules\.ts:3:/);
});

test("a player's machine hears the log and the line", () => {
  const heard: string[] = [];
  const machine = new Machine(
    payload,
    { seed: 1, scores: {} },
    { onError: (error) => heard.push(reportOf(error)), onLog: (line) => heard.push(line) },
  );
  machine.runUntil(200);
  play(machine.board, "log", 200);
  machine.board.restart();
  machine.board.advance(200);
  play(machine.board, "throw");
  machine.runUntil(machine.now + 1);
  expect(heard[0]).toBe(LOG[0]);
  expect(heard.at(-1)).toMatch(new RegExp(`^Error: on purpose\n +at .*${place("throw")}:\\d+$`));
});

test("shared values and garbage do not fill RAM, but the limit is the chosen board's", async () => {
  expect(play(bootBoard(payload), "fits", 2000).score()).toBeGreaterThan(15);
  const smaller = await build({ keepsLogs: true }, { board: "mdbt42q" });
  expect(() => play(bootBoard(smaller), "fits")).toThrow(/MDBT42Q.* has 37.5 KB/);
});

test("a test that calls the rules itself is told to use powerOn", async () => {
  const rules = await import("./faulty/rules.js");
  expect(() => rules.start()).toThrow(/^random\(\) works only on a board.*powerOn/);
});

onFirmware("on the firmware", () => {
  const boot = (options = {}) => bootFirmware(payload, firmware(), options);

  test("the log and an error's line are the fast engine's", () => {
    expect(play(boot(), "log").log().slice(0, 3)).toEqual(LOG);
    const [error] = play(boot({ allowErrors: true }), "index").errors();
    expect(error.stack!.split("\n")[1]).toContain(place("index", "faults.ts"));
  });

  test("an error of the game's own class has its name and its line", async () => {
    const stack = await stackOfOwnError((built, options) =>
      bootFirmware(built, firmware(), options),
    );
    expect(stack).toMatch(/Oops: on purpose\n[^]*rules\.ts:3:/);
  });

  test.each(["objects", "strings", "bytes", "closures", "instances"])(
    "%s fill RAM no later than on the fast engine, and at most a fifth sooner",
    (fault) => {
      const [exact, fast] = [boot(), bootBoard(payload)].map((board) => stepsToFill(board, fault));
      expect(fast).toBeGreaterThanOrEqual(exact);
      expect(fast).toBeLessThanOrEqual(exact * 1.2);
    },
  );

  test("the game that fits does fit", () => {
    // Its start alone takes most of a second on the chip.
    expect(play(boot(), "fits", 3000).score()).toBeGreaterThan(3);
  });

  test("the display says that RAM ran out, each time, and the console goes on", () => {
    const board = boot({ hearsErrors: false });
    for (const fault of ["arrays", "start"]) {
      play(board, fault, 0);
      board.advanceUntil(() => board.words() === "Out of memory", 10_000);
      board.advance(1000);
      board.tap(4);
      board.advanceUntil(() => board.words().includes(">Faulty"), 1000);
      board.tap(1);
      board.advance(300);
    }
  });
});
