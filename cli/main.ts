import { Command } from "commander";
import { UserError } from "../board/errors.js";
import { PACKAGE_VERSION } from "../board/package-root.js";
import * as build from "./commands/build.js";
import * as doctor from "./commands/doctor.js";
import * as flash from "./commands/flash.js";
import * as init from "./commands/init.js";
import * as play from "./commands/play.js";
import * as replay from "./commands/replay.js";
import * as newGame from "./commands/new.js";
import * as scores from "./commands/scores.js";
import * as uninstall from "./commands/uninstall.js";
import * as web from "./commands/web.js";
import * as wiring from "./commands/wiring.js";
import { reportUsageInOneLine } from "./usage-errors.js";

const program = new Command("quadcade")
  .description("A four-button arcade console for Espruino boards")
  .version(PACKAGE_VERSION);

play.register(program);
web.register(program);
replay.register(program);
build.register(program);
flash.register(program);
doctor.register(program);
scores.register(program);
uninstall.register(program);
init.register(program);
newGame.register(program);
wiring.register(program);
reportUsageInOneLine(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`quadcade: ${error.message}`);
  process.exitCode = 1;
}
