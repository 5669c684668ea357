import { afterAll, expect, test } from "vitest";
import { noteName } from "../../../sim/front/controls.js";
import { Machine } from "../../../sim/front/machine.js";
import type { Scores } from "../../../sim/front/scores.js";
import { build, FRESH, scratchFolder, writeTally } from "./support.js";

const onPress = `if (button === 2) throw new Error("ouch");
  if (button === 3) while (button) button = 3;`;
const faulty = writeTally(scratchFolder(afterAll), { onPress });
const screen = (machine: Machine) => machine.board.text().join("\n");

function tap(machine: Machine, button: 1 | 2 | 3 | 4, thenMs = 200) {
  machine.press([button], 30);
  machine.runUntil(machine.now + thenMs);
}

test("a game's error shows on the display, and the menu comes back", async () => {
  const errors: string[] = [];
  const payload = await build({ games: [faulty], start: "tally" });
  const machine = new Machine(payload, FRESH, { onError: ({ message }) => errors.push(message) });
  machine.runUntil(300);
  tap(machine, 2, 600);
  expect(screen(machine)).toContain("ouch");
  expect(errors).toEqual(["ouch"]);
  tap(machine, 4);
  expect(screen(machine)).toContain(">Tally");
});

test("an endless loop stops the board in silence, and a press restarts it", async () => {
  const machine = new Machine(await build({ games: [faulty], start: "tally" }), FRESH);
  machine.runUntil(300);
  machine.press([4], 30);
  expect(machine.note).toBe(1004);
  tap(machine, 3);
  expect(machine.fault?.message).toContain("endless loop in qc.tally");
  expect(machine.note).toBe(0);
  tap(machine, 1, 300);
  expect(machine.fault).toBeUndefined();
  machine.press([1], 30);
  expect(machine.note).toBe(1001);
});

test("the console reads the scores that it is given, and reports a new one", async () => {
  const payload = await build({ start: "snake", seed: 1 });
  const [{ key }] = payload.scores;
  let saved: Scores | undefined;
  const start = { seed: 1, scores: { [key]: 1234, 7: 5 } };
  const machine = new Machine(payload, start, { onScores: (scores) => (saved = scores) });
  machine.runUntil(6000);
  expect(screen(machine)).toContain("Best 1234");
  for (const button of [4, 1, 2, 2, 4] as const) tap(machine, button);
  expect(screen(machine)).toContain(">Sound: off");
  expect(saved).toEqual({ 0: 1, [key]: 1234 });
});

test("two clicks in one instant both count", async () => {
  const machine = new Machine(await build(), FRESH);
  machine.runUntil(300);
  tap(machine, 4);
  for (let click = 0; click < 2; click++) {
    machine.press([3]);
    machine.release(3);
  }
  machine.runUntil(1000);
  expect(screen(machine)).toContain(">Centipede");
});

test("a pitch is named by the nearest note", () => {
  expect([440, 261.6, 495, 733].map(noteName)).toEqual([
    "A4 440 Hz",
    "C4 262 Hz",
    "B4 495 Hz",
    "F#5 733 Hz",
  ]);
});
