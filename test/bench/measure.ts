// Costs on the real interpreter, as instruction counts from valgrind's callgrind.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Run, runPayload } from "../interpreter/run.js";

/** The shim calls this to end each stretch that is counted. */
const MARK = "jswrap_espruino_kickWatchdog";
/** Counting turns off inside the shim, on again in each real built-in, and off on the wire. */
const TOGGLES = [
  "jswrap_function_apply_or_call",
  "gen_jswrap_getTime",
  "jswrap_interface_setTimeout",
  "jswrap_interface_setInterval",
  "jswrap_interface_clearTimeout",
  "jswrap_io_analogWrite",
  "jswrap_io_digitalRead",
  "jswrap_io_digitalWrite",
  "jswrap_i2c_writeTo",
  "jswrap_i2c_readFrom",
  "jswrap_spi_write",
  "jswrap_serial_write",
  "jsi2cWrite",
  "jsi2cRead",
  "jsspiSoftwareFunc",
  "jshTransmit",
];
const CALLGRIND = [
  "valgrind",
  "--quiet",
  "--tool=callgrind",
  "--callgrind-out-file=counts",
  "--combine-dumps=yes",
  "--dump-line=no",
  "--separate-recs=1",
  `--dump-before=${MARK}`,
  ...TOGGLES.map((name) => `--toggle-collect=${name}`),
  "--collect-atstart=yes",
  // These still count, towards their callers. Listing each of them would make a dump slow.
  ...["jsv*", "_jsv*", "jsl*", "jsp*", "__jsp*", "__x86*", "graphics*", "lcd*"].map(
    (name) => `--fn-skip=${name}`,
  ),
];

/** One callback: a game's step, a press in play, a run's first or last press in a menu, or one that changes the screen. */
export interface Event {
  kind: "step" | "press" | "menu" | "exit";
  units: number;
  /** Up to its first tone, and up to its last write to the display. */
  toTone?: number;
  toPicture?: number;
  /** To the display's bus. */
  writes: number;
  busBytes: number;
  busUs: number;
  /** The Pixl.js's own, which take no virtual time. */
  flipBytes: number;
}

export async function measureCosts(run: Omit<Run, "measure">): Promise<Event[]> {
  let counts: number[] = [];
  const collect = (folder: string) => {
    const dumps = readFileSync(join(folder, "counts"), "latin1");
    counts = [...dumps.matchAll(/^totals: (\d+)/gm)].map((match) => Number(match[1]));
  };
  const lines = await runPayload(
    { ...run, measure: "cost" },
    { launcher: CALLGRIND, collect, seconds: 1800 },
  );

  // In instructions at first. Each line but "stop" and "done" goes with one mark.
  const events: Event[] = [];
  for (const [index, [word, first, second, third, writes, leaves]] of lines
    .filter(([word]) => /begin|part|end/.test(word))
    .entries()) {
    if (word === "begin") {
      events.push({
        kind: first as Event["kind"],
        units: 0,
        busBytes: 0,
        busUs: 0,
        flipBytes: 0,
        writes: 0,
      });
      continue;
    }
    const event = events.at(-1)!;
    event.units += counts[index];
    if (leaves && event.kind !== "menu") event.kind = "exit";
    if (word === "end")
      Object.assign(event, {
        busBytes: +first,
        busUs: +second,
        flipBytes: +third,
        writes: +writes,
      });
    else if (first === "tone") event.toTone ??= event.units;
    else event.toPicture = event.units;
  }

  const [empty, noTurns, thousandTurns, ...played] = events;
  const unit = (thousandTurns.units - noTurns.units) / 1000;
  if (!(unit > 0))
    throw new Error(
      `valgrind counted nothing. ESPRUINO_BIN must have its symbols, such as ${MARK}.`,
    );
  const inUnits = (count?: number) =>
    count === undefined ? undefined : (count - empty.units) / unit;
  return played.map((event) => ({
    ...event,
    units: inUnits(event.units)!,
    toTone: inUnits(event.toTone),
    toPicture: inUnits(event.toPicture),
  }));
}

/** Blocks in use at one of a run's stops. */
export interface Memory {
  now: number;
  /** The most so far between any two callbacks, and inside one, at a write to the display. */
  resting: number;
  peak: number;
}

export async function measureMemory(run: Omit<Run, "measure">): Promise<Memory[]> {
  const lines = await runPayload({ ...run, measure: "memory" }, { seconds: 600 });
  return lines
    .filter(([word]) => word === "stop")
    .map(([, now, resting, peak]) => ({ now: +now, resting: +resting, peak: +peak }));
}

export function percentile(values: number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * fraction))
  ];
}
