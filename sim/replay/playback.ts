// Plays a replay on today's firmware, and proves that it is the same game.
import { UserError } from "../../board/errors.js";
import type { Payload } from "../../board/payload.js";
import { Machine, type MachineOptions } from "../front/machine.js";
import type { Replay, Step } from "./format.js";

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
}

const TACTICS: Tactic[] = [
  { lookAheadMs: 30, leansEarly: true },
  { lookAheadMs: 30, leansEarly: false },
  { lookAheadMs: SLACK_MS, leansEarly: true },
];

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

/** Runs to the moment that is like the step's own: its picture is up, and has been for as long. */
function seek(machine: Machine, step: Step, due: number, tactic: Tactic): void {
  machine.runUntil(due - tactic.lookAheadMs);
  while (machine.picture !== step.saw && machine.now <= due + SLACK_MS) {
    machine.runUntil(Math.floor(machine.now) + 1);
  }
  // The next picture's timer may count from the start of this one's drawing, or from its end.
  const early = tactic.leansEarly ? ROUNDING_MS + Math.max(0, step.took - machine.drawMs) : 0;
  machine.runUntil(machine.shownAt + (step.at - step.since) - early);
}

/** The steps as they fall now, up to the first wrong picture. With no tactic, at their own times. */
function follow(payload: Payload, replay: Replay, tactic?: Tactic): Step[] {
  const { machine } = new Playback(payload, replay);
  const followed: Step[] = [];
  let drift = 0;
  for (const step of replay.steps) {
    const due = step.since + drift;
    if (tactic) seek(machine, step, due, tactic);
    else machine.runUntil(step.at);
    if (machine.picture !== step.saw || Math.abs(machine.shownAt - due) > SLACK_MS) break;
    drift = machine.shownAt - step.since;
    followed.push({ ...step, at: machine.now });
    if (step.press) machine.press(step.press, step.hold);
  }
  return followed;
}

/** The replay, timed for this payload. It throws if the pictures are not those recorded. */
export function matched(payload: Payload, replay: Replay): Replay {
  let furthest = 0;
  for (const tactic of [undefined, ...TACTICS]) {
    const steps = follow(payload, replay, tactic);
    if (steps.length === replay.steps.length) return { ...replay, steps };
    furthest = Math.max(furthest, steps.length);
  }
  const seconds = (replay.steps[furthest].at / 1000).toFixed(1);
  throw new UserError(
    `it no longer matches its game: at ${seconds} s the display differs from the recording. ` +
      "Use the game and the release of Quadcade that it was made with, or record it again.",
  );
}
