// Best scores and settings, as a log that a power cut cannot tear. docs/storage.md has the format.
import { SCORE_LOG_BYTES } from "quadcade:config";

type Values = Record<number, number>;

/** It counts the times that the setting was changed, so that it only grows, like a score. */
export const SOUND_KEY = 0;

export const saved: Values = {};

/** @inline */
function sealOf(key: number, value: number): number {
  return key | ((((value % 32749) * 31 + key + 1) % 32749) << 16);
}

/** Raises `values` to those in a file. Returns the offset of the file's first unwritten record. */
function readLog(file: string | undefined, values: Values): number {
  const words = new Int32Array(E.toArrayBuffer(file || " "));
  let index = 0;
  for (; index + 1 < words.length && ~(words[index] & words[index + 1]); index += 2) {
    const value = words[index];
    const key = words[index + 1] & 0xffff;
    if (words[index + 1] === sealOf(key, value) && value > (values[key] | 0)) values[key] = value;
  }
  return index * 4;
}

/** @inline */
export function loadSaved(): void {
  readLog(require("Storage").read("qc.1a"), saved);
  readLog(require("Storage").read("qc.1b"), saved);
}

/** Brings one file up to date, and only then erases the other. */
export function save(changedKey: number, changedValue: number): void {
  const storage = require("Storage");
  const names = storage.read("qc.1a") ? ["qc.1a", "qc.1b"] : ["qc.1b", "qc.1a"];
  saved[changedKey] = changedValue;
  names.some((name, index) => {
    const file = storage.read(name);
    const written: Values = {};
    const offset = readLog(file, written);
    const words: number[] = [];
    for (const key in saved) {
      if (saved[key] !== written[key]) words.push(saved[key], sealOf(+key, saved[key]));
    }
    try {
      // It throws if the file is full or damaged, or if Storage has no room for it.
      storage.write(name, new Int32Array(words).buffer as ArrayBuffer, offset, SCORE_LOG_BYTES);
      storage.erase(names[1 - index]);
      return true;
    } catch {
      return false;
    }
  });
}
