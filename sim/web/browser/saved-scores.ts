// Best scores in the browser's storage. A display has its own, as in the terminal.
import type { DisplayId } from "../../../board/setup.js";
import { bestOf, parseScores, type Scores, scoresText } from "../../front/scores.js";

/** They last as long as the page does, even if the browser keeps nothing. */
const known: Partial<Record<DisplayId, Scores>> = {};

/** Adds these to the saved scores, and returns them all. */
export function keepScores(display: DisplayId, scores: Scores, onFailure: () => void): Scores {
  const name = `quadcade.${display}`;
  let best = bestOf(known[display] ?? {}, scores);
  try {
    const text = localStorage.getItem(name);
    const saved = text === null ? {} : parseScores(text);
    if (!saved) localStorage.setItem(`${name}.unread`, text as string);
    best = bestOf(best, saved ?? {});
    localStorage.setItem(name, scoresText(best));
  } catch {
    onFailure();
  }
  return (known[display] = best);
}
