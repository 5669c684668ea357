// `npm run bench [-- PATTERN]`: costs, RAM and Storage on the real interpreter, as Markdown tables.
// The pattern picks rows by their display and name. docs/performance.md has the method.
import { availableParallelism } from "node:os";
import { buildPayload } from "../../board/build/index.js";
import { BOARDS } from "../../board/profiles/index.js";
import { bootBoard } from "../../sim/board.js";
import { ESPRUINO_BIN, runPayload } from "../interpreter/run.js";
import { baselineRun, BASELINES } from "./baseline.js";
import { type Event, measureCosts, measureMemory, percentile } from "./measure.js";
import { measureParts } from "./parts.js";
import { type Match, MATCHES, nameOf, record, recordPause, setupFor } from "./recordings.js";

/** Virtual time. It is enough for some hundred steps, a few scores, and the second round of Endless. */
const PLAY_MS: Record<string, number> = {
  snake: 30_000,
  tetris: 25_000,
  centipede: 20_000,
  rhythm: 17_000,
};
/** Between steps at the fastest level, by game and mode. */
const FASTEST_MS: Record<string, (match: Match) => number> = {
  snake: ({ mode, display }) => (mode === 0 ? 300 : display === "terminal" ? 150 : 400),
  tetris: ({ mode }) => (mode === 0 ? 250 : 80),
  centipede: ({ display }) => (["lcd2004", "max7219"].includes(display) ? 80 : 64),
  rhythm: ({ mode }) => (mode === 0 ? 100 : 80),
};
/** The slow end of Espruino's published timings: 0.2 ms a unit at 64 MHz. */
const UNIT_MS = 0.2;
const UNIT_MEGAHERTZ = 64;
/** An estimate for the Pixl.js's `flip`, which is clocked out in software. */
const FLIP_BYTE_MS = 0.01;

/** The rows that miss a target of speed, and Classic Snake to compare them with. */
const PROFILED = /lcd2004 Snake|(lcd2004|ssd1306|terminal) Centipede/;

/** Bounces are no part of any figure, and would only make the runs longer. */
const CLEAN_EDGES = { bounce: false };

const median = (values: number[]) => percentile(values, 0.5);
const whole = (value?: number) => (value === undefined ? "" : value.toFixed(0));
const spread = (values: number[]) =>
  values.length ? `${whole(median(values))} / ${whole(Math.max(...values))}` : "";
const unitsOf = (events: Event[]) => events.map((event) => event.units);
const ofKind = (events: Event[], kind: Event["kind"]) =>
  events.filter((event) => event.kind === kind);
const msOf = (event: Event, unitMs: number) =>
  event.units * unitMs + event.busUs / 1000 + event.flipBytes * FLIP_BYTE_MS;

/** The steps with each number of writes, leaving out those that are rare. */
function byWrites(steps: Event[]) {
  const counts = [...new Set(steps.map((step) => step.writes))].sort((a, b) => a - b);
  return counts
    .map((count) => steps.filter((step) => step.writes === count))
    .filter((some, index) => some.length >= steps.length / 25 || index === counts.length - 1)
    .map(
      (some) =>
        `${some[0].writes}: **${whole(median(unitsOf(some)))}** (${Math.ceil((100 * some.length) / steps.length)}%)`,
    )
    .join(", ");
}

function printTable(title: string, header: string[], rows: string[][]) {
  if (!rows.length) return;
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

async function inParallel<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>) {
  const results: Result[] = [];
  let next = 0;
  const worker = async () => {
    while (next < items.length) {
      const index = next++;
      results[index] = await work(items[index]);
      process.stderr.write(".");
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  return results;
}

async function measure(match: Match) {
  const { payload, edges, board } = await record(
    match,
    { ms: PLAY_MS[match.game] },
    {},
    CLEAN_EDGES,
  );
  const run = { payload, edges, stopsMs: [board.now] };
  const events = await measureCosts(run);
  // What a game adds is counted from the welcome screen.
  const [welcome, memory] = await measureMemory({ ...run, stopsMs: [edges[0].at - 1, board.now] });
  const [paused] = await measureMemory(await recordPause(match));
  return {
    match,
    payload,
    events,
    steps: ofKind(events, "step"),
    memory,
    welcome: welcome.now,
    pausedPeak: paused.peak,
  };
}

/** A snake's steps when it is short, and when it is ten times as long. */
async function longSnake() {
  const { payload, edges, board, outcome } = await record(
    { display: "lcd2004", game: "snake", mode: 0 },
    { progress: 48 },
    {},
    CLEAN_EDGES,
  );
  const steps = unitsOf(
    ofKind(await measureCosts({ payload, edges, stopsMs: [board.now] }), "step"),
  );
  const [first, last] = [steps.slice(0, 100), steps.slice(-100)].map(spread);
  return ["lcd2004", `Snake's step, from length 5 to ${5 + outcome.progress}`, first, last];
}

/** The least RAM in use over a minute, since the notes on the screen come and go. */
async function longPlay() {
  const HOUR_MS = 3_600_000;
  const match = { display: "lcd2004", game: "rhythm", mode: 1 };
  const { payload, edges, outcome } = await record(match, { ms: HOUR_MS }, {}, CLEAN_EDGES);
  const minuteFrom = (ms: number) => Array.from({ length: 60 }, (_, second) => ms + second * 1000);
  const stopsMs = [120_000, 1_140_000, outcome.ms - 60_000].flatMap(minuteFrom);
  const stops = await runPayload(
    { payload, edges, stopsMs, measure: "nothing" },
    { seconds: 3600 },
  );
  const [third, twentieth, last] = [0, 60, 120].map((from) =>
    Math.min(...stops.slice(from, from + 60).map(([, usage]) => Number(usage))),
  );
  return [
    "lcd2004",
    `RAM over ${whole(outcome.ms / 60_000)} minutes of Rhythm, Endless`,
    `${third}, ${twentieth}`,
    String(last),
  ];
}

/** Scrolling a help page changes every row. */
async function newScreen() {
  const payload = await buildPayload(setupFor("lcd2004"));
  const board = bootBoard(payload, CLEAN_EDGES);
  for (const button of [4, 4, 2, 4, 3] as const) board.tap(button);
  const events = await measureCosts({ payload, edges: board.edgeLog(), stopsMs: [board.now] });
  return ["A whole new screen on lcd2004, from the press", events.at(-1)!.toPicture!] as const;
}

export async function main(pattern = "") {
  if (!ESPRUINO_BIN)
    return console.error("Set ESPRUINO_BIN to Espruino's Linux build. See docs/performance.md.");
  const wanted = new RegExp(pattern, "i");
  const results = await inParallel(
    MATCHES.filter((match) => wanted.test(`${match.display} ${nameOf(match)}`)),
    measure,
  );
  const baselines = await inParallel(
    BASELINES.filter(({ display, game }) => wanted.test(`${display} ${game} baseline`)),
    async (baseline) => ({
      ...baseline,
      steps: ofKind(await measureCosts(await baselineRun(baseline.game, baseline.display)), "step"),
    }),
  );

  const growth = await inParallel(wanted.test("growth") ? [longSnake, longPlay] : [], (run) =>
    run(),
  );

  printTable(
    "Steps and presses",
    [
      "Display",
      "Game",
      "Steps",
      "Step, units",
      "Press, units",
      "Bus bytes",
      "In time",
      "Game's RAM",
      "RAM, rest / peak",
      "Paused",
    ],
    results.map(({ match, events, steps, memory, welcome, pausedPeak }) => [
      match.display,
      nameOf(match),
      String(steps.length),
      spread(unitsOf(steps)),
      spread(ofKind(events, "press").flatMap((press) => press.toPicture ?? [])),
      spread(steps.map((step) => step.busBytes)),
      `${Math.floor((100 * steps.filter((step) => msOf(step, UNIT_MS) < FASTEST_MS[match.game](match)).length) / steps.length)}%`,
      String(memory.resting - welcome),
      `${memory.resting} / ${memory.peak}`,
      String(pausedPeak),
    ]),
  );

  printTable(
    "The baseline",
    ["Display", "Game", "Step, units", "Bus bytes"],
    baselines.map(({ display, game, steps }) => [
      display,
      game,
      spread(unitsOf(steps)),
      spread(steps.map((step) => step.busBytes)),
    ]),
  );

  printTable(
    "Steps by their number of writes",
    ["Display", "Game", "Writes: median units (share of steps)"],
    results
      .filter(({ match }) => PROFILED.test(`${match.display} ${nameOf(match)}`))
      .map(({ match, steps }) => [match.display, nameOf(match), byWrites(steps)]),
  );

  const parts = wanted.test("parts") ? [...(await measureParts()), await newScreen()] : [];
  printTable(
    "Parts of a step",
    ["Part", "Units"],
    parts.map(([name, units]) => [name, units.toFixed(1)]),
  );
  printTable("Growth", ["Display", "Figure", "At first", "At last"], growth);

  const byDisplay = [...new Set(results.map(({ match }) => match.display))].map((display) =>
    results.filter(({ match }) => match.display === display),
  );
  printTable(
    "By display",
    [
      "Display",
      "Code, bytes",
      "Welcome's RAM",
      "Opening the game menu, units",
      "Rhythm press to tone, units",
    ],
    byDisplay.map((runs) => [
      runs[0].match.display,
      String(runs[0].payload.files.reduce((sum, file) => sum + file.code.length, 0)),
      String(runs[0].welcome),
      // The first press leaves the welcome screen, and every row changes.
      whole(runs[0].events[0].toPicture),
      spread(
        runs
          .filter(({ match }) => match.game === "rhythm")
          .flatMap(({ events }) => ofKind(events, "press").flatMap((press) => press.toTone ?? [])),
      ),
    ]),
  );

  const onLcd = results.filter(({ match }) => match.display === "lcd2004" && match.mode === 0);
  const clocks = [
    ...new Set(BOARDS.filter((board) => board.family !== "linux").map((board) => board.megahertz)),
  ];
  printTable(
    "Estimated milliseconds a step on lcd2004, bus included",
    ["Boards", "MHz", ...onLcd.map(({ match }) => nameOf(match))],
    (onLcd.length ? clocks.toSorted((a, b) => a - b) : []).map((megahertz) => [
      BOARDS.filter((board) => board.megahertz === megahertz)
        .map((board) => board.id)
        .join(", "),
      String(megahertz),
      ...onLcd.map(({ steps }) =>
        spread(steps.map((step) => msOf(step, (UNIT_MS * UNIT_MEGAHERTZ) / megahertz))),
      ),
    ]),
  );
}
