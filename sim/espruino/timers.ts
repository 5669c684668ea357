import type { Time } from "../chips/chip.js";
import type { Globals } from "./runtime.js";
import { timerDelayUs } from "./timing.js";

interface Timer {
  id: number;
  due: number;
  period?: number;
  run(): void;
  /** The program's values that it keeps in RAM. */
  holds?: unknown[];
  /** It debounces a watch, so `clearTimeout()` spares it. */
  ofWatch?: boolean;
}

export class Timers {
  /** In order of id, which is the order in which Espruino looks at them. */
  private list: Timer[] = [];

  /** What `getTime` counts for each true second. */
  clockRate = 1;
  /** How far `setTime` has moved the clock, in seconds. Timers do not notice. */
  private offset = 0;

  constructor(private readonly time: Time) {}

  get count(): number {
    return this.list.length;
  }

  get holdings(): unknown[] {
    return this.list.flatMap(({ holds }) => holds ?? []);
  }

  get nextDue(): number {
    let soonest = Infinity;
    for (const { due } of this.list) soonest = Math.min(soonest, due);
    return soonest;
  }

  /** What `getTime` gives at this time on the virtual clock. */
  stampOf(us: number): number {
    return (us / 1e6) * this.clockRate + this.offset;
  }

  /** An id is one more than the highest in use, so ids come round again. */
  add({ due, period, run, holds, ofWatch }: Omit<Timer, "id">): number {
    const id = (this.list.at(-1)?.id ?? 0) + 1;
    this.list.push({ id, due, period, run, holds, ofWatch });
    return id;
  }

  remove(id: unknown): void {
    this.list = this.list.filter((timer) => timer.id !== id);
  }

  clear(): void {
    this.list = [];
  }

  /** One pass: each timer that is due now runs once, so an interval's missed ticks come in a burst. */
  runDue(call: (callback: () => void) => void): void {
    const { now } = this.time;
    for (const timer of this.list.filter(({ due }) => due <= now)) {
      if (!this.list.includes(timer)) continue;
      if (timer.period) timer.due += timer.period;
      else timer.due = Infinity;
      try {
        call(timer.run);
      } finally {
        // A timeout keeps its id until its callback returns.
        if (!timer.period) this.list = this.list.filter((other) => other !== timer);
      }
    }
  }

  globals(evaluate: (code: string) => unknown, onSet: () => void): Globals {
    const start =
      (repeats: boolean) =>
      (callback: unknown, ms: number, ...args: unknown[]): number => {
        if (typeof callback !== "function" && typeof callback !== "string") {
          throw new Error("Function or String not supplied!");
        }
        onSet();
        const delay = timerDelayUs(ms);
        return this.add({
          due: this.time.now + delay,
          period: repeats ? delay : undefined,
          holds: [callback, ...args],
          run: () => (typeof callback === "string" ? evaluate(callback) : callback(...args)),
        });
      };
    const stop =
      (name: string) =>
      (...ids: unknown[]): void => {
        if (!ids.length) this.list = this.list.filter((timer) => timer.ofWatch);
        else if (ids[0] !== undefined) this.remove(ids[0]);
        else throw new Error(`${name}(undefined) not allowed. Use ${name}() instead`);
      };
    return {
      setTimeout: start(false),
      setInterval: start(true),
      clearTimeout: stop("clearTimeout"),
      clearInterval: stop("clearInterval"),
      getTime: () => this.stampOf(this.time.now),
      setTime: (seconds: number) => void (this.offset += seconds - this.stampOf(this.time.now)),
    };
  }
}
