import type { GameInfo, TileField } from "../../../firmware/games/info.js";
import { byteString, type Expression } from "../expression.js";
import type { Screen } from "../screens.js";
import { blockGlyphs, pairConstants } from "./lcd-glyphs.js";
import { fits, gridWithin, type Look, type Slots, tilesOf } from "./look.js";

const SET_DDRAM_ADDRESS = 0x80;
const ROW_STARTS = [0x00, 0x40, 0x14, 0x54];
/** On the 20×4: 15 columns of play, a divider, and a panel of 4. */
const PLAY_COLUMNS = 15;
const PANEL = PLAY_COLUMNS + 1;

/** The commands that move to each character, in rows of `stride` after `skippedRows` unused ones. */
function addressCommands(rows: number, stride: number, skippedRows: number): Expression {
  const commands = ROW_STARTS.slice(0, rows).flatMap((start) =>
    Array.from({ length: stride }, (_, x) => SET_DDRAM_ADDRESS + start + x),
  );
  return byteString([...new Array<number>(skippedRows * stride).fill(0x20), ...commands]);
}

function backdrop(rows: number, divider?: number): string[] {
  return new Array<string>(rows).fill(divider ? "|".padStart(divider + 1) : "");
}

function coveringCountdown({ columns }: Screen): Slots["countdown"] {
  return { x: columns / 2, y: 0, width: 1, coversField: true };
}

function wellLook(info: GameInfo, screen: Screen): Look {
  const isLarge = screen.rows === 4;
  const grid = {
    ...gridWithin(info, screen.rows * 3, isLarge ? PLAY_COLUMNS : 12),
    sideways: true,
  };
  const slots: Slots = isLarge
    ? {
        score: { x: PANEL, y: 0, width: 4 },
        lives: { x: PANEL, y: 3, label: "x" },
        level: { x: PANEL, y: 3, label: "L" },
        countdown: { x: 19, y: 3, width: 1 },
      }
    : {
        score: { x: 13, y: 0, width: 3 },
        lives: { x: 14, y: 1, label: "x" },
        countdown: coveringCountdown(screen),
      };
  // The floor, row HEIGHT - 1, is the leftmost column.
  const commands = ROW_STARTS.slice(0, screen.rows).flatMap((start) =>
    Array.from({ length: grid.height }, (_, y) => SET_DDRAM_ADDRESS + start + grid.height - 1 - y),
  );
  const constants = {
    BACKDROP: backdrop(screen.rows, grid.height),
    GLYPHS: byteString(blockGlyphs()),
    ADDRESS_COMMANDS: byteString(commands),
    NEXT_LEFT: isLarge ? PANEL : 13,
    NEXT_TOP: 1,
  };
  return { grid, painter: "lcd-well", slots, constants };
}

function textLook(info: GameInfo, field: TileField, screen: Screen): Look {
  const grid = gridWithin(info, screen.columns, screen.rows);
  const characters = tilesOf(field, grid).map(([key, tile]) => [
    key,
    tile.lcdCharacters?.[0] ?? key,
  ]);
  const isTranslated = characters.some(([key, character]) => key !== character);
  const constants = {
    BACKDROP: backdrop(screen.rows),
    GLYPHS: "",
    ADDRESS_COMMANDS: addressCommands(grid.height, grid.width + 1, 2),
    CHARACTERS: isTranslated ? Object.fromEntries([[" ", " "], ...characters]) : 0,
  };
  return { grid, painter: "lcd-text", slots: { countdown: coveringCountdown(screen) }, constants };
}

function pairLook(info: GameInfo, field: TileField, screen: Screen): Look | undefined {
  const hasPanel = screen.rows === 4;
  const grid = gridWithin(info, hasPanel ? PLAY_COLUMNS : screen.columns, screen.rows * 2);
  if (!fits(info, grid)) return undefined;
  const stride = hasPanel ? 16 : 32;
  const rows = backdrop(screen.rows, grid.width < screen.columns ? grid.width : 0);
  let slots: Slots = { countdown: coveringCountdown(screen) };
  if (hasPanel) {
    slots = { score: { x: PANEL, y: 0, width: 4 }, countdown: { x: 19, y: 1, width: 1 } };
    if (info.stats?.some((stat) => stat !== "best")) {
      slots.level = { x: PANEL, y: 2, label: "L" };
      slots.lives = { x: PANEL, y: 3, label: "x" };
    } else if (info.stats?.includes("best")) {
      rows[2] = rows[2].padEnd(PANEL) + "BEST";
      slots.best = { x: PANEL, y: 3, width: 4 };
    }
  }
  const constants = {
    BACKDROP: rows,
    ADDRESS_COMMANDS: addressCommands(screen.rows, stride, 1),
    ...pairConstants(tilesOf(field, grid)),
  };
  return { grid, painter: "lcd-pairs", stride, slots, constants };
}

export function lcdLook(info: GameInfo, screen: Screen): Look | undefined {
  const { field } = info;
  if (field.kind === "well") return wellLook(info, screen);
  return field.plainText ? textLook(info, field, screen) : pairLook(info, field, screen);
}
