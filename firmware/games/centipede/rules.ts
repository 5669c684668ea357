import {
  addScore,
  cellAt,
  countdown,
  DOWN,
  finish,
  HEIGHT,
  LEFT,
  MODE,
  put,
  random,
  RIGHT,
  setLevel,
  setLives,
  setPace,
  setRepeating,
  setTheme,
  STRIDE,
  tone,
  UP,
  WIDTH,
} from "../api.js";
import { eraseBelow, JOINS_TILES } from "./shortcuts.js";
import { type Chain, chains, crawl, cut, enterChain, otherOn, steer } from "./chains.js";
import {
  field,
  HEAD_TILE,
  IS_SHORT,
  IS_SMALL,
  OBSTACLE,
  redraw,
  SEGMENTS,
  SHIP,
  WALL,
  WHOLE_MUSHROOM,
} from "./field.js";
import {
  clearVisitors,
  drawScorpion,
  drawSpider,
  moveScorpion,
  moveSpider,
  removeScorpion,
  removeSpider,
  scorpion,
  SCORPION_WIDTH,
  spider,
  SPIDER_WIDTH,
  summonVisitors,
} from "./visitors.js";

const SHIP_WIDTH = IS_SMALL ? 1 : 3;
const SHIP_HEIGHT = IS_SMALL ? 1 : IS_SHORT ? 2 : 3;
const NOSE = SHIP_WIDTH >> 1;
const BULLET_TILE = "c";
const MUSHROOMS = IS_SMALL ? 5 : IS_SHORT ? 12 : 20;
const LAST_LEVEL = 5;

/** @inline */
const isManual = MODE;
/** The bullet's cell, or 0. */
let bullet: number;
/** The ship's top left cell. */
let ship: number;
/** A life was lost or a level cleared, so nothing else may happen in this step or press. */
let isRoundOver: boolean;
let stepMs: number;
let crawlMs: number;
/** Time that the centipedes have not yet spent on crawling. */
let crawlCredit: number;
/** What each step adds to that. */
let creditMs: number;
let sinceSummons: number;
let visitorsRest = false;
let lives = 4;
let level = 1;

function toggleLargeShip(): number {
  let contents = 0;
  for (let row = ship; row < ship + SHIP_HEIGHT * STRIDE; row += STRIDE) {
    contents |= (field[row] ^= SHIP) | (field[row + 1] ^= SHIP) | (field[row + 2] ^= SHIP);
  }
  return contents;
}

/**
 * Adds the ship to the field, or takes it out. Returns all that the cells then hold.
 * @inline
 */
function toggleShip(): number {
  return IS_SMALL ? (field[ship] ^= SHIP) : toggleLargeShip();
}

/** `before` and `after` are spaces, to erase what a move to the side has left. */
function drawLargeShip(from: number, before: string, after: string): void {
  put(from, before + "def" + after);
  put(from + STRIDE, before + "ghi" + after);
  if (SHIP_HEIGHT > 2) put(from + 2 * STRIDE, before + "jjj" + after);
}

/** @inline */
function drawShip(): void {
  if (IS_SMALL) put(ship, "d");
  else drawLargeShip(ship, "", "");
}

/** @inline */
function drawMove(old: number, move: number): void {
  if (IS_SMALL) {
    put(old, " ");
    drawShip();
  } else if (!JOINS_TILES) {
    // The row or the column that it has left.
    const isSideways = move * move === 1;
    let cell = move > 0 ? old : ship + (isSideways ? SHIP_WIDTH : SHIP_HEIGHT * STRIDE);
    for (
      let count = isSideways ? SHIP_HEIGHT : SHIP_WIDTH;
      count--;
      cell += isSideways ? STRIDE : 1
    )
      put(cell, " ");
    drawShip();
  } else if (move === 1) {
    drawLargeShip(old, " ", "");
  } else if (move === -1) {
    drawLargeShip(ship, "", " ");
  } else {
    put(move > 0 ? old : ship + SHIP_HEIGHT * STRIDE, "   ");
    drawShip();
  }
}

/** @cold */
function startRound(healsMushrooms: boolean): void {
  ship = cellAt((WIDTH >> 1) - NOSE, HEIGHT - SHIP_HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let cell = cellAt(0, y), end = cell + WIDTH; cell < end; cell++) {
      if (field[cell] && (field[cell] &= OBSTACLE) && healsMushrooms) field[cell] = WHOLE_MUSHROOM;
    }
  }
  if (IS_SMALL) field[ship] = SHIP;
  for (let row = ship; !IS_SMALL && row < ship + SHIP_HEIGHT * STRIDE; row += STRIDE) {
    field.fill(SHIP, row, row + SHIP_WIDTH);
  }
  enterChain();
  clearVisitors();
  bullet = crawlCredit = sinceSummons = 0;
  stepMs = IS_SMALL ? 80 : 84 - 4 * level;
  creditMs = stepMs;
  crawlMs = IS_SMALL ? 265 - 25 * level : IS_SHORT ? stepMs * 1.5 : stepMs;
  setPace(stepMs);
  setLives(lives);
  setLevel(level);
  setTheme(level - 1);
}

/** @cold */
export function start(): void {
  field.fill(WALL);
  for (let y = 0; y < HEIGHT; y++) field.fill(0, cellAt(0, y), cellAt(WIDTH, y));
  for (let placed = 0; placed < MUSHROOMS;) {
    const cell = random(WIDTH) + cellAt(0, 1 + random(HEIGHT - 4));
    if (!field[cell]) placed++;
    field[cell] = WHOLE_MUSHROOM;
  }
  setRepeating((1 << LEFT) | (1 << UP) | (1 << DOWN) | (1 << RIGHT));
  startRound(false);
}

/** @inline */
export function draw(): void {
  isRoundOver = false;
  for (let y = 0; y < HEIGHT; y++) {
    for (let cell = cellAt(0, y), end = cell + WIDTH; cell < end; cell++) {
      if (field[cell]) redraw(cell);
    }
  }
  chains.forEach((chain) => put(chain.head, HEAD_TILE));
  if (bullet) put(bullet, BULLET_TILE);
  drawShip();
  if (spider) drawSpider();
  if (scorpion) drawScorpion();
}

/** @cold */
function endRound(isCleared: boolean): void {
  isRoundOver = true;
  tone(400, 90, 3, isCleared ? 200 : -70);
  if (isCleared ? level++ < LAST_LEVEL : --lives) {
    countdown(() => startRound(!isCleared));
  } else {
    finish(isCleared);
  }
}

/** @inline */
function covers(visitor: number, width: number, cell: number): boolean {
  return width > 1 ? cell >= visitor && cell < visitor + width : cell === visitor;
}

/** Spends the bullet on whatever shares its cell. */
function strike(): void {
  const cell = bullet;
  const content = field[cell];
  let points = 600;
  bullet = 0;
  if (covers(spider, SPIDER_WIDTH, cell)) {
    removeSpider();
  } else if (covers(scorpion, SCORPION_WIDTH, cell)) {
    removeScorpion();
  } else if (content & SEGMENTS) {
    const chain = otherOn(cell) as Chain;
    points = chain.head === cell ? 100 : 10;
    cut(chain, cell);
    // The last segment gains half as much time again.
    if (chains[0] && !chains[1] && !chains[0].cells[1]) creditMs = stepMs * 1.5;
  } else {
    // The ship may have caught up with its own bullet.
    if (content === SHIP) bullet = cell;
    if (content >= WALL) return;
    points = --field[cell] ? 0 : 1;
    if (points || !IS_SMALL) redraw(cell);
  }
  if (points) {
    addScore(points);
    tone(700 + points * 2, 30);
    if (!chains[0]) endRound(true);
  }
}

/** @inline */
function isBulletOnVisitor(): boolean {
  return covers(spider, SPIDER_WIDTH, bullet) || covers(scorpion, SCORPION_WIDTH, bullet);
}

function fly(): void {
  const old = bullet;
  bullet = (old || (NOSE ? ship + NOSE : ship)) - STRIDE;
  if (field[bullet] || isBulletOnVisitor()) {
    if (old && field[old] < SHIP) put(old, " ");
    strike();
  } else {
    if (old && field[old] < SHIP) eraseBelow(old);
    put(bullet, BULLET_TILE);
  }
}

function meetVisitors(): void {
  if (bullet && isBulletOnVisitor()) strike();
  // The ship is as wide as any visitor, so it is enough to look at their ends.
  const leftEnds = field[spider] | field[scorpion];
  if ((IS_SMALL ? leftEnds : leftEnds | field[spider + 2] | field[scorpion + 1]) & SHIP)
    endRound(false);
}

/** @inline */
function crawlAll(): void {
  // Backwards, since a shot takes this chain out of the list and adds one at the end.
  for (let index = chains.length; index-- && !isRoundOver;) {
    const chain = chains[index];
    let next = chain.head + chain.heading;
    if (field[next]) next = steer(chain);
    crawl(chain, next);
    if (field[next] >= SHIP) endRound(false);
    else if (next === bullet) strike();
  }
}

function moveVisitors(): void {
  if (spider) moveSpider();
  if (scorpion) moveScorpion();
}

export function step(): void {
  if (bullet || !isManual) fly();
  if ((crawlCredit += creditMs) >= crawlMs) {
    // Only on a large grid can a step hold two crawls.
    do {
      crawlCredit -= crawlMs;
      crawlAll();
    } while (!IS_SMALL && crawlCredit >= crawlMs);
  }
  if (!isRoundOver) {
    // On a small display a visitor rests every other step, or it would be too faint to see.
    if (IS_SMALL) visitorsRest = !visitorsRest;
    if (!visitorsRest && (spider || scorpion)) moveVisitors();
    sinceSummons += stepMs;
    if (sinceSummons >= 1000) {
      sinceSummons -= 1000;
      summonVisitors();
    }
    if (spider || scorpion) meetVisitors();
  }
}

export function press(button: number): void {
  if (isManual && (button === UP || button === DOWN)) {
    if (!bullet) {
      tone(1800, 15);
      fly();
    }
    return;
  }
  const move = [0, -1, -STRIDE, STRIDE, 1][button];
  const old = ship;
  toggleShip();
  ship += move;
  const contents = toggleShip();
  if (contents & OBSTACLE) {
    toggleShip();
    ship = old;
    toggleShip();
    return;
  }
  drawMove(old, move);
  if (contents & SEGMENTS) endRound(false);
  else meetVisitors();
}
