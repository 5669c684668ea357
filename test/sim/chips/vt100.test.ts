import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Vt100 } from "../../../sim/chips/vt100.js";

const utf8 = (text: string) => new TextEncoder().encode(text);
const between = (min: number, max: number) => fc.integer({ min, max });

async function xtermCells(text: string) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise<void>((done) => terminal.write(utf8(text), done));
  const { active } = terminal.buffer;
  return Array.from({ length: 24 }, (_, y) =>
    Array.from({ length: 80 }, (_, x) => {
      const cell = active.getLine(active.baseY + y)!.getCell(x)!;
      const style = [cell.getFgColor(), cell.getBgColor(), !!cell.isBold(), !!cell.isInverse()];
      return [cell.getChars() || " ", ...style].join();
    }).join(" "),
  );
}

test("it agrees with xterm on all that it accepts", async () => {
  const piece = fc.oneof(
    fc.constantFrom("a", "██", "┌─┐", "x".repeat(37), "\r", "\n", "\b", "\x1b[H", "\x1b[?25l"),
    fc.constantFrom("\x1b[24;79H##", "\x1b[3;78Habc", "\x1b[m", "\x1b[1;32m"),
    fc.tuple(between(0, 24), between(0, 80)).map(([row, column]) => `\x1b[${row};${column}H`),
    fc.tuple(between(0, 90), fc.constantFrom(..."ABCD")).map(([n, code]) => `\x1b[${n}${code}`),
    fc.tuple(between(0, 2), fc.constantFrom(..."KX")).map(([n, code]) => `\x1b[${n}${code}`),
    // xterm throws on 1J in its last cell.
    fc.constantFrom("\x1b[J", "\x1b[2J", "\x1b[9;9H\x1b[1J"),
    fc.constantFrom(0, 1, 7, 22, 27, 31, 37, 39, 40, 44, 49, 93, 105).map((n) => `\x1b[${n}m`),
  );
  const agrees = async (pieces: string[]) => {
    const screen = new Vt100();
    for (const byte of utf8(pieces.join(""))) screen.write(Uint8Array.of(byte));
    const cells = screen
      .cells()
      .map((row) =>
        row
          .map((c) => [c.char, c.foreground ?? -1, c.background ?? -1, c.bold, c.inverse])
          .join(" "),
      );
    expect(cells).toEqual(await xtermCells(pieces.join("")));
  };
  const pieces = fc.array(piece, { minLength: 1, maxLength: 60, size: "max" });
  await fc.assert(fc.asyncProperty(pieces, agrees), { seed: 1, numRuns: 150 });
});

test("text follows each write, and a cell that did not change is counted", () => {
  const screen = new Vt100();
  screen.write(utf8("\x1b[2;3Hab"));
  expect(screen.text()[1]).toBe("  ab".padEnd(80));
  screen.write(utf8("\x1b[2;3Hac"));
  expect([screen.text()[1].trim(), screen.redundantWrites]).toEqual(["ac", 1]);
});

test.each([
  ["\x1b[25;1H", "row 25"],
  ["\x1b[NaN;1H", "sequence"],
  ["\x1b[-1;1H", "sequence"],
  ["\x1b[99m", "attribute 99"],
  ["\0", "control code 0"],
])("it refuses %j", (text, message) => {
  expect(() => new Vt100().write(utf8(text))).toThrow(message);
});

test("it refuses bytes that are not UTF-8", () => {
  expect(() => new Vt100().write(Uint8Array.of(0x88))).toThrow("not UTF-8");
});
