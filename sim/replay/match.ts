// Times a replay for today's firmware, and proves that it is the same game.
import { UserError } from "../../board/errors.js";
import type { Payload } from "../../board/payload.js";
import type { Machine } from "../front/machine.js";
import type { Replay, Step } from "./format.js";
import { Playback } from "./playback.js";

/** How far a picture may have moved in time since the step before. */
const SLACK_MS = 200;
/** `shownAt` is only good to a millisecond. */
const ROUNDING_MS = 2;

/** A way to follow a replay on firmware whose timing has changed. */
interface Tactic {
  /** How long before a picture is due to look for it. Sooner may find an earlier one like it. */
  lookAheadMs: number;
  /** Press early enough that the game's next step cannot come first. */
  leansEarly: boolean;
  /** By a step's index, how much later it is made. */
  nudgesMs?: Record<number, number>;
}

const TACTICS: Tactic[] = [
  { lookAheadMs: 30, leansEarly: true },
  { lookAheadMs: 30, leansEarly: false },
  { lookAheadMs: SLACK_MS, leansEarly: true },
];

/** A press may have crossed one of the game's steps. These are tried on each of the last few. */
const NUDGES_MS = [-ROUNDING_MS, ROUNDING_MS, -30, 30];
const SUSPECT_PRESSES = 4;

/**
 * A play time of exactly 3 seconds is shown as 2 or as 3, by the rounding of the board's clock. One
 * clock that is a hair slow and one a hair fast show both.
 */
const EITHER_ROUNDING = [1 - 1e-10, 1 + 1e-10];

function showing(machines: Machine[], step: Step): Machine | undefined {
  return machines.find((machine) => machine.picture === step.saw);
}

/** Runs to the moment that is like the step's own: its picture is up, and has been for as long. */
function seek(machines: Machine[], step: Step, due: number, tactic: Tactic, nudgeMs = 0): void {
  const runUntil = (time: number): void => machines.forEach((machine) => machine.runUntil(time));
  const [first] = machines;
  runUntil(due - tactic.lookAheadMs);
  while (!showing(machines, step) && first.now <= due + SLACK_MS)
    runUntil(Math.floor(first.now) + 1);
  const { drawMs, shownAt } = showing(machines, step) ?? first;
  // The next picture's timer may count from the start of this one's drawing, or from its end.
  const early = tactic.leansEarly ? ROUNDING_MS + Math.max(0, step.took - drawMs) : 0;
  runUntil(shownAt + (step.at - step.since) - early + nudgeMs);
}

/** The steps as they fall now, up to the first wrong picture. With no tactic, at their own times. */
function follow(payload: Payload, replay: Replay, clockRates: number[], tactic?: Tactic): Step[] {
  const machines = clockRates.map(
    (clockRate) => new Playback(payload, replay, { clockRate }).machine,
  );
  const followed: Step[] = [];
  let drift = 0;
  for (const step of replay.steps) {
    const due = step.since + drift;
    if (tactic) seek(machines, step, due, tactic, tactic.nudgesMs?.[followed.length]);
    else machines.forEach((machine) => machine.runUntil(step.at));
    const match = showing(machines, step);
    if (!match || Math.abs(match.shownAt - due) > SLACK_MS) break;
    drift = match.shownAt - step.since;
    followed.push({ ...step, at: match.now });
    for (const machine of machines) if (step.press) machine.press(step.press, step.hold);
  }
  return followed;
}

/** Moves one press at a time, for as long as that gets further. */
function followWithNudges(payload: Payload, replay: Replay): Step[] {
  const attempt = (nudgesMs: Tactic["nudgesMs"]): Step[] =>
    follow(payload, replay, EITHER_ROUNDING, { lookAheadMs: 30, leansEarly: false, nudgesMs });
  let kept: Tactic["nudgesMs"] = {};
  let best = attempt(kept);
  for (let reached = -1; reached < best.length && best.length < replay.steps.length;) {
    reached = best.length;
    const presses = [...replay.steps.slice(0, reached + 1).keys()].filter(
      (index) => replay.steps[index].press,
    );
    const trials = NUDGES_MS.flatMap((ms) =>
      presses
        .slice(-SUSPECT_PRESSES)
        .reverse()
        .map((index) => ({ ...kept, [index]: ms })),
    );
    for (const trial of trials) {
      const steps = attempt(trial);
      if (steps.length <= reached) continue;
      [best, kept] = [steps, trial];
      break;
    }
  }
  return best;
}

/** The replay, timed for this payload. It throws if the pictures are not those recorded. */
export function matched(payload: Payload, replay: Replay): Replay {
  let furthest = 0;
  const ways = [
    ...[undefined, ...TACTICS].map((tactic) => () => follow(payload, replay, [1], tactic)),
    () => follow(payload, replay, EITHER_ROUNDING),
    () => followWithNudges(payload, replay),
  ];
  for (const way of ways) {
    const steps = way();
    if (steps.length === replay.steps.length) return { ...replay, steps };
    furthest = Math.max(furthest, steps.length);
  }
  const seconds = (replay.steps[furthest].at / 1000).toFixed(1);
  throw new UserError(
    `it no longer matches its game: at ${seconds} s the display differs from the recording. ` +
      "Use the game and the release of Quadcade that it was made with, or record it again.",
  );
}
