import { ESP32 } from "./esp32.js";
import { LINUX } from "./linux.js";
import { MDBT42Q, MICROBIT2, PIXLJS } from "./nrf52.js";
import type { KnownBoard } from "./profile.js";
import { NUCLEO_F401RE, NUCLEO_F411RE, ORIGINAL, PICO, WIFI } from "./stm32.js";

export type { KnownBoard } from "./profile.js";

/** The first is the default. */
export const BOARDS: KnownBoard[] = [
  PICO,
  WIFI,
  ORIGINAL,
  PIXLJS,
  MDBT42Q,
  MICROBIT2,
  ESP32,
  NUCLEO_F401RE,
  NUCLEO_F411RE,
  LINUX,
];

/** The board with this id, which must be one of `BOARDS`; with none, the default. */
export function boardById(id: string = BOARDS[0].id): KnownBoard {
  const board = BOARDS.find((known) => known.id === id);
  if (!board) throw new Error(`No board has the id ${id}`);
  return board;
}
