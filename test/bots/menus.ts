// The way from the welcome screen into a game, by reading the menus.
import { BUILT_IN_GAMES } from "../../firmware/games/index.js";
import type { Button, Workbench } from "../../sim/board.js";
import { DOWN, RIGHT } from "./brains/brain.js";
import type { Reader } from "./readers/reader.js";

export interface Choice {
  /** A built-in game's id. */
  game: string;
  /** Its name in the menu, or its place counted from 0. By default the first. */
  mode?: string | number;
  /** For Rhythm, likewise. */
  speed?: string | number;
}

const THINK_MS = 150;
const COUNTDOWN_MS = 3000;
const LONGEST_MENU = 40;

function tap(board: Workbench, button: Button): void {
  board.advance(THINK_MS);
  board.tap(button);
}

/** Moves the cursor to an item, and returns its place. */
function moveTo(board: Workbench, reader: Reader, item: string | number): number {
  const isSelected = (): boolean => {
    const lines = reader.readText();
    const marked = lines.find((line) => line.startsWith(">"));
    // A long name is cut off at the edge of an LCD, and an LED matrix has no cursor.
    if (!marked) return lines[0] === item;
    return marked === `>${item}` || (marked.length >= 16 && `>${item}`.startsWith(marked));
  };
  for (let place = 0; place < LONGEST_MENU; place++) {
    if (typeof item === "number" ? place === item : isSelected()) return place;
    tap(board, DOWN);
  }
  throw new Error(`The menu has no "${item}". It shows: ${reader.readText().join(" / ")}`);
}

/** Returns the mode's place in its menu, as the countdown ends. */
export function startGame(board: Workbench, reader: Reader, choice: Choice): number {
  const { title, speeds } = BUILT_IN_GAMES[choice.game];
  tap(board, RIGHT);
  moveTo(board, reader, title);
  tap(board, RIGHT);
  const mode = moveTo(board, reader, choice.mode ?? 0);
  if (speeds) {
    tap(board, RIGHT);
    moveTo(board, reader, choice.speed ?? 0);
  }
  tap(board, RIGHT);
  // The margin lets a display with no panel redraw the field that the countdown covered.
  board.advance(COUNTDOWN_MS + 20);
  return mode;
}
