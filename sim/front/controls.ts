// What the terminal and the browser both call things.
import type { Button } from "../types.js";

export const PAUSE_CHORD: Button[] = [1, 4];

/** `keys` are in lower case, and an arrow is its direction. */
export const CONTROLS: { button: Button; arrow: string; keys: string[] }[] = [
  { button: 1, arrow: "←", keys: ["left", "a", "1"] },
  { button: 2, arrow: "↑", keys: ["up", "w", "2"] },
  { button: 3, arrow: "↓", keys: ["down", "s", "3"] },
  { button: 4, arrow: "→", keys: ["right", "d", "4"] },
];

export function buttonsOfKey(key: string): Button[] {
  if (key === "p") return PAUSE_CHORD;
  return CONTROLS.filter(({ keys }) => keys.includes(key)).map(({ button }) => button);
}

const NOTES = "C C# D D# E F F# G G# A A# B".split(" ");

/** Such as "A4 440 Hz", with the nearest note of the piano. */
export function noteName(hz: number): string {
  const fromC0 = Math.max(0, Math.round(12 * Math.log2(hz / 440)) + 57);
  return `${NOTES[fromC0 % 12]}${Math.floor(fromC0 / 12)} ${Math.round(hz)} Hz`;
}
