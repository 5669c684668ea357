import type { GameInfo } from "../../../firmware/games/info.js";
import {
  byteString,
  choice,
  type Constants,
  Expression,
  HOST,
  littleEndian,
} from "../expression.js";
import type { Screen } from "../screens.js";
import { lcdLook } from "./lcd.js";
import { fits, type Look, type Slot } from "./look.js";
import { matrixLook } from "./matrix.js";
import { pixelLook } from "./pixels.js";
import { terminalLook } from "./terminal.js";

/** "#", the first of a long run of characters that need no escape. */
const FIRST_INDEX = 35;
/** Fewer repeated numbers would not pay for the code that unpacks them. */
const WORTH_INDEXING = 40;

const LOOKS: Record<Screen["driver"], (info: GameInfo, screen: Screen) => Look | undefined> = {
  lcd: lcdLook,
  oled: pixelLook,
  pixl: pixelLook,
  matrix: matrixLook,
  terminal: terminalLook,
};

/** Undefined if the game cannot be played on this display. */
export function lookOf(info: GameInfo, screen: Screen): Look | undefined {
  const look = LOOKS[screen.driver](info, screen);
  return look && fits(info, look.grid) ? look : undefined;
}

function slotText(slot: Slot | undefined): string {
  if (!slot) return "";
  return String.fromCharCode(slot.x + 32, slot.y + 32, (slot.width ?? 0) + 32) + (slot.label ?? "");
}

/** Tunes repeat their notes, so they are much shorter as a list of notes and indexes into it. */
function modeData({ modes }: GameInfo): Record<string, unknown[]> {
  const lists = modes.map((mode) => mode.data ?? []);
  const distinct = lists.map((list) => [...new Set(list)]);
  const pack = (list: number[]): Expression => byteString(littleEndian(list, 4));
  const repeats = lists.flat().length - distinct.flat().length;
  if (repeats < WORTH_INDEXING || distinct.some((list) => list.length > 256 - FIRST_INDEX)) {
    return { MODE_DATA: lists.map(pack) };
  }
  const indexes = lists.map((list, mode) =>
    list.map((value) => FIRST_INDEX + distinct[mode].indexOf(value)),
  );
  return { MODE_DATA: distinct.map(pack), MODE_INDEXES: indexes.map(byteString) };
}

/** The values of `quadcade:look`. `modeProperty` is the name of `host.mode` in the payload. */
export function lookConstants(info: GameInfo, look: Look, modeProperty: string): Constants {
  const { score, lives, level, best, time, countdown } = look.slots;
  const slots = [score, lives, level, best, time, countdown].map(slotText);
  const byMode = {
    ...modeData(info),
    ...look.byMode,
  };
  const mode = `${HOST}.${modeProperty}`;
  return {
    host: new Expression(HOST),
    WIDTH: look.grid.width,
    HEIGHT: look.grid.height,
    SIDEWAYS: look.grid.sideways,
    STRIDE: look.stride ?? look.grid.width + 1,
    SLOTS: (countdown.coversField ? [...slots, 1] : slots).join("\t"),
    HAS_SCORE: Boolean(score),
    SCORE_LEFT: score?.x,
    SCORE_TOP: score?.y,
    SCORE_WIDTH: score?.width,
    SCORE_LIMIT: 10 ** (score?.width ?? 0),
    SCORE_LABEL: score?.label ?? "",
    IS_INDEXED: "MODE_INDEXES" in byMode,
    HAS_PANEL: Boolean(score && lives),
    ...look.constants,
    ...Object.fromEntries(
      Object.entries(byMode).map(([name, values]) => [name, choice(mode, values)]),
    ),
  };
}
