import type { SetupOptions } from "../../board/config/resolve.js";
import { DISTINCT_DISPLAYS } from "../../board/parts/index.js";
import { BOARDS } from "../../board/profiles/index.js";

/** What a display needs for a line of five letters, which the tests read. */
const WIDE_ENOUGH: Record<string, SetupOptions> = { ws2812: { leds: { size: "32x8" } } };

/** It has the driver and the painters of the larger one. test/bots/more-displays.test.ts has it. */
const SMALLER_TFT = "st7735";

/** Each display, on the default board if that can drive it. */
export const EACH_DISPLAY: SetupOptions[] = DISTINCT_DISPLAYS.filter(
  ({ id }) => id !== SMALLER_TFT,
).map(({ id }) => {
  const board = BOARDS.find(({ displays }) => displays.includes(id))!;
  return { display: id, ...(board !== BOARDS[0] && { board: board.id }), ...WIDE_ENOUGH[id] };
});
