// The shape of quadcade.json. The checks that need more than one key are in resolve.ts.
import { z } from "zod";
import { BOARDS } from "../profiles/index.js";
import type { Backpack, DisplayId } from "../setup.js";
import { type KeyPath, SettingError, anyOf, folded, quoted, unknownName } from "./messages.js";

export const DISPLAYS = [
  "lcd2004",
  "lcd1602",
  "max7219",
  "ssd1306",
  "pixl",
  "terminal",
] as const satisfies DisplayId[];

export const BACKPACKS: Record<"standard" | "mjkdz", Backpack> = {
  standard: { rs: 0, rw: 1, e: 2, backlight: 3, d4: 4, d5: 5, d6: 6, d7: 7, backlightOn: 1 },
  mjkdz: { d4: 0, d5: 1, d6: 2, d7: 3, e: 4, rw: 5, rs: 6, backlight: 7, backlightOn: 0 },
};

type Lenient<Schema extends z.ZodType> = z.ZodType<z.output<Schema>>;

function mustBe(what: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined ? `is missing. Give ${what}.` : `must be ${what}, not ${quoted(input)}.`,
  };
}

/** The one of `names` that a user means, whatever its letter case and stray spaces. */
function spelt<Given>(given: Given, names: readonly string[]): string | Given {
  if (typeof given !== "string") return given;
  return names.find((name) => folded(name) === folded(given)) ?? given;
}

function choice<const Name extends string>(kind: string, names: readonly Name[]): z.ZodType<Name> {
  const error = ({ input }: { input?: unknown }): string => unknownName(kind, input, names);
  return z.preprocess((given) => spelt(given, names), z.enum(names, { error }));
}

function numeral(given: unknown): unknown {
  return typeof given === "string" && /^\s*(\d+|0x[\da-f]+)\s*$/i.test(given)
    ? Number(given)
    : given;
}

function whole(min: number, max: number): z.ZodType<number> {
  const message = mustBe(`a whole number from ${min} to ${max}`);
  return z.preprocess(numeral, z.int(message).min(min, message).max(max, message));
}

function oneOf<const Value extends number>(values: Value[]): z.ZodType<Value> {
  return z.preprocess(numeral, z.literal(values, mustBe(anyOf(values))));
}

function text(example: string): z.ZodString {
  return z.string(mustBe(`a name in quotes, such as "${example}"`)).trim();
}

function list(example: string): z.ZodArray<z.ZodString> {
  return z.array(text(example), mustBe(`a list, such as ["${example}"]`));
}

const yesOrNo = (): z.ZodBoolean => z.boolean(mustBe("true or false"));

/** An object whose keys ignore letter case, and which refuses keys that it does not know. */
function section<Shape extends z.ZodRawShape>(shape: Shape): Lenient<z.ZodObject<Shape>> {
  const keys = Object.keys(shape);
  const respell = (given: unknown): unknown =>
    typeof given === "object" && given && !Array.isArray(given)
      ? Object.fromEntries(Object.entries(given).map(([key, value]) => [spelt(key, keys), value]))
      : given;
  const error = (issue: z.core.$ZodRawIssue): string =>
    issue.code === "unrecognized_keys"
      ? unknownKey(issue.keys[0], keys)
      : mustBe("an object in { braces }").error(issue);
  return z.preprocess(respell, z.strictObject(shape, { error }));
}

function unknownKey(given: string, keys: string[]): string {
  const sections = { pins: PINS, lcd: LCD, matrix: MATRIX, oled: OLED };
  const name = folded(given);
  const home = Object.entries(sections).find(([, shape]) => Object.hasOwn(shape, name));
  if (home) return `the key ${quoted(given)} belongs inside "${home[0]}".`;
  if (name === "seed" || name === "start") return `${name} is not a key here. Use --${name}.`;
  const offered = keys.filter((key) => key !== "$schema");
  return unknownName("key", given, offered);
}

/** Makes a key optional, and gives it the text that editors show. */
function key<Schema extends z.ZodType>(schema: Schema, help: string): z.ZodOptional<Schema> {
  return schema.optional().describe(help);
}

const pin = (help: string): z.ZodOptional<z.ZodString> => key(text("B3"), help);
const QUARTER_TURNS = [0, 90, 180, 270] as const;

const PINS = {
  buttons: key(list("B1"), "The pins of buttons 1 to 4: left, up, down, right."),
  buzzer: pin("The buzzer's pin."),
  sda: pin("I2C data, for an LCD backpack or an OLED."),
  scl: pin("I2C clock, for an LCD backpack or an OLED."),
  din: pin("The LED matrix's DIN."),
  clk: pin("The LED matrix's CLK."),
  cs: pin("The LED matrix's CS, also marked LOAD."),
  rs: pin("A parallel LCD's RS."),
  e: pin("A parallel LCD's E."),
  d4: pin("A parallel LCD's D4."),
  d5: pin("A parallel LCD's D5."),
  d6: pin("A parallel LCD's D6."),
  d7: pin("A parallel LCD's D7."),
};

const backpackMap = section({
  rs: whole(0, 7),
  rw: whole(0, 7),
  e: whole(0, 7),
  backlight: whole(0, 7),
  d4: whole(0, 7),
  d5: whole(0, 7),
  d6: whole(0, 7),
  d7: whole(0, 7),
  backlightOn: key(oneOf([0, 1]), "The level that lights the backlight. Default: 1."),
});

const LCD = {
  wiring: key(
    choice("wiring", ["i2c", "parallel"]),
    "Through a PCF8574 backpack, or by six wires. Default: i2c, unless only parallel pins are set.",
  ),
  rom: key(choice("ROM", ["A00", "A02"]), "The LCD's character set. Default: A00."),
  backpack: key(
    z.union([choice("backpack", ["standard", "mjkdz"]), backpackMap]),
    "Which of the PCF8574's pins P0 to P7 carries each LCD signal. Default: standard.",
  ),
};

const MATRIX = {
  across: key(whole(1, 16), "8×8 modules in a strip. Default: 4."),
  down: key(whole(1, 16), "Strips, one under another. Default: 1."),
  module: key(
    choice("module", ["fc16", "generic", "parola", "icstation"]),
    "How a module's LEDs are wired. Default: fc16, the usual four-in-one.",
  ),
  turn: key(oneOf([...QUARTER_TURNS]), "How far clockwise each module is turned. Default: 0."),
  input: key(
    choice("corner", ["top-right", "top-left", "bottom-right", "bottom-left"]),
    "Where the module nearest the board is, seen from the front. Default: top-right.",
  ),
  zigzag: key(yesOrNo(), "Every second strip is upside down. Default: false."),
};

const OLED = {
  controller: key(
    choice("controller", ["ssd1306", "sh1106"]),
    "Most 1.3 inch modules have an sh1106, whatever they are sold as. Default: ssd1306.",
  ),
};

const CONFIG = {
  $schema: key(z.string(mustBe("a path in quotes")), "Where editors find this file's schema."),
  board: key(
    choice(
      "board",
      BOARDS.map(({ id }) => id),
    ),
    "Default: pico.",
  ),
  display: key(
    choice("display", DISPLAYS),
    "Default: lcd2004, but pixl on the Pixl.js and terminal on Linux.",
  ),
  games: key(list("snake"), "Built-in games, and folders of your own. Default: all built-in ones."),
  songs: key(list("songs/tune.txt"), "RTTTL files. Each becomes a Rhythm song."),
  pins: key(section(PINS), "Espruino's pin names. A pin that is left out keeps its default."),
  buttonPull: key(
    choice("pull", ["up", "down"]),
    "up for buttons that close to ground, down for buttons that close to 3.3 V. Default: up.",
  ),
  buzzer: key(
    choice("buzzer", ["passive", "active", "none"]),
    "A passive buzzer plays tunes, and an active one has a single pitch. Default: passive.",
  ),
  address: key(
    z.union(
      [
        whole(0, 127),
        z
          .string()
          .regex(/^\s*0[xX][\da-fA-F]{1,2}\s*$/)
          .transform(Number),
      ],
      {
        error: mustBe('a 7-bit I2C address, such as "0x27" or 39').error,
      },
    ),
    'The display\'s I2C address, such as "0x27". Default: the console tries the usual ones.',
  ),
  lcd: key(section(LCD), "For lcd2004 and lcd1602."),
  matrix: key(section(MATRIX), "For max7219."),
  oled: key(section(OLED), "For ssd1306."),
  brightness: key(whole(0, 100), "The LED matrix's intensity. A backlight is off at 0."),
  contrast: key(whole(0, 100), "For the OLED and the Pixl.js. An LCD has a trimmer instead."),
  rotation: key(oneOf([...QUARTER_TURNS]), "How far clockwise the display is mounted. Default: 0."),
  mirror: key(yesOrNo(), "Undoes a picture that is mirrored left to right. Default: false."),
};

const configSchema = section(CONFIG);
const optionsSchema = section({
  ...CONFIG,
  seed: whole(0, 2 ** 32 - 1).optional(),
  start: text("snake").optional(),
});

export type Config = z.output<typeof configSchema>;
export type Settings = z.output<typeof optionsSchema>;

/** The one fault that is most worth reporting. */
function explain(issues: z.core.$ZodIssue[], within: KeyPath = []): SettingError {
  // A misspelt key also shows as a missing one.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = [...within, ...(issue.path as KeyPath)];
  if (issue.code === "invalid_union" && path.at(-1) === "backpack") {
    const [asName, asMap] = issue.errors;
    const isMap = asMap[0].code !== "invalid_type" || asMap[0].path.length > 0;
    return explain(isMap ? asMap : asName, path);
  }
  const strayKey = issue.code === "unrecognized_keys" ? issue.keys[0] : undefined;
  return new SettingError(path, issue.message, strayKey);
}

function check<Checked>(schema: z.ZodType<Checked>, given: unknown): Checked {
  const result = schema.safeParse(given);
  if (!result.success) throw explain(result.error.issues);
  return result.data;
}

export const checkConfig = (given: unknown): Config => check(configSchema, given);
export const checkSettings = (given: unknown): Settings => check(optionsSchema, given);

/** The content of quadcade.schema.json. */
export function jsonSchema(): object {
  const schema = z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
  // The last two tell VS Code that comments and trailing commas are no fault here.
  return { title: "quadcade.json", ...schema, allowComments: true, allowTrailingCommas: true };
}
