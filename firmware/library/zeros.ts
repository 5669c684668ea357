// The built-ins in which Espruino loses the sign of a zero. They are linked only where that could show.

/** Whether it is below 0, or is -0. */
export function isBelow(x: number): boolean {
  return x < 0 || 1 / x < 0;
}

/** Espruino keeps the first of two equal numbers. */
export function least(list: number[]): number {
  return list.reduce((low, x) => (isBelow(x) ? Math.min(+x, low) : Math.min(low, +x)), Infinity);
}

export function greatest(list: number[]): number {
  return list.reduce(
    (high, x) => (isBelow(x) ? Math.max(high, +x) : Math.max(+x, high)),
    -Infinity,
  );
}
