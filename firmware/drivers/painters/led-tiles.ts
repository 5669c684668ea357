// One LED to a cell, so tiles are told apart by how they blink.
import { CELL_HEIGHT, host, PHASES, STRIDE } from "quadcade:look";
import { canvas, drawCanvasBackdrop } from "./canvas-backdrop.js";

const STEADY = 0xff;

const phasesOfTile = PHASES;
/** The phases of each cell that blinks. */
let blinking: Record<number, number>;
let phase = 0;

function light(cell: number, isLit: number): void {
  const x = cell % STRIDE;
  const y = (((cell / STRIDE) | 0) - 2) * CELL_HEIGHT;
  if (CELL_HEIGHT === 1) canvas.setPixel(x, y, isLit & 1);
  else if (isLit & 1) canvas.fillRect(x, y, x, y + (CELL_HEIGHT - 1));
  else canvas.clearRect(x, y, x, y + (CELL_HEIGHT - 1));
}

export function put(cell: number, tiles: string): void {
  for (const tile of tiles) {
    const phases = phasesOfTile[tile];
    if (phases % STEADY) blinking[cell] = phases;
    else delete blinking[cell];
    light(cell++, phases >> phase);
  }
}

/** @inline */
export function drawBackdrop(): void {
  drawCanvasBackdrop();
  blinking = {};
  host.animate = () => {
    const before = phase;
    let hasChanged = false;
    phase = (phase + 1) & 7;
    for (const cell in blinking) {
      const phases = blinking[cell];
      if (((phases >> phase) ^ (phases >> before)) & 1) {
        light(+cell, phases >> phase);
        hasChanged = true;
      }
    }
    if (hasChanged) host.present();
  };
}
