// The globals that only a Pixl.js has.

import { PIXL_HEIGHT, PIXL_WIDTH, type PixlLcd } from "../chips/pixl-lcd.js";
import { Graphics } from "./graphics.js";
import type { Hardware } from "./hardware.js";
import type { Globals } from "./runtime.js";

const WHOLE = { x1: 0, y1: 0, x2: PIXL_WIDTH - 1, y2: PIXL_HEIGHT - 1 };

export function pixlGlobals(hardware: Hardware, lcd: PixlLcd): Globals {
  const g = new Graphics(hardware.board, PIXL_WIDTH, PIXL_HEIGHT, 1);
  const bytes = new Uint8Array(g.buffer);

  // A box stands in for the logo, which a program has to clear.
  g.fillRect(24, 15, 103, 48);
  g.getModified(true);
  lcd.flip(bytes, WHOLE);

  function flip(all?: boolean): void {
    const modified = g.getModified(true);
    const box = all ? WHOLE : modified;
    if (!box) return;
    hardware.log("flip", [box.x1, box.y1, box.x2, box.y2]);
    lcd.flip(bytes, box);
  }

  // Contrast does not change which pixels are on.
  return { g: Object.assign(g, { flip }), Pixl: { setContrast: () => {} } };
}
