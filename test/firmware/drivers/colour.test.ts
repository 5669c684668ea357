// The colour displays' drivers and painters, on the strict models of their chips.
import { describe, expect, test } from "vitest";
import type { SetupOptions } from "../../../board/config/resolve.js";
import { bootBoard, type Workbench } from "../../../sim/board.js";
import { build, gameOf, infoWith, rulesWith } from "../../board/build/support.js";
import { playBot } from "../../bots/index.js";
import { boot, chord, COUNTDOWN_MS, DOWN, LEFT, open, SELECT, UP } from "../support/console.js";

const [TFT, STRIP]: SetupOptions[] = [
  { display: "st7789" },
  { display: "ws2812", leds: { size: "32x8" } },
];

/** A letter for each of red, green and blue that a colour has much of. */
function hueOf(rgb: number) {
  const levels = [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
  return rgb ? [..."rgb"].filter((_, at) => levels[at] > 0.75 * Math.max(...levels)).join("") : ".";
}

async function bootGame(options: SetupOptions, info: string, rules: string) {
  const game = gameOf({ "game.ts": infoWith(info), "rules.ts": rulesWith(rules) });
  return bootBoard(await build({ ...game, ...options }));
}

/** The first pixel that is not dark, below the line of the score, is the corner of the wall. */
function fieldOf(board: Workbench, from = 0) {
  const rows = board.colours()!.slice(from);
  const top = rows.findIndex((row) => row.some(Boolean));
  const left = rows[top].findIndex(Boolean);
  return rows.slice(top + 2).map((row) => row.slice(left + 2));
}

describe("a user's game", () => {
  const SOLID = 'sprite: ["####", "####", "####", "####"]';
  const TILES = `X: { ${SOLID}, colour: ["red", "blue"] }, Y: { ${SOLID}, colour: "green" }`;
  const RULES = `
    export function draw() { api.put(api.cellAt(0, 0), "XY X"); }
    export function press() { api.setTheme(1); api.countdown(); }`;

  test("has its tiles' colours on the LEDs, by theme", async () => {
    const board = await bootGame(STRIP, `field: { kind: "tiles", tiles: { ${TILES} } }`, RULES);
    const hues = () => board.colours()![0].slice(0, 4).map(hueOf);
    expect(hues()).toEqual(["r", "g", ".", "r"]);
    board.tap(DOWN);
    board.advance(3 * COUNTDOWN_MS);
    expect(hues()).toEqual(["b", "g", ".", "b"]);
  });

  test("has them on a TFT, where a sprite lets them show through, and leaves them as they were", async () => {
    const board = await bootGame(
      TFT,
      `field: { kind: "tiles", tiles: { ${TILES} }, sprites: { ring: ["###", "#.#", "###"] } }`,
      `export function draw() { api.put(api.cellAt(0, 0), "XY X"); }
      export function press(button: number) {
        api.clearSprites();
        if (button === api.DOWN) { api.putSprite(3, 0, "ring"); api.putSprite(-2, -1, "ring"); api.putSprite(900, 0, "ring"); }
      }`,
    );
    const before = board.colours();
    // Each of the game's pixels is two of the glass's.
    const row = () =>
      fieldOf(board, 18)[2]
        .filter((_, x) => x % 2 === 0 && x < 32)
        .map(hueOf)
        .join(" ");
    expect(row()).toBe("r r r r g g g g . . . . r r r r");
    board.tap(DOWN);
    expect(row()).toBe("rgb r r rgb g rgb g g . . . . r r r r");
    board.tap(SELECT);
    expect(board.colours()).toEqual(before);
  });

  test("moves a sprite on a TFT without leaving a trace, and draws it again over a new tile", async () => {
    const board = await bootGame(
      TFT,
      `field: { kind: "tiles", tiles: { ${TILES} }, sprites: { bar: ["##", "##"] } }`,
      `let x = 0;
      export function press(button: number) {
        if (button === api.UP) api.put(api.cellAt(0, 0), "Y");
        else x += [0, 0, 0, 1, 5][button];
        api.clearSprites();
        api.putSprite(x, 0, "bar");
      }`,
    );
    const rowAfter = (button) => {
      board.tap(button);
      const row = fieldOf(board, 18)[2].filter((_, x) => x % 2 === 0 && x < 18);
      return row.map(hueOf).join(" ").replaceAll("rgb", "#");
    };
    expect([DOWN, DOWN, UP, SELECT].map(rowAfter)).toEqual([
      ". # # . . . . . .",
      ". . # # . . . . .",
      "g g # # . . . . .",
      "g g g g . . . # #",
    ]);
    board.advance(200);
    // To erase it before drawing it again would flicker.
    const { frame } = board;
    board.tap(LEFT);
    expect(board.frame).toBe(frame);
  });

  test("has a well whose blocks keep their pieces' colours as they fall", async () => {
    const board = await bootGame(
      STRIP,
      'width: 8, height: 20, field: { kind: "well", pieces: { R: "red", B: "blue" } }',
      `function drop(name: string, shape: number, y: number) {
        api.setPiece(name);
        api.putPiece(shape, 0, y - 1, y - 1);
        api.putPiece(shape, 0, y, y);
        api.leavePiece();
      }
      export function draw() { drop("R", 0xc000, 19); drop("B", 0x8800, 17); }
      export function press() { api.removeRow(19); api.putRows(15, new Uint16Array([0, 0, 0, 0x8000, 0xc000])); }`,
    );
    // The floor is on the left.
    const corner = () =>
      board
        .colours()!
        .slice(0, 2)
        .map((row) => row.slice(0, 4).map(hueOf).join(" "));
    expect(corner()).toEqual(["r b b .", "r . . ."]);
    board.tap(DOWN);
    // A block of no piece is grey.
    expect(corner()).toEqual(["b b . .", "rgb . . ."]);
  });
});

test("Tetris on a TFT looks the same drawn move by move as drawn afresh, ghost and all", async () => {
  for (const ms of [1300, 6150, 14_000]) {
    const board = await boot(TFT);
    playBot(board, { game: "tetris", mode: "Marathon" }, { ms });
    const well = () => board.colours()!.map((row) => row.slice(0, 130).join());
    board.advance(600);
    // The first button of the chord moves the piece.
    board.press(1);
    board.advance(40);
    const before = well();
    board.tap(4);
    board.release(1);
    board.advance(300);
    board.tap(SELECT);
    board.advanceUntil(() => well().join() === before.join(), COUNTDOWN_MS + 500);
  }
});

test("a picture that would pass the limit on the current is dimmed, and the next is bright again", async () => {
  const board = await boot(STRIP);
  const brightest = () =>
    Math.max(
      ...board
        .colours()!
        .flat()
        .map((rgb) => rgb >> 16),
    );
  // The model refuses any picture over the limit.
  open(board, "Self-test");
  board.advance(100);
  expect(brightest()).toBeLessThan(240);
  expect(brightest()).toBeGreaterThan(128);
  board.tap(SELECT);
  expect(brightest()).toBe(255);
});

test("LEDs that lose their power have the picture again within a second", async () => {
  const board = await boot(STRIP);
  open(board, "Tetris", "Classic");
  board.unplugDisplay();
  board.plugDisplay();
  board.advance(1000);
  expect(board.pixels().flat()).toContain(1);
});

test("a TFT that loses its power is back by the pause menu", async () => {
  const board = await boot(TFT);
  open(board, "Snake", "Lattice");
  board.unplugDisplay();
  board.advance(COUNTDOWN_MS + 500);
  board.plugDisplay();
  chord(board);
  board.advance(100);
  expect(board.words()).toContain(">Continue");
  board.restart();
  expect(board.words()).toContain("Press any button");
});

test("a board with no machine code, and no pin for CS, shows what the Pico does", async () => {
  const pictures = [];
  for (const options of [TFT, { ...TFT, board: "microbit2", games: ["tetris"] }]) {
    const board = await boot(options);
    open(board, "Tetris", "Marathon");
    board.advance(COUNTDOWN_MS + 1100);
    pictures.push(board.colours()!.join());
  }
  expect(pictures[1] === pictures[0]).toBe(true);
});
