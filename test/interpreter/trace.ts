// What a run puts on its buses and its buzzer, in one form for the simulator and the interpreter.
import type { Workbench } from "../../sim/workbench.js";

const CHANNELS = ["i2c", "spi", "pins", "serial", "flip"];

export interface Trace {
  /** The time in microseconds, the bus, the address and the bytes. */
  transfers: string[];
  /** The start and the pitch. */
  tones: string[];
}

export function simulatorTrace(board: Workbench, endMs: number): Trace {
  const transfers = board
    .busLog()
    .filter(({ kind, at }) => CHANNELS.includes(kind) && at <= endMs)
    .map(
      ({ at, kind, address, bytes }) =>
        `${Math.round(at * 1000)} ${kind} ${address ?? 0} ${Buffer.from(bytes).toString("hex")}`,
    );
  const tones = board.tones().filter(({ at }) => at <= endMs);
  return { transfers, tones: tones.map(({ at, hz }) => `${Math.round(at * 1000)} ${hz}`) };
}

export function interpreterTrace(lines: string[][], endMs: number): Trace {
  const inTime = lines.filter(([, at]) => Number(at) <= endMs * 1000);
  const transfers = inTime
    .filter(([kind]) => CHANNELS.includes(kind))
    .map(
      ([kind, at, detail, bytes]) =>
        `${at} ${kind} ${kind === "i2c" ? detail : 0} ${Buffer.from(bytes, "base64").toString("hex")}`,
    );
  // A pitch that is set again goes on as one tone, and one that is replaced at once is never heard.
  const changes = inTime
    .filter(([kind]) => kind === "tone")
    .filter((line, index, all) => line[2] !== all[index - 1]?.[2]);
  const heard = changes.filter(([, at, hz], index) => hz !== "0" && changes[index + 1]?.[1] !== at);
  return { transfers, tones: heard.map(([, at, hz]) => `${at} ${hz}`) };
}
