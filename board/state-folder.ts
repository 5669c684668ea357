import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Where Quadcade keeps what must last between runs. It may not exist yet. */
export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return resolve(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), ".local", "state"), "quadcade");
}
