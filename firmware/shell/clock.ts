// A game's play time, and its steps.
import { SHOWS_TIME, TELLS_CLOCK } from "quadcade:config";
import { Stat } from "../contracts.js";
import { host } from "../host.js";
import { Mark } from "../mark.js";
import { mark } from "../trace.js";
import { setStat } from "./panel.js";
import { presentAfterInput } from "./picture.js";
import { after, again } from "./screen.js";

const DEFAULT_PACE = 200;
/** In seconds. A step that seems later than this was not held up: `setTime` has moved the clock. */
const LONGEST_STALL = 3;

export let isRunning: boolean;
/** The stamp at which the next step is due. */
let due: number;
let paceSeconds: number;
/** The play time from which steps are counted. Play times are in milliseconds. */
let paceFrom: number;
/** The play time at which the clock stopped. */
let played: number;

/**
 * Timers do not notice `setTime`, so the next step is still near, and play time goes on from there.
 * @inline
 */
function skipJump(stamp: number): void {
  host.origin += (stamp - due) * 1000;
  due = stamp;
}

/**
 * For a stamp that is taken between two steps.
 * @inline
 */
export function allowForJump(stamp: number): void {
  if (Math.abs(stamp - due) > paceSeconds + LONGEST_STALL) skipJump(stamp);
}

function playTime(): number {
  if (!isRunning) return played;
  const stamp = getTime();
  allowForJump(stamp);
  return stamp * 1000 - host.origin;
}

/**
 * Half a millisecond keeps a game that ends on the second from rounding down.
 * @inline
 */
export function playSeconds(): number {
  return ((playTime() + 0.5) / 1000) | 0;
}

/**
 * Finds the next step that is in time with those before, and at least `leastSeconds` away.
 * @cold
 */
function findDue(leastSeconds: number): void {
  const now = playTime();
  const wait = paceSeconds - ((Math.max(0, now - paceFrom) / 1000) % paceSeconds);
  due = (host.origin + now) / 1000 + wait + (wait < leastSeconds ? paceSeconds : 0);
}

/**
 * After a stall the missed steps are dropped, since they would come in a burst.
 * @cold
 */
function regainPace(stamp: number): void {
  if (stamp < due || stamp > due + LONGEST_STALL) skipJump(stamp);
  findDue(paceSeconds / 2);
}

/** @inline */
function awaitStep(): void {
  host.stepDue = due;
  again(step, (due - getTime()) * 1000);
}

/** Each step sets the timer of the next. An interval would keep the lateness of its first. */
function step(isByHand?: true): void {
  if (isByHand) after();
  const stamp = getTime();
  mark(Mark.StepBegins, (stamp - due) * 1e6);
  if (Math.abs(stamp - due) > paceSeconds / 2) regainPace(stamp);
  else due += paceSeconds;
  awaitStep();
  (host.onStep as (stamp: number) => void)(stamp);
  presentAfterInput();
  if (SHOWS_TIME) {
    // Half a millisecond keeps a step that is due on the second from rounding down.
    const seconds = ((stamp * 1000 - host.origin + 0.5) / 1000) | 0;
    if (seconds !== host.stats[Stat.Time]) setStat(Stat.Time, seconds);
  }
  mark(Mark.StepEnds, paceSeconds * 1e6);
}

/**
 * The steps take the screen's timer, so a change of screen stops them.
 * @cold
 */
export function startSteps(): void {
  after();
  findDue(0);
  awaitStep();
}

/** @inline */
export function resetClock(): void {
  played = paceFrom = 0;
  paceSeconds = DEFAULT_PACE / 1000;
}

/** @inline */
export function startClock(): void {
  due = getTime();
  host.origin = due * 1000 - played;
  isRunning = true;
  startSteps();
  if (TELLS_CLOCK && host.onClock) host.onClock(true);
}

/** @inline */
export function stopClock(): void {
  played = playTime();
  isRunning = false;
  mark(Mark.ClockStops, 0);
  if (TELLS_CLOCK && host.onClock) host.onClock(false);
}

/** @inline */
export function offerClock(): void {
  host.step = step;
  host.setPace = (ms, from) => {
    paceFrom = from || playTime();
    paceSeconds = ms / 1000;
    // No step is due while the clock stands, or while an action waits for the chord.
    if (host.stepDue < Infinity) startSteps();
  };
}
