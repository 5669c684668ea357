import { buildPayload } from "../../board/build/index.js";
import { printable } from "../../board/config/messages.js";
import { UserError } from "../../board/errors.js";
import type { Payload } from "../../board/payload.js";
import { readTextFile } from "../../board/text-file.js";
import { checkOutput, writeOutput } from "../front/output.js";
import { FORMAT, parseReplay, type Replay, replayText } from "./format.js";
import { setupOf } from "./options.js";
import { matched } from "./match.js";

const LIMIT_KB = 32 * 1024;

export interface OpenReplay {
  payload: Payload;
  replay: Replay;
}

export function readReplay(path: string): Replay {
  return parseReplay(readTextFile(path, "replay", LIMIT_KB), path);
}

/** Builds a replay's console and checks that the two match. `known` are more games and songs. */
export async function openReplay(path: string, known?: string[]): Promise<OpenReplay> {
  const recorded = readReplay(path);
  try {
    const payload = await buildPayload(setupOf(recorded.options, path, known));
    return { payload, replay: matched(payload, recorded) };
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`${printable(path)}: ${error.message}`)
      : error;
  }
}

export function checkReplayTarget(path: string): void {
  checkOutput(path, "a replay", FORMAT);
}

export function writeReplay(path: string, replay: Replay): void {
  writeOutput(path, replayText(replay));
}
