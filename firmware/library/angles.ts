// Trigonometry. To save flash, the Pico's own sine is right to 4 places, and its arctangent to 1.
import { sqrt } from "./math.js";
import { isBelow } from "./zeros.js";

/** A quarter turn, as a part that any likely count of turns multiplies exactly, and the rest. */
const QUARTER_HIGH = 1.5707963267341256;
const QUARTER_LOW = 6.077100506506192e-11;

/** The sine of `angle` plus so many quarter turns, by Taylor's series about the nearest one. */
function sineAfter(angle: number, quarters: number): number {
  const nearest = Math.round((angle * 2) / Math.PI);
  const x = angle - nearest * QUARTER_HIGH - nearest * QUARTER_LOW;
  const quadrant = nearest + quarters;
  const s = x * x;
  const value =
    quadrant & 1
      ? 1 -
        (s / 2) *
          (1 -
            (s / 12) *
              (1 -
                (s / 30) *
                  (1 -
                    (s / 56) * (1 - (s / 90) * (1 - (s / 132) * (1 - (s / 182) * (1 - s / 240)))))))
      : x -
        ((x * s) / 6) *
          (1 -
            (s / 20) *
              (1 -
                (s / 42) *
                  (1 -
                    (s / 72) *
                      (1 - (s / 110) * (1 - (s / 156) * (1 - (s / 210) * (1 - s / 272)))))));
  return quadrant & 2 ? -value : value;
}

export function sin(angle: number): number {
  return +angle && sineAfter(angle, 0);
}

export function cos(angle: number): number {
  return sineAfter(angle, 1);
}

export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

export function atan(x: number): number {
  if (!x) return +x;
  if (x < 0) return -atan(-x);
  if (x > 1) return Math.PI / 2 - atan(1 / x);
  // Espruino's series is exact below about 0.41, so a larger angle is measured from 45°.
  return x * 12 > 5 ? Math.PI / 4 + Math.atan((x - 1) / (x + 1)) : Math.atan(x);
}

export function atan2(y: number, x: number): number {
  const steepness = y === 0 && x === 0 ? 0 : +x === y || x === -y ? 1 : y / x;
  const angle = atan(Math.abs(steepness));
  return (isBelow(x) ? Math.PI - angle : angle) / (isBelow(y) ? -1 : 1);
}

export function asin(x: number): number {
  return atan2(x, sqrt((1 - x) * (1 + x)));
}

export function acos(x: number): number {
  return atan2(sqrt((1 - x) * (1 + x)), x);
}
