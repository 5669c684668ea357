// A display as a bitmap in its real colours, for the browser and for GIFs.
import { FONT_5X7 } from "../../board/font.js";
import type { DisplayId } from "../../board/setup.js";
import type { Picture } from "../chips/chip.js";
import { paint } from "../chips/picture.js";
import type { Workbench } from "../workbench.js";
import { GAP, glassOf } from "./glass.js";

export interface Raster {
  width: number;
  height: number;
  /** Indices into `palette`, row by row. */
  pixels: Uint8Array;
  /** As 0xRRGGBB. */
  palette: number[];
}

interface Face {
  /** A dot that is off, one that is on, and the glass between them. */
  colours: number[];
  /** The same with no backlight. */
  unlit?: number[];
  /** The glass around the picture, in dots. */
  margin: number;
  dot: "square" | "round" | "solid";
}

const LCD: Face = {
  colours: [0x8fba2d, 0x15230a, 0x9cc832],
  unlit: [0x55663a, 0x15230a, 0x5c6e3f],
  margin: 3,
  dot: "square",
};
const ANSI = [
  0x2a2e35, 0xe5484d, 0x46c466, 0xe2c341, 0x4f8cf5, 0xc869de, 0x3cc5d0, 0xd5d8dc, 0x6d737c,
  0xff7277, 0x6ff08f, 0xffe566, 0x82b1ff, 0xec96ff, 0x70eef7, 0xffffff,
];
const FACES: Record<DisplayId, Face> = {
  lcd2004: LCD,
  lcd1602: LCD,
  max7219: { colours: [0x3a3031, 0xff3b2a, 0x121011], margin: 0, dot: "round" },
  ssd1306: { colours: [0x090e14, 0x8fe6ff, 0x04060a], margin: 3, dot: "square" },
  pixl: {
    colours: [0xd3e2e6, 0x141d28, 0xdceaee],
    unlit: [0xb4bfb2, 0x141d28, 0xbcc7ba],
    margin: 3,
    dot: "square",
  },
  terminal: { colours: [0x0c0e12, ANSI[7], 0x0c0e12, ...ANSI], margin: 4, dot: "solid" },
};
const FIRST_ANSI = 3;

const [CELL_WIDTH, CELL_HEIGHT] = [6, 12];
/** The characters beyond ASCII that games draw, as tests on a cell's pixels. */
const SHAPES: Record<string, (x: number, y: number) => boolean> = {
  "█": () => true,
  "■": (_, y) => y > 2 && y < 9,
  "▓": (x, y) => x % 2 === 0 || y % 2 === 0,
  "●": (x, y) => Math.hypot(x - 2.5, y - 5.5) < 3.1,
  "·": (x, y) => x === 2 && y === 5,
  "═": (_, y) => y === 4 || y === 7,
  "║": (x) => x === 1 || x === 4,
  "╔": (x, y) => isCorner(x, y),
  "╗": (x, y) => isCorner(5 - x, y),
  "╚": (x, y) => isCorner(x, 11 - y),
  "╝": (x, y) => isCorner(5 - x, 11 - y),
};

function isCorner(x: number, y: number): boolean {
  const depth = Math.min(x - 1, y - 4);
  return depth === 0 || depth === 3;
}

function terminalDots(board: Workbench): Picture {
  const cells = board.cells();
  return paint(80 * CELL_WIDTH, 24 * CELL_HEIGHT, (left, top) => {
    const [x, y] = [left % CELL_WIDTH, top % CELL_HEIGHT];
    const cell = cells[(top - y) / CELL_HEIGHT][(left - x) / CELL_WIDTH];
    const letter = FONT_5X7[cell.char];
    const isInk = letter ? letter[y - 2]?.[x] === "#" : (SHAPES[cell.char] ?? SHAPES["■"])(x, y);
    const [colour, plain] = isInk === cell.inverse ? [cell.background, 0] : [cell.foreground, 1];
    return colour === undefined ? plain : FIRST_ANSI + colour;
  });
}

function covers({ dot }: Face, pitch: number, x: number, y: number): boolean {
  const middle = (pitch - 1) / 2;
  if (dot === "round") return Math.hypot(x - middle, y - middle) < pitch * 0.41;
  return dot === "solid" || pitch < 4 || Math.max(x, y) < pitch - Math.round(pitch / 8);
}

/** It is the smallest that gives each dot the same whole pixels and has a side of `atLeast`. */
export function rasterOf(board: Workbench, atLeast: number): Raster {
  const { display } = board.setup;
  const face = FACES[display];
  const dots = display === "terminal" ? terminalDots(board) : glassOf(board, GAP);
  const [across, down] = [dots[0].length, dots.length].map((count) => count + 2 * face.margin);
  const pitch = Math.max(1, Math.ceil(atLeast / Math.max(across, down)));
  const [width, height] = [across * pitch, down * pitch];
  const offsets = paint(pitch, pitch, (x, y) => (covers(face, pitch, x, y) ? y * width + x : -1))
    .flat()
    .filter((offset) => offset >= 0);
  const pixels = new Uint8Array(width * height).fill(GAP);
  dots.forEach((row, y) =>
    row.forEach((colour, x) => {
      const corner = ((y + face.margin) * width + x + face.margin) * pitch;
      for (const offset of offsets) pixels[corner + offset] = colour;
    }),
  );
  return { width, height, pixels, palette: (!board.backlight() && face.unlit) || face.colours };
}
