/** When a contact flips again, in µs after it first moves. Ganssle measured 1.6 ms on average. */
export const PRESS_BOUNCE_US = [200, 500, 1100, 1600];
export const RELEASE_BOUNCE_US = [400, 900, 2200, 3000];

interface Scheduler {
  at(time: number, action: () => void): void;
}

export class PushButton {
  /** Whether the contact conducts at this instant. */
  closed: boolean;
  private pressed = false;
  private moves = 0;

  constructor(
    private readonly clock: Scheduler,
    private readonly onChange: () => void,
    private readonly stuck = false,
  ) {
    this.closed = stuck;
  }

  /** A finger arrives or leaves at `time`. That cuts short any bounce of the move before. */
  move(pressed: boolean, time: number, bounceUs: number[]): void {
    this.clock.at(time, () => {
      if (this.stuck || pressed === this.pressed) return;
      this.pressed = pressed;
      const move = ++this.moves;
      this.setContact(pressed);
      bounceUs.forEach((delay, index) =>
        this.clock.at(time + delay, () => {
          if (move === this.moves) this.setContact(pressed === (index % 2 === 1));
        }),
      );
    });
  }

  private setContact(closed: boolean): void {
    this.closed = closed;
    this.onChange();
  }
}
