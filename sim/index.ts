// quadcade/sim: the console on a simulated board, for tests.

import { buildPayload } from "../board/build/index.js";
import { resolveSetup, type SetupOptions } from "../board/config/resolve.js";
import { bootBoard } from "./board.js";
import type { Board, BootOptions } from "./types.js";

export { replay } from "./replay/replay.js";
export type { Board, BoardStorage, Button, Tone } from "./types.js";

/** Every key of quadcade.json, with `seed`, `start`, `storage` and `allowErrors`. */
export type PowerOnOptions = SetupOptions & BootOptions;

/** Builds the console and boots it. It has drawn its first screen when this resolves. */
export async function powerOn(options: PowerOnOptions = {}): Promise<Board> {
  const { storage, allowErrors, ...setupOptions } = options;
  return bootBoard(await buildPayload(resolveSetup(setupOptions)), { storage, allowErrors });
}
