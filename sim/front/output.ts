// The files that a user asks the front ends for.
import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "../../board/config/messages.js";
import { UserError } from "../../board/errors.js";
import { fileError } from "../../board/text-file.js";
import { writeWhole } from "../../board/whole-file.js";

/**
 * Refuses, before any work is done, a path that cannot be written or that holds something else.
 * A file of the right `kind` has `mark` near its start.
 */
export function checkOutput(path: string, kind: string, mark: string): void {
  if (!path.trim()) throw new UserError(`Give a name for ${kind}.`);
  let isTaken: boolean;
  try {
    if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
    const stats = statSync(path, { throwIfNoEntry: false });
    accessSync(`${dirname(path)}/.`, constants.W_OK);
    const isOurs = (): boolean => readFileSync(path).subarray(0, 512).includes(mark);
    isTaken = !!stats && !(stats.isFile() && (!stats.size || isOurs()));
  } catch (error) {
    throw fileError("write", path, error);
  }
  if (isTaken) {
    throw new UserError(`${printable(path)} exists, and is not ${kind}. Choose another name.`);
  }
}

export function writeOutput(path: string, content: string | Uint8Array): void {
  try {
    writeWhole(path, content);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
