// Best scores and settings, as a log that a power cut cannot tear. docs/storage.md has the format.
import { SCORE_LOG_BYTES } from "quadcade:config";

/** It counts the times that the setting was changed, so that it only grows, like a score. */
export const SOUND_KEY = 0;

export const saved: Record<number, number> = { 0: 0 };
/** The file in use is "qc.1" and this letter. */
let letter = "b";
/** Where its next record goes. 0 if there is no file. */
let logEnd = 0;

/** @cold */
function sealOf(key: number, value: number): number {
  return key | ((((value % 32749) * 31 + key + 1) % 32749) << 16);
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
      if (value > (saved[key] | 0) && words[index + 1] === seal(key, value)) saved[key] = value;
    }
    // Both exist only if a copy was cut short, and then the longer one is the whole one.
    if (index * 4 > logEnd) {
      logEnd = index * 4;
      letter = candidate;
    }
  });
}

/** @cold */
export function save(key: number, value: number): void {
  const storage = require("Storage");
  /** It fails if the file is full or damaged, or if Storage has no room for it. */
  const write = (toLetter: string, words: number[], offset: number): boolean => {
    try {
      storage.write(
        "qc.1" + toLetter,
        new Int32Array(words).buffer as ArrayBuffer,
        offset,
        SCORE_LOG_BYTES,
      );
      letter = toLetter;
      logEnd = offset + words.length * 4;
      return true;
    } catch {
      return false;
    }
  };
  const record = [value, sealOf(key, value)];
  if (!logEnd || !write(letter, record, logEnd)) {
    const old = letter;
    const words: number[] = [];
    for (const other in saved) words.push(saved[other], sealOf(+other, saved[other]));
    // The new value comes last, so that the old file has everything for as long as it exists.
    if (write(old === "a" ? "b" : "a", words, 0)) {
      storage.erase("qc.1" + old);
      write(letter, record, logEnd);
    }
  }
  saved[key] = value;
}
