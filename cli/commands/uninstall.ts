import type { Command } from "commander";
import { addPortOptions, type PortFlags } from "../port-options.js";

async function run(flags: PortFlags): Promise<void> {
  const { requireYes, withBoard } = await import("../connection.js");
  const { uninstall } = await import("../../board/protocol/uninstall.js");
  await withBoard(flags, async (board) => {
    const { port } = board.link;
    const { removed, restored, notRestored } = await uninstall(board, {
      keeper: board.keeper,
      confirmEraseScores: () =>
        requireYes(flags, `The board on ${port} has saved scores.`, "erase them and uninstall"),
    });
    console.log(removed > 0 ? `Removed Quadcade from ${port}.` : `Quadcade is not on ${port}.`);
    if (restored) console.log(`Restored the program that it replaced, from ${restored}`);
    else if (notRestored)
      console.log(`The board has a newer program, so the backup stays in ${notRestored}`);
    else if (removed > 0) console.log("This computer has no backup to restore for this board.");
  });
}

export function register(program: Command): void {
  addPortOptions(program.command("uninstall"))
    .description("remove the console from a board, and restore the program that it replaced")
    .option("-y, --yes", "erase the board's scores without asking")
    .action(run);
}
