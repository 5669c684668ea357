// The board as rows of text for a window of a given size.
import { printable } from "../../board/config/messages.js";
import type { DisplayId } from "../../board/setup.js";
import { CONTROLS, noteName } from "../front/controls.js";
import { glassOf } from "../front/glass.js";
import type { Machine } from "../front/machine.js";
import type { TerminalCell } from "../workbench.js";
import { BRAILLE, dotRows, type DotStyle, HALVES, LAMPS, QUARTERS } from "./dots.js";

export interface Size {
  columns: number;
  rows: number;
}

export interface Scene {
  /** Absent until a build has worked. */
  machine?: Machine;
  /** The keys to use, from the fullest wording to the shortest. */
  help: [string, string];
  /** They give way to the game where there is no room for both. */
  notes: string[];
  /** It is shown whole, over the game if need be. */
  problem?: string;
}

export interface View {
  rows: string[];
  /** If false, the rows ask for a larger window. */
  fits: boolean;
}

/** Colours of the 256, and the ways to draw, best first. Braille is faint, so it comes last. */
const LCD = { ink: 16, paper: 148, styles: [HALVES, QUARTERS, BRAILLE] };
const LOOKS: Record<Exclude<DisplayId, "terminal">, typeof LCD> = {
  lcd2004: LCD,
  lcd1602: LCD,
  max7219: { ink: 196, paper: 233, styles: [LAMPS, HALVES, QUARTERS, BRAILLE] },
  ssd1306: { ...LCD, ink: 123, paper: 16 },
  pixl: { ...LCD, ink: 231, paper: 236 },
};
const UNLIT_PAPER = 64;
/** The title, the glass's top edge, the buttons and the keys. */
const ROWS_AROUND = 4;
const TERMINAL: Size = { columns: 80, rows: 24 };
const [BOLD, DIM, INVERSE] = ["1", "2", "7"];

const styled = (codes: string, text: string): string => `\x1b[${codes}m${text}\x1b[m`;
const colour = (codes: string): string => (process.env.NO_COLOR ? "0" : codes);
// eslint-disable-next-line no-control-regex
const widthOf = (text: string): number => text.replace(/\x1b\[[\d;]*m/g, "").length;

function centred(text: string, columns: number): string {
  return " ".repeat(Math.max(0, (columns - widthOf(text)) >> 1)) + text;
}

function wrapped(text: string, columns: number): string[] {
  const line = new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S{${columns}}`, "gu");
  return text.split("\n").flatMap((paragraph) => printable(paragraph).match(line) ?? []);
}

function buttonsRow(machine: Machine, gap: string): string {
  return CONTROLS.map(({ button, arrow }) => {
    const label = `[${gap}${button} ${arrow}${gap}]`;
    return machine.isLit(button) ? styled(`${colour("93")};${INVERSE}`, label) : label;
  }).join(` ${gap}`);
}

function noteText({ note }: Machine): string {
  return (note ? `♪ ${noteName(note)}` : "").padEnd(13);
}

function penOf({ foreground, background, bold, inverse }: TerminalCell): string {
  const code = (base: number, value?: number): string | false =>
    value !== undefined && !process.env.NO_COLOR && `${base + (value < 8 ? value : value + 52)}`;
  const codes = [code(30, foreground), code(40, background), bold && BOLD, inverse && INVERSE];
  return ["0", ...codes].filter(Boolean).join(";");
}

/** The game has all 24 rows. A row that it leaves blank is empty, and may be lent to others. */
function terminalRows(machine: Machine, { help }: Scene, size: Size): string[] | Size {
  if (size.columns < TERMINAL.columns || size.rows < TERMINAL.rows) return TERMINAL;
  const margin = " ".repeat((size.columns - TERMINAL.columns) >> 1);
  const rows = machine.board.cells().map((cells) => {
    if (cells.every((cell) => cell.char === " " && !cell.background && !cell.inverse)) return "";
    const pens = cells.map(penOf);
    const text = cells.map(
      ({ char }, x) => (pens[x] === pens[x - 1] ? "" : `\x1b[${pens[x]}m`) + printable(char),
    );
    return `${margin}${text.join("")}\x1b[m`;
  });
  const status = `${margin}${buttonsRow(machine, "")}  ${noteText(machine)}  ${styled(DIM, help[1])}`;
  if (size.rows > TERMINAL.rows) rows.push(status);
  else rows[TERMINAL.rows - 1] ||= status;
  return rows;
}

function boardRows(machine: Machine, { help }: Scene, size: Size): string[] | Size {
  const { board } = machine;
  const { display } = board.setup;
  const { ink, paper, styles } = LOOKS[display as keyof typeof LOOKS];
  const glass = glassOf(board, 0);
  const needs = ({ across, down, text }: DotStyle): Size => ({
    columns: Math.max(50, Math.ceil(glass[0].length / across) * text(0).length + 4),
    rows: Math.ceil(glass.length / down) + ROWS_AROUND,
  });
  const style = styles.find(
    (style) => needs(style).columns <= size.columns && needs(style).rows <= size.rows,
  );
  if (!style) return needs(BRAILLE);

  const shade = paper === LCD.paper && !board.backlight() ? UNLIT_PAPER : paper;
  const pen = `${colour(`38;5;${ink};48;5;${shade}`)}${style === BRAILLE ? `;${BOLD}` : ""}`;
  // Without colour only a frame shows where the display ends, and the edge is Snake's wall.
  const side = process.env.NO_COLOR ? "│" : " ";
  const picture = dotRows(glass, style).map((row) => styled(pen, `${side} ${row} ${side}`));
  const width = widthOf(picture[0]);
  const edge = (block: string): string =>
    styled(colour(`38;5;${shade}`), (process.env.NO_COLOR ? "─" : block).repeat(width));
  const note = `  ${noteText(machine)}`;
  const hasRoom = size.rows > needs(style).rows;
  return [
    `${styled(BOLD, "Quadcade")}  ${styled(DIM, `${board.setup.board.name}, ${display}`)}`,
    edge("▄"),
    ...picture,
    ...(hasRoom ? [edge("▀")] : []),
    `${size.columns < 70 ? "" : " ".repeat(note.length)}${buttonsRow(machine, " ")}${note}`,
    styled(DIM, help[0].length <= size.columns ? help[0] : help[1]),
  ].map((row) => centred(row, size.columns));
}

export function viewOf(scene: Scene, size: Size): View {
  const { machine, notes, problem = "" } = scene;
  const lines = (text: string, codes: string): string[] =>
    wrapped(text, size.columns).map((line) => styled(colour(codes), line));
  const draw = machine?.board.setup.display === "terminal" ? terminalRows : boardRows;
  const drawn = machine ? draw(machine, scene, size) : lines("Press q to quit.", "0");
  if (!Array.isArray(drawn)) {
    const wish = `Make this window at least ${drawn.columns}×${drawn.rows}, or press q to quit.`;
    return { rows: lines(wish, "0").slice(0, size.rows), fits: false };
  }

  const rows = Array.from({ length: size.rows }, (_, y) => drawn[y] ?? "");
  const noteLines = lines(notes.join(" "), "33");
  const room = size.rows - drawn.length;
  if (noteLines.length <= room) {
    rows.splice(drawn.length, noteLines.length, ...noteLines);
  } else if (draw === terminalRows) {
    for (let y = 0; noteLines.length && rows[y] === ""; y++) rows[y] = noteLines.shift() as string;
  } else {
    // The title gives up its row.
    rows.splice(0, size.rows, ...[...drawn.slice(1), ...noteLines].slice(0, size.rows));
  }
  const problemLines = lines(problem, "1;91").slice(0, size.rows);
  const top = Math.min(drawn.length, size.rows - problemLines.length);
  rows.splice(top, problemLines.length, ...problemLines);
  return { rows, fits: true };
}
