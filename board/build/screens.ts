import type { Setup } from "../setup.js";

/** A display as the firmware sees it. */
export interface Screen {
  /** Its driver's file, and the family of its painters. */
  driver: "lcd" | "oled" | "pixl" | "matrix" | "terminal";
  /** Of a screen of text. A single row scrolls. */
  rows: number;
  columns: number;
  /** In pixels, once mounted. 0 on displays of characters. */
  width: number;
  height: number;
}

export function screenOf({ display, matrix, rotation }: Setup): Screen {
  const noPixels = { width: 0, height: 0 };
  const smallPixels = { rows: 8, columns: 21, width: 128, height: 64 };
  const [width, height] =
    rotation % 180 ? [matrix.down, matrix.across] : [matrix.across, matrix.down];
  const screens: Record<Setup["display"], Screen> = {
    lcd2004: { driver: "lcd", rows: 4, columns: 20, ...noPixels },
    lcd1602: { driver: "lcd", rows: 2, columns: 16, ...noPixels },
    terminal: { driver: "terminal", rows: 14, columns: 40, ...noPixels },
    ssd1306: { driver: "oled", ...smallPixels },
    pixl: { driver: "pixl", ...smallPixels },
    max7219: { driver: "matrix", rows: 1, columns: 40, width: width * 8, height: height * 8 },
  };
  return screens[display];
}

export function welcomeLines({ driver, rows, columns }: Screen): string[] {
  if (rows === 1) return ["QUADCADE", "Press any button"];
  const [title, menus, prompt] = ["* QUADCADE *", "2/3 move, 4 picks", "Press any button"];
  const keys = driver === "terminal" ? ["Arrows, WASD or 1 to 4; P pauses", ""] : [];
  const byRows: Record<number, string[]> = { 2: [title, prompt], 4: [title, "", menus, prompt] };
  const lines = byRows[rows] ?? ["", title, "", "", menus, "", ...keys, prompt];
  return lines.map((line) => (line ? " ".repeat((columns - line.length) >> 1) + line : ""));
}

/** Breaks paragraphs into the display's rows. A row that scrolls takes a whole paragraph. */
export function wrap(paragraphs: string[], { rows, columns }: Screen): string[] {
  if (rows === 1) return paragraphs;
  const row = new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S{${columns}}`, "g");
  return paragraphs.flatMap((paragraph) => paragraph.match(row) ?? []);
}
