// Turns a terminal's keys, which have no key-up and may come in bursts, into presses that all count.
import { type Machine, SHORTEST_HOLD_MS } from "../front/machine.js";
import type { Button } from "../types.js";

const HOLD_MS = 30;
/** Left and right typed closer than 80 ms would be taken for the pause chord. */
const NO_CHORD_MS = 90;

export class KeyQueue {
  private readonly waiting: { buttons: Button[]; typedAt: number }[] = [];
  /** A change of screen ends just after the press that causes it, and is deaf until then. */
  private settledAt = 0;

  constructor(
    private readonly machine: Machine,
    private readonly beforePress?: (buttons: Button[], holdMs: number) => void,
  ) {}

  add(buttons: Button[]): void {
    this.waiting.push({ buttons, typedAt: this.machine.now });
  }

  /** Runs the machine, and makes each press as soon as the console can tell it from the last. */
  runUntil(time: number): void {
    const { machine, waiting } = this;
    while (waiting.length) {
      const { buttons, typedAt } = waiting[0];
      const readyAt = Math.max(...buttons.map((button) => this.readyAt(button)));
      if (readyAt > Math.max(time, machine.now)) break;
      machine.runUntil(readyAt);
      waiting.shift();
      // Full presses are slower than a keyboard's auto-repeat, and the game would lag behind it.
      const holdMs = readyAt > typedAt ? SHORTEST_HOLD_MS : HOLD_MS;
      this.beforePress?.(buttons, holdMs);
      machine.press(buttons, holdMs);
      this.settledAt = machine.now + 1;
    }
    machine.runUntil(time);
  }

  private readyAt(button: Button): number {
    const partner = button === 1 ? 4 : button === 4 ? 1 : undefined;
    const afterPartner = partner ? this.machine.pressedAt(partner) + NO_CHORD_MS : 0;
    return Math.max(this.machine.readyAt(button), afterPartner, this.settledAt);
  }
}
