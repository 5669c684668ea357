// For a variable that may be used before its line has run.

/** By the numbers that the build gives to such lines. */
export const hasRun: boolean[] = [];

/** The build may have put a constant's value in its place, and games that rely on that must go on working. */
export function demand(isReady: boolean, name: string, value?: unknown): unknown {
  if (isReady || value !== undefined) return value;
  throw new ReferenceError(name + " is used before its line has run. Declare it earlier");
}
