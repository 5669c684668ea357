import {
  addScore,
  cellAt,
  finish,
  HEIGHT,
  MODE,
  playTime,
  put,
  setPace,
  setRepeating,
  tone,
  WIDTH,
} from "quadcade/game";

/** Each press, and each repeat, plays a blip of 1000 Hz plus the button's number. */
const ECHO = 0;
/** A press scores the milliseconds played so far, and ends the game. */
const JACKPOT = 1;
/** These four throw where their names say. */
const START = 2;
const DRAW = 3;
const STEP = 4;
const PRESS = 5;
/** A step draws the last cell of each row, and straight after it the first of the next. */
const CORNERS = 6;

function throwIn(mode: number): void {
  if (MODE !== mode) return;
  tone(440, 60000);
  throw new Error("Boom");
}

export function start(): void {
  setPace(100);
  setRepeating(0b11110);
  throwIn(START);
}

export function draw(): void {
  throwIn(DRAW);
}

export function step(): void {
  throwIn(STEP);
  for (let y = 1; MODE === CORNERS && y < HEIGHT; y++) {
    put(cellAt(WIDTH - 1, y - 1), "A");
    put(cellAt(0, y), "B");
  }
}

export function press(button: number, stamp: number): void {
  throwIn(PRESS);
  if (MODE === ECHO) tone(1000 + button, 2);
  if (MODE === JACKPOT) {
    addScore((playTime(stamp) + 0.5) | 0);
    finish(true);
  }
}
