// Best scores and settings, as a log that a power cut cannot tear. docs/storage.md has the format.
import { ASKS_INITIALS, COMPACTION_BREAKS_CODE, HAS_ROOM, SCORE_LOG_BYTES } from "quadcade:config";
import { restartScript } from "../restart-script.js";

/** It counts the times that the setting was changed, so that it only grows, like a score. */
const SOUND_KEY = 0;
const FILE_HEADER_BYTES = 32;
/** The top byte of a record of initials. It makes the value negative, which no score is. */
const INITIALS_TAG = -127;
/** A console that no longer asks for initials still carries them from log to log, if it has room. */
const KEEPS_INITIALS = ASKS_INITIALS || HAS_ROOM;

/** By key: the value of the record that names the holder of that best score. */
const initials: Record<number, number> = {};
const saved: Record<number, number> = { 0: 0 };
/** The file in use is "qc.1" and this letter. */
let letter = "b";
/** Where its next record goes. 0 if there is no file. */
let logEnd = 0;

/** @cold */
function sealOf(key: number, value: number): number {
  return key | ((((value % 32749) * 31 + key + 1) % 32749) << 16);
}

/**
 * The best score is part of it, so a better one leaves these initials behind.
 * @cold
 */
function initialsSealOf(key: number, value: number): number {
  return sealOf(key, (saved[key] % 32749) + (value & 0xffffff));
}

/** @inline */
export function loadSaved(): void {
  ["a", "b"].forEach((candidate) => {
    const words = new Int32Array(
      E.toArrayBuffer(require("Storage").read("qc.1" + candidate) || " "),
    );
    const count = words.length - 1;
    const seal = sealOf;
    let index = 0;
    for (; index < count && ~(words[index] & words[index + 1]); index += 2) {
      const value = words[index];
      const key = words[index + 1] & 0xffff;
      if (value > (saved[key] | 0) && words[index + 1] === seal(key, value)) {
        saved[key] = value;
        if (KEEPS_INITIALS) delete initials[key];
      } else if (KEEPS_INITIALS && value >> 24 === INITIALS_TAG) {
        if (words[index + 1] === initialsSealOf(key, value)) initials[key] = value;
      }
    }
    // Both exist only if a copy was cut short, and then the longer one is the whole one.
    if (index * 4 > logEnd) {
      logEnd = index * 4;
      letter = candidate;
    }
  });
}

/** @inline */
export function savedValue(key: number): number {
  return saved[key] | 0;
}

/** @inline */
export function isSoundOff(): boolean {
  return !!(saved[SOUND_KEY] & 1);
}

/** @inline */
export function toggleSound(): void {
  save(SOUND_KEY, saved[SOUND_KEY] + 1);
}

/**
 * It fails if the file is full or damaged.
 * @cold
 */
function write(toLetter: string, words: number[], offset: number): boolean {
  try {
    const bytes = new Int32Array(words).buffer as ArrayBuffer;
    require("Storage").write("qc.1" + toLetter, bytes, offset, SCORE_LOG_BYTES);
    letter = toLetter;
    logEnd = offset + words.length * 4;
    return true;
  } catch {
    return false;
  }
}

/**
 * Begins the other file with the old values, and then adds the new one. So the old file has
 * everything for as long as it exists.
 * @cold
 */
function changeLog(key: number, value: number, isCompacted?: boolean): void {
  const storage = require("Storage");
  const old = letter;
  const next = old === "a" ? "b" : "a";
  const record = [value, sealOf(key, value)];
  const words: number[] = [];
  for (const other in saved) words.push(saved[other], sealOf(+other, saved[other]));
  if (KEEPS_INITIALS) {
    // Words are 4 bytes. Initials never take the last quarter of a new log.
    for (const other in initials) {
      if (words.length < (SCORE_LOG_BYTES * 3) / 16)
        words.push(initials[other], initialsSealOf(+other, initials[other]));
    }
  }
  storage.erase("qc.1" + next);
  if (storage.getFree() >= SCORE_LOG_BYTES + FILE_HEADER_BYTES) {
    if (!write(next, words, 0)) return;
    storage.erase("qc.1" + old);
    write(next, record, logEnd);
  } else if (COMPACTION_BREAKS_CODE) {
    if (storage.getStats().trashBytes)
      setTimeout(restartScript("qc.1", old, next, words.concat(record).join(), SCORE_LOG_BYTES), 0);
  } else if (!isCompacted) {
    // A write would compact Storage itself, and move this code while the interpreter is reading it.
    // A timer that calls the native function leaves none of our code running.
    setTimeout(storage.compact, 0);
    setTimeout(changeLog, 0, key, value, true);
  }
}

/** @cold */
export function save(key: number, value: number): void {
  if (!logEnd || !write(letter, [value, sealOf(key, value)], logEnd)) changeLog(key, value);
  saved[key] = value;
  if (KEEPS_INITIALS) delete initials[key];
}

/**
 * They belong to the best score that is now saved under this key.
 * @cold
 */
export function saveInitials(key: number, letters: string): void {
  const value = new Int32Array(E.toUint8Array(letters, INITIALS_TAG & 0xff).buffer)[0];
  initials[key] = value;
  if (!logEnd || !write(letter, [value, initialsSealOf(key, value)], logEnd))
    changeLog(key, saved[key]);
}
