// The protocol against Espruino's Linux target on a pseudo-terminal, with a stand-in console.
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { installScript } from "../../../board/protocol/install-script.js";
import { uninstall } from "../../../board/protocol/uninstall.js";
import { fakePayload } from "../support/payloads.js";
import { HAS_REAL_BOARD } from "../support/pty.js";
import { realBoard } from "../support/real-board.js";
import { cutAfter, filesOf, flash, noisy, onBoard, scoreLog } from "../support/rig.js";

const options = { bytes: 900, setup: { board: "linux" } };
const v1 = fakePayload("1", options);
const v2 = fakePayload("2", { ...options, modules: ["a", "c", "d"] });
const KEPT = { "qc.1a": scoreLog([[7, 120]]), notes: "mine" };
const UPGRADED = { ...filesOf(v2), ...KEPT, "qc._files": expect.any(String) };
const BOOTS = /running 1:1,1,same\r|running 2:2,same,2\r|not fully installed/;

describe.skipIf(!HAS_REAL_BOARD)("on the real interpreter (needs ESPRUINO_BIN and socat)", () => {
  test("a first flash, a second that sends no file, an upgrade that keeps scores, and an uninstall", async () => {
    const board = await realBoard(KEPT);
    expect(await flash(await board.open(), v1)).toHaveLength(5);
    expect(await flash(await board.open(), v1)).toEqual([]);
    expect(await flash(await board.open(), v2)).toEqual(["qc.a", "qc.d", "qc.main", ".bootcde"]);
    expect(await board.powerCycle()).toContain("running 2:2,same,2");
    expect(await board.files()).toEqual(UPGRADED);
    await onBoard(await board.open(), v2.setup, (open) =>
      uninstall(open, { keeper: open.keeper, confirmEraseScores: async () => {} }),
    );
    expect(await board.files()).toEqual({ notes: "mine" });
  });

  test("install.js upgrades a board, and keeps scores", async () => {
    const board = await realBoard({ ...filesOf(v1), ...KEPT });
    await board.type("\x03", /<- /);
    await board.type("\x10reset();\n", /espruino\.com/);
    expect(await board.type(installScript(v2), BOOTS)).toContain("running 2:2,same,2");
    expect(await board.files()).toEqual(UPGRADED);
  });

  test("an image from save() is backed up, and runs again after an uninstall", async () => {
    const board = await realBoard();
    const stateFolder = board.folder;
    await board.type('function onInit(){print("the"+"irs")};save()\n', /theirs/);
    await flash(await board.open(), v1, { stateFolder });
    expect(await board.powerCycle()).not.toContain("theirs");
    const remove = { confirmEraseScores: async () => {} };
    await onBoard(
      await board.open(),
      v1.setup,
      (open) => uninstall(open, { ...remove, keeper: open.keeper }),
      stateFolder,
    );
    expect(await board.powerCycle()).toContain("theirs");
  });

  test.each([
    [".bootcde", "while(1);"],
    [".bootrst", "while(1);"],
    [".bootrst", 'setInterval(function(){print("tick")},20)'],
    [".boot0", "setInterval(function(){while(1);},300)"],
  ])("a board whose %s is %s is flashed", async (name, code) => {
    const board = await realBoard({ [name]: code });
    await flash(await board.open(), v1);
    expect(await board.powerCycle()).toContain("running 1:1,1,same");
  });

  test("full Storage is compacted, or refused if that cannot be enough", async () => {
    const board = await realBoard({ ...filesOf(v1), ...KEPT });
    const fill = (code: string) =>
      board
        .open()
        .then((port) =>
          onBoard(port, v1.setup, ({ link }) => link.run(code, z.unknown(), { doing: "filling" })),
        );
    await fill('S.write("big","x",0,S.getFree()-32-40)');
    await expect(
      flash(await board.open(), fakePayload("2", { ...options, bytes: 2000 })),
    ).rejects.toThrow(/needs \d+ bytes/);
    await fill('S.erase("big")');
    await flash(await board.open(), v2);
    expect(await board.files()).toEqual(UPGRADED);
  });

  test.each([900, 1800, 2900, 3800, 4900, 5400])(
    "an upgrade cut after %i bytes is no mix, and is mended",
    async (limit) => {
      const board = await realBoard({ ...filesOf(v1), ...KEPT });
      await expect(flash(cutAfter(await board.open(), limit), v2)).rejects.toThrow("disconnected");
      // Half of the boards keep their power, and so the broken line in their input.
      if (limit % 1000 === 900) expect(await board.powerCycle()).toMatch(BOOTS);
      await flash(await board.open(), v2);
      expect(await board.files()).toEqual(UPGRADED);
    },
  );

  test.each([1, 2])(
    "an upgrade gets through a link that spoils a byte in 1500 (%i)",
    async (seed) => {
      const board = await realBoard({ ...filesOf(v1), ...KEPT });
      // Unlike a board, the Linux target quits on these two bytes.
      await flash(noisy(await board.open(), 1500, seed, "\x03\x04"), v2);
      expect(await board.files()).toEqual(UPGRADED);
    },
  );
});
