// How the game looks. The build reads this file, and rules.ts runs on the board.
import type { GameInfo } from "quadcade/game";

const game: GameInfo = {
  title: "My Game",
  modes: [{ name: "Calm" }, { name: "Storm" }],
  help: ["Catch the stars, and dodge the rocks.", "2 up, 3 down, 4 dash."],
  // The grid that the game would like. A small display gives it less.
  width: 24,
  height: 8,
  stats: ["lives", "level"],
  field: {
    kind: "tiles",
    // A tile's key is what rules.ts gives to put(). In a picture, # is lit and . is dark.
    tiles: {
      ">": {
        colour: "cyan",
        sprite: ["##..", ".###", "##..", "...."],
        lcd: ["###..", ".####", "###..", "....."],
        single: true,
      },
      "*": {
        colour: "yellow",
        sprite: ["#.#.", ".#..", "#.#.", "...."],
        lcd: [".#.#.", "..#..", ".#.#.", "....."],
        single: true,
        led: "flicker",
      },
      O: {
        colour: "red",
        sprite: [".##.", "####", "####", ".##."],
        lcd: [".###.", "#####", "#####", ".###."],
      },
    },
  },
};

export default game;
