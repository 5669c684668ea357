import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../package-root.js";
import { loadEspruinoTools, type EspruinoTools } from "../protocol/espruino-tools.js";

/** From the two files that scripts/setup.js copies, so that users need not install the rest. */
export function espruinoTools(): EspruinoTools {
  const read = (name: string): string =>
    readFileSync(join(PACKAGE_ROOT, "dist/espruino-tools", name), "utf8");
  return loadEspruinoTools([read("utils.js"), read("serial.js")]);
}
