// What a timed build costs as it plays: estimated on the fast engine, and measured on the exact one.

import { Mark } from "../../firmware/mark.js";
import type { BlockCount } from "../espruino/blocks.js";
import type { WiringOptions } from "../workbench.js";

const BEGINNINGS = [Mark.StepBegins, Mark.PressBegins, Mark.ActionBegins, Mark.FrameBegins];

export interface Step {
  ms: number;
  /** How long it has before the next is due. */
  paceMs: number;
}

export class Costs {
  readonly steps: Step[] = [];
  readonly pressesMs: number[] = [];
  /** The most blocks in use. */
  readonly peak: BlockCount = { least: 0, likely: 0 };
  /** The first call that lost some RAM for good. */
  leak?: Error;
  private beganUs = 0;
  private hasOrderedFrame = false;
  /** The scene after a round's end delays no step. */
  private hasStopped = false;
  /** Charges a frame to the step or the press that left its drawing to it. */
  private chargeFrame?: (ms: number) => void;

  /** A board that is booted with these adds to the figures. */
  readonly listeners: Required<Pick<WiringOptions, "onTrace" | "onRam" | "onLeak">> = {
    onTrace: (port, value, us) => this.hear(port, value, us),
    onLeak: (warning) => void (this.leak ??= warning),
    onRam: ({ least, likely }) => {
      this.peak.least = Math.max(this.peak.least, least);
      this.peak.likely = Math.max(this.peak.likely, likely);
    },
  };

  private hear(mark: Mark, value: number, us: number): void {
    const { steps, pressesMs } = this;
    const ms = (us - this.beganUs) / 1000;
    if (BEGINNINGS.includes(mark)) {
      this.beganUs = us;
      this.hasOrderedFrame = this.hasStopped = false;
    } else if (mark === Mark.ClockStops) {
      this.hasStopped = true;
    } else if (mark === Mark.FrameOrdered) {
      this.hasOrderedFrame ||= !this.hasStopped;
    } else if (mark === Mark.StepEnds) {
      const step = { ms, paceMs: value / 1000 };
      steps.push(step);
      if (this.hasOrderedFrame) this.chargeFrame = (frameMs) => (step.ms += frameMs);
    } else if (mark === Mark.PressEnds || mark === Mark.ActionEnds) {
      const last = pressesMs.push(ms) - 1;
      if (this.hasOrderedFrame) this.chargeFrame = (frameMs) => (pressesMs[last] += frameMs);
    } else if (mark === Mark.FrameEnds) {
      this.chargeFrame?.(ms);
      this.chargeFrame = undefined;
    }
  }
}
