// The `neopixel` module, from libs/neopixel. Each bit goes out as four of a shift register.

import type { Family } from "../../board/setup.js";
import { bytesOf } from "./bytes.js";
import type { Hardware } from "./hardware.js";
import { NEOPIXEL_REST_US } from "./timing.js";

interface Waveform {
  zero: number;
  one: number;
  bitUs: number;
}

/** The Pico's SPI at 2.625 MHz. Other ports have I2S at 3.2 MHz, or pulses that are within 40 ns of that. */
const OF_STM32: Waveform = { zero: 0b0001, one: 0b0011, bitUs: 1 / 2.625 };
const OF_OTHERS: Waveform = { zero: 0b1000, one: 0b1110, bitUs: 1 / 3.2 };

const waveformOf = (family: Family): Waveform => (family === "stm32" ? OF_STM32 : OF_OTHERS);

export function neopixelModule(hardware: Hardware): object {
  const { board, clock, pins } = hardware;
  const { zero, one, bitUs } = waveformOf(board.family);
  /** The byte that goes out for two bits. */
  const ofPair = Uint8Array.from([zero, one].flatMap((a) => [zero, one].map((b) => (a << 4) | b)));
  return {
    write(handle: unknown, data: unknown): void {
      const levels = bytesOf(data);
      if (!levels.length) throw new Error("Data must be a non empty array");
      if (levels.length % 3) throw new Error("Data length must be a multiple of 3 (RGB)");
      const pin = pins.get(handle);
      if (board.neopixel?.pins?.includes(pin.name) === false)
        throw new Error("No suitable SPI device found for this pin");
      hardware.log("neopixel", levels);
      const bytes = new Uint8Array(4 * levels.length);
      for (let at = 0; at < bytes.length; at++)
        bytes[at] = ofPair[(levels[at >> 2] >> (6 - 2 * (at & 3))) & 3];
      pin.onBurst({ bytes, startUs: clock.now, bitUs });
      clock.spend(Math.ceil(bytes.length * 8 * bitUs) + NEOPIXEL_REST_US);
    },
  };
}
