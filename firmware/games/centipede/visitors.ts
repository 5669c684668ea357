// The spider and the scorpion. They pass over the field, and leave no mark in it.
import { cellAt, HEIGHT, put, random, STRIDE, WIDTH } from "../api.js";
import { field, IS_SMALL, OBSTACLE, redraw, SEGMENTS, WALL } from "./field.js";

/** On a small grid, both look like this. */
export const VISITOR_TILE = "e";
export const SPIDER_WIDTH = IS_SMALL ? 1 : 3;
export const SCORPION_WIDTH = IS_SMALL ? 1 : 2;
const MIDDLE_ROW = HEIGHT >> 1;

/** Each one's leftmost cell, or 0 while it is away. */
export let spider: number;
export let scorpion: number;
let spiderHeading = -1;
let spiderClimb: number;
let scorpionHeading: number;
let spiderRests = false;
let spiderWasCrossed = 0;

/** @inline */
export function clearVisitors(): void {
  spider = scorpion = 0;
}

/** @inline */
export function drawSpider(): void {
  put(spider, IS_SMALL ? VISITOR_TILE : "klk");
}

/** @inline */
export function drawScorpion(): void {
  put(scorpion, IS_SMALL ? VISITOR_TILE : scorpionHeading > 0 ? "mn" : "no");
}

/** @inline */
function spiderGround(): number {
  return IS_SMALL ? field[spider] : field[spider] | field[spider + 1] | field[spider + 2];
}

/** @inline */
function eraseSpider(): void {
  if (IS_SMALL) {
    redraw(spider);
  } else if (spiderGround()) {
    redraw(spider);
    redraw(spider + 1);
    redraw(spider + 2);
  } else {
    put(spider, "   ");
  }
}

/** @inline */
export function removeSpider(): void {
  eraseSpider();
  spider = 0;
}

/** @inline */
export function removeScorpion(): void {
  redraw(scorpion);
  if (!IS_SMALL) redraw(scorpion + 1);
  scorpion = 0;
}

/**
 * Called once a second.
 * @inline
 */
export function summonVisitors(): void {
  if (!spider && !(IS_SMALL && scorpion) && !random(5)) {
    spiderHeading = -spiderHeading;
    spiderClimb = STRIDE;
    spider = spiderHeading > 0 ? cellAt(0, MIDDLE_ROW) : cellAt(WIDTH - SPIDER_WIDTH, MIDDLE_ROW);
    drawSpider();
  }
  if (!scorpion && !(IS_SMALL && spider) && !random(10)) {
    scorpionHeading = random(2) * 2 - 1;
    scorpion = cellAt(0, random(MIDDLE_ROW)) + (scorpionHeading > 0 ? 0 : WIDTH - SCORPION_WIDTH);
    drawScorpion();
  }
}

/** @inline */
function hasLeft(cell: number, width: number): boolean {
  return field[cell] === WALL || (width > 1 && field[cell + (width - 1)] === WALL);
}

/** @inline */
export function moveSpider(): void {
  spiderRests = !spiderRests;
  if (spiderRests) {
    // A centipede that crosses a resting spider draws over it.
    if (!IS_SMALL && (spiderWasCrossed || spiderGround() & SEGMENTS)) drawSpider();
  } else {
    eraseSpider();
    const next = spider + spiderClimb;
    if (next < cellAt(0, MIDDLE_ROW) || next >= cellAt(0, HEIGHT)) spiderClimb = -spiderClimb;
    spider += spiderClimb + spiderHeading * random(2);
    if (hasLeft(spider, SPIDER_WIDTH)) {
      spider = 0;
    } else {
      field[IS_SMALL ? spider : spider + 1] &= ~OBSTACLE;
      if (!IS_SMALL) spiderWasCrossed = spiderGround() & SEGMENTS;
      drawSpider();
    }
  }
}

/** @inline */
export function moveScorpion(): void {
  const next = scorpion + scorpionHeading;
  if (hasLeft(next, SCORPION_WIDTH)) {
    removeScorpion();
  } else {
    redraw(IS_SMALL || scorpionHeading > 0 ? scorpion : scorpion + 1);
    scorpion = next;
    drawScorpion();
  }
}
