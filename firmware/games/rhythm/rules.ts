import {
  addScore,
  cellAt,
  finish,
  HEIGHT,
  LEFT,
  MODE,
  modeData,
  playTime,
  put,
  RIGHT,
  setPace,
  SPEED,
  STRIDE,
  tone,
  unlessChord,
  WIDTH,
} from "../api.js";

const SHARES_ROWS = HEIGHT < 4;
const ENDLESS_MODE = 1;
const FASTEST_MS = 80;
/** Without a gap, two notes of one pitch would sound as one. */
const BREATH_MS = 25;

/** A note that has entered and has not been played. */
interface Note {
  button: number;
  /** The leftmost cell of its row. */
  home: number;
  /** Below `home` once it has left the screen. */
  cell: number;
  /** The play time in the middle of its stay at `home`. */
  dueAt: number;
  hz: number;
  ms: number;
}

const notes: Note[] = [];
const windowMs = 200 - 50 * SPEED;
let columnMs = windowMs;
let columnEnd = columnMs;
/** Until Endless speeds up, or 0. Columns are counted down, since a number over 2047 takes more RAM. */
let columnsToRound = 0;

// The next note to enter. It runs a screen ahead, so it may already be in the next round's tempo.
const song = modeData();
let entering = 0;
/** 0 when the last note has entered. */
let columnsToEntry = 0;
let enteringMs = columnMs;
let enteringArrivesAt = (WIDTH - 1) * columnMs;

/** @inline */
function tileOf(note: Note): string {
  return SHARES_ROWS ? "" + note.button : "*";
}

/** @inline */
function labelOf(button: number): string {
  return SHARES_ROWS ? ">" : "" + button;
}

/** @inline */
function homeOf(button: number): number {
  return cellAt(0, -1) + (SHARES_ROWS ? (button + 1) >> 1 : button) * STRIDE;
}

/** Only the step's loop is worth the bytes of an inlined `put`. */
function putRarely(cell: number, tiles: string): void {
  put(cell, tiles);
}

function enter(): Note {
  const packed = song[entering];
  const button = ((packed >> 13) & 3) + 1;
  const gap = (packed >> 15) & 255;
  const home = homeOf(button);
  const note: Note = {
    cell: home + (WIDTH - 1),
    home,
    button,
    dueAt: enteringArrivesAt + enteringMs / 2,
    hz: packed & 8191,
    ms: (packed >> 23) * enteringMs - BREATH_MS,
  };
  notes.push(note);
  columnsToEntry = gap;
  enteringArrivesAt += gap * enteringMs;
  if (!song[++entering]) {
    if (MODE === ENDLESS_MODE) {
      entering = 0;
      enteringMs = Math.max(FASTEST_MS, ((enteringMs * 95 + 50) / 100) | 0);
      columnsToRound = gap + (WIDTH - 1);
    } else {
      columnsToEntry = 0;
    }
  }
  return note;
}

/** @inline */
export function start(): void {
  enter();
  setPace(columnMs);
}

/** @inline */
export function draw(): void {
  for (let button = LEFT; button <= RIGHT; button++) putRarely(homeOf(button), labelOf(button));
  notes.forEach((note) => {
    if (note.cell >= note.home)
      putRarely(note.cell, note.cell > note.home || SHARES_ROWS ? tileOf(note) : "#");
  });
}

function lose(): void {
  tone(150, 400);
  finish(false);
}

/** A note is still due for a while after it has left the screen. */
function reachEdge(note: Note, x: number): void {
  if (!x) putRarely(note.home, SHARES_ROWS ? tileOf(note) + " " : "# ");
  if (x === -1) putRarely(note.home, labelOf(note.button));
}

export function step(stamp: number): void {
  // Presses up to the time this step fell due have been judged. Later ones may still be waiting.
  if (notes[0] && notes[0].dueAt + windowMs < columnEnd) return lose();
  // The song keeps to the clock, so after a stall it catches up.
  const until = playTime(stamp) + columnMs / 4;
  let note: Note;
  while (columnEnd < until) {
    if (columnsToRound && !--columnsToRound) {
      columnMs = enteringMs;
      setPace(columnMs, columnEnd);
    }
    columnEnd += columnMs;
    for (let index = 0; (note = notes[index++]);) {
      if (--note.cell > note.home) put(note.cell, tileOf(note) + " ");
      else reachEdge(note, note.cell - note.home);
    }
    if (columnsToEntry && !--columnsToEntry) {
      note = enter();
      putRarely(note.cell, tileOf(note));
    }
  }
}

export function press(button: number, stamp: number): void {
  const time = playTime(stamp);
  let note: Note;
  for (let index = 0; (note = notes[index]) && note.dueAt - time <= windowMs; index++) {
    if (note.button === button && time - note.dueAt <= windowMs) {
      tone(note.hz, note.ms);
      notes.splice(index, 1);
      if (note.cell >= note.home)
        putRarely(note.cell, note.cell > note.home ? " " : labelOf(button));
      addScore(1);
      if (!columnsToEntry && !notes[0]) finish(true);
      return;
    }
  }
  if (button === LEFT || button === RIGHT) unlessChord(lose);
  else lose();
}
