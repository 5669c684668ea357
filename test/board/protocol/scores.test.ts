import { expect, test } from "vitest";
import { resolveSetup } from "../../../board/config/resolve.js";
import { decodeScores, readScores, resetScores } from "../../../board/protocol/scores.js";
import { surveyStorage } from "../../../board/protocol/storage.js";
import { simTransport } from "../../../sim/console/transport.js";
import { boardWith, onBoard, scoreLog } from "../support/rig.js";

const setup = resolveSetup();

test("a key's value is the greatest in either log", () => {
  const logs = [
    scoreLog([
      [7, 10],
      [7, 90_000],
      [40_000, 3],
    ]),
    scoreLog([
      [7, 50],
      [0, 1],
    ]),
  ];
  expect(decodeScores(logs)).toEqual(
    new Map([
      [7, 90_000],
      [40_000, 3],
      [0, 1],
    ]),
  );
});

test("a record that is torn at any byte is skipped, and the next is read", () => {
  const log = scoreLog([
    [7, 10],
    [7, 20],
    [8, 5],
  ]);
  for (let written = 1; written < 8; written++) {
    const torn = log.slice(0, 8 + written).padEnd(16, "\xff") + log.slice(16);
    expect(decodeScores([torn])).toEqual(
      new Map([
        [7, 10],
        [8, 5],
      ]),
    );
  }
});

test("the log ends at the first unwritten record, or at its last whole one", () => {
  expect(decodeScores(["\xff".repeat(8) + scoreLog([[7, 10]]), "abc"]).size).toBe(0);
});

test.each([true, false])(
  "a reset keeps the sound setting (off: %s) and other files",
  async (off) => {
    const files = {
      "qc.1a": scoreLog([[7, 10]]),
      "qc.1b": scoreLog([[0, off ? 3 : 2]]),
      notes: "x",
    };
    const board = boardWith(setup, { files });
    await onBoard(simTransport("sim", board), setup, async ({ link }) => {
      const survey = await surveyStorage(link);
      expect((await readScores(link, survey)).get(7)).toBe(10);
      await resetScores(link, survey, off);
    });
    expect(board.storage().files).toEqual({
      notes: "x",
      ...(off && { "qc.1a": scoreLog([[0, 1]]) }),
    });
  },
);

test("scores in a later format are not misread", async () => {
  const board = boardWith(setup, { files: { "qc.2a": "?" } });
  const read = onBoard(simTransport("sim", board), setup, async ({ link }) =>
    readScores(link, await surveyStorage(link)),
  );
  await expect(read).rejects.toThrow("a later release");
});
