import type { Payload } from "../../board/payload.js";
import type { Machine, MachineStart } from "../front/machine.js";
import { scoresFor } from "../front/scores.js";
import type { Button } from "../types.js";
import { LONGEST_MS, type Replay, type Step } from "./format.js";
import { optionsOf } from "./options.js";

const CHECKPOINT_MS = 2000;

/** Writes down a run, from the machine's power-on. */
export class Recorder {
  private readonly steps: Step[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly payload: Payload,
    private readonly start: MachineStart,
  ) {}

  get isFull(): boolean {
    return this.machine.now > LONGEST_MS;
  }

  /** Call it just before the machine's `press`. */
  notePress(press: Button[], hold: number): void {
    this.note({ press, hold });
  }

  /** Call it often. It adds a checkpoint where the picture moves on and nothing is pressed. */
  noteTime(): void {
    const { at, saw } = this.steps.at(-1) ?? { at: 0, saw: "" };
    if (this.machine.now >= at + CHECKPOINT_MS && this.machine.picture !== saw) this.note();
  }

  finish(): Replay {
    this.note();
    const { payload, start, steps } = this;
    const scores = scoresFor(payload, start.scores);
    return { options: optionsOf(payload.setup), boardSeed: start.seed, scores, steps };
  }

  private note(action?: Pick<Step, "press" | "hold">): void {
    const { now, picture, shownAt, drawMs } = this.machine;
    if (!this.isFull)
      this.steps.push({ at: now, saw: picture, since: shownAt, took: drawMs, ...action });
  }
}
