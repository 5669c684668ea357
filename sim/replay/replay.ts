import type { Board, BootOptions } from "../types.js";
import { openReplay } from "./file.js";
import { Playback } from "./playback.js";

/**
 * Plays a file from `quadcade play --record`, and returns the board as it was at the end. It
 * rejects if the replay no longer matches its game, or with the game's error if that threw.
 */
export async function replay(
  file: string,
  { allowErrors }: Pick<BootOptions, "allowErrors"> = {},
): Promise<Board> {
  const opened = await openReplay(file);
  const playback = new Playback(opened.payload, opened.replay, { isStrict: !allowErrors });
  playback.runUntil(playback.endsAt);
  return playback.machine.board;
}
