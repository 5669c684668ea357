// A student's likely mistakes. Each gets one clear line, or does no harm.
import { describe, expect, test } from "vitest";
import { powerOn } from "../../../sim/index.js";
import {
  builtCode,
  type Files,
  gameOf,
  infoWith,
  refusalOf,
  refusalsOf,
  rulesWith,
  TILE,
} from "./support.js";

const rules = (code: string) => ({ "rules.ts": rulesWith(code) });
const info = (changes: string, above?: string) => ({ "game.ts": infoWith(changes, above) });
const tiles = (list: string) => info(`field: { kind: "tiles", tiles: { ${list} } }`);
const forEverAt = (line: number) => `game.ts:${line}: it ran for a second, and was stopped.`;

const REFUSED: [mistake: string, files: Files, message: string][] = [
  [
    "a function that is not exported",
    rules("function step() {} // export step"),
    "rules.ts must export step",
  ],
  [
    "an export that is no function",
    rules("export const pause = true;"),
    "rules.ts must export pause",
  ],
  ["a syntax error", rules("\nlet x = (1;"), "rules.ts:2: ')' expected."],
  [
    "a name that was not imported",
    rules("\n\nput(0, 'X');"),
    "rules.ts:3: Cannot find name 'put'.",
  ],
  [
    "an import that the API lacks",
    rules('import { jump } from "quadcade/game";'),
    "rules.ts:1: Module '\"quadcade/game\"' has no exported member 'jump'",
  ],
  [
    "put with x and y",
    rules('api.put(1, 2, "X");'),
    "rules.ts:1: Expected 2 arguments, but got 3.",
  ],
  [
    "an import of a package",
    rules('\nimport _ from "lodash";'),
    'rules.ts:2: cannot import "lodash".',
  ],
  ["an import from Node", info("", 'import "node:fs";'), 'game.ts:1: cannot import "node:fs".'],
  [
    "an import of a missing file",
    rules('import "./levels.js";'),
    'rules.ts:1: cannot import "./levels.js".',
  ],
  [
    "an import of JavaScript",
    { ...rules('import { a } from "./a.js";'), "a.js": "export const a = 1;" },
    'rules.ts:1: cannot import "./a.js".',
  ],
  [
    "an import of JSON",
    { ...rules('import a from "./a.json";'), "a.json": "1" },
    'rules.ts:1: cannot import "./a.json".',
  ],
  [
    "a file saved as UTF-16",
    { "rules.ts": Buffer.from(`\ufeff${rulesWith("")}`, "utf16le") },
    "rules.ts is not UTF-8 text.",
  ],
  [
    "1,500 sums in a row",
    rules(`\nconst n = api.random(2); api.addScore(${new Array(1500).fill("n").join(" + ")});`),
    "rules.ts:2: this is nested or chained more than 400 deep.",
  ],
  [
    "brackets too deep to parse",
    rules(`const n = ${"(".repeat(50_000)}1${")".repeat(50_000)};`),
    "rules.ts: this is nested or chained more than 400 deep.",
  ],
  [
    "a function that is only declared",
    {
      ...rules('import { jump } from "./a.js"; export const step = () => jump();'),
      "a.ts": "export declare function jump(): void;",
    },
    "a.ts declares jump, and gives it no value.",
  ],
  ["a huge file", rules("//".padEnd(300_000)), "may have 256 KB"],
  [
    "an unknown tile",
    rules('const FOOD = "o";\nexport function draw() { api.put(0, FOOD); }'),
    'rules.ts:2: there is no tile "o".',
  ],
  [
    "putNext on tiles",
    rules('api.putNext(1, "T");'),
    'rules.ts:1: putNext() needs a field of kind "well"',
  ],
  [
    "put in a well",
    { ...rules('api.put(1, "X");'), ...info('field: { kind: "well" }') },
    'rules.ts:1: put() needs a field of kind "tiles"',
  ],
  [
    "no default export",
    { "game.ts": "export const game = {};" },
    'game.ts: it must end with "export default',
  ],
  ["a misspelt key", info("minheight: 3"), 'Unrecognized key: "minheight"'],
  ["no modes", info("modes: []"), "game.ts: modes: needs at least one mode."],
  ["two modes of one name", info('modes: [{ name: "A" }, { name: "A" }]'), "Rename one of them."],
  ["a width of 0", info("width: 0"), "game.ts: width: must be a whole number from 1 to 200."],
  [
    "a title that no display can show",
    info('title: "贪吃蛇"'),
    "game.ts: title: needs Latin letters",
  ],
  [
    "a missing picture",
    tiles("X: {}"),
    'mine cannot be played on this lcd2004, where the tile "X" needs "lcd": 4 rows, each of 5',
  ],
  ["a picture of the wrong size", tiles('X: { lcd: ["###"] }'), 'the tile "X" needs "lcd": 4 rows'],
  [
    "a picture in other characters",
    tiles('X: { lcd: ["xxxxx"] }'),
    "field.tiles.X.lcd[0]: may hold only #",
  ],
  [
    "a word for a tile's key",
    tiles(`ship: ${TILE}`),
    "field.tiles.ship: a tile's key must be one ASCII character",
  ],
  [
    "an emoji for a tile",
    tiles('X: { terminal: "🚀" }'),
    "field.tiles.X.terminal[0]: must be one character, and no emoji",
  ],
  ["an unknown colour", tiles('X: { colour: "pink" }'), 'expected one of "red"'],
  [
    "a mode larger than the grid",
    info('modes: [{ name: "A", size: () => ({ width: 99, height: 1 }) }]'),
    "game.ts: modes[0].size.width: must be a whole number from 1 to 10.",
  ],
  [
    "WIDTH in game.ts",
    info("width: WIDTH", 'import { WIDTH } from "quadcade/game";'),
    "WIDTH exists only in play",
  ],
  [
    "an error in game.ts",
    info('title: JSON.parse("null").name'),
    "game.ts: TypeError: Cannot read",
  ],
  [
    "an error in a function of the grid",
    info("help: (grid) => grid.rows.map(String)"),
    "game.ts: TypeError: Cannot read",
  ],
  [
    "endless recursion in game.ts",
    info("width: f()", "function f() { return 1 + f(); }"),
    "game.ts: RangeError",
  ],
  [
    "an endless loop in game.ts",
    info(
      "help: rows",
      `const rows = [];
      for (const row of [0, 1])
        for (let i = 0; i < 4; i--)
          for (let j = 0; j < 4; j++) rows[row] = "a";`,
    ),
    forEverAt(3),
  ],
  [
    "an endless loop in a function of the grid",
    info("help: (grid) => { while (grid.width); }"),
    forEverAt(4),
  ],
];

test.each(REFUSED)("%s is refused in one line", async (_, files, message) => {
  // The terminal is the display that asks for a mode's size.
  const display = message.includes("size.width") ? "terminal" : "lcd2004";
  expect(await refusalOf({ ...gameOf(files), display })).toContain(message);
});

test("an empty rules.ts is told all that it must export", async () => {
  expect(await refusalsOf(gameOf({ "rules.ts": "" }))).toEqual(
    ["start", "draw", "step", "press"].map((name) =>
      expect.stringContaining(`rules.ts must export ${name}`),
    ),
  );
});

test("files with a BOM and CRLF give the same bytes as clean ones", async () => {
  const clean = {
    "game.ts": infoWith("help: [`One\ntwo`]"),
    "rules.ts": rulesWith(
      "export function step() {\n  api.addScore(`a\nb`.indexOf('b', api.random(2)));\n}",
    ),
  };
  const saved = Object.entries(clean).map(([name, text]) => [
    name,
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
  ]);
  expect(await builtCode(Object.fromEntries(saved))).toBe(await builtCode(clean));
});

test("game.ts has the mends too, though it runs on the desktop", async () => {
  const above = `const M = Math, key = {}, seen = new Set([key, key]), o = Object.defineProperty({}, "k", { value: 1, enumerable: true });
    throw new Error([M.hypot(3, 4), seen.size, typeof Symbol(), Object.keys(o)].join());`;
  expect(await refusalOf(gameOf({ "game.ts": infoWith("", above) }))).toContain("5,1,symbol,k");
});

test("the two files may share constants, and game.ts may use what Espruino lacks", async () => {
  const board = await powerOn({
    display: "terminal",
    ...gameOf({
      "game.ts": infoWith(
        `field: { kind: "tiles", tiles: { [SHIP]: { terminal: Array.from(new Set("▲"))[0] } } }`,
        'import { SHIP } from "./rules";',
      ),
      ...rules(`export const SHIP = "A"; const middle = api.WIDTH / 2; const cells = new Uint8Array(api.CELL_COUNT);
        export const draw = () => api.put(api.cellAt(middle, cells[0]), SHIP);`),
    }),
  });
  expect(board.text().join("\n")).toContain("#     ▲    #");
});

describe.each([
  { display: "lcd2004" },
  { display: "lcd1602" },
  { display: "max7219" },
  { display: "ssd1306" },
  { display: "terminal" },
  { display: "pixl", board: "pixljs" },
])("on $display", (parts) => {
  async function pictureAfter(code: string, changes = "") {
    const board = await powerOn({ ...parts, ...gameOf({ ...rules(code), ...info(changes) }) });
    board.advance(1000);
    return parts.display === "terminal" ? board.text() : board.pixels();
  }

  test("the last row of a grid of an odd height can be drawn on", async () => {
    const code = 'export function draw() { api.put(api.cellAt(0, 2), "X"); }';
    expect(await pictureAfter(code, "height: 3")).not.toEqual(await pictureAfter("", "height: 3"));
  });

  const plainText = `field: { ...usual.field, plainText: true }`;
  test.each(parts.display.startsWith("lcd") ? ["", plainText] : [""])(
    "put draws only what is on the grid, and only known tiles %s",
    async (changes) => {
      const careless = `
        const at = (x, y, tiles) => api.put(api.cellAt(x, y), tiles);
        at(1, 1, "X");
        export function start() { at(2, 1, "X"); }
        export function draw() {
          for (const x of [-40, -2, -1, api.WIDTH, api.WIDTH + 3, 900, NaN]) at(x, 0, "X");
          for (const y of [-40, -2, -1, api.HEIGHT, api.HEIGHT + 1, 900, NaN]) at(0, y, "X");
          for (const tiles of ["", undefined, "?", "on", "\\n", "\\xe9"]) at(4, 1, tiles);
          at(api.WIDTH - 2, 0, "XXXXXXXXXXXXXXXXXXXXXXXX");
          at(0.5, 1.5, "X");
        }`;
      const careful = `export function draw() {
        api.put(api.cellAt(8, 0), "XX"); api.put(api.cellAt(0, 1), "X");
        ${changes && 'api.put(api.cellAt(4, 1), "\\xe9n" as string);'}
      }`;
      const expected = await pictureAfter(careful, changes);
      expect(await pictureAfter(careless, changes)).toEqual(expected);
      expect(await pictureAfter("", changes)).not.toEqual(expected);
    },
  );
});

test("a pace that sinks below zero, and half points, leave the game playable", async () => {
  const code = `let pace = 100, steps = 0;
    export function step() { api.setPace(pace -= 50); api.addScore(1.5); if (++steps === 40) api.finish(true); }`;
  const board = await powerOn(gameOf(rules(code)));
  board.advance(500);
  expect(board.text()[0]).not.toContain("You win");
  board.advance(1500);
  expect(board.text()[1].trim()).toBe("Score 40");
});

test("a long title with odd characters stays within the menus", async () => {
  const changes = 'title: "Zoë\'s \\"</script>\\" very long game", help: ["", "Go."]';
  const board = await powerOn({ games: gameOf(info(changes)).games });
  board.tap(4);
  expect(board.text()[1]).toBe('>Zoe\'s "</script>"..');
});

test.each([
  ["a loop", "export function step() { for (let i = 0; i < 9; i--) api.random(2); }"],
  ["an empty loop", "export function step() { while (true) {} }"],
  ["recursion", "export function step() { step(); api.random(2); }"],
])("%s without end is stopped by the simulator, which names the game", async (_, code) => {
  const board = await powerOn(gameOf(rules(code)));
  expect(() => board.advance(1000)).toThrow(
    expect.objectContaining({ name: "Runaway", message: expect.stringContaining("qc.mine") }),
  );
});

test("a run of tiles that spells a member of every object is drawn as text", async () => {
  const board = await powerOn(
    gameOf({
      ...info(
        'field: { kind: "tiles", plainText: true, tiles: { v: {}, a: {}, l: {}, u: {}, e: {}, O: {}, f: {} } }',
      ),
      ...rules('export function draw() { api.put(api.cellAt(0, 0), "valueOf"); }'),
    }),
  );
  expect(board.text()[0]).toMatch(/^valueOf +$/);
});
