import type { Mode } from "../info.js";

/** A note that sounds. Times are in columns. */
export interface SongNote {
  hz: number;
  /** 0 is the top. */
  lane: number;
  /** The time to the next note, rests included. */
  gap: number;
  length: number;
}

/** A song as a mode, with each note packed into one number for the rules. */
export function songMode(name: string, notes: SongNote[]): Mode {
  const data = notes.map(
    (note) => note.hz | (note.lane << 13) | (note.gap << 15) | (note.length << 23),
  );
  return { name, data };
}
