import type { Tone } from "../types.js";
import type { Time } from "./chip.js";

/** An active buzzer has its own oscillator. This is a usual pitch. */
const ACTIVE_HZ = 2300;

export class Buzzer {
  hz = 0;
  private since = 0;
  private readonly finished: Tone[] = [];

  constructor(
    private readonly kind: "passive" | "active" | "none",
    private readonly time: Time,
  ) {}

  /** Its pin is a square wave of `pwmHz`, or if that is 0, steady. */
  drive(pwmHz: number, high: boolean): void {
    const isOn = pwmHz > 0 || high;
    const hz = { passive: pwmHz, active: isOn ? ACTIVE_HZ : 0, none: 0 }[this.kind];
    if (hz === this.hz) return;
    if (this.hz && this.time.now > this.since) this.finished.push(this.sounding());
    this.hz = hz;
    this.since = this.time.now;
  }

  tones(): Tone[] {
    return this.hz ? [...this.finished, this.sounding()] : [...this.finished];
  }

  private sounding(): Tone {
    return { at: this.since / 1000, hz: this.hz, ms: (this.time.now - this.since) / 1000 };
  }
}
