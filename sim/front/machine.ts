// A board in a player's hands. Unlike a board under test, it outlives its game's errors. Times are
// virtual milliseconds since power-on. It imports nothing from Node.
import CRC32 from "crc-32";
import { UserError } from "../../board/errors.js";
import type { Payload } from "../../board/payload.js";
import { bootBoard, type Button, type Workbench } from "../board.js";
import { type Scores, scoresIn, storageWith } from "./scores.js";

/** The console takes a press for bounce unless its pin was quiet for 20 ms. */
const REST_MS = 21;
export const SHORTEST_HOLD_MS = 4;
/** A shorter light would fall between two frames. */
const GLOW_MS = 100;
/** The game waits out a longer gap between frames, as when the computer slept. */
export const LONGEST_FRAME_MS = 250;

export interface MachineStart {
  /** It seeds the board's `Math.random`, from which a game with no fixed seed takes its own. */
  seed: number;
  scores: Scores;
}

export interface MachineOptions {
  /** Errors are thrown, as by a board under test. */
  isStrict?: boolean;
  clockRate?: number;
  /** 0 is silence. */
  onNote?(hz: number, at: number): void;
  onScores?(scores: Scores): void;
  /** The game threw, or the simulator stopped the board. */
  onError?(error: Error): void;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export class Machine {
  readonly board: Workbench;
  /** A checksum of what the display shows. */
  picture = "";
  /** When the board began to draw that, and how long it took, both to the millisecond. */
  shownAt = 0;
  drawMs = 0;
  note = 0;
  /** Why the simulator stopped the board. The next press restarts it. */
  fault: Error | undefined;

  private readonly fingers = [1, 2, 3, 4].map(() => ({ down: -Infinity, up: -Infinity }));
  private frame = -1;
  private errorsSeen = 0;
  private writesSeen = 0;

  constructor(
    payload: Payload,
    { seed, scores }: MachineStart,
    private readonly options: MachineOptions = {},
  ) {
    const storage = storageWith(scores, payload);
    const allowErrors = !options.isStrict;
    const boot = { storage, randomSeed: seed, allowErrors, bounce: false, bootMs: 0 };
    try {
      this.board = bootBoard(payload, { ...boot, clockRate: options.clockRate });
    } catch (error) {
      if (this.options.isStrict) throw error;
      throw new UserError(`The console did not start. ${(error as Error).message}`);
    }
    this.observe(0);
  }

  get now(): number {
    return this.board.now;
  }

  /** It goes a millisecond at a time, so a run does not depend on how it is cut into frames. */
  runUntil(time: number): void {
    while (this.now < time) {
      const ms = Math.floor(this.now) + 1 - this.now;
      this.run(() => (this.fault ? this.board.stall(ms) : this.board.advance(ms)));
    }
  }

  /** The first time at which a new press of this button would count. */
  readyAt(button: Button): number {
    return this.fingers[button - 1].up + REST_MS;
  }

  pressedAt(button: Button): number {
    return this.fingers[button - 1].down;
  }

  isLit(button: Button): boolean {
    const { down, up } = this.fingers[button - 1];
    return this.now < Math.max(up, down + GLOW_MS);
  }

  /** Pushes buttons down, as soon as that counts. Without `holdMs` they stay until `release`. */
  press(buttons: Button[], holdMs?: number): void {
    const { board } = this;
    if (this.fault) {
      this.fault = undefined;
      return this.run(() => board.restart());
    }
    // A terminal has a pause key, which makes no move first.
    if (buttons.length > 1 && board.setup.display === "terminal") {
      return this.run(() => board.type("p"));
    }
    for (const button of buttons) {
      const finger = this.fingers[button - 1];
      if (finger.up === Infinity) continue;
      finger.down = Math.max(this.now, this.readyAt(button));
      finger.up = Infinity;
      board.edge(button, true, { after: finger.down - this.now });
      if (holdMs !== undefined) this.release(button, holdMs);
    }
    this.run(() => board.advance(0));
  }

  /** Lets a button go, once it has been down for `holdMs`. */
  release(button: Button, holdMs = SHORTEST_HOLD_MS): void {
    const finger = this.fingers[button - 1];
    if (finger.up !== Infinity) return;
    finger.up = Math.max(this.now, finger.down + holdMs);
    this.board.edge(button, false, { after: finger.up - this.now });
  }

  private run(work: () => void): void {
    const from = this.now;
    try {
      work();
    } catch (error) {
      if (this.options.isStrict) throw error;
      this.fault = error as Error;
      this.options.onError?.(this.fault);
    }
    this.observe(from);
  }

  private observe(from: number): void {
    const { board, options } = this;
    const note = this.fault ? 0 : board.note();
    if (note !== this.note) {
      this.note = note;
      options.onNote?.(note, from);
    }
    if (board.frame !== this.frame) {
      this.frame = board.frame;
      const picture = checksumOf(board);
      if (picture !== this.picture) {
        this.picture = picture;
        this.shownAt = from;
        this.drawMs = Math.ceil(this.now - from);
      }
    }
    for (const error of board.errors().slice(this.errorsSeen)) {
      this.errorsSeen++;
      options.onError?.(error);
    }
    if (options.onScores && board.stats().storageWrites !== this.writesSeen) {
      this.writesSeen = board.stats().storageWrites;
      options.onScores(scoresIn(board.storage()));
    }
  }
}

/** Replays store this, so it must never change. docs/playing.md defines it. */
function checksumOf(board: Workbench): string {
  const rows =
    board.setup.display === "terminal"
      ? board.cells().map((row) => row.map((cell) => (cell.background ? "█" : cell.char)))
      : board.pixels();
  const sum = CRC32.str(rows.map((row) => row.join("")).join("\n"));
  return (sum >>> 0).toString(16).padStart(8, "0");
}
