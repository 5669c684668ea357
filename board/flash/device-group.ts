import { spawnSync } from "node:child_process";

/** The group that may open a device: dialout on Debian, uucp on Arch, plugdev by Espruino's rules. */
export function groupOf(path: string): string {
  const group = spawnSync("stat", ["-Lc", "%G", "--", path], { encoding: "utf8" }).stdout?.trim();
  return group && !["root", "tty", "UNKNOWN"].includes(group) ? group : "dialout";
}
