// A built payload on the fast engine, with its display, buzzer and buttons. It imports nothing from
// Node, so a browser can run it.

import { displayOf } from "../board/parts/index.js";
import type { Payload } from "../board/payload.js";
import { Interpreter } from "./espruino/interpreter.js";
import { seededRandom } from "./random.js";
import { PIXL_LCD_CONSOLE } from "./espruino/serial.js";
import { installedStorage } from "./installed-storage.js";
import { Journal } from "./journal.js";
import { LEAK_ADVICE } from "./espruino/locks.js";
import { mapStack, withLine } from "./stack.js";
import { wireBoard } from "./wired-board.js";
import type { ConsolePort, Internals, Workbench, WorkbenchOptions } from "./workbench.js";

export type * from "./types.js";
export type * from "./workbench.js";

const BOOT_MS = 200;

export function bootBoard(payload: Payload, options: WorkbenchOptions = {}): Workbench {
  const { setup } = payload;
  const { randomSeed = 1, bootMs = BOOT_MS + (displayOf(payload.setup).extraStartMs ?? 0) } =
    options;
  const journal = new Journal(options);
  const chip = new Interpreter({
    board: setup.board,
    storage: installedStorage(payload, options),
    console: options.consoleOnLcd ? PIXL_LCD_CONSOLE : undefined,
    random: seededRandom(randomSeed),
    onUncaught(error) {
      if (!options.allowErrors) throw error;
      journal.errors.push(error);
    },
    onStack(error, stack, isFatal) {
      mapStack(error, stack, payload);
      if (isFatal) withLine(error);
    },
    onTrace: options.onTrace,
    onCount: options.onRam,
    onLeak(stack) {
      if (!options.onLeak) return;
      const warning = Object.assign(new Error(LEAK_ADVICE), { name: "RAM is lost" });
      mapStack(warning, stack, payload);
      options.onLeak(withLine(warning));
    },
    onLog: (line) => journal.note(line),
  });
  const { flash, serial } = chip;
  chip.timers.clockRate = options.clockRate ?? 1;
  const stats = (): number[] | undefined => chip.peek(payload.statsPath) as number[] | undefined;
  const { board, display } = wireBoard(chip, setup, { ...options, bootMs }, { journal, stats });

  const port: ConsolePort = {
    send: board.type,
    listen(listener) {
      const hear = (bytes: string): void => listener(bytes);
      serial.listeners.add(hear);
      return () => serial.listeners.delete(hear);
    },
    attach: (repl) => void (serial.repl = repl),
    print: (bytes) => serial.print(bytes),
    get isConsole() {
      return serial.isConsole;
    },
    get echo() {
      return serial.echo;
    },
    set echo(on) {
      serial.echo = on;
    },
  };

  const internals: Internals = {
    port,
    edgeLog: () => [...chip.watches.delivered],
    logBus: (on) => void (chip.busLog = on ? (chip.busLog ?? []) : undefined),
    busLog: () => chip.busLog?.splice(0) ?? [],
    stats: () => ({
      timers: chip.timers.count,
      watches: chip.watches.count,
      modules: [...chip.modules.keys()],
      redundantWrites: display.redundantWrites,
      storageWrites: flash.writes,
      compactions: flash.compactions,
      storageFreeBytes: flash.freeBytes,
    }),

    failStorageWrites: (on) => void (flash.failing = on),
    cutPowerAfter: (bytes) => void (flash.bytesUntilCut = bytes),
    evaluate: (code) => chip.evaluate(code),
    reset: () => chip.boot(null),
    load: () => chip.boot(),
  };

  internals.logBus(options.logBus === true);
  board.restart();
  return Object.assign(board, internals);
}
