// What the LCD's painters share: a ready-made frame of bus bytes that puts data at one address.
import { COMMAND_IDLE, DATA_IDLE } from "quadcade:config";
import { ADDRESS_COMMANDS, BACKDROP, GLYPHS, host, LIVE_GLYPHS } from "quadcade:look";

export const SET_CGRAM_ADDRESS = 0x40;

export let transmit: (frame: Bytes) => void;
export const command = host.encode(0);
export const character = host.encode(0);
export const frame = [COMMAND_IDLE, command.buffer, DATA_IDLE, character.buffer] as Bytes[];
export const addressWords = host.encode(ADDRESS_COMMANDS, true);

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
  BACKDROP.forEach((text, row) => host.drawLine(row, text, false));
  if (GLYPHS) host.instruct(SET_CGRAM_ADDRESS + LIVE_GLYPHS * 8, GLYPHS);
}
