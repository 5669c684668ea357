// A program behind a pseudo-terminal, which stands in for a serial port. It needs socat.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const HAS_SOCAT = spawnSync("socat", ["-V"]).status === 0;
export const ESPRUINO = process.env.ESPRUINO_BIN && resolve(process.env.ESPRUINO_BIN);
export const HAS_REAL_BOARD = HAS_SOCAT && Boolean(ESPRUINO);

export interface PtyDevice {
  path: string;
  /** Ends the program and removes the port, as pulling a USB cable does. */
  unplug(): Promise<void>;
}

/** Runs a shell command in `folder`, with the port as its terminal. */
export async function plugIn(folder: string, command: string): Promise<PtyDevice> {
  const path = join(folder, "port");
  rmSync(path, { force: true });
  writeFileSync(
    join(folder, "device.sh"),
    `ulimit -v 1000000\nexec timeout --foreground 300 ${command}\n`,
  );
  const ends = ["pty,link=port,raw,echo=0", "exec:sh device.sh,pty,raw,echo=0"];
  const socat = spawn("socat", ends, { cwd: folder, stdio: "ignore", detached: true });
  const exited = once(socat, "exit");
  for (let waited = 0; !existsSync(path); waited += 10) {
    if (waited > 10_000) throw new Error("socat made no port");
    await sleep(10);
  }
  let plugged = true;
  return {
    path,
    async unplug() {
      if (plugged && socat.exitCode === null) process.kill(-socat.pid!, "SIGKILL");
      plugged = false;
      await exited;
    },
  };
}

/** The real interpreter. Its Storage is a file in `folder`, so it lasts until the next plugging in. */
export function plugInEspruino(folder: string): Promise<PtyDevice> {
  return plugIn(folder, `'${ESPRUINO}'`);
}
