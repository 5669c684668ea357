// What to connect to what, as data, and the means for a part to add its share.
import type { ScreenSize } from "../parts/display.js";
import type { PartPin } from "../parts/index.js";
import type { KnownBoard } from "../profiles/profile.js";
import type { Setup } from "../setup.js";
import type { Likeness } from "./shapes.js";

export interface Wire {
  /** What is printed on the part. */
  from: string;
  /** The board's pin: Espruino's name, or for power what is printed. */
  to: string;
  /** What is printed on the board, where that differs from `to`. */
  label?: string;
  carries: "ground" | "3.3 V" | "5 V" | "signal";
  /** `to` is not on the board. */
  offBoard?: boolean;
  /** It passes through the level shifter. */
  shifted?: boolean;
  /** Where it enters and leaves that, if not at LV and HV. */
  shifterPins?: [string, string];
  /** A resistor that belongs to this wire. */
  remark?: string;
}

export interface WiredPart {
  name: string;
  picture: Likeness;
  wires: Wire[];
}

export class Planner {
  readonly parts: WiredPart[] = [];
  /** What could damage the board. */
  readonly warnings: string[] = [];
  readonly notes: string[] = [];

  constructor(
    readonly setup: Setup,
    readonly board: KnownBoard,
    readonly screen: ScreenSize,
  ) {}

  ground(from: string): Wire {
    return { from, to: this.board.power!.ground, carries: "ground" };
  }

  threeVolts(from: string): Wire {
    return { from, to: this.board.power!.threeVolts, carries: "3.3 V" };
  }

  fiveVolts(from: string, fromBoard = true): Wire {
    const to = fromBoard && this.board.power!.fiveVolts;
    return to
      ? { from, to, carries: "5 V" }
      : { from, to: "5 V supply", carries: "5 V", offBoard: true };
  }

  signal(from: string, pin: string, extras?: Partial<Wire>): Wire {
    const { label } = this.board.pins[pin];
    return { from, to: pin, carries: "signal", ...(label && { label }), ...extras };
  }

  partWire(pin: PartPin, extras?: Partial<Wire>): Wire {
    return this.signal(pin.toUpperCase(), this.setup.pins[pin]!, extras);
  }

  /** The start of a warning, if any of these pins would be harmed by 5 V. */
  intolerance(pins: PartPin[]): string | undefined {
    const names = pins.map((pin) => this.setup.pins[pin]!);
    const weak = names.filter((name) => !this.board.pins[name].fiveVoltTolerant);
    return weak.length ? `${weak.join(", ")} cannot take 5 V` : undefined;
  }
}
