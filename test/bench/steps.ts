// Times the steps of a game that a bot plays.
import type { SetupOptions } from "../../board/config/resolve.js";
import { Mark } from "../../firmware/mark.js";
import { bootFirmware, type EmulatedBoard } from "../../sim/emulator/board.js";
import type { Firmware } from "../../sim/emulator/firmware.js";
import type { Button } from "../../sim/types.js";
import { type Choice, playBot } from "../bots/index.js";
import { timedPayload } from "./timed-build.js";

const LEAST_STEPS = 300;
const LONGEST_GAME_MS = 45_000;
const HOLD_MS = 30;

export interface Step {
  lateMs: number;
  ms: number;
  endsInTime: boolean;
}

/**
 * The list grows as the board runs. A step lasts until its drawing is sent, even if that is put off.
 * After one that ends a round no step is due, and the scene that follows is no part of it.
 */
export function listenToSteps({ emulator }: EmulatedBoard): Step[] {
  const steps: Step[] = [];
  let begun = { at: 0, lateUs: 0, isOver: true, awaitsFrame: false, isLast: false };
  let paceUs = 0;
  emulator.traceListeners.add((port, us) => {
    const { now } = emulator.clock;
    if (port === Mark.StepBegins)
      begun = { at: now, lateUs: us, isOver: false, awaitsFrame: false, isLast: false };
    if (port === Mark.ClockStops && !begun.isOver) begun.isLast = true;
    if (port === Mark.FrameOrdered && !begun.isOver && !begun.isLast) begun.awaitsFrame = true;
    if (port === Mark.StepEnds) [paceUs, begun.isOver] = [us, true];
    else if (port === Mark.StepShows || (port === Mark.FrameEnds && begun.awaitsFrame)) steps.pop();
    else return;
    if (port === Mark.FrameEnds) begun.awaitsFrame = false;
    const { at, lateUs, awaitsFrame, isLast } = begun;
    steps.push({
      lateMs: lateUs / 1000,
      ms: (now - at) / 1000,
      endsInTime: isLast || (!awaitsFrame && lateUs + now - at <= paceUs),
    });
  });
  return steps;
}

export interface Press {
  /** From the edge until the game hears of it. */
  waitMs: number;
  /** From then until a step can begin. Drawing that is left to a frame gives way to one. */
  ms: number;
}

function listenToPresses({ emulator }: EmulatedBoard): Press[] {
  const presses: Press[] = [];
  let begun = { at: 0, waitUs: 0 };
  emulator.traceListeners.add((port, us) => {
    const { now } = emulator.clock;
    if (port === Mark.PressBegins) begun = { at: now, waitUs: us };
    if (port === Mark.PressEnds)
      presses.push({ waitMs: begun.waitUs / 1000, ms: (now - begun.at) / 1000 });
  });
  return presses;
}

async function boot(firmware: Firmware, options: SetupOptions, atFastestLevel: boolean) {
  const payload = await timedPayload({ board: firmware.kind.id, ...options }, { atFastestLevel });
  return bootFirmware(payload, firmware, { hearsErrors: false });
}

/** A game that ends too soon is followed by one with the next seed. */
export async function timePlay(firmware: Firmware, options: SetupOptions, choice: Choice) {
  const steps: Step[] = [];
  const presses: Press[] = [];
  for (let seed = 1; steps.length < LEAST_STEPS; seed++) {
    const board = await boot(firmware, { ...options, seed }, true);
    const [played, pressed] = [listenToSteps(board), listenToPresses(board)];
    playBot(board, choice, { ms: LONGEST_GAME_MS });
    if (!played.length) throw new Error(`${choice.game} made no step.`);
    steps.push(...played);
    presses.push(...pressed);
  }
  return { steps, presses };
}

/** From each press to its tone. The worst moment is just as a step begins, or its drawing. */
export async function timeTones(
  firmware: Firmware,
  options: SetupOptions,
  moment?: Mark.StepBegins | Mark.FrameBegins,
) {
  const board = await boot(firmware, { ...options, seed: 1 }, false);
  const { emulator } = board;
  const pressedAt: number[] = [];
  const waiting: Button[] = [];
  const tapNow = (button: Button) => {
    pressedAt.push(board.now);
    board.edge(button, true);
    board.edge(button, false, { after: HOLD_MS });
  };
  emulator.traceListeners.add((port) => port === moment && waiting.splice(0).forEach(tapNow));
  const press = (button: Button) => (moment ? waiting.push(button) : tapNow(button));
  const delayed = Object.create(board, { press: { value: press }, release: { value() {} } });

  const { end } = playBot(delayed, { game: "rhythm", speed: 2 });
  if (end !== "won") throw new Error("The bot did not win Rhythm.");
  // A note that follows one of the same pitch without a gap is no new tone.
  const tones = board.tones().filter(({ at }) => at > pressedAt[0]);
  return tones.map(({ at }) => at - pressedAt.findLast((pressed) => pressed < at)!);
}
