import { Command } from "commander";
import { UserError } from "../board/errors.js";
import { PACKAGE_VERSION } from "../board/package-root.js";
import * as build from "./commands/build.js";
import * as init from "./commands/init.js";
import * as wiring from "./commands/wiring.js";
import { reportUsageInOneLine } from "./usage-errors.js";

const program = new Command("quadcade")
  .description("A four-button arcade console for Espruino boards")
  .version(PACKAGE_VERSION);

build.register(program);
init.register(program);
wiring.register(program);
reportUsageInOneLine(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`quadcade: ${error.message}`);
  process.exitCode = 1;
}
