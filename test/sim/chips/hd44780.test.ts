import { describe, expect, test } from "vitest";
import { Hd44780, type LcdGlass } from "../../../sim/chips/hd44780.js";
import { benchPower, crop } from "../support/power.js";

function lcd(glass: Partial<LcdGlass> = {}) {
  const power = benchPower();
  const chip = new Hd44780({ columns: 20, rows: 4, rom: "A00", ...glass }, power);
  const wait = (us: number) => void (power.time.now += us);
  const nibble = (data: number, rs = 0) => [0, 1, 0].forEach((e) => chip.setPins(rs, 0, e, data));
  function send(byte: number, rs = 0, us = 53) {
    nibble(byte >> 4, rs);
    nibble(byte & 15, rs);
    wait(us);
  }
  function wake(waits = [4100, 100, 100, 100]) {
    [3, 3, 3, 2].forEach((data, index) => (nibble(data), wait(waits[index])));
  }
  function start() {
    wait(40_000);
    wake();
    send(0x28);
    send(0x08);
    send(0x01, 0, 2200);
    send(0x06);
    send(0x0c);
  }
  const print = (text: string) => [...text].forEach((char) => send(char.charCodeAt(0), 1));
  return { chip, wait, nibble, send, wake, start, print };
}

function started(glass: Partial<LcdGlass> = {}) {
  const bench = lcd(glass);
  bench.start();
  return bench;
}

describe("what it shows", () => {
  test("a 20×4 fills rows 0, 2, 1 and 3, and then wraps", () => {
    const { chip, print } = started();
    print([..."abcd"].map((char) => char.repeat(20)).join("") + "!");
    expect(chip.text().map((row) => row.slice(0, 2))).toEqual(["!a", "cc", "bb", "dd"]);
  });

  test("a 16×2 hides what is past column 16, until the display is shifted", () => {
    const { chip, send, print } = started({ columns: 16, rows: 2 });
    send(0x80 | 0x4f);
    print("xy");
    expect(chip.text()).toEqual([" ".repeat(16), "x".padStart(16)]);
    send(0x18);
    expect(chip.text()[1]).toBe("xy".padStart(16));
  });

  test("redefining a glyph changes each copy, and codes 8 to 15 repeat 0 to 7", () => {
    const { chip, send, print } = started();
    print("\x02\x0a");
    expect(crop(chip.pixels(), 0, 0, 10, 1)).toEqual([".#.#..#.#."]);
    send(0x40 | (2 << 3));
    print("\x10\x03");
    expect(crop(chip.pixels(), 0, 0, 10, 2)).toEqual(["#....#....", "...##...##"]);
    expect(chip.text()[0].trimEnd()).toBe("\x02\x02");
  });

  test("A00's marks are where the games expect them", () => {
    const { chip, print } = started();
    print("'.:\xff");
    expect(crop(chip.pixels(), 0, 0, 20, 8)).toEqual([
      ".##............#####",
      "..#........##..#####",
      ".#.........##..#####",
      "...............#####",
      "...........##..#####",
      "......##...##..#####",
      "......##.......#####",
      "...............#####",
    ]);
  });

  test.each([0x5c, 0x7e, 0xff, 0x10])("the ROMs differ at code %d", (code) => {
    const [a00, a02] = (["A00", "A02"] as const).map((rom) => {
      const { chip, send } = started({ rom });
      send(code, 1);
      return crop(chip.pixels(), 0, 0, 5, 8);
    });
    expect(a00).not.toEqual(a02);
  });

  test("it is blank while off, and half blank as one line", () => {
    const { chip, send, print } = started();
    print("a");
    send(0xc0);
    print("b");
    const firstColumn = () =>
      chip
        .text()
        .map((row) => row[0])
        .join("");
    send(0x20);
    expect(firstColumn()).toBe("a   ");
    send(0x08);
    expect(firstColumn()).toBe("    ");
  });

  test("it counts a character that was already there", () => {
    const { chip, send, print } = started();
    print("ab");
    send(0x80);
    print("ac");
    expect(chip.redundantWrites).toBe(1);
  });

  test.each([0x0, 0x4, 0xf])("the start-up recovers it from the half byte %d", (half) => {
    const { chip, nibble, start, print } = started();
    nibble(half);
    start();
    print("ok");
    expect(chip.text()[0].trimEnd()).toBe("ok");
  });
});

describe("what it refuses", () => {
  test("anything in the first 40 ms", () => {
    const { wait, nibble } = lcd();
    wait(39_999);
    expect(() => nibble(3)).toThrow("starting after power-on");
  });

  test.each([
    [[4099, 100, 100, 100], "4100 µs"],
    [[4100, 99, 100, 100], "100 µs"],
    [[0, 0, 0, 0], "busy"],
  ])("a start-up with the waits %j", (waits, message) => {
    const { wait, wake } = lcd();
    wait(40_000);
    expect(() => wake(waits)).toThrow(message);
  });

  test("a start-up without the three wakes, or without its function set", () => {
    const skipped = lcd();
    skipped.wait(40_000);
    expect(() => skipped.send(0x28)).toThrow("3, 3, 3 and 2");
    const unset = lcd();
    unset.wait(40_000);
    unset.wake();
    expect(() => unset.send(0x0c)).toThrow("function set");
  });

  test.each([
    [0x01, 2199],
    [0x02, 1520],
    [0x80, 52],
  ])("a write after command %d and only %d µs", (command, us) => {
    const { send, print } = started();
    send(command, 0, us);
    expect(() => print("a")).toThrow("busy");
  });

  test("RS that changes as E rises, and data that changes as E falls", () => {
    expect(() => started().chip.setPins(1, 0, 1, 4)).toThrow("before E rises");
    const { chip } = started();
    chip.setPins(0, 0, 1, 4);
    expect(() => chip.setPins(0, 0, 0, 0)).toThrow("data must be steady");
  });

  test("a character between the lines", () => {
    const { send, print } = started();
    send(0x80 | 0x28);
    expect(() => print("a")).toThrow("no DDRAM address 0x28");
  });
});
