// The flasher against Espruino's own firmware, through its UART at 9600 baud.
import { expect, test } from "vitest";
import { examine } from "../../../board/protocol/examine.js";
import { startSelfTest } from "../../../board/protocol/self-test.js";
import { bootFirmware } from "../../../sim/emulator/board.js";
import { emulatorTransport } from "../../../sim/emulator/transport.js";
import { firmware, onFirmware, payloadFor } from "../../emulator/support.js";
import { fakePayload } from "../support/payloads.js";
import { filesOf, flash, onBoard } from "../support/rig.js";

onFirmware("flashing", () => {
  test("the console is written, skipped the second time, found whole, and starts at power-on", async () => {
    const payload = await payloadFor({ games: ["snake"] });
    const board = bootFirmware(payload, firmware(), { install: false });
    expect(await flash(emulatorTransport("sim", board), payload)).toHaveLength(
      payload.files.length,
    );
    expect(await flash(emulatorTransport("sim", board), payload)).toEqual([]);

    await onBoard(emulatorTransport("sim", board), payload.setup, async (open) => {
      const { findings, canSelfTest } = await examine(open, payload);
      expect(findings.filter(({ fix }) => fix)).toEqual([]);
      expect(canSelfTest && (await startSelfTest(open.link.wire))).toBe(true);
    });
    board.advance(200);
    expect(board.text()[0]).toContain("F top left");

    const storage = board.powerOff();
    expect(storage.files).toMatchObject(filesOf(payload));
    const again = bootFirmware(payload, firmware(), { install: false, storage });
    expect(again.text()[0]).toContain("QUADCADE");
  });

  test("a console on colour LEDs is seen to start, and opens its self-test while it scrolls", async () => {
    const payload = await payloadFor({ display: "ws2812", games: ["snake"] });
    const board = bootFirmware(payload, firmware(), { hearsErrors: false });
    await onBoard(emulatorTransport("sim", board), payload.setup, async (open) => {
      const { findings } = await examine(open, payload);
      expect(findings.filter(({ fix }) => fix)).toEqual([]);
      await open.link.wire.pause(300);
      expect(await startSelfTest(open.link.wire)).toBe(true);
    });
    board.advance(2500);
    expect(board.tones()).toHaveLength(8);
  });

  test.each([
    ["scrolls its welcome", undefined],
    ["plays", "centipede"],
  ])("a console that %s on colour LEDs, and so loses bytes, is replaced", async (_, start) => {
    const running = await payloadFor({ display: "ws2812", start, seed: 1 });
    const payload = fakePayload("1", { bytes: 20, setup: { board: firmware().kind.id } });
    for (const bootMs of [1500, 2700, 4111]) {
      // What is left of a line may throw.
      const board = bootFirmware(running, firmware(), { bootMs, hearsErrors: false });
      await flash(emulatorTransport("sim", board), payload);
      expect(board.storage().files).toMatchObject(filesOf(payload));
    }
  });

  test.for([
    ["hides the built-ins", "function print(){}function reset(){}const load=1;var E=2,btoa=3;"],
    [
      "is in a loop, so that Ctrl-C opens the debugger",
      "setTimeout(function(){for(;;)getTime()},700)",
    ],
  ])("a program that %s is backed up and replaced", async ([, program]) => {
    const payload = fakePayload("1", { bytes: 20, setup: { board: firmware().kind.id } });
    const storage = { files: { ".bootcde": program } };
    const board = bootFirmware(payload, firmware(), { install: false, storage });
    const backups: string[] = [];
    await flash(emulatorTransport("sim", board), payload, {
      onBackup: (_, place) => backups.push(place),
    });
    expect(backups).toHaveLength(1);
    expect(board.storage().files).toMatchObject(filesOf(payload));
  });
});
