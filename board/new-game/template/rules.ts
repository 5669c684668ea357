// A ship on the left catches stars and dodges rocks. This file is run afresh for each game.
import {
  addScore,
  cellAt,
  DOWN,
  finish,
  HEIGHT,
  MODE,
  put,
  random,
  RIGHT,
  setLevel,
  setLives,
  setPace,
  setRepeating,
  showStatus,
  tone,
  UP,
  WIDTH,
} from "quadcade/game";

const SHIP = ">";
const STAR = "*";
const ROCK = "O";
const EMPTY = " ";
const STARS_PER_LEVEL = 3;

interface Flyer {
  tile: typeof STAR | typeof ROCK;
  x: number;
  y: number;
}

const flyers: Flyer[] = [];
let shipY = Math.floor(HEIGHT / 2);
let lives = 3;
let stars = 0;

/** Sets the game up. Drawing waits for draw(). */
export function start(): void {
  // MODE counts from 0, in the order of the modes in game.ts.
  const count = MODE === 0 ? 3 : 5;
  for (let i = 0; i < count; i++) {
    // They set off one behind another. Nothing is drawn beyond the grid's edge.
    const x = WIDTH - 1 + Math.floor((i * WIDTH) / count);
    flyers.push({ tile: i === 0 ? STAR : ROCK, x, y: random(HEIGHT) });
  }
  setLives(lives);
  setRepeating((1 << UP) | (1 << DOWN) | (1 << RIGHT));
  updateLevel();
}

/** Draws everything on an empty field: at the start, and after a pause. */
export function draw(): void {
  put(cellAt(0, shipY), SHIP);
  for (const flyer of flyers) put(cellAt(flyer.x, flyer.y), flyer.tile);
}

/** Moves the game on. The board is slow, so it draws only what has changed. */
export function step(): void {
  for (const flyer of flyers) {
    put(cellAt(flyer.x, flyer.y), EMPTY);
    flyer.x--;
    if (flyer.x === 0) arrive(flyer);
    put(cellAt(flyer.x, flyer.y), flyer.tile);
  }
}

export function press(button: number): void {
  if (button === UP && shipY > 0) moveShip(shipY - 1);
  if (button === DOWN && shipY < HEIGHT - 1) moveShip(shipY + 1);
  if (button === RIGHT) step();
}

function moveShip(y: number): void {
  put(cellAt(0, shipY), EMPTY);
  shipY = y;
  put(cellAt(0, shipY), SHIP);
}

/** A flyer hits or misses the ship, and comes round again. Half of the rocks take aim. */
function arrive(flyer: Flyer): void {
  if (flyer.y === shipY) {
    if (flyer.tile === STAR) catchStar();
    else crash();
  }
  flyer.x = WIDTH;
  flyer.y = flyer.tile === ROCK && random(2) === 0 ? shipY : random(HEIGHT);
}

function catchStar(): void {
  stars++;
  addScore(10);
  tone(880, 50, 2, 220);
  updateLevel();
}

function crash(): void {
  lives--;
  setLives(lives);
  tone(300, 90, 2, -60);
  if (lives === 0) finish(false);
  else showStatus();
}

function updateLevel(): void {
  const level = 1 + Math.floor(stars / STARS_PER_LEVEL);
  setLevel(level);
  setPace(Math.max(100, 240 - 20 * level));
}
