// Centipede on the table, with mushrooms where a test wants them and a ship that goes anywhere.
import { DOWN, LEFT, RIGHT, Table, type TableOptions, UP } from "./table.js";

export type Place = [x: number, y: number];
export const [AUTO_FIRE, MANUAL] = [0, 1];

/** The terminal's characters, but for a mushroom with one hit left, and the visitors' limbs. */
export const LARGE_LEGEND = {
  ...{ a: "*", b: "O", c: "|", 4: "&", 3: "%", 2: ";", 1: "," },
  ...{ d: "_", e: "^", f: "_", g: "!", h: "H", i: "!", j: "-" },
  ...{ k: "w", l: "W", m: "s", n: "$", o: "s" },
};
export const SMALL_LEGEND = { a: "*", b: "O", c: "|", 1: "&", d: "H", e: "W" };

interface GardenOptions extends Partial<TableOptions> {
  mushrooms?: Place[];
}

/** No visitor comes unless the dice say so. The other mushrooms lie out of the way, bottom left. */
function garden(width: number, height: number, count: number, options: GardenOptions): Table {
  const { mushrooms = [], dice } = options;
  const spare = Array.from({ length: count }, (_, n): Place => [
    n % 5,
    height - 4 - Math.floor(n / 5),
  ]);
  const places = [...mushrooms, ...spare].slice(0, count);
  return new Table("centipede", {
    width,
    height,
    mode: MANUAL,
    legend: height < 12 ? SMALL_LEGEND : LARGE_LEGEND,
    otherwise: (limit) => limit - 1,
    ...options,
    dice: { ...dice, [width]: places.map(([x]) => x), [height - 4]: places.map(([, y]) => y - 1) },
  });
}

export const large = (options: GardenOptions = {}): Table => garden(40, 20, 20, options);
export const small = (options: GardenOptions = {}): Table => garden(15, 8, 5, options);

/** The cell that the ship fires from. */
export const nose = (game: Table): Place => game.find(game.height < 12 ? "H" : "^")[0];

/** Flies the ship to a place, round whatever is in the way, before the next step. */
export function flyTo(game: Table, [toX, toY]: Place): Table {
  const screen = game.screen();
  const [wing, rows] = game.height < 12 ? [0, 1] : [1, 3];
  const fits = (x: number, y: number): boolean =>
    x >= wing &&
    y >= 0 &&
    x + wing < game.width &&
    y + rows <= game.height &&
    screen
      .slice(y, y + rows)
      .every((row) => /^[-.|_^!H]+$/.test(row.slice(x - wing, x + wing + 1)));
  const ways = new Map<string, number[]>([[`${nose(game)}`, []]]);
  for (const [place, way] of ways) {
    const [x, y] = place.split(",").map(Number);
    if (x === toX && y === toY) return game.press(...way);
    for (const [button, nextX, nextY] of [
      [LEFT, x - 1, y],
      [RIGHT, x + 1, y],
      [UP, x, y - 1],
      [DOWN, x, y + 1],
    ]) {
      const next = `${nextX},${nextY}`;
      if (!ways.has(next) && fits(nextX, nextY)) ways.set(next, [...way, button]);
    }
  }
  throw new Error(`The ship cannot get to ${toX},${toY}:\n${screen.join("\n")}`);
}

/** In Auto-fire: waits in the top left corner, where its shots go into the wall. */
export const hide = (game: Table): Table => flyTo(game, [game.height < 12 ? 0 : 1, 0]);

/** In Auto-fire: fires from two cells below a place, and hides. The shot lands in the second step. */
export const shoot = (game: Table, [x, y]: Place): Table =>
  hide(flyTo(game, [x, y + 2]).step()).step();

/** In Auto-fire: shoots off the tail of the only centipede, once it is in the open. */
export function shootTail(game: Table): Table {
  const rounds = game.countdowns;
  const tail = (): Place | undefined => {
    const cells = game.find("*O");
    const [x, y] = `${cells[0]}` === `${game.find("O")}` ? cells.at(-1)! : cells[0];
    const below = game
      .screen()
      .slice(y + 1, y + 4)
      .map((row) => row.slice(x - 1, x + 2));
    const isStraight = cells.every((cell) => cell[1] === y);
    const [headX] = game.find("O")[0];
    const mayDrop = Math.abs(headX - x) === 1 && game.screen()[y][2 * headX - x] !== ".";
    return isStraight && !mayDrop && below.join("") === ".".repeat(9) ? [x, y] : undefined;
  };
  const [x, y] = hide(game).stepUntil(tail) && tail()!;
  flyTo(game, [x, y + 1]).step();
  return game.end || game.countdowns > rounds ? game : hide(game);
}

export function clearLevel(game: Table): Table {
  const rounds = game.countdowns;
  while (!game.end && game.countdowns === rounds) shootTail(game);
  return game;
}

/** Steps until the centipedes have moved. */
export function crawl(game: Table, times = 1): Table {
  for (let time = 0; time < times; time++) {
    const before = `${game.find("O")}`;
    game.stepUntil(() => `${game.find("O")}` !== before);
  }
  return game;
}

/** Where the only head is, now and after each of its next moves. */
export function pathOf(game: Table, moves: number): string {
  const path = [game.find("O")];
  while (path.length <= moves) path.push(crawl(game).find("O"));
  return path.join(" ");
}

export const headTo = (game: Table, place: Place): Table =>
  game.stepUntil(() => game.find("O").some((head) => `${head}` === `${place}`));
