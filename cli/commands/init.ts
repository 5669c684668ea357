import type { Command } from "commander";
import { type SetupFlags, addPartOptions } from "../options.js";

export function register(program: Command): void {
  addPartOptions(program.command("init").description("write a quadcade.json for your parts"))
    .option("--config <file>", "the file to write", "quadcade.json")
    .option("--force", "replace the file if it exists")
    .action(async (flags: SetupFlags & { config: string; force?: boolean }) => {
      const { applyFlags } = await import("../../board/config/load.js");
      const { writeConfig } = await import("../../board/config/init.js");
      const { setup } = applyFlags(flags);
      writeConfig(setup, flags.config, flags.force ?? false);
      console.log(`Wrote ${flags.config} for ${setup.board.name} with ${setup.display}.`);
      console.log("Next, `quadcade wiring` shows what to connect.");
    });
}
