import {
  addScore,
  CELL_COUNT,
  cellAt,
  finish,
  HEIGHT,
  MODE,
  put,
  random,
  setPace,
  setTheme,
  STRIDE,
  tone,
  WIDTH,
} from "../api.js";
import { slide } from "./shortcuts.js";

const BODY = "#";
const HEAD = "%";
const FOOD = "$";
const EMPTY = " ";
const WALL = 127;
const CLASSIC_LENGTH = 5;
const FOOD_TRIES = 3;

/** @inline */
const isLattice = MODE;
/** Lattice is Classic on every second cell, with the cells between drawn as body. */
const stepCells = MODE + 1;

/** 0 where the head may stop. In the body, the way to the next segment, which the tail follows. */
const trail = new Int8Array(CELL_COUNT);
let head: number;
let tail: number;
/** How the tail moved in this step. */
let tailWay: number;
let food: number;
/** What a step adds to the head's cell. 0 until Lattice's first button. */
let heading = 0;
let nextTurn = 0;
let laterTurn = 0;

/** Random cells for the next food to try. They are drawn in quiet steps, so that eating is quick. */
const spots: number[] = [];
let missingSpots = FOOD_TRIES;

function drawSpot(): void {
  spots.push((random(WIDTH) & -stepCells) + cellAt(0, random(HEIGHT) & -stepCells));
  missingSpots--;
}

/** A crowded field is searched natively, and a string's search is four times a typed array's speed. */
function searchFrom(cell: number): number {
  const cells = E.toString(trail.buffer as ArrayBuffer);
  cell = cells.indexOf("\0", cell);
  return cell < 0 ? cells.indexOf("\0") : cell;
}

/** A free cell, or -1 when there is none. */
function freeCell(tries: number): number {
  if (missingSpots++ === FOOD_TRIES) drawSpot();
  const cell = spots.shift() as number;
  return trail[cell] ? (--tries ? freeCell(tries) : searchFrom(cell)) : cell;
}

/** @inline */
export function start(): void {
  trail.fill(WALL);
  for (let y = 0; y < HEIGHT; y += stepCells) {
    for (let x = 0; x < WIDTH; x += stepCells) trail[cellAt(x, y)] = 0;
  }
  if (isLattice) {
    head = tail = freeCell(FOOD_TRIES);
  } else {
    tail = cellAt(0, 0);
    head = tail + CLASSIC_LENGTH - 1;
    heading = 1;
  }
  trail.fill(1, tail, head + 1);
  food = freeCell(FOOD_TRIES);
  setTheme(MODE);
  setPace(isLattice ? (HEIGHT < 16 ? 400 : 150) : 300);
}

/** @inline */
export function draw(): void {
  for (let cell = tail; cell !== head; cell += trail[cell]) {
    put(cell, BODY);
    if (isLattice) put(cell + trail[cell] / 2, BODY);
  }
  put(head, HEAD);
  put(food, FOOD);
}

export function press(button: number): void {
  const turn = [0, -1, -STRIDE, STRIDE, 1][button] * stepCells;
  const last = nextTurn || heading;
  if (laterTurn || turn === last || turn === -last) return;
  if (nextTurn) laterTurn = turn;
  else nextTurn = turn;
}

export function pause(): void {
  nextTurn = laterTurn = 0;
}

/** @inline */
function eat(): void {
  tailWay = 0;
  addScore(1);
  tone(880, 40, 1, 440);
  food = freeCell(FOOD_TRIES);
  if (food < 0) finish(true);
  else put(food, FOOD);
}

function crash(): void {
  // A snake that has not set off yet has only met its own head.
  if (heading) {
    tone(400, 90, 3, -70);
    finish(false);
  }
}

/** Lattice also draws the cells between those that Classic would. */
function drawBetween(): void {
  put(head - heading / 2, BODY);
  if (tailWay) put(tail - tailWay / 2, EMPTY);
}

/** @inline */
function takeTurn(): void {
  heading = nextTurn;
  nextTurn = laterTurn;
  laterTurn = 0;
}

export function step(): void {
  if (nextTurn) takeTurn();
  const old = head;
  if (trail[old + heading]) {
    crash();
  } else {
    trail[old] = heading;
    trail[(head += heading)] = WALL;
    if (head === food) {
      put(old, BODY);
      put(head, HEAD);
      eat();
    } else {
      slide(old, head, HEAD, BODY);
      put(tail, EMPTY);
      tailWay = trail[tail];
      trail[tail] = 0;
      tail += tailWay;
      if (missingSpots) drawSpot();
    }
    if (isLattice) drawBetween();
  }
}
