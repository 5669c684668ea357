import type { Command } from "commander";
import { loadConfig } from "../../board/config/load.js";
import { printable } from "../../board/config/messages.js";
import { UserError } from "../../board/errors.js";
import { checkOutput, writeOutput } from "../../sim/front/output.js";

interface ReplayFlags {
  gif?: string;
  mute?: boolean;
  config?: string;
}

/** A replay has its own options, so a broken config matters only if it was asked for. */
function gamesAndSongs(config?: string): string[] {
  try {
    const { games, songs } = loadConfig({ config }).setup;
    return [...games.flatMap(({ folder }) => folder ?? []), ...songs];
  } catch (error) {
    if (config === undefined && error instanceof UserError) return [];
    throw error;
  }
}

export function register(program: Command): void {
  program
    .command("replay")
    .description("play a recorded run again, or turn it into a GIF")
    .argument("<file>", "a file from quadcade play --record")
    .option("--gif <file>", "write an animated GIF instead")
    .option("--mute", "start without sound")
    .option("--config <file>", "a config that lists the replay's own games and songs")
    .action(async (file: string, { gif, mute, config }: ReplayFlags) => {
      if (gif !== undefined) checkOutput(gif, "a GIF", "GIF8");
      const { openReplay } = await import("../../sim/replay/file.js");
      const opened = await openReplay(file, gamesAndSongs(config));
      if (gif !== undefined) {
        const { gifOf } = await import("../../sim/replay/gif.js");
        writeOutput(gif, gifOf(opened));
        console.log(`Written to ${printable(gif)}`);
      } else if (process.stdin.isTTY && process.stdout.isTTY) {
        const { showReplay } = await import("../../sim/terminal/show-replay.js");
        await showReplay(opened, mute);
      } else {
        console.log(`${printable(file)} matches its game. Watch it in a terminal, or add --gif.`);
      }
    });
}
