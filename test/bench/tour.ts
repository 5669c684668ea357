// A walk through every kind of screen, with the time that each takes to draw and what it needs.
import { buildPayload } from "../../board/build/index.js";
import { resolveSetup, type SetupOptions } from "../../board/config/resolve.js";
import { bootFirmware, type EmulatedBoard } from "../../sim/emulator/board.js";
import type { Firmware } from "../../sim/emulator/firmware.js";
import type { Button } from "../../sim/types.js";

const [BACK, UP, DOWN, SELECT] = [1, 2, 3, 4] as const;
const GAMES = 4;
const READING_MS = 400;
/** The countdown, and a little play. */
const PLAY_MS = 4200;
const RESTING_MS = 3000;
const GLANCE_US = 250;
/** A line of text begins to scroll a little later than this. */
const LONGEST_SCREEN_US = 400_000;

/** By the interpreter's own count, at a moment when it is idle. */
function ramBytes(board: EmulatedBoard, tries = 5): number {
  board.takeOutput();
  board.type('\x10(function(m){print("ram",m.usage*m.blocksize)})(process.memory())\n');
  board.advance(200);
  const answer = /ram (\d+)/.exec(board.takeOutput());
  // While it writes to colour LEDs, the serial port loses what is typed.
  if (!answer && tries) return ramBytes(board, tries - 1);
  if (!answer) throw new Error("The board did not tell its RAM.");
  return Number(answer[1]);
}

export async function tour(firmware: Firmware, options: SetupOptions) {
  const payload = await buildPayload(
    resolveSetup({ board: firmware.kind.id, seed: 1, ...options }),
  );
  const cpuBefore = process.cpuUsage();
  const board = bootFirmware(payload, firmware, { hearsErrors: false });
  const { emulator } = board;
  const screensMs: number[] = [];
  const movesMs: number[] = [];
  const ram: number[] = [];

  /** From the press to the last change of the picture before the board is idle. */
  function timed(times: number[], button: Button) {
    const { clock } = emulator;
    const pressedAt = clock.now;
    let { frame } = board;
    let changedAt: number | undefined;
    let isWatching = true;
    (function glance() {
      if (board.frame !== frame) changedAt = clock.now;
      ({ frame } = board);
      if (isWatching) clock.at(clock.now + GLANCE_US, glance);
    })();
    board.edge(button, true);
    board.edge(button, false, { after: 30 });
    // A matrix shows only a line's first letters, and those may be the same as before.
    do board.advance(1);
    while (!changedAt && clock.now < pressedAt + LONGEST_SCREEN_US);
    isWatching = false;
    if (changedAt) times.push((changedAt - pressedAt) / 1000);
    board.advance(READING_MS);
  }
  const open = (button: Button = SELECT) => timed(screensMs, button);
  const move = (button: Button = DOWN) => timed(movesMs, button);

  function playAndPause() {
    board.tap(SELECT);
    board.advance(PLAY_MS);
    ram.push(ramBytes(board));
    board.press(BACK);
    board.tap(SELECT);
    board.release(BACK);
    board.advance(READING_MS);
  }

  function awakeShare() {
    const { now: from } = board;
    const { asleepUs } = emulator;
    board.advance(RESTING_MS);
    return 1 - (emulator.asleepUs - asleepUs) / 1000 / (board.now - from);
  }

  // On a matrix the welcome scrolls, and the first game's name does not.
  const awakeAtWelcome = awakeShare();
  open();
  const awake = awakeShare();

  for (let game = 0; game < GAMES; game++) {
    open();
    // Help follows two modes, or is the last of the songs.
    const way: Button[] = game === GAMES - 1 ? [UP] : [DOWN, DOWN];
    for (const button of way) move(button);
    open(); // Help
    open(BACK);
    for (const button of way) move(button === UP ? DOWN : UP);
    if (game === GAMES - 1) open(); // Rhythm's speeds
    playAndPause();
    playAndPause(); // Continue
    move(UP);
    open(); // Quit?
    move();
    open(); // Yes
    open(BACK);
    move();
  }
  move();
  board.tap(SELECT); // The self-test
  board.advance(5000);
  for (const button of [1, 2, 3, 4] as const) open(button);
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    payload,
    speed: emulator.clock.now / (user + system),
    screensMs,
    movesMs,
    awake,
    awakeAtWelcome,
    ram,
    stackBytes: emulator.takeStackPeak(),
  };
}
