// The centipedes: how they wind down the field, and how they break.
import { cellAt, put, STRIDE, WIDTH } from "../api.js";
import { changeTile, JOINS_TILES } from "./shortcuts.js";
import {
  field,
  HEAD_TILE,
  IS_SMALL,
  OBSTACLE,
  redraw,
  SEGMENT,
  SEGMENT_TILE,
  SEGMENTS,
  WALL,
  WHOLE_MUSHROOM,
} from "./field.js";
import { scorpion, spider, VISITOR_TILE } from "./visitors.js";

const LENGTH = IS_SMALL ? 6 : 10;
const BOTTOM_JUMP = IS_SMALL ? 2 : 3;
const HEAD_X = WIDTH >> 1 < LENGTH ? LENGTH - 1 : WIDTH >> 1;

export interface Chain {
  /** From the tail to the head. */
  cells: number[];
  head: number;
  /** 1 or -1. */
  heading: number;
  /** The centipede that gave way to this one, head-on. This one passes through it. */
  passing?: Chain | 0;
}

export let chains: Chain[];

/** @inline */
export function enterChain(): void {
  const cells: number[] = [];
  for (let cell = cellAt(HEAD_X - LENGTH + 1, 0); cell <= cellAt(HEAD_X, 0); cell++) {
    field[cell] = SEGMENT;
    cells.push(cell);
  }
  chains = [{ cells, head: cellAt(HEAD_X, 0), heading: 1 }];
}

/** The centipede on a cell, apart from `chain` and the one that it is passing. */
export function otherOn(cell: number, chain?: Chain): Chain | undefined {
  let other: Chain;
  if (field[cell] & SEGMENTS) {
    for (let index = 0; (other = chains[index++]);) {
      const isExcused = chain && (other === chain || other === chain.passing);
      if (!isExcused && other.cells.indexOf(cell) >= 0) return other;
    }
  }
}

/** Where a head goes when the cell ahead is not empty. It turns the centipede if it must. */
export function steer(chain: Chain): number {
  const { head, heading } = chain;
  const ahead = head + heading;
  const other = otherOn(ahead, chain);
  const obstacle = field[ahead] & OBSTACLE;
  if (!other && !obstacle) return ahead;

  if (other && other.head === ahead && other.heading !== heading) other.passing = chain;
  chain.passing = 0;
  chain.heading = -heading;
  const behind = head - heading;
  const hasWallBehind = field[behind] === WALL;
  let below = head + STRIDE;
  if (field[below] === WALL) return head - BOTTOM_JUMP * STRIDE;
  if (otherOn(below, chain)) return field[behind] & OBSTACLE ? head : behind;
  if (obstacle && hasWallBehind) chain.heading = heading;
  if (field[below] & OBSTACLE && field[below + chain.heading] !== WALL) below += chain.heading;
  return below;
}

/** @inline */
export function crawl(chain: Chain, next: number): void {
  const cells = chain.cells;
  const old = chain.head;
  cells.push((chain.head = next));
  const tail = cells.shift() as number;
  field[next] += SEGMENT;
  // The head and the segment behind it are usually side by side.
  const isRun = JOINS_TILES && old !== tail && next - old === chain.heading;
  if (!isRun && old !== tail) {
    if (IS_SMALL && old !== spider && old !== scorpion) changeTile(old, HEAD_TILE, SEGMENT_TILE);
    else put(old, SEGMENT_TILE);
  }
  field[tail] -= SEGMENT;
  if (IS_SMALL && (tail === spider || tail === scorpion)) put(tail, VISITOR_TILE);
  else if (field[tail]) redraw(tail);
  else put(tail, " ");
  if (!isRun) put(next, HEAD_TILE);
  else if (next > old) put(old, SEGMENT_TILE + HEAD_TILE);
  else put(next, HEAD_TILE + SEGMENT_TILE);
}

/**
 * Turns the segment on a cell into a mushroom.
 * @inline
 */
export function cut(chain: Chain, cell: number): void {
  const wasHead = chain.head === cell;
  const cells = chain.cells;
  const behind = cells.splice(0, wasHead ? cells.length : cells.indexOf(cell) + 1);
  behind.pop();
  if (wasHead) chains.splice(chains.indexOf(chain), 1);
  field[cell] = ((field[cell] - SEGMENT) & SEGMENTS) | WHOLE_MUSHROOM;
  redraw(cell);
  const head = behind[behind.length - 1];
  if (head) {
    // It goes on the way it was going. If it was about to turn, that is against the front part.
    const way = cell - head;
    chains.push({ cells: behind, head, heading: way * way === 1 ? way : -chain.heading });
    put(head, HEAD_TILE);
  }
}
