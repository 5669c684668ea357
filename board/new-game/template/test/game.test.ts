// These tests build the game, and play it on a simulated board.
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type Board, powerOn, type PowerOnOptions } from "quadcade/sim";
import { expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 120_000 });

const folder = fileURLToPath(new URL("..", import.meta.url));

function startGame(display: PowerOnOptions["display"]): Promise<Board> {
  return powerOn({ games: [folder], start: basename(folder), display, seed: 1 });
}

const screen = (board: Board): string => board.text().join("\n");
const rowOf = (board: Board, tile: string): number =>
  board.text().findIndex((row) => row.includes(tile));

test("button 2 moves the ship up", async () => {
  const board = await startGame("terminal");
  const before = rowOf(board, ">");
  board.tap(2);
  expect(rowOf(board, ">")).toBe(before - 1);
});

test("a star is worth 10 points, and a sound", async () => {
  const board = await startGame("terminal");
  const rowsDown = rowOf(board, "*") - rowOf(board, ">");
  for (let i = 0; i < Math.abs(rowsDown); i++) board.tap(rowsDown > 0 ? 3 : 2);
  board.advance(6000);
  expect(screen(board)).toContain("score:10");
  expect(board.tones()[0].hz).toBe(880);
});

test("a ship that never moves is hit until the game is over", async () => {
  const board = await startGame("lcd2004");
  board.advance(120_000);
  expect(screen(board)).toContain("Game over");
});

// The simulator throws if the game does, or if a display is sent something wrong.
test.each(["lcd2004", "lcd1602", "max7219", "ssd1306"] as const)("it plays on %s", async (id) => {
  const board = await startGame(id);
  const before = board.pixels();
  board.advance(1000);
  expect(board.pixels()).not.toEqual(before);
});
