// The numbers beside the field.
import { DISPLAY } from "quadcade:config";
import { Stat } from "../contracts.js";
import { host } from "../host.js";
import { forgetLines } from "./screen.js";

/** The panel may be drawn on. */
let isFieldShown: boolean;

/** @inline */
export function resetStats(best: number): void {
  host.stats = [0, -1, -1, best, 0, -1];
}

/** @inline */
export function hideField(): void {
  isFieldShown = false;
}

/** @cold */
export function timeText(seconds: number): string {
  return ((seconds / 60) | 0) + ":" + ("0" + (seconds % 60)).substr(-2);
}

/** @inline */
export function slotOf(stat: Stat): string {
  return host.slots.split("\t")[stat];
}

/** @inline */
export function drawStat(
  value: number | string,
  x: number,
  y: number,
  width: number,
  label: string,
): void {
  value += "";
  if (width && (value as string)[width]) value = ((+value / 1000) | 0) + "k";
  host.drawText(x, y, label + (value as string).padStart(width));
}

/** @cold */
export function setStat(stat: Stat, value: number): void {
  host.stats[stat] = value;
  const slot = isFieldShown && value >= 0 && slotOf(stat);
  if (slot) {
    const place = E.toUint8Array(slot);
    const number = stat === Stat.Countdown ? value || "" : value;
    const text = DISPLAY === "terminal" && stat === Stat.Time ? timeText(value) : number;
    (DISPLAY === "lcd" ? drawStat : host.drawStat)(
      text,
      place[0] - 32,
      place[1] - 32,
      place[2] - 32,
      slot.substr(3),
    );
  }
}

/** @cold */
export function drawField(): void {
  forgetLines();
  isFieldShown = true;
  host.onDraw();
  for (let stat = Stat.Score; stat <= Stat.Countdown; stat++) setStat(stat, host.stats[stat]);
}

/** @cold */
export function status(): string {
  const stats = host.stats;
  const lives = stats[Stat.Lives];
  const level = stats[Stat.Level];
  const prefix = (lives < 0 ? "" : "x" + lives + " ") + (level < 0 ? "" : "L" + level + " ");
  return (prefix || "Score ") + stats[Stat.Score];
}
