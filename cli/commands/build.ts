import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { manifestOf, type Payload, storageCost } from "../../board/payload.js";
import { fileError } from "../../board/text-file.js";
import { addSetupOptions, loadSetup, type SetupFlags } from "../options.js";

function sizeTable(payload: Payload, needed: number): string {
  const { board, display } = payload.setup;
  const row = (name: string, bytes: number): string =>
    `  ${name.padEnd(24)}${String(bytes).padStart(7)}${`${((100 * bytes) / board.storageBytes).toFixed(1)}%`.padStart(8)}`;
  return [
    `${board.name} with ${display}: ${board.storageBytes} bytes of Storage`,
    ...payload.files.map(({ name, code }) => row(name, code.length)),
    row(
      "all code",
      payload.files.reduce((sum, file) => sum + file.code.length, 0),
    ),
    row("room for scores", 2 * storageCost(payload.scoreLogBytes)),
    row("in all, with headers", needed),
  ].join("\n");
}

export function register(program: Command): void {
  addSetupOptions(program.command("build"))
    .description("write the console's Storage files, manifest.json and install.js")
    .option("--out <dir>", "the folder to write to", "out")
    .action(async (flags: SetupFlags & { out: string }) => {
      const setup = loadSetup(flags);
      const { buildPayload } = await import("../../board/build/index.js");
      const { storageNeeded } = await import("../../board/build/fit.js");
      const { installScript } = await import("../../board/protocol/install-script.js");
      const payload = await buildPayload(setup);
      const files = [
        ...payload.files,
        { path: "install.js", code: installScript(payload) },
        { path: "manifest.json", code: `${JSON.stringify(manifestOf(payload), null, 2)}\n` },
      ];
      try {
        mkdirSync(flags.out, { recursive: true });
        for (const { path, code } of files) writeFileSync(join(flags.out, path), code);
      } catch (error) {
        throw fileError("write", flags.out, error);
      }
      for (const note of payload.notes) console.error(note);
      console.log(sizeTable(payload, storageNeeded(payload)));
      console.log(`Written to ${flags.out}`);
    });
}
