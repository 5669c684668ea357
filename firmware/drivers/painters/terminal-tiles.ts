import { PORT } from "quadcade:config";
import { FIELD_HEIGHT, FIELD_WIDTH, host, LEFT, STRIDE, THEMES, TOP } from "quadcade:look";

/** No tile of a game has this key. */
const WALL = "\x7f";

const texts: Record<string, string> = {};
const colours: Record<string, string> = {};
let theme = 0;
/** The terminal's colour now. A serial line is slow, so it is set only when it changes. */
let colour: string;

/** @inline */
export function setTheme(chosen: number): void {
  theme = chosen;
}

function paint(x: number, y: number, tiles: string): void {
  let text = "\x1b[" + y + ";" + x + "H";
  for (const tile of tiles) {
    if (colours[tile] && colours[tile] !== colour)
      text += "\x1b[3" + (colour = colours[tile]) + "m";
    text += texts[tile] || " ";
  }
  PORT.write(text);
}

export function put(cell: number, tiles: string): void {
  paint((cell % STRIDE) + (LEFT + 1), ((cell / STRIDE) | 0) + (TOP - 1), tiles);
}

/** @inline */
export function drawBackdrop(): void {
  const themes = THEMES;
  for (const entry of themes[theme % themes.length].split("\t")) {
    colours[entry[0]] = entry[1];
    texts[entry[0]] = entry.substr(2);
  }
  host.wipe();
  host.afterText = () => {
    colour = "9";
  };
  colour = "9";
  for (let y = TOP; y < TOP + 2 + FIELD_HEIGHT; y++) {
    if (y === TOP || y > TOP + FIELD_HEIGHT) {
      paint(LEFT, y, WALL.repeat(FIELD_WIDTH + 2));
    } else {
      paint(LEFT, y, WALL);
      paint(LEFT + 1 + FIELD_WIDTH, y, WALL);
    }
  }
}
