// For the painters that draw a well row by row, and keep what each row shows.
import { HEIGHT } from "quadcade:look";
import { putRow } from "quadcade:painter";

export const shown = new Uint16Array(HEIGHT);

export function putRows(y: number, rows: Uint16Array): void {
  for (let index = 0; index < 5; y++, index++) {
    // Below the well, the difference is not a number.
    if (y >= 0 && shown[y] - rows[index]) putRow(y, rows[index]);
  }
}

/** @inline */
export function lowerPiece(
  y: number,
  empty: number,
  row0: number,
  row1: number,
  row2: number,
  row3: number,
): void {
  if (row0) putRow(y - 1, empty);
  if (row0 !== row1) putRow(y, empty | row0);
  if (row1 !== row2) putRow(y + 1, empty | row1);
  if (row2 !== row3) putRow(y + 2, empty | row2);
  if (row3) putRow(y + 3, empty | row3);
}
