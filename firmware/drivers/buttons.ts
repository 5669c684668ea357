// A press acts on its first edge. An edge is bounce unless the pin was quiet for 20 ms before it.
import { BUTTON_PINS, PRESSED_LEVEL, PULLED_BUTTONS } from "quadcade:config";
import type { Button } from "../contracts.js";
import { host } from "../host.js";

const QUIET = 0.02;
/** The quiet time, after the longest usual bounce. */
const QUIET_MS = 30;
const FIRST_REPEAT_MS = 200;
const REPEAT_MS = 80;

/** By button: a bit for the level after its last edge, and that edge's stamp. */
let levels = 0;
const stamps: number[] = [];
let pressStamp: number;
let repeatTimer = 0;

/** @inline */
function isPressed(level: number | boolean): boolean {
  return PRESSED_LEVEL ? !!level : !level;
}

/** A repeat carries the stamp of its press, so it never makes a chord. */
function press(button: Button, stamp: number): void {
  host.held = button;
  host.onPress(button, stamp);
  if (repeatTimer) clearTimeout(repeatTimer);
  repeatTimer =
    (host.repeating >> host.held) & 1 &&
    setTimeout(repeat, stamp === pressStamp ? REPEAT_MS : FIRST_REPEAT_MS);
  pressStamp = stamp;
}

function repeat(): void {
  repeatTimer = 0;
  if (host.held && isPressed(digitalRead(BUTTON_PINS[host.held - 1]))) press(host.held, pressStamp);
}

/** A new press may hide among the bounces of a release. */
function afterRelease(button: Button, stamp: number): void {
  if (isPressed((levels >> button) & 1) && !(pressStamp > stamp)) press(button, stamps[button]);
}

/** A bound `this` takes less RAM than a bound argument. */
function onEdge(this: Button, edge: Edge): void {
  const button = +this as Button;
  // The level is read after the edge, so bounce can give the same one twice.
  if ((edge.state as unknown) != ((levels >> button) & 1)) {
    if (edge.time - stamps[button] > QUIET) {
      if (isPressed(edge.state)) press(button, edge.time);
      else setTimeout(afterRelease, QUIET_MS, button, edge.time);
    }
    levels ^= 1 << button;
    stamps[button] = edge.time;
  }
}

/** @inline */
export function startButtons(): void {
  BUTTON_PINS.forEach((pin, index) => {
    if (PULLED_BUTTONS === 15 || (PULLED_BUTTONS >> index) & 1) {
      pinMode(pin, PRESSED_LEVEL ? "input_pulldown" : "input_pullup");
    }
    levels = (digitalRead(pin) << ++index) | levels;
    stamps[index] = -1;
    // setWatch's own debounce would act on the last edge, and lose a short tap.
    setWatch(onEdge.bind(index), pin, { repeat: true, edge: "both", debounce: 0 });
  });
}
