import type { Family } from "../setup.js";

/** Each is the release that mended the last fault that we would meet: see docs/flashing.md. */
export const OLDEST_FIRMWARE: Record<Family, string> = {
  stm32: "2v25",
  linux: "2v25",
  nrf52: "2v26",
  esp32: "2v27",
};

/** "2v25" and a nightly build's "2v25.103" both give 2025. */
export function releaseNumber(version: string): number {
  const [major, minor] = version.split("v");
  return parseInt(major, 10) * 1000 + parseInt(minor, 10);
}
