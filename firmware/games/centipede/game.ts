import type { Colour, GameInfo, Tile } from "../info.js";

const COLOURS: Colour[] = ["green", "magenta", "cyan", "yellow", "red"];
/** A colour for each level. Things with different offsets never share one. */
const byLevel = (offset: number): Colour[] =>
  COLOURS.map((_, level) => COLOURS[(level + offset) % COLOURS.length]);

const art = (rows: string): string[] => rows.split(" ");
const part = (terminal: string, colour: Tile["colour"], sprite: string): Tile => ({
  terminal,
  colour,
  sprite: art(sprite),
});

const SEGMENT = art(".###. ##### .###. .....");
const BULLET = art("..#.. ..#.. ..#.. .....");

/** Under 12 rows: the character LCD and the LED matrices. */
const SMALL: Record<string, Tile> = {
  a: { lcd: SEGMENT },
  b: { lcd: SEGMENT },
  c: { lcd: BULLET, single: true },
  1: { lcd: art("..... .##.. .##.. ....."), lcdCharacters: "'.:", led: "wink" },
  d: { lcd: art("..#.. .###. ##### #.#.#"), single: true, led: "flicker" },
  e: { lcd: art("#.#.# .###. #.#.# ....."), single: true, led: "blink" },
};

const mushroom = (terminal: string, sprite: string): Tile => ({
  ...part(terminal, byLevel(1), sprite),
  led: "wink",
});
const ship = (terminal: string, sprite: string): Tile => ({
  ...part(terminal, "white", sprite),
  led: "flicker",
});
const visitor = (terminal: string, offset: number, sprite: string): Tile => ({
  ...part(terminal, byLevel(offset), sprite),
  led: "blink",
});

const LARGE: Record<string, Tile> = {
  a: part("*", byLevel(0), ".##. #### #### .##."),
  b: part("O", byLevel(0), "#### #..# #..# ####"),
  c: part("|", "white", ".##. .##. .##. ...."),
  // A mushroom's tile is the number of hits that it has left.
  4: mushroom("&", "###. ###. .#.. .#.."),
  3: mushroom("%", "###. ###. .#.. ...."),
  2: mushroom(";", "###. #.#. .... ...."),
  1: mushroom(".", "###. .... .... ...."),
  d: ship("_", ".... .... .... ...#"),
  e: ship("^", ".##. .##. #### ####"),
  f: ship("_", ".... .... .... #..."),
  g: ship("|", "#.## #### #### ##.."),
  h: ship("H", "#..# #### #### .##."),
  i: ship("|", "##.# #### #### ..##"),
  j: ship("-", "#### #### .... ...."),
  k: visitor("^", 2, ".##. #..# .##. #..#"),
  l: visitor("W", 2, ".##. #### #### #..#"),
  m: visitor("_", 3, "##.. #... #### .#.#"),
  n: visitor("$", 3, "#..# .##. #### #..#"),
  o: visitor("_", 3, "..## ...# #### #.#."),
};

const centipede: GameInfo = {
  title: "Centipede",
  modes: [{ name: "Auto-fire" }, { name: "Manual" }],
  help: [
    "Shoot the centipede in all 5 levels. Let nothing touch you.",
    "Auto-fire: 1 left, 2 up, 3 down, 4 right.",
    "Manual: 2 or 3 fires.",
  ],
  width: 40,
  height: 20,
  minHeight: 8,
  stats: ["lives", "level"],
  field: {
    kind: "tiles",
    wall: { terminal: "#", colour: byLevel(4) },
    tiles: (grid) => (grid.height < 12 ? SMALL : LARGE),
  },
};

export default centipede;
