// All that takes virtual time, in whole microseconds. Other code takes none. A shim on the real
// interpreter must use the same figures for its bus traffic to match the simulator's.

/** Spent before the first pin changes. */
export const DIGITAL_WRITE_CALL_US = 60;
/** Spent before each pin changes. */
export const DIGITAL_WRITE_PIN_US = 1;
export const SOFTWARE_SPI_BYTE_US = 20;

/** Eight, and the acknowledgement. The address counts as a byte. */
export const I2C_BITS_PER_BYTE = 9;
/** One before the transfer and one after it. */
export const I2C_START_OR_STOP_BITS = 1;

/** Four pauses, and the code between them. */
export function softwareI2cBitUs(bitrate: number): number {
  return 4 * Math.floor(250_000 / bitrate) + 4;
}

/** The STM32's hardware I2C waits this long for an absent device, at the address and each byte. */
export const STM32_I2C_TIMEOUT_US = 600_000;
export const ESP32_STUCK_BUS_US = 1_000_000;

/** A start bit, eight bits and a stop bit. A true USB port takes no time. */
export function serialByteUs(baud: number | undefined): number {
  return baud ? Math.ceil(10_000_000 / baud) : 0;
}

/** A timer's delay. Espruino raises any shorter one to 0.1 ms. */
export function timerDelayUs(ms: number): number {
  return ms >= 0.1 ? Math.round(ms * 1000) : 100;
}
