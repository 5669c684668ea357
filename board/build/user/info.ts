// Runs a user's game.ts, and checks what it describes.
import { dirname, join } from "pathe";
import { z } from "zod";
import { DOWN, LEFT, RIGHT, UP } from "../../../firmware/games/api.js";
import type { GameInfo, Grid } from "../../../firmware/games/info.js";
import { folded, type KeyPath, keyName, printable } from "../../config/messages.js";
import { unknownPart } from "../../config/part-names.js";
import { UserError } from "../../errors.js";
import { DISPLAYS, idsOf } from "../../parts/index.js";
import { parseRtttl } from "../../songs/rtttl.js";
import type { Environment } from "../environment.js";
import { PICTURE_SIZE } from "../face/art.js";
import { LoopWatch, TURN } from "./loop-watch.js";

const DISPLAY_IDS = idsOf(DISPLAYS);
const LARGEST_SPRITE = 255;

const upTo = (most: number): z.ZodInt => {
  const error = `must be a whole number from 1 to ${most}`;
  return z.int({ error }).min(1, { error }).max(most, { error });
};
const byTheme = <Value>(value: z.ZodType<Value>): z.ZodType<Value[]> =>
  z.preprocess((given) => [given].flat(), z.array(value).min(1));

const text = z
  .string()
  .refine(
    (value) => /[!-}]/.test(value.normalize("NFKD")),
    "needs Latin letters or digits, which are all that the displays can show",
  );
const picture = z.array(z.string().regex(/^[#.]*$/, "may hold only # for lit and . for dark"));
const colour = z.enum([
  "red",
  "orange",
  "green",
  "yellow",
  "blue",
  "magenta",
  "cyan",
  "white",
  "plain",
]);
const tile = z.strictObject({
  terminal: byTheme(
    z.string().regex(/^[^\p{C}\p{Emoji_Presentation}]$/u, "must be one character, and no emoji"),
  ).optional(),
  colour: byTheme(colour).optional(),
  sprite: picture.optional(),
  largeSprite: picture.optional(),
  lcd: picture.optional(),
  lcdCharacters: z
    .string()
    .regex(/^[ -\xff]{3}$/, "must be three of the LCD's characters: top, bottom and both")
    .optional(),
  single: z.boolean().optional(),
  led: z.enum(["on", "off", "blink", "flicker", "wink", "dot"]).optional(),
});
const tiles = z.record(z.string().regex(/^[!-~]$/), tile, {
  error: ({ code }) =>
    code === "invalid_key" ? "a tile's key must be one ASCII character, and no space" : undefined,
});
const isOblong = (rows: string[]): unknown =>
  rows[0] && rows.every((row) => row.length === rows[0].length);
const sprite = picture
  .refine(isOblong, "needs rows that are all of one length")
  .refine(
    (rows) => rows.every((row) => Math.max(row.length, rows.length) <= LARGEST_SPRITE),
    `may be at most ${LARGEST_SPRITE} pixels wide and high`,
  );
const named = <Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> =>
  z.record(z.string().regex(/^[ -~]{1,32}$/), value, {
    error: ({ code }) =>
      code === "invalid_key" ? "a name must be 1 to 32 ASCII characters" : undefined,
  });
const pictureWithin = (width: number, height: number, dots: RegExp, rule: string): z.ZodType =>
  z
    .array(z.string().regex(dots, `may hold only ${rule}`))
    .refine(isOblong, "needs rows that are all of one length")
    .refine(
      (rows) => rows.length <= height && rows.every((row) => row.length <= width),
      `may be at most ${width} pixels wide and ${height} high`,
    )
    .optional();
const menuPicture = z.strictObject({
  pixels: pictureWithin(...PICTURE_SIZE, /^[#.rgybmc]*$/, ". for dark, and # or one of rgybmc"),
  lcd: pictureWithin(30, 8, /^[#.]*$/, "# for lit and . for dark"),
  led: pictureWithin(32, 7, /^[#.]*$/, "# for lit and . for dark"),
});
const legend = z
  .record(z.string().regex(/^[!-~]{1,4}$/), text, {
    error: ({ code }) => (code === "invalid_key" ? "a key must be 1 to 4 tiles" : undefined),
  })
  .refine((names) => Object.keys(names).length <= 8, "may name at most 8 things");
const display = z.preprocess(
  (given) => (typeof given === "string" ? folded(given) : given),
  z.enum(DISPLAY_IDS, {
    error: ({ input }) => unknownPart("display", input, DISPLAYS).replace(/\.$/, ""),
  }),
);
const help = z.preprocess(
  (given) => (Array.isArray(given) ? given.filter((line) => String(line).trim()) : given),
  z.array(text),
);
const sizeWithin = (grid: Grid): z.ZodType =>
  z.object({ width: upTo(grid.width), height: upTo(grid.height) });

const stats = z.array(z.enum(["lives", "level", "best"])).optional();
const mode = z.strictObject({
  name: text,
  data: z.array(z.int32()).optional(),
  size: z.function().optional(),
  largeBlocks: z.boolean().optional(),
  stats,
});
const extras = z.strictObject({
  wall: tile.optional(),
  modes: z.array(mode).max(32).optional(),
  speeds: z.array(text).min(1, "needs at least one speed, or leave it out").max(8).optional(),
});

/** `help`, `legend`, `extras`, `tiles` and `size` may be functions of the grid, and are checked on their own. */
const infoSchema = z.strictObject({
  title: text,
  picture: menuPicture.optional(),
  modes: z.array(mode).min(1, "needs at least one mode").max(32),
  speeds: z.array(text).min(1, "needs at least one speed, or leave it out").max(8).optional(),
  extras: z.unknown().optional(),
  help: z.unknown(),
  legend: z.unknown().optional(),
  width: upTo(200),
  height: upTo(200),
  minWidth: upTo(200).optional(),
  minHeight: upTo(200).optional(),
  narrowHeight: upTo(200).optional(),
  displays: z.array(display).min(1, "needs at least one display, or leave it out").optional(),
  tunes: named(z.string()).optional(),
  keepsToGrid: z.boolean().optional(),
  stats,
  field: z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("well"), pieces: named(colour).optional() }),
    z.strictObject({
      kind: z.literal("tiles"),
      tiles: z.unknown(),
      sprites: named(sprite).optional(),
      wall: tile.optional(),
      spriteSize: z.tuple([upTo(32), upTo(32)]).optional(),
      plainText: z.boolean().optional(),
      hasLanes: z.boolean().optional(),
    }),
  ]),
});

const BUTTONS = { LEFT, UP, DOWN, RIGHT };

/** At build time `quadcade/game` has only the buttons. */
const apiAtBuildTime = new Proxy(BUTTONS, {
  get(known, name: string) {
    if (name in known) return Reflect.get(known, name);
    throw new Error(`${name} exists only in play. Keep what both files need in a third one.`);
  },
});

/** `name` is what messages call the game.ts that `script` was made from. */
export function readInfo(script: string, name: string, runScript: Environment["run"]): GameInfo {
  const fault = (problem: string, place = name): UserError =>
    new UserError(printable(`${place}: ${problem}`));
  const loops = new LoopWatch();

  function run(code: string, globals: Record<string, unknown>): unknown {
    loops.restart();
    try {
      return runScript(code, globals);
    } catch (error) {
      if (!(error instanceof UserError)) throw fault(String(error));
      throw fault(error.message, loops.culprit && join(dirname(name), loops.culprit));
    }
  }

  function check<Value>(schema: z.ZodType<Value>, value: unknown, at: KeyPath): Value {
    const { data, error } = schema.safeParse(value);
    if (!error) return data;
    const [issue] = error.issues;
    const key = keyName([...at, ...(issue.path as KeyPath)]) || "its default export";
    throw fault(`${key}: ${issue.message.replace(/^Invalid input: /, "")}.`);
  }

  const byGrid = (value: unknown, schemaFor: (grid: Grid) => z.ZodType, at: KeyPath): unknown =>
    typeof value === "function"
      ? (grid: Grid) =>
          check(schemaFor(grid), run("pick(grid)", { pick: value, grid: { ...grid } }), at)
      : check(schemaFor({ width: 0, height: 0, sideways: false }), value, at);

  const exports: { default?: GameInfo } = {};
  // The library tells objects apart by their addresses. Here each can stand for its own.
  const E = { getAddressOf: (object: unknown) => object };
  run(script, { E, exports, require: () => apiAtBuildTime, [TURN]: loops.turn });
  if (!exports.default) throw fault('it must end with "export default game;".');

  const { modes, field, ...info } = check(infoSchema, exports.default, []);
  if ((info.minWidth ?? 1) > info.width) throw fault("minWidth: must not be more than width.");
  if ((info.minHeight ?? 1) > info.height) throw fault("minHeight: must not be more than height.");
  for (const [key, tune] of Object.entries(info.tunes ?? {}))
    parseRtttl(tune, `${name}: tunes.${key}`);
  const sized = (list: z.infer<typeof mode>[], at: KeyPath): unknown[] =>
    list.map((each, index) => ({
      ...each,
      size: each.size && byGrid(each.size, sizeWithin, [...at, "modes", index, "size"]),
    }));
  const checkedExtras = extras.transform((more) => ({
    ...more,
    modes: sized(more.modes ?? [], ["extras"]),
  }));
  return {
    ...info,
    help: byGrid(info.help, () => help, ["help"]),
    legend: info.legend && byGrid(info.legend, () => legend, ["legend"]),
    modes: sized(modes, []),
    extras: info.extras && byGrid(info.extras, () => checkedExtras, ["extras"]),
    field:
      field.kind === "well"
        ? field
        : { ...field, tiles: byGrid(field.tiles, () => tiles, ["field", "tiles"]) },
  } as GameInfo;
}
