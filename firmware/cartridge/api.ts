// What stands behind games/api.ts on the chip. The build bundles it with each game.
import { DISPLAY } from "quadcade:config";
import {
  HAS_PANEL,
  HAS_SCORE,
  HEIGHT,
  host,
  IS_INDEXED,
  LOOK_COUNT,
  MODE_DATA,
  MODE_INDEXES,
  SCORE_LABEL,
  SCORE_LEFT,
  SCORE_LIMIT,
  SCORE_TOP,
  SCORE_WIDTH,
  STRIDE,
} from "quadcade:look";
import * as painter from "quadcade:painter";
import { Stat } from "../contracts.js";

export { HEIGHT, SIDEWAYS, STRIDE, WIDTH } from "quadcade:look";
export { put, putNext, putRows, setTheme } from "quadcade:painter";
export { DOWN, LEFT, RIGHT, UP } from "../games/api.js";

export const CELL_COUNT = (HEIGHT + 4) * STRIDE;
export const MODE = host.mode;
export const SPEED = host.speed;

export const tone = host.tone;
export const random = host.randomBelow;

/** @inline */
export function setPace(ms: number, from?: number): void {
  host.setPace(ms, from);
}

/** @inline */
export function unlessChord(action: () => void): void {
  host.unlessChord(action);
}

/** @inline */
export function countdown(prepare?: () => void): void {
  host.countdown(prepare);
}

/** @inline */
export function finish(won: boolean): void {
  host.finish(won);
}

/**
 * Our games score only while their field is shown.
 * @inline
 */
export function addScore(points: number): void {
  if (!HAS_SCORE) {
    host.stats[Stat.Score] += points;
  } else if (LOOK_COUNT) {
    const score = (host.stats[Stat.Score] += points);
    if (score < SCORE_LIMIT) painter.putScore(score);
    else host.setStat(Stat.Score, score);
  } else if (DISPLAY === "lcd") {
    host.setStat(Stat.Score, host.stats[Stat.Score] + points);
  } else {
    host.drawStat(
      (host.stats[Stat.Score] += points),
      SCORE_LEFT,
      SCORE_TOP,
      SCORE_WIDTH,
      SCORE_LABEL,
    );
  }
}

/** @inline */
export function cellAt(x: number, y: number): number {
  return (y + 2) * STRIDE + x;
}

/** @inline */
function storedData(): Int32Array {
  return new Int32Array(E.toArrayBuffer(MODE_DATA));
}

function indexedData(): Int32Array {
  const values = storedData();
  const indexes = E.toUint8Array(MODE_INDEXES);
  const data = new Int32Array(indexes.length);
  E.mapInPlace(indexes, data, (index) => values[index - 35]);
  return data;
}

/** @inline */
export function modeData(): Int32Array {
  return IS_INDEXED ? indexedData() : storedData();
}

/** @inline */
export function playTime(stamp: number): number {
  return stamp * 1000 - host.origin;
}

/** @inline */
export function setRepeating(buttons: number): void {
  host.gameRepeating = buttons;
}

/** @inline */
export function setLives(lives: number): void {
  host.setStat(Stat.Lives, lives);
}

/** @inline */
export function setLevel(level: number): void {
  host.setStat(Stat.Level, level);
}

/** @inline */
export function showStatus(): void {
  if (!HAS_PANEL) countdown();
}
