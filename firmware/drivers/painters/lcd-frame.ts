// What the LCD's painters share: sending ready-made bus bytes to one address.
import { COLUMNS } from "quadcade:config";
import { DIVIDER, GLYPHS, HAS_BEST, host, LIVE_GLYPHS } from "quadcade:look";

/** It may throw, and the bus's watcher will notice. */
export let transmit: (...bytes: Bytes[]) => void;
export const command = host.command;
export const commandBytes = host.commandBytes;

/**
 * The bus bytes of some data, as a string, which takes the least RAM.
 * @inline
 */
export function encodeToKeep(bytes: Bytes): string {
  return E.toString(host.encode(bytes));
}

/** @inline */
export function drawLcdBackdrop(): void {
  transmit = host.transmit;
  host.prepareField(DIVIDER < COLUMNS ? DIVIDER + 1 : 0, LIVE_GLYPHS, GLYPHS);
  if (HAS_BEST) host.drawText(16, 2, "BEST");
}
