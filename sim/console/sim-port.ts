// `--port sim`: a simulated board of each kind, whose Storage lasts from one command to the next.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { UserError } from "../../board/errors.js";
import { BOOT_FILE } from "../../board/protocol/layout.js";
import type { Transport } from "../../board/protocol/transport.js";
import type { Setup } from "../../board/setup.js";
import { writeWhole } from "../../board/whole-file.js";
import { bootBoard, type BoardStorage, type Workbench, type WorkbenchOptions } from "../board.js";
import { simTransport } from "./transport.js";

const Saved = z.object({
  files: z.record(z.string(), z.string()),
  erasedBytes: z.number().min(0).optional(),
});

/** A board that is wired as `setup` says, and boots from whatever its storage holds. */
export function bareBoard(setup: Setup, options: WorkbenchOptions = {}): Workbench {
  const nothing = { setup, version: "", files: [], scores: [], scoreLogBytes: 0, notes: [] };
  return bootBoard(nothing, { allowErrors: true, ...options, install: false });
}

function load(path: string): BoardStorage | undefined {
  try {
    return existsSync(path) ? Saved.parse(JSON.parse(readFileSync(path, "utf8"))) : undefined;
  } catch {
    throw new UserError(`The simulated board's Storage cannot be read. Delete ${path}.`);
  }
}

function save(path: string, storage: BoardStorage): void {
  try {
    writeWhole(path, JSON.stringify(storage));
  } catch (error) {
    throw new UserError(
      `The simulated board cannot be saved in ${path} (${(error as NodeJS.ErrnoException).code}). ` +
        "Set XDG_STATE_HOME to a folder that you can write to.",
    );
  }
}

export function openSimPort(setup: Setup, stateFolder: string): Transport & { board: Workbench } {
  const path = join(stateFolder, "sim-port", `${setup.board.id}.json`);
  // The last flash may have been for other wiring. A chip that refuses that console must not end
  // the command, so the boot file is held back until faults can be caught.
  const { files: { [BOOT_FILE]: boot, ...files } = {}, erasedBytes } = load(path) ?? {};
  const board = bareBoard(setup, { storage: { files, erasedBytes } });
  const onFault = (error: unknown): void => board.port.print(`Uncaught ${String(error)}\r\n`);
  const transport = simTransport("sim", board, { onFault });
  const putBack = `require("Storage").write("${BOOT_FILE}",${JSON.stringify(boot)})`;
  if (boot) board.evaluate(`${putBack};setTimeout(function(){load()},0)`);
  return {
    ...transport,
    board,
    async close() {
      await transport.close();
      save(path, board.powerOff());
    },
  };
}
