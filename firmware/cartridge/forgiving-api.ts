// The API as a user's game gets it. Our own games keep to the grid, and skip these checks for speed.
import { HEIGHT, host, LOOK_COUNT, STRIDE, WIDTH } from "quadcade:look";
import { put as paint } from "quadcade:painter";
import { Stat } from "../contracts.js";

export * from "./api.js";

const FASTEST_PACE = 20;

/** Kept ready, since a game may score at every step. */
const setStat = host.setStat;

/** Fractions are dropped, and a place beside the grid does not wrap into another row. */
export function cellAt(x: number, y: number): number {
  return ((y + 2) | 0) * STRIDE + (x < 0 ? -1 : x < WIDTH ? x | 0 : WIDTH);
}

export function put(cell: number, tiles: string): void {
  const room = WIDTH - ((cell | 0) % STRIDE);
  // The host has no game until `start` has returned, and no field to draw on.
  if (host.onStep && tiles && room > 0 && cell >= 2 * STRIDE && cell < (HEIGHT + 2) * STRIDE) {
    // The LCD's painter of pairs takes one tile at a time.
    if (LOOK_COUNT) for (const tile of tiles.substr(0, room)) paint(cell++ | 0, tile);
    else paint(cell | 0, tiles.substr(0, room));
  }
}

export function setPace(ms: number, from?: number): void {
  host.setPace(ms > FASTEST_PACE ? ms : FASTEST_PACE, from);
}

export function addScore(points: number): void {
  setStat(Stat.Score, host.stats[Stat.Score] + (points | 0));
}
