// Bots that see only the display and press only buttons: a brain for each game, a reader for each
// display. They know the layout and the tiles' pictures, as a player does.
import { lookOf } from "../../board/build/looks/index.js";
import { forGrid } from "../../board/build/looks/look.js";
import { infoOn } from "../../board/build/looks/stage.js";
import { screenOf } from "../../board/build/screens.js";
import { BUILT_IN_GAMES } from "../../firmware/games/index.js";
import type { Button } from "../../sim/types.js";
import type { WiredBoard } from "../../sim/workbench.js";
import type { Brain } from "./brains/brain.js";
import { centipedeBrain } from "./brains/centipede.js";
import { rhythmBrain } from "./brains/rhythm.js";
import { snakeBrain } from "./brains/snake.js";
import { tetrisBrain } from "./brains/tetris.js";
import { type Choice, startGame } from "./menus.js";
import { lcdReader } from "./readers/lcd.js";
import { ledsReader } from "./readers/leds.js";
import { matrixReader } from "./readers/matrix.js";
import { pixelReader } from "./readers/pixels.js";
import type { Layout, Reader } from "./readers/reader.js";
import { stripReader } from "./readers/strip.js";
import { terminalReader } from "./readers/terminal.js";
import { tftReader } from "./readers/tft.js";

export type { Choice };

/** The bot stops at whichever comes first, or at the end of the game. */
export interface Goal {
  /** Foods eaten, rows cleared, levels cleared or notes played. */
  progress?: number;
  /** Of virtual time, from the end of the countdown. By default 10 minutes. */
  ms?: number;
}

export interface Outcome {
  progress: number;
  /** How the game ended. If it has not, it is still running, and no button is down. */
  end?: "won" | "lost";
  /** The board's time at the end of the countdown, and how long the bot then played. */
  startedAt: number;
  ms: number;
  presses: number;
}

const GLANCE_MS = 10;
const HOLD_MS = 30;
const PRESS_GAP_MS = 100;
/** A bot that chose to do nothing thinks again after this long, or when the picture changes. */
const IDLE_MS = 50;

const BRAINS: Record<string, (layout: Layout) => Brain> = {
  snake: snakeBrain,
  tetris: tetrisBrain,
  centipede: centipedeBrain,
  rhythm: rhythmBrain,
};

const READERS = {
  lcd2004: lcdReader,
  lcd1602: lcdReader,
  max7219: matrixReader,
  ws2812: ledsReader,
  ssd1306: pixelReader,
  sh1106: pixelReader,
  "ssd1306-128x32": stripReader,
  st7789: tftReader,
  st7735: tftReader,
  pixl: pixelReader,
  terminal: terminalReader,
};

export const readerOf = (board: WiredBoard): Reader => READERS[board.setup.display](board);

export function layoutOf({ setup }: WiredBoard, game: string, mode: number): Layout {
  const screen = screenOf(setup);
  const info = infoOn(BUILT_IN_GAMES[game], screen);
  const look = lookOf(info, screen, false);
  const { grid } = look;
  const { width, height } = info.modes[mode]?.size?.(grid) ?? grid;
  const field = info.field.kind === "tiles" ? info.field : undefined;
  return {
    game,
    mode,
    look,
    grid,
    width,
    height,
    isWell: !field,
    isText: field?.plainText ?? false,
    hasLargeBlocks: info.modes[mode]?.largeBlocks ?? false,
    tiles: field ? forGrid(field.tiles, grid) : {},
    spriteSize: field?.spriteSize ?? [4, 4],
  };
}

function endIn(heading: string): Outcome["end"] {
  // An LED matrix shows only the first letters.
  const says = (text: string): boolean => heading !== "" && text.startsWith(heading.slice(0, 7));
  return says("You win!") ? "won" : says("Game over") ? "lost" : undefined;
}

/** Goes from the welcome screen through the menus, and plays. */
export function playBot(board: WiredBoard, choice: Choice, goal: Goal = {}): Outcome {
  const reader = readerOf(board);
  const layout = layoutOf(board, choice.game, startGame(board, reader, choice));
  const look = reader.watch(layout);
  const brain = BRAINS[choice.game](layout);
  const { progress = Infinity, ms = 600_000 } = goal;
  const startedAt = board.now;
  let frame: number | undefined;
  let glancedFrame = board.frame;
  let level = 1;
  let end: Outcome["end"];
  let held: Button | undefined;
  let presses = 0;
  let pressedAt = -Infinity;
  let thinksAt = 0;

  function glance(): void {
    const isMoving = glancedFrame !== board.frame;
    glancedFrame = board.frame;
    if (frame === board.frame || (reader.showsDrawing && isMoving)) return;
    frame = board.frame;
    const sight = look();
    end = endIn(sight.heading);
    level = sight.level ?? level;
    if (sight.field && !end) brain.see(sight.field, board.now, level);
    thinksAt = 0;
  }

  function moveFingers(): void {
    if (held && board.now - pressedAt >= HOLD_MS) {
      board.release(held);
      held = undefined;
    }
    if (held || board.now < thinksAt) return;
    if (board.now - pressedAt < (brain.pressGapMs ?? PRESS_GAP_MS)) return;
    held = brain.choose(board.now);
    thinksAt = board.now + IDLE_MS;
    if (!held) return;
    presses++;
    pressedAt = board.now;
    board.press(held);
    glance();
  }

  glance();
  while (!end && brain.progress() < progress && board.now - startedAt < ms) {
    moveFingers();
    board.advance(GLANCE_MS);
    glance();
  }
  if (held) {
    board.advance(HOLD_MS);
    board.release(held);
  }
  return { progress: brain.progress(), end, startedAt, ms: board.now - startedAt, presses };
}
