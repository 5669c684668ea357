// A game's play time, and its steps.
import { DISPLAY } from "quadcade:config";
import { Stat } from "../contracts.js";
import { host } from "../host.js";
import { setStat } from "./panel.js";
import { after, every, present } from "./screen.js";

const DEFAULT_PACE = 200;

export let isRunning: boolean;
/** The stamp after which the last step would have been late. */
let lateAfter: number;
let paceSeconds: number;
let pace: number;
/** The play time from which steps are counted. */
let paceFrom: number;
/** The play time at which the clock stopped. */
let played: number;

/**
 * For a step, which cannot afford the cold `playTime`.
 * @inline
 */
function readClock(): number {
  return isRunning ? getTime() * 1000 - host.origin : played;
}

/** @cold */
function playTime(): number {
  return readClock();
}

/** @inline */
export function playSeconds(): number {
  return (playTime() / 1000) | 0;
}

function tick(): void {
  const stamp = getTime();
  // After a stall the missed ticks would come in a burst, so they are dropped.
  if (stamp > (lateAfter += paceSeconds)) keepPace(pace / 2);
  (host.onStep as (stamp: number) => void)(stamp);
  present();
  if (DISPLAY === "terminal") {
    const seconds = (readClock() / 1000) | 0;
    if (seconds !== host.stats[Stat.Time]) setStat(Stat.Time, seconds);
  }
}

/**
 * Starts the steps, in time with those before, and no sooner than in `leastMs`.
 * @cold
 */
export function keepPace(leastMs: number): void {
  // A tick may come a little early, and must not then be taken again.
  let wait = pace - (Math.max(0, getTime() * 1000 - host.origin - paceFrom) % pace);
  if (wait < leastMs) wait += pace;
  paceSeconds = pace / 1000;
  lateAfter = getTime() + (wait - pace / 2) / 1000;
  after(() => {
    every(tick, pace);
    tick();
  }, wait);
}

/** @inline */
export function resetClock(): void {
  played = paceFrom = 0;
  pace = DEFAULT_PACE;
}

/**
 * The steps take the screen's timer, so a change of screen stops them.
 * @inline
 */
export function startClock(): void {
  host.origin = getTime() * 1000 - played;
  isRunning = true;
  keepPace(0);
}

/** @inline */
export function stopClock(): void {
  played = playTime();
  isRunning = false;
}

/** @inline */
export function offerClock(): void {
  host.setPace = (ms, from) => {
    pace = ms;
    paceFrom = from || playTime();
    if (isRunning) keepPace(0);
  };
}
