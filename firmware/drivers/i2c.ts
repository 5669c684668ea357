// Finds an I2C display, and finds it again when it has been unplugged. The bus is Espruino's
// software I2C: the STM32's hardware I2C stalls for half a second a byte on an absent device.
import { ADDRESSES, COMMAND_IDLE, DISPLAY, READ_BIT, SCL, SDA } from "quadcade:config";
import { startUp } from "quadcade:display";
import { host } from "../host.js";

const SEARCH_MS = 100;
/** The OLED's probe is slow, so it is asked less often. */
const CHECK_MS = DISPLAY === "oled" ? 250 : 100;
/** Three beeps in every 30 searches. */
const BEEP_PATTERN = 0b101010;

const bus = new I2C();
/** 0 while there is no display. */
let address = 0;
let isStarted = false;
let searches = 0;

/** Software I2C never reports a missing acknowledgement, so this clocks the address out itself. */
function acknowledges(candidate: number): boolean {
  // The address, 0 for a write, and a last bit that is left high for the display to pull down.
  const bits = (candidate << 2) | 1;
  digitalWrite(SDA, 0);
  for (let bit = 9; bit--;) {
    digitalWrite([SDA, SCL], ((bits >> bit) & 1) << 1);
    digitalWrite(SCL, 1);
  }
  const isAcknowledged = !digitalRead(SDA);
  digitalWrite([SDA, SCL], 0);
  digitalWrite(SCL, 1);
  digitalWrite(SDA, 1);
  return isAcknowledged;
}

function answers(candidate: number): boolean {
  // Software I2C leaves the pins as inputs.
  if (DISPLAY === "oled") {
    [SCL, SDA].forEach((pin) => {
      pinMode(pin, "opendrain_pullup");
      digitalWrite(pin, 1);
    });
  }
  // A transfer would stall on a line that is held low.
  if (!(digitalRead(SCL) && digitalRead(SDA))) return false;
  if (DISPLAY === "oled") return acknowledges(candidate);
  // We always write R/W low. It reads high with no PCF8574, or one that has just got its power back.
  if (!address) bus.writeTo(candidate, COMMAND_IDLE);
  return !(bus.readFrom(candidate, 1)[0] & READ_BIT);
}

/** Calls the driver's `startUp` each time that a display has been there for 100 ms, as its power-on needs. */
export function watchBus(): void {
  const wasStarted = isStarted;
  try {
    if (!address) {
      address = E.toUint8Array(ADDRESSES).find(answers) || 0;
    } else if (!answers(address)) {
      address = 0;
    } else if (!isStarted) {
      host.transmit = bus.writeTo.bind(bus, address);
      startUp();
      isStarted = true;
    }
  } catch {
    address = 0;
  }
  if (!address) {
    isStarted = false;
    host.transmit = () => {};
    if ((BEEP_PATTERN >> (searches++ % 30)) & 1) host.sound(2000, 80);
  }
  setTimeout(watchBus, isStarted ? CHECK_MS : SEARCH_MS);
  if (isStarted !== wasStarted) host.redraw();
}

/** @inline */
export function openBus(bitrate: number): void {
  // Unless their mode is set, a digitalRead would leave the pins floating.
  pinMode(SCL, "input_pullup");
  pinMode(SDA, "input_pullup");
  bus.setup({ scl: SCL, sda: SDA, bitrate });
}
