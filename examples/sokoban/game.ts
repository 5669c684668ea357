import type { GameInfo } from "quadcade/game";

const game: GameInfo = {
  title: "Sokoban",
  modes: [{ name: "Play" }],
  help: ["Push each box onto a dot.", "Stuck? Pause, and choose Replay.", "Your level is saved."],
  width: 11,
  height: 8,
  minHeight: 8,
  // Five kinds of tile cannot be told apart on plain LEDs.
  displays: ["lcd2004", "ssd1306", "st7789", "st7735", "pixl", "terminal"],
  stats: ["level"],
  field: {
    kind: "tiles",
    spriteSize: [7, 7],
    // These make more pairs than an LCD has glyphs. Where it runs out, a tile shows as its key, and
    // hides one that is listed before it.
    tiles: {
      "#": {
        terminal: "█",
        colour: "blue",
        sprite: ["###.###", "###.###", ".......", "#.#####", "#.#####", "#.#####", "......."],
        lcd: ["#####", "#####", "#####", "#####"],
      },
      ".": {
        colour: "red",
        sprite: [".......", ".......", "...#...", "..###..", "...#...", ".......", "......."],
        lcd: [".....", ".##..", ".##..", "....."],
        lcdCharacters: "'.:",
      },
      $: {
        colour: "yellow",
        sprite: ["######.", "#....#.", "#....#.", "#....#.", "#....#.", "######.", "......."],
        lcd: ["#####", "#...#", "#...#", "#####"],
      },
      "*": {
        colour: "green",
        sprite: ["######.", "#....#.", "#.##.#.", "#.##.#.", "#....#.", "######.", "......."],
        lcd: ["#.#.#", ".#.#.", "#.#.#", ".#.#."],
      },
      "@": {
        colour: "cyan",
        sprite: ["..##...", "..##...", "######.", "..##...", ".####..", ".#..#..", "......."],
        lcd: ["..#..", "#####", "..#..", ".#.#."],
        single: true,
      },
    },
  },
};

export default game;
