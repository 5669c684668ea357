// Plays a replay on today's firmware, and proves that it is the same game.
import { UserError } from "../../board/errors.js";
import type { Payload } from "../../board/payload.js";
import { Machine, type MachineOptions } from "../front/machine.js";
import type { Replay, Step } from "./format.js";

/**
 * How far a picture may have moved in time since the step before. The firmware that made a replay
 * passes at 0. A larger slack could mistake one blink of a picture for the next, so it comes later.
 */
const SLACKS_MS = [0, 30, 200];
/** `shownAt` is only good to a millisecond, and a press must not slip past the game's next step. */
const EARLY_MS = 2;

export class Playback {
  readonly machine: Machine;
  readonly endsAt: number;
  private next = 0;

  constructor(
    payload: Payload,
    private readonly replay: Replay,
    options?: MachineOptions,
  ) {
    this.machine = new Machine(payload, { seed: replay.boardSeed, scores: replay.scores }, options);
    this.endsAt = replay.steps[replay.steps.length - 1].at;
  }

  get isOver(): boolean {
    return this.next === this.replay.steps.length;
  }

  runUntil(time: number): void {
    const { machine } = this;
    for (; !this.isOver && this.replay.steps[this.next].at <= time; this.next++) {
      const { at, press, hold } = this.replay.steps[this.next];
      machine.runUntil(at);
      if (press) machine.press(press, hold);
    }
    machine.runUntil(Math.min(time, this.endsAt));
  }
}

/** Makes each press while the picture that the player saw is up. It stops at the first that is not. */
function follow(payload: Payload, replay: Replay, slack: number): Step[] {
  const { machine } = new Playback(payload, replay);
  const followed: Step[] = [];
  let drift = 0;
  for (const step of replay.steps) {
    const due = step.since + drift;
    const isUp = (): boolean =>
      machine.picture === step.saw && Math.abs(machine.shownAt - due) <= slack;
    if (slack) {
      while (!isUp() && machine.now <= due + slack) machine.runUntil(Math.floor(machine.now) + 1);
      machine.runUntil(machine.shownAt + (step.at - step.since) - EARLY_MS);
    } else {
      machine.runUntil(step.at);
    }
    if (!isUp()) break;
    drift = machine.shownAt - step.since;
    followed.push({ ...step, at: machine.now, since: machine.shownAt });
    if (step.press) machine.press(step.press, step.hold);
  }
  return followed;
}

/** The replay, timed for this payload. It throws if the pictures are not those recorded. */
export function matched(payload: Payload, replay: Replay): Replay {
  let furthest = 0;
  for (const slack of SLACKS_MS) {
    const steps = follow(payload, replay, slack);
    if (steps.length === replay.steps.length) return { ...replay, steps };
    furthest = Math.max(furthest, steps.length);
  }
  const seconds = (replay.steps[furthest].at / 1000).toFixed(1);
  throw new UserError(
    `it no longer matches its game: at ${seconds} s the display differs from the recording. ` +
      "Use the game and the release of Quadcade that it was made with, or record it again.",
  );
}
