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

function slotText(slot: Slot | undefined): string | 0 {
  if (!slot) return 0;
  return String.fromCharCode(slot.x + 32, slot.y + 32, (slot.width ?? 0) + 32) + (slot.label ?? "");
}

/** The values of `quadcade:look`. `modeProperty` is the name of `host.mode` in the payload. */
export function lookConstants(info: GameInfo, look: Look, modeProperty: string): Constants {
  const { score, lives, level, best, time, countdown } = look.slots;
  const slots = [score, lives, level, best, time, countdown].map(slotText);
  const byMode = {
    MODE_DATA: info.modes.map((mode) => byteString(littleEndian(mode.data ?? [], 4))),
    ...look.byMode,
  };
  const mode = `${HOST}.${modeProperty}`;
  return {
    host: new Expression(HOST),
    WIDTH: look.grid.width,
    HEIGHT: look.grid.height,
    SIDEWAYS: look.grid.sideways,
    STRIDE: look.stride ?? look.grid.width + 1,
    SLOTS: countdown.coversField ? [...slots, 1] : slots,
    HAS_PANEL: Boolean(score && lives),
    LIVE_GLYPHS: 0,
    ...look.constants,
    ...Object.fromEntries(
      Object.entries(byMode).map(([name, values]) => [name, choice(mode, values)]),
    ),
  };
}
