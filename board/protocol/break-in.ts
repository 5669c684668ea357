import type { Wire } from "./wire.js";

export const PROMPT = /(^|[\r\n]|\[J)>$/;
const DEBUGGER = /debug> ?$/;
/** Running code notices Ctrl-C at the next SysTick, or the one after. These follow `interrupt`'s own wait. */
export const ONE_SYSTICK_MS = 100;
const TWO_SYSTICKS_MS = 500;
const ATTEMPTS = 3;

/**
 * Stops running code, and returns what was heard. If the code is still running at the SysTick, Ctrl-C
 * only opens Espruino's debugger, which would swallow our lines. Another Ctrl-C leaves it.
 */
export async function breakIn(wire: Wire, patienceMs = TWO_SYSTICKS_MS): Promise<string> {
  const isSettled = (heard: string): true | undefined =>
    PROMPT.test(heard) || DEBUGGER.test(heard) || undefined;
  let heard = "";
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    await wire.interrupt();
    await wire.waitFor(isSettled, patienceMs);
    heard += wire.heard;
    if (!DEBUGGER.test(wire.heard)) break;
  }
  return heard;
}

/** At 9600 baud it takes a little over half of the time between two pictures. */
const STOP_OUR_TIMERS = "global.QC&&clearInterval()";
const HUSH_LINES = 6;

/**
 * An STM32 is deaf while it writes to colour LEDs, so on a UART no long line reaches a console that
 * is showing something. One of these short ones will, and that stops it. Other programs run on.
 */
export async function hushConsole(wire: Wire): Promise<void> {
  const { pauseMs } = wire;
  wire.pauseMs = 0;
  for (let line = 0; line < HUSH_LINES; line++) {
    await wire.sendLine(STOP_OUR_TIMERS);
    await wire.pause(wire.travelMs(STOP_OUR_TIMERS.length) + 10);
  }
  wire.pauseMs = pauseMs;
}
