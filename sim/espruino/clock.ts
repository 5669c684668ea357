/** The one virtual clock, in whole microseconds, with what the outside world does and when. */
export class Clock {
  now = 0;
  private readonly events: { time: number; action: () => void }[] = [];

  get nextEvent(): number {
    return this.events.length ? this.events[0].time : Infinity;
  }

  at(time: number, action: () => void): void {
    const index = this.events.findLastIndex((event) => event.time <= time) + 1;
    this.events.splice(index, 0, { time, action });
  }

  /** Contacts go on moving while code runs, so this also plays the events that it passes. */
  spend(us: number): void {
    const end = this.now + us;
    while (this.nextEvent <= end) {
      const [{ time, action }] = this.events.splice(0, 1);
      this.now = Math.max(this.now, time);
      action();
    }
    this.now = end;
  }
}
