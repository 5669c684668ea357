// What the machine code of board/parts/changes-routine.ts sends, for an engine that has no CPU.
// A test runs that code beside this.

import type { RunFormat } from "../../board/parts/changes-routine.js";
import { lcdRuns, TABLE_BYTES } from "../../board/parts/lcd/runs.js";
import { oledRuns } from "../../board/parts/oled/runs.js";
import { FIRST_COLUMNS } from "../../board/parts/oled/settings.js";

/** The bit that makes a routine send what has not changed too. */
export const SENDS_ALL = 0x100;
/** Where an LCD's second line begins in its picture. */
const SECOND_LINE = 104;

export interface RunModel {
  format: RunFormat;
  /** What follows the address in the transfer of a run. */
  bytesOf(index: number, values: number[]): number[];
}

function oledModel(firstColumn: number): RunModel {
  return {
    format: oledRuns(firstColumn),
    bytesOf(index, values) {
      const column = (index & 127) + firstColumn;
      const commands = [0xb0 | (index >> 7), column & 15, 0x10 | (column >> 4)];
      return [...commands.flatMap((command) => [0x80, command]), 0x40, ...values];
    },
  };
}

function lcdModel(commands: number[], data: number[]): RunModel {
  function pulses(table: number[], byte: number): number[] {
    const [high, low, enable] = [table[byte >> 4], table[byte & 15], table[16]];
    return [high | enable, high, low | enable, low];
  }
  return {
    format: lcdRuns(commands, data),
    bytesOf(index, values) {
      const command = index < SECOND_LINE ? 0x40 + index : 0xc0 + index - SECOND_LINE;
      const bytes = [commands[0], ...pulses(commands, command), data[0]];
      for (const value of values) bytes.push(...pulses(data, value));
      return bytes;
    },
  };
}

/** The formats that some machine code may have. An LCD's ends with its backpack's tables. */
export function runModelsFor(code: number[]): RunModel[] {
  const lcd = lcdModel(code.slice(-2 * TABLE_BYTES, -TABLE_BYTES), code.slice(-TABLE_BYTES));
  return [lcd, ...Object.values(FIRST_COLUMNS).map(oledModel)];
}

/** The transfers, each with its address byte. `shown` becomes a copy of `picture`. */
export function changedRuns(
  { format, bytesOf }: RunModel,
  picture: Uint8Array,
  shown: Uint8Array,
  address: number,
): number[][] {
  const runs: { first: number; last: number }[] = [];
  const rowOf = (index: number): number => Math.floor(index / format.rowBytes);
  for (let index = 0; index < picture.length; index++) {
    if (picture[index] === shown[index] && !(address & SENDS_ALL)) continue;
    const run = runs.at(-1);
    const isNear = run && index - run.last <= format.longestGap + 1;
    if (isNear && rowOf(index) === rowOf(run.last)) run.last = index;
    else runs.push({ first: index, last: index });
  }
  shown.set(picture);
  return runs.map(({ first, last }) => [
    (address << 1) & 0xff,
    ...bytesOf(first, [...picture.subarray(first, last + 1)]),
  ]);
}
