import { expect, test } from "vitest";
import { buildPayload } from "../../../board/build/index.js";
import { resolveSetup } from "../../../board/config/resolve.js";
import { bareBoard } from "../../../sim/console/sim-port.js";
import { simTransport } from "../../../sim/console/transport.js";
import { cutAfter, filesOf, flash, scoreLog, scratchFolder } from "../support/rig.js";

test("the real console is upgraded on an Original, wherever the first try is cut", async () => {
  const old = await buildPayload(resolveSetup({ board: "original", seed: 1 }));
  const next = await buildPayload(resolveSetup({ board: "original", seed: 2 }));
  const scores = { "qc.1a": scoreLog([[old.scores[0].key, 12]], old.scoreLogBytes) };
  const powerOn = (files: Record<string, string>) =>
    bareBoard(old.setup, { storage: { files }, bootMs: 400 });
  const whole = cutAfter(simTransport("sim", powerOn({ ...filesOf(old), ...scores })), Infinity);
  await flash(whole, next);

  const stateFolder = scratchFolder();
  const seen = new Set<unknown>();
  for (let point = 1; point <= 20; point++) {
    const board = powerOn({ ...filesOf(old), ...scores });
    const cut = cutAfter(simTransport("sim", board), Math.floor((whole.sent() * point) / 20));
    await expect(flash(cut, next, { stateFolder })).rejects.toThrow("disconnected");
    const after = powerOn(board.storage().files);
    seen.add(after.evaluate("global.QC&&QC.version") ?? after.consoleOutput().trim());
    await flash(simTransport("sim", after), next, { stateFolder });
    after.advance(400);
    expect(after.errors()).toEqual([]);
    expect(after.text().join()).toMatch(/quadcade/i);
    expect(after.storage().files).toMatchObject({ ...filesOf(next), ...scores });
  }
  const message = "Quadcade is not fully installed. Flash it again.";
  expect([...seen]).toEqual([old.version, message, next.version]);
});
