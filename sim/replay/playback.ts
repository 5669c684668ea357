// Plays a replay at its own times.
import type { Payload } from "../../board/payload.js";
import { Machine, type MachineOptions } from "../front/machine.js";
import type { Replay } from "./format.js";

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
