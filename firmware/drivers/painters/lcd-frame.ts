// What the LCD's painters share: a ready-made frame of bus bytes that puts data at one address.
import { COMMAND_IDLE, DATA_IDLE, IS_PARALLEL } from "quadcade:config";
import { DIVIDER, GLYPHS, HAS_BEST, host, LIVE_GLYPHS } from "quadcade:look";

export let transmit: (frame: Bytes) => void;
export const command = host.command;

/** @inline */
export function wordsOf(bytes: Bytes): IntegerArray {
  return new (IS_PARALLEL ? Uint16Array : Int32Array)(host.encode(bytes));
}

/** @inline */
export function frameOf(data: Bytes): Bytes[] {
  return [COMMAND_IDLE, command.buffer as ArrayBuffer, DATA_IDLE, data];
}

/** @inline */
export function sendFrame(bytes: Bytes): void {
  try {
    transmit(bytes);
  } catch {
    // The bus's watcher will notice.
  }
}

/** @inline */
export function drawLcdBackdrop(): void {
  transmit = host.transmit;
  host.prepareField(DIVIDER, LIVE_GLYPHS, GLYPHS);
  if (HAS_BEST) host.drawText(16, 2, "BEST");
}
