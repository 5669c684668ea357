// The numbers beside the field.
import { DISPLAY } from "quadcade:config";
import { Stat } from "../contracts.js";
import { host } from "../host.js";
import { forgetLines } from "./screen.js";

/** By Stat. Those that the game has not set are -1. */
export let stats: number[];
/** The panel may be drawn on. */
let isFieldShown: boolean;

/** @inline */
export function resetStats(best: number): void {
  stats = [0, -1, -1, best, 0, -1];
}

/** @inline */
export function hideField(): void {
  isFieldShown = false;
}

/** @cold */
export function timeText(seconds: number): string {
  return ((seconds / 60) | 0) + ":" + ("0" + (seconds % 60)).substr(-2);
}

export function setStat(stat: Stat, value: number): void {
  stats[stat] = value;
  const slot = isFieldShown && value >= 0 && host.slots[stat];
  if (slot) {
    const width = slot.charCodeAt(2) - 32;
    let text = DISPLAY === "terminal" && stat === Stat.Time ? timeText(value) : "" + value;
    if (stat === Stat.Countdown && !value) text = "";
    if (width && text.length > width) text = ((value / 1000) | 0) + "k";
    text = slot.substr(3) + text.padStart(width);
    host.drawText(slot.charCodeAt(0) - 32, slot.charCodeAt(1) - 32, text);
  }
}

/** @cold */
export function drawField(): void {
  forgetLines();
  isFieldShown = true;
  host.onDraw();
  for (let stat = Stat.Score; stat <= Stat.Countdown; stat++) setStat(stat, stats[stat]);
}

/** @cold */
export function status(): string {
  const lives = stats[Stat.Lives];
  const level = stats[Stat.Level];
  const prefix = (lives < 0 ? "" : "x" + lives + " ") + (level < 0 ? "" : "L" + level + " ");
  return (prefix || "Score ") + stats[Stat.Score];
}
