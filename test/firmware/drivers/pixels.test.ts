import { describe, expect, test } from "vitest";
import type { SetupOptions } from "../../../board/config/resolve.js";
import {
  boot,
  COUNTDOWN_MS,
  DOWN,
  film,
  lines,
  look,
  SELECT,
  shows,
  taps,
  UP,
} from "../support/console.js";

type Matrix = NonNullable<SetupOptions["matrix"]>;

/** The welcome screen, the self-test's picture and a piece's whole fall. */
async function tour(options: SetupOptions) {
  const board = await boot({ games: ["tetris"], ...options });
  const pictures = [look(board)];
  // Up from the first game is the self-test.
  taps(board, SELECT, UP, SELECT);
  pictures.push(look(board));
  board.restart();
  taps(board, SELECT, SELECT, SELECT);
  board.advance(COUNTDOWN_MS - 500);
  return [...pictures, ...film(board, 22)];
}

const matrix = (layout: Matrix, more: SetupOptions = {}) =>
  tour({ display: "max7219", matrix: layout, ...more });

describe("a chain of LED matrices", () => {
  test("shows text upright", async () => {
    const board = await boot({ games: ["tetris"], display: "max7219" });
    expect(lines(board)).toEqual(["QUADC"]);
  });

  test("has a piece fall across the seams unbroken", async () => {
    const wells = (await matrix({}))
      .slice(5, 20)
      .map((frame) => frame.split("\n").map((row) => row.slice(0, 20)));
    expect(wells[0].join("").match(/#/g)).toHaveLength(4);
    wells.slice(1).forEach((well, index) => {
      expect(well).toEqual(wells[index].map((row) => `${row.slice(1)}.`));
    });
  });

  test.for<Matrix>([
    ...([0, 90, 180, 270] as const).map((turn) => ({ turn, input: "top-left" as const })),
    ...([90, 180, 270] as const).map((turn) => ({ turn })),
    { module: "generic" },
    { module: "parola", turn: 90 },
    { module: "icstation", input: "top-left" },
  ])("of four shows the same with %j", async (layout) => {
    expect(await matrix(layout)).toEqual(await matrix({}));
  });

  test.for<[Matrix, SetupOptions]>([
    [{}, { rotation: 180 }],
    [{}, { mirror: true }],
    [{ across: 1, down: 4 }, { rotation: 90 }],
    [
      { across: 1, down: 4, module: "generic" },
      { rotation: 270, mirror: true },
    ],
  ])("of %j shows the same when mounted with %j", async ([layout, mounting]) => {
    expect(await matrix(layout, mounting)).toEqual(await matrix({}));
  });

  test.for<[Matrix, SetupOptions]>([
    [{ across: 4, down: 4, zigzag: true }, {}],
    [{ across: 4, down: 4, zigzag: true, input: "bottom-left", module: "generic" }, {}],
    [{ across: 4, down: 4, input: "bottom-right" }, { rotation: 90 }],
  ])("in a rectangle shows the same with %j %j", async ([layout, mounting]) => {
    expect(await matrix(layout, mounting)).toEqual(await matrix({ across: 4, down: 4 }));
  });

  test.for([
    [1, 1],
    [2, 3],
    [8, 2],
  ])(
    "of %i by %i keeps its picture moving in each item of the game menu",
    async ([across, down]) => {
      const board = await boot({ display: "max7219", matrix: { across, down } });
      expect([board.pixels()[0].length, board.pixels().length]).toEqual([across * 8, down * 8]);
      for (let game = 0; game < 4; game++) {
        board.restart();
        taps(board, SELECT, ...Array(game).fill(DOWN), SELECT, SELECT, SELECT);
        board.advance(COUNTDOWN_MS);
        expect(film(board, 6)).toHaveLength(6);
      }
    },
  );
});

describe("a 128×64 display shows the same pictures", () => {
  const pixl: SetupOptions = { board: "pixljs", display: "pixl" };
  const oled: SetupOptions = { display: "ssd1306" };
  const sh1106: SetupOptions = { ...oled, oled: { controller: "sh1106" } };

  test.for<SetupOptions>([
    { ...oled, rotation: 180 },
    { ...oled, mirror: true },
    sh1106,
    { ...sh1106, rotation: 180, mirror: true },
    { ...sh1106, rotation: 180 },
    pixl,
    { ...pixl, rotation: 180 },
    { ...pixl, mirror: true },
    { ...pixl, rotation: 180, mirror: true },
  ])("with %j", async (options) => {
    expect(await tour(options)).toEqual(await tour(oled));
  });

  test("on a Pixl.js whose console starts on its LCD, and stays off it", async () => {
    const board = await boot({ games: ["tetris"], ...pixl }, { consoleOnLcd: true });
    expect(shows(board, "QUADCADE")).toBe(true);
    expect(board.evaluate("E.getConsole()")).not.toBe("Terminal");
  });
});

describe("brightness and contrast", () => {
  /** The values that follow a command or a register's number in the start-up. */
  async function sentAfter(options: SetupOptions, command: number) {
    const board = await boot({ games: ["tetris"], ...options }, { logBus: true });
    const { bytes } = board
      .busLog()
      .find(({ kind, bytes }) =>
        kind === "spi"
          ? bytes[0] === command
          : kind === "i2c" && !bytes[0] && bytes.includes(command),
      )!;
    return bytes.filter((_, index) => bytes[index - 1] === command);
  }

  test.for([
    [0, 0],
    [100, 15],
  ])("brightness %i is intensity %i in every module", async ([brightness, intensity]) => {
    expect(await sentAfter({ display: "max7219", brightness }, 0x0a)).toEqual(
      Array(4).fill(intensity),
    );
  });

  test("the matrix is dim by default, since a lit module draws a lot", async () => {
    expect(Math.max(...(await sentAfter({ display: "max7219" }, 0x0a)))).toBeLessThan(4);
  });

  test.for([
    [0, 0],
    [100, 255],
  ])("contrast %i is %i on the OLED", async ([contrast, value]) => {
    expect(await sentAfter({ display: "ssd1306", contrast }, 0x81)).toEqual([value]);
  });

  test("the Pixl.js lights its backlight, unless brightness is 0, and takes a contrast", async () => {
    const options = { games: ["tetris"], board: "pixljs", display: "pixl" };
    expect((await boot(options)).backlight()).toBe(true);
    const spy = {
      ".boot0": "var contrast; Pixl.setContrast = function (value) { contrast = value; };",
    };
    const board = await boot(
      { ...options, brightness: 0, contrast: 40 },
      { storage: { files: spy } },
    );
    expect(board.backlight()).toBe(false);
    expect(board.evaluate("contrast")).toBeCloseTo(0.4);
  });
});
