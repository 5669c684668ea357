import type { GameInfo } from "quadcade/game";

const [DARK, UPRIGHT] = ["......", "..#..."];
/** A picture of eight rows, of which the fourth differs. */
const line = (usual: string, fourth: string): string[] => [
  usual,
  usual,
  usual,
  fourth,
  usual,
  usual,
  usual,
  usual,
];

const game: GameInfo = {
  title: "2048",
  modes: [{ name: "Play" }],
  help: ["Slide the numbers.", "Two alike join.", "Make 2048.", "A pause saves the board."],
  // Four numbers of four digits, with lines between. An LCD has no room for the lines across.
  width: 19,
  height: 7,
  displays: ["lcd2004", "ssd1306", "st7789", "st7735", "pixl", "terminal"],
  field: {
    kind: "tiles",
    // A tile is as large as a letter, so text keeps to the grid on every display.
    spriteSize: [6, 8],
    plainText: true,
    tiles: {
      "|": { sprite: line(UPRIGHT, UPRIGHT), colour: "blue" },
      "-": { sprite: line(DARK, "######"), colour: "blue" },
      "+": { sprite: line(UPRIGHT, "######"), colour: "blue" },
    },
  },
};

export default game;
