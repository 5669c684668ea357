// `saveProgress` and `loadProgress`: a log that a power cut cannot tear. docs/storage.md has the format.
import { COMPACTION_BREAKS_CODE } from "quadcade:config";
import { host, MOST_PROGRESS, PROGRESS_FILE, PROGRESS_LOG_BYTES } from "quadcade:look";
import { isPlaying, whenPlayStartsOrStops } from "./clock.js";
import { restartScript } from "../../restart-script.js";

const FILE_HEADER_BYTES = 32;

const storage = require("Storage");
/** It is not the console that plays. */
const isPlayers = !!host.scoreKey;
let numbers = new Int32Array(0);
let isChanged = false;
/** That of the newest record in Storage. */
let serial = 0;
/** The file that holds that record is PROGRESS_FILE and this letter. */
let letter = "b";
/** Where its next record goes. 0 if there is no file. */
let logEnd = 0;

/**
 * Its last byte is never 0xFF, as that of a torn record is.
 * @inline
 */
function sealOf(words: Int32Array, from: number, count: number): number {
  return E.CRC32(new Uint8Array(words.buffer, from * 4, count * 4)) & 0x7fffffff;
}

/** @cold */
function readLog(candidate: string): void {
  const words = new Int32Array(E.toArrayBuffer(storage.read(PROGRESS_FILE + candidate) || " "));
  let newest = -1;
  for (let at = 0; at < words.length; at += (words[at] & 255) + 2) {
    const length = (words[at] & 255) + 1;
    if (at + length >= words.length || words[at + length] !== sealOf(words, at, length)) break;
    newest = at;
  }
  if (newest < 0 || words[newest] >> 8 <= serial) return;
  serial = words[newest] >> 8;
  letter = candidate;
  // A copy, since a compaction moves the file.
  numbers = new Int32Array(words[newest] & 255);
  logEnd = (newest + numbers.length + 2) * 4;
  for (let index = 0; index < numbers.length; index++) numbers[index] = words[newest + 1 + index];
}

/**
 * It fails if the file is full or damaged.
 * @cold
 */
function append(record: Int32Array, toLetter: string, offset: number): boolean {
  try {
    storage.write(
      PROGRESS_FILE + toLetter,
      record.buffer as ArrayBuffer,
      offset,
      PROGRESS_LOG_BYTES,
    );
  } catch {
    return false;
  }
  serial++;
  letter = toLetter;
  logEnd = offset + record.length * 4;
  isChanged = false;
  return true;
}

/** A full log is erased only once the other has the new record. */
function write(isCompacted?: boolean): void {
  if (!isChanged) return;
  const record = new Int32Array(numbers.length + 2);
  record[0] = ((serial + 1) << 8) | numbers.length;
  record.set(numbers, 1);
  record[numbers.length + 1] = sealOf(record, 0, numbers.length + 1);
  if (logEnd && append(record, letter, logEnd)) return;

  const old = letter;
  const next = old === "a" ? "b" : "a";
  storage.erase(PROGRESS_FILE + next);
  if (storage.getFree() >= PROGRESS_LOG_BYTES + FILE_HEADER_BYTES) {
    if (append(record, next, 0)) storage.erase(PROGRESS_FILE + old);
  } else if (COMPACTION_BREAKS_CODE) {
    // The delay lets the console save a best score first.
    if (storage.getStats().trashBytes)
      setTimeout(restartScript(PROGRESS_FILE, old, next, record.join(), PROGRESS_LOG_BYTES), 100);
  } else if (!isCompacted) {
    // A write would compact Storage itself, and move this code while the interpreter is reading it.
    // A timer that calls the native function leaves none of our code running.
    setTimeout(storage.compact, 0);
    setTimeout(write, 0, true);
  }
}

/** Flash is slow and wears out, so nothing is written during play. */
function writeSoon(): void {
  if (isPlayers && isChanged && !isPlaying) setTimeout(write, 0);
}

export function saveProgress(given: readonly number[]): void {
  if (given.length > MOST_PROGRESS)
    throw new Error("saveProgress takes up to " + MOST_PROGRESS + " numbers");
  const before = numbers;
  const wasChanged = isChanged;
  numbers = new Int32Array(given);
  if (!wasChanged) {
    isChanged = numbers.join() !== before.join();
    writeSoon();
  }
}

/** @inline */
export function loadProgress(): number[] {
  return [].slice.call(numbers);
}

readLog("a");
readLog("b");
whenPlayStartsOrStops(writeSoon);
