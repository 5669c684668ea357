import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../../board/package-root.js";

const node = (cwd: string, script: string, args: string[]) =>
  spawnSync(process.execPath, [join(PACKAGE_ROOT, script), ...args], {
    cwd,
    encoding: "utf8",
    timeout: 100_000,
  });

export const quadcade = (cwd: string, ...args: string[]) => node(cwd, "bin/quadcade.js", args);

export const rollup = (cwd: string) =>
  node(cwd, "node_modules/rollup/dist/bin/rollup", ["-c", join(PACKAGE_ROOT, "rollup.config.js")]);
