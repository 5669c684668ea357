import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { PAUSE_CHORD } from "../../../sim/front/controls.js";
import { Machine } from "../../../sim/front/machine.js";
import { KeyQueue } from "../../../sim/terminal/key-queue.js";
import type { Button } from "../../../sim/types.js";
import { build, FRESH, scratchFolder, writeTally } from "../front/support.js";

const games = [writeTally(scratchFolder(afterAll))];

describe.each([{ display: "lcd2004" }, { board: "linux" }])("%o", async (options) => {
  const payload = await build({ ...options, games, start: "tally" });

  /** Types each key after its gap, and gives the machine a moment after the last. */
  function type(keys: [gapMs: number, buttons: Button[]][], restMs: number) {
    const machine = new Machine(payload, FRESH, { isStrict: true });
    const queue = new KeyQueue(machine);
    let time = 300;
    for (const [gapMs, buttons] of keys) {
      queue.runUntil((time += gapMs));
      queue.add(buttons);
    }
    queue.runUntil(time + restMs);
    return machine.board.text().join("\n");
  }
  const score = (screen: string) => Number(/\d+/.exec(screen)?.[0]);

  test("every key counts once, however fast, and none makes the pause chord", () => {
    const key = fc.tuple(fc.nat(90), fc.constantFrom<Button[]>([1], [2], [3], [4]));
    fc.assert(
      fc.property(fc.array(key, { minLength: 1, maxLength: 25, size: "max" }), (keys) => {
        const screen = type(keys, 2500);
        expect(screen).not.toContain("Continue");
        expect(score(screen)).toBe(keys.length);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test.each([25, 33, 40])("the game keeps up with a key that repeats each %i ms", (gapMs) => {
    expect(score(type(Array(150).fill([gapMs, [4]]), 50))).toBe(150);
  });

  test("the pause key pauses, and the keys typed with it count", () => {
    expect(
      type(
        [
          [0, [4]],
          [0, PAUSE_CHORD],
          [0, [3]],
        ],
        400,
      ),
    ).toContain(">Replay");
  });
});
