import colours from "picocolors";
import type { FlashResult } from "../board/flash/flash-boards.js";

const BAR_CELLS = 24;

/** A bar for all the boards together on a terminal. In a log, a line for each file. */
export class FlashProgress {
  readonly #boards = new Map<string, { name: string; sent: number; total: number }>();
  /** While a question is on the screen, the bar keeps off it. */
  hidden = false;

  constructor(readonly several: boolean) {}

  update(port: string, name: string, sent: number, total: number): void {
    const isNewFile = this.#boards.get(port)?.name !== name;
    this.#boards.set(port, { name, sent, total });
    if (this.hidden) return;
    if (!process.stdout.isTTY) {
      if (isNewFile && !this.several) console.log(`Writing ${name}`);
      return;
    }
    const boards = [...this.#boards.values()];
    const done = boards.reduce((sum, board) => sum + board.sent / board.total, 0) / boards.length;
    const bar = "█".repeat(Math.round(done * BAR_CELLS)).padEnd(BAR_CELLS, "░");
    this.clear();
    process.stdout.write(
      `${bar} ${Math.round(done * 100)}% ${this.several ? `of ${boards.length} boards` : name}`,
    );
  }

  clear(): void {
    if (process.stdout.isTTY && !this.hidden) process.stdout.write("\r\x1b[K");
  }

  say(line: string): void {
    this.clear();
    console.log(line);
  }
}

export function describeSent(sent: number, of: number): string {
  return sent === 0
    ? "already up to date, no file sent"
    : `${sent} of ${of} files sent and verified`;
}

export function resultsTable(results: FlashResult[]): string {
  const rows = [
    ["Port", "Board", "Firmware", "Result"],
    ...results.map((result) => [
      result.port,
      result.board?.profile.id ?? "?",
      result.board?.firmware ?? "?",
      "error" in result
        ? `${colours.red("FAILED")}: ${result.error.message}`
        : `${colours.green("started")} ${result.payload.version}: ${describeSent(result.sent.length, result.payload.files.length)}`,
    ]),
  ];
  const widths = [0, 1, 2].map((column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "))
    .join("\n");
}
