import { printable } from "../config/messages.js";
import { UserError } from "../errors.js";

export interface Tune {
  /** As its author wrote it. `plainTitle` makes it fit for a display. */
  title: string;
  /** Whole numbers. A rest has 0 Hz. */
  notes: { hz: number; ms: number }[];
}

/** A song sits in the board's RAM while it is played. */
const MAX_NOTES = 300;

/** Refuses a tune that cannot be a Rhythm song, calling it `name`. */
export function checkNoteCount({ notes }: Tune, name: string): void {
  const count = notes.filter(({ hz }) => hz > 0).length;
  if (count === 0) {
    throw new UserError(
      `${printable(name)} has no notes. An RTTTL tune looks like Scale:d=4,o=5,b=120:c,d,e`,
    );
  }
  if (count > MAX_NOTES) {
    throw new UserError(
      `${printable(name)} has ${count} notes, and a board has room for ${MAX_NOTES} in a song. Shorten it.`,
    );
  }
}
