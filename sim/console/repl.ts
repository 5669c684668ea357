// Espruino's line editor, as far as a program on the other end of the port meets it.
import type { Repl, Workbench } from "../workbench.js";

const CTRL_C = "\x03";
/** At the start of a line, it turns that line's echo off. */
const DLE = "\x10";
const ESC = "\x1b";
const ERASE_LINE = "[2H";
const BANNER = "\r\n espruino.com (simulated)\r\n\r\n";

/** An unclosed bracket makes Espruino wait for another line. An unclosed string does not. */
function isUnfinished(code: string): boolean {
  const bare = code.replace(/"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|\/\/.*/g, "");
  if (/["']/.test(bare)) return false;
  const count = (brackets: RegExp): number => bare.match(brackets)?.length ?? 0;
  return count(/[([{]/g) > count(/[)\]}]/g) || count(/`/g) % 2 === 1;
}

export class LineEditor implements Repl {
  #line = "";
  #quiet = false;
  /** What has come of an escape sequence, after its ESC. */
  #escape: string | undefined;
  #owesBanner = false;

  constructor(readonly board: Workbench) {}

  receive(bytes: string): void {
    for (const byte of bytes) this.#take(byte);
  }

  restarted(): void {
    this.#owesBanner = true;
    this.#line = "";
    this.#quiet = false;
  }

  /** The banner and the prompt come only once the boot files have run. */
  idle(): void {
    if (this.#owesBanner) this.board.port.print(`${BANNER}>`);
    this.#owesBanner = false;
  }

  #echo(text: string): void {
    if (this.board.port.echo && !this.#quiet) this.board.port.print(text);
  }

  #take(byte: string): void {
    if (byte === ESC) this.#escape = "";
    else if (byte === DLE) {
      this.#quiet ||= this.#line === "";
      this.#escape = undefined;
    } else if (byte === CTRL_C) this.#clear();
    else if (this.#escape !== undefined) this.#continueEscape(this.#escape + byte);
    else if (byte === "\n" || byte === "\r") this.#enter();
    else if (byte === "\b" || byte === "\x7f") this.#line = this.#line.slice(0, -1);
    else if (byte >= " ") {
      this.#line += byte;
      this.#echo(byte);
    }
  }

  #continueEscape(sequence: string): void {
    this.#escape = /^\[\d*$/.test(sequence) ? sequence : undefined;
    if (sequence === ERASE_LINE) this.#clear();
    // Alt-Enter, which the Web IDE sends inside a statement.
    if (sequence === "\n") this.#line += "\n";
  }

  #clear(): void {
    if (this.#line) this.#echo(`\r${ESC}[J>`);
    this.#line = "";
  }

  #enter(): void {
    if (isUnfinished(this.#line)) {
      this.#line += "\n";
      this.#echo("\r\n:");
      return;
    }
    const code = this.#line;
    this.#line = "";
    this.#echo("\r\n");
    try {
      const value = this.board.evaluate(code);
      if (code.trim() && !this.#owesBanner) this.#echo(`=${String(value)}\r\n`);
    } catch (error) {
      this.board.port.print(`Uncaught ${String(error)}\r\n`);
    }
    this.#quiet = false;
    if (!this.#owesBanner) this.#echo(">");
  }
}
