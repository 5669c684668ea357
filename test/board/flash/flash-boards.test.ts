import { expect, test, vi } from "vitest";
import { resolveSetup } from "../../../board/config/resolve.js";
import { UserError } from "../../../board/errors.js";
import { flashBoards } from "../../../board/flash/flash-boards.js";
import type { Setup } from "../../../board/setup.js";
import { resultsTable } from "../../../cli/flash-report.js";
import { simTransport } from "../../../sim/console/transport.js";
import { fakePayload } from "../support/payloads.js";
import { boardWith, cutAfter, scratchFolder, scriptedDevice } from "../support/rig.js";

test("a class of thirty is flashed side by side, and one board's fault stops no other", async () => {
  const kinds = ["pico", "wifi", "nucleo-f401re"];
  const boards = Array.from({ length: 30 }, (_, index) =>
    boardWith(resolveSetup({ board: kinds[index % 3] }), {
      files: index > 26 ? { ".bootcde": "1" } : {},
    }),
  );
  const build = vi.fn(async ({ board }: Setup) => fakePayload("1", { setup: { board: board.id } }));
  const writers: string[] = [];
  let asking = 0;
  const results = await flashBoards([...boards.keys()].map(String), {
    async openPort(port) {
      if (port === "3") throw new UserError("3 is busy.");
      if (port === "4") return scriptedDevice(() => "");
      return cutAfter(simTransport(port, boards[Number(port)]), port === "5" ? 4000 : Infinity);
    },
    setupFor: (board) => resolveSetup({ board }),
    stateFolder: scratchFolder(),
    build,
    async confirmReplace(port) {
      expect(++asking).toBe(1);
      await new Promise(setImmediate);
      asking--;
      if (port === "28") throw new UserError("Nothing was changed.");
    },
    onProgress: (port) => writers.push(port),
  });

  expect(build).toHaveBeenCalledTimes(3);
  expect(writers.indexOf("6")).toBeLessThan(writers.lastIndexOf("0"));
  const failed = results.filter((result) => "error" in result).map(({ port }) => port);
  expect(failed).toEqual(["3", "4", "5", "28"]);
  expect(boards.filter((board) => board.consoleOutput().includes("running 1"))).toHaveLength(26);
  const rows = resultsTable(results).split("\n");
  expect(rows).toHaveLength(31);
  expect(rows[2]).toMatch(/^1 +wifi +2v29 +.*started.* 1: 5 of 5 files sent/);
  expect(rows[6]).toMatch(/^5 +nucleo-f401re +2v29 +.*FAILED.*disconnected/);
});
