/** @unchecked */
import {
  addScore,
  animate,
  DOWN,
  finish,
  HAS_ROOM,
  LEFT,
  onDemo,
  random,
  RIGHT,
  setLevel,
  setLives,
  setPace,
  setRepeating,
  showStatus,
  SIDEWAYS,
  tone,
  unlessChord,
  UP,
  WIDTH,
} from "quadcade/game";
import {
  drawBurial,
  drawClearing,
  drawFall,
  drawPiece,
  drawMove,
  drawNext,
  drawWell,
  markEntry,
  markFullRow,
  markLanding,
} from "./looks.js";
import { dropToRest, fall, piece, place, restsAt, settle, shapes, shift, y } from "./piece.js";
import {
  buildWell,
  emptyWell,
  FLOOR,
  FULL,
  hasOverflowed,
  isMarathon,
  takeOutRow,
  TOP,
  well,
} from "./well.js";
import { nextButton } from "./pilot.js";

const MOVE_LEFT = SIDEWAYS ? UP : LEFT;
const MOVE_RIGHT = SIDEWAYS ? DOWN : RIGHT;
const DROP = SIDEWAYS ? LEFT : DOWN;
const ROTATE = SIDEWAYS ? RIGHT : UP;

const CENTRE = 14 - WIDTH / 2;
const CLASSIC_MS = 250;
const MARATHON_FIRST_MS = 700;
const MARATHON_FASTEST_MS = 80;
/** In Marathon, how long a piece that has landed can still be slid. */
const SLIDE_MS = 400;
const ROWS_A_LEVEL = 10;

/** A hard drop takes long enough to make a step late, unless it waits out the chord anyway. */
const DEFERS_DROP = HAS_ROOM && !SIDEWAYS;

let nextPiece: number;
/** A hard drop is waiting. It is made before anything else happens, so the game is the same. */
let isDropDue = false;
let restedMs: number;
let bag: number[] = [];
let lives = 3;
let clearedRows = 0;
let level = 1;
let pace = CLASSIC_MS;

function drawEntry(frame: number): void {
  if (frame) drawNext(nextPiece);
  else drawPiece();
}

/** @inline */
function drawPieces(): void {
  drawPiece();
  drawNext(nextPiece);
}

/** @inline */
export function draw(): void {
  drawWell();
  drawPieces();
}

function deal(): number {
  if (!bag.length) bag = [0, 1, 2, 3, 4, 5, 6];
  const kind = isMarathon ? bag.splice(random(bag.length), 1)[0] : random(7);
  return kind * 4 + random(4);
}

/** The piece's lowest row enters the top row, which is always empty by now. */
function enter(): void {
  place(nextPiece, CENTRE, shapes[nextPiece] & 15 ? TOP - 3 : TOP - 2);
  markEntry();
  nextPiece = deal();
  restedMs = 0;
}

/** @inline */
export function start(): void {
  onDemo(demo);
  buildWell();
  nextPiece = deal();
  enter();
  if (isMarathon) {
    lives = 1;
    pace = MARATHON_FIRST_MS;
    setLevel(level);
  } else {
    setLives(lives);
  }
  setRepeating((1 << MOVE_LEFT) | (1 << MOVE_RIGHT) | (isMarathon ? 0 : 1 << DROP));
  setPace(pace);
}

/** @inline */
function scoreRows(count: number): void {
  addScore(isMarathon ? [0, 100, 300, 500, 800][count] * level : count);
  tone(660, 50, count + 1, 220);
  clearedRows += count;
  if (isMarathon && clearedRows >= level * ROWS_A_LEVEL) {
    if (HAS_ROOM) tone(400, 90, 6, 200);
    setLevel(++level);
    pace = Math.max(MARATHON_FASTEST_MS, ((pace * 4) / 5) | 0);
    setPace(pace);
  }
}

/** @inline */
function loseLife(): void {
  tone(400, 90, 3, -70);
  if (--lives) {
    setLives(lives);
    emptyWell();
    drawWell();
    showStatus();
  } else {
    finish(false, drawBurial);
  }
}

function lock(): void {
  let count = 0;
  markLanding();
  settle();
  for (let row = y; row < y + 4 && row < FLOOR; row++) {
    if (well[row] === FULL) {
      markFullRow(row);
      takeOutRow(row);
      count++;
    }
  }
  if (count) {
    drawClearing(count);
    scoreRows(count);
  } else {
    tone(220, 20);
  }
  if (hasOverflowed()) loseLife();
  if (lives) {
    enter();
    if (HAS_ROOM) animate(drawEntry, 2);
    else drawPieces();
  }
}

function hardDrop(): void {
  dropToRest();
  lock();
}

function makeDueDrop(): void {
  if (isDropDue) {
    isDropDue = false;
    hardDrop();
  }
}

/** @inline */
function orderHardDrop(): void {
  if (DEFERS_DROP) {
    isDropDue = true;
    animate(makeDueDrop, 1);
  } else if (DROP === LEFT) {
    // A hard drop cannot be taken back, and button 1 may be half of the pause chord.
    unlessChord(hardDrop);
  } else {
    hardDrop();
  }
}

export function step(): void {
  if (DEFERS_DROP && isDropDue) makeDueDrop();
  if (DEFERS_DROP && !lives) return;
  if (restsAt(y)) {
    restedMs += pace;
    if (!isMarathon || restedMs >= SLIDE_MS) lock();
  } else {
    fall();
    restedMs = 0;
    drawFall();
  }
}

/** In Marathon, a rotation that is blocked tries a cell to each side. */
function rotate(): boolean {
  const turned = (piece & ~3) | ((piece + 1) & 3);
  return (
    place(turned, shift, y) ||
    (isMarathon && (place(turned, shift + 1, y) || place(turned, shift - 1, y)))
  );
}

/** @inline */
function move(button: number): boolean {
  return button === ROTATE
    ? rotate()
    : button === DROP
      ? place(piece, shift, y + 1)
      : place(piece, button === MOVE_LEFT ? shift + 1 : shift - 1, y);
}

export function press(button: number): void {
  if (DEFERS_DROP && isDropDue) makeDueDrop();
  if (DEFERS_DROP && !lives) return;
  if (button === DROP && isMarathon) orderHardDrop();
  else if (move(button)) drawMove();
}

/** @cold */
function demo(): void {
  for (let presses = 0; presses < 2; presses++)
    press(nextButton(MOVE_LEFT, ROTATE, DROP, MOVE_RIGHT));
}
