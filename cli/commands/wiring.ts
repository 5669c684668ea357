import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { fileError } from "../../board/text-file.js";
import { type SetupFlags, addSetupOptions, loadSetup } from "../options.js";

export function register(program: Command): void {
  addSetupOptions(program.command("wiring").description("show what to connect to what"))
    .option("--svg <file>", "also draw it as a diagram")
    .action(async (flags: SetupFlags & { svg?: string }) => {
      const { planWiring } = await import("../../board/wiring/plan.js");
      const { wiringTable } = await import("../../board/wiring/table.js");
      const { wiringSvg } = await import("../../board/wiring/svg.js");
      const plan = planWiring(loadSetup(flags));
      if (flags.svg !== undefined) {
        try {
          writeFileSync(flags.svg, wiringSvg(plan));
        } catch (error) {
          throw fileError("write", flags.svg, error);
        }
      }
      console.log(wiringTable(plan));
      if (flags.svg !== undefined) console.log(`\nWrote ${flags.svg}.`);
    });
}
