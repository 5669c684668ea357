// A board's RAM. Counting the blocks in use takes time, so they are counted only when all that was
// made since the last count could have filled it.

import { BLOCK_BYTES, type BlockCount, countBlocks, type Hidden, type Locals } from "./blocks.js";
import type { CodePlace } from "./calls.js";
import { LEAK_ADVICE, Stuck } from "./locks.js";

/** Near the limit, a count waits for this many blocks. */
const LEAST_CREDIT = 48;
/** What the interpreter keeps for itself, and for code in mid-flight, as measured on the exact engine. */
const OWN_BLOCKS: BlockCount = { least: 170, likely: 215 };
/** If this share of RAM is lost for good, that is to blame when it runs out. */
const MUCH_LOST = 0.1;
const USUAL_ADVICE =
  "Keep less, or keep numbers in a Uint8Array, which takes a thirteenth of an array's room.";

export class OutOfMemory extends Error {
  override name = "OutOfMemory";
}

export const kilobytes = (blocks: number): string => ((blocks * BLOCK_BYTES) / 1024).toFixed(1);

/** What the interpreter around a program has to tell. */
export interface Surroundings {
  readonly board: { name: string; variables: number; stackBytes?: number };
  isInStorage(text: string): boolean;
  /** What its timers, watches and modules hold, and the blocks that they take themselves. */
  holdings(): { values: unknown[]; blocks: number };
  /** If set, the count is kept fresh, and this hears it. */
  readonly onCount?: (count: BlockCount) => void;
  /** Hears of a call after which some RAM can never be freed. */
  readonly onLeak?: (stack: CodePlace[]) => void;
}

export class Ram implements Hidden {
  readonly scopes = new WeakMap<object, Locals | undefined>();
  readonly bindings = new WeakMap<object, unknown[]>();
  readonly fillings = new WeakMap<object, unknown>();
  readonly stuck = new Stuck();
  /** How many more blocks may be made before the next count. */
  credit = 0;

  constructor(private readonly surroundings: Surroundings) {}

  isInStorage(text: string): boolean {
    return text.length < this.total * BLOCK_BYTES && this.surroundings.isInStorage(text);
  }

  get total(): number {
    return this.surroundings.board.variables;
  }

  /** Returns an error if what these lead to would not fit. */
  count(values: unknown[], scopes: Locals[]): OutOfMemory | undefined {
    const { onCount } = this.surroundings;
    const held = this.surroundings.holdings();
    const live = { values: [...values, ...held.values], scopes };
    const all = {
      values: [...live.values, ...this.stuck.values],
      scopes: [...scopes, ...this.stuck.scopes],
    };
    const counted = countBlocks(all, this, this.total);
    const least = counted.least + held.blocks + OWN_BLOCKS.least;
    onCount?.({ least, likely: counted.likely + held.blocks + OWN_BLOCKS.likely });
    this.credit = Math.max(onCount ? 0 : this.total - least, LEAST_CREDIT);
    if (least <= this.total) return undefined;
    const lost = counted.least - countBlocks(live, this, this.total).least;
    return this.overflow(least, lost > this.total * MUCH_LOST ? LEAK_ADVICE : undefined);
  }

  overflow(blocks: number, advice = USUAL_ADVICE): OutOfMemory {
    const { name } = this.surroundings.board;
    return new OutOfMemory(
      `RAM ran out: this needs ${kilobytes(blocks)} KB or more, and the ${name} has ${kilobytes(this.total)} KB. ` +
        advice,
    );
  }
}
