// A trial against the board's limits, in kilobytes and milliseconds.

import { storageNeeded } from "../../board/build/fit.js";
import type { Payload } from "../../board/payload.js";
import type { BoardProfile } from "../../board/setup.js";
import { kilobytes } from "../espruino/ram.js";
import { reportOf } from "../stack.js";
import type { Trial } from "./check.js";
import type { Step } from "./costs.js";

/** Above this share of RAM, the estimate's error or a longer game could fill it. */
const CROWDED = 0.9;
/** A game whose typical step takes this many times its pace is too slow to be called running. */
const CRAWL = 2;

export interface Verdict {
  /** Why the game would not run. */
  failure?: string;
  warnings: string[];
}

const load = ({ ms, paceMs }: Step): number => ms / paceMs;
const byLoad = (steps: Step[]): Step[] => steps.toSorted((a, b) => load(a) - load(b));
const typicalOf = (steps: Step[]): Step | undefined => byLoad(steps)[steps.length >> 1];
const stepText = (step?: Step): string =>
  step ? `${Math.round(step.ms)} of ${Math.round(step.paceMs)} ms` : "-";

export function storageLine(payload: Payload): string {
  const [needed, total] = [storageNeeded(payload), payload.setup.board.storageBytes];
  return `Storage: ${(needed / 1024).toFixed(1)} of ${(total / 1024).toFixed(1)} KB`;
}

export const HEADINGS = ["Game", "RAM", "Typical step", "Worst step", "Worst press"];

export function figuresOf({ name, costs }: Trial, board: BoardProfile): string[] {
  const { peak, steps, pressesMs } = costs;
  const worstPress = pressesMs.reduce((worst, ms) => Math.max(worst, ms), 0);
  return [
    name,
    `${kilobytes(peak.likely)} of ${kilobytes(board.variables)} KB`,
    stepText(typicalOf(steps)),
    stepText(byLoad(steps).at(-1)),
    pressesMs.length ? `${Math.round(worstPress)} ms` : "-",
  ];
}

export function verdictOf(
  { costs: { peak, steps, leak }, error }: Trial,
  board: BoardProfile,
): Verdict {
  if (error) return { failure: reportOf(error), warnings: [] };
  const warnings = leak ? [String(leak)] : [];
  if (peak.likely > CROWDED * board.variables)
    warnings.push("RAM is nearly full, and may run out in a longer game.");
  const typical = typicalOf(steps);
  const advice = "Do less in a step, or give setPace a longer time.";
  if (typical && load(typical) > CRAWL) {
    const failure = `It is too slow: a typical step takes ${stepText(typical)}. ${advice}`;
    return { failure, warnings };
  }
  const late = steps.filter((step) => load(step) > 1).length;
  if (late) warnings.push(`${late} of ${steps.length} steps would slow the game down. ${advice}`);
  return { warnings };
}
