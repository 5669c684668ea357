// A setup and its sources in, a payload out. Nothing from here down knows of Node.
import { crc32 } from "../crc32.js";
import { HOST_NAMES, type Origins, type Payload, type PayloadFile } from "../payload.js";
import type { Setup } from "../setup.js";
import { fillBlanks } from "./blanks.js";
import { cached } from "./cache.js";
import type { Environment, Sources } from "./environment.js";
import { checkFit, fullestThatFits } from "./fit.js";
import { type Game, gamesOf } from "./games.js";
import { inputsOf, link, type Linked } from "./link.js";
import { screenOf } from "./screens.js";
import { withSongsCutToFit } from "./songs.js";
import { type BuildOptions, scoreLogBytes, unitsOf, VERSION_MARK } from "./units.js";

export interface Plan {
  games: Game[];
  notes: string[];
  /** `qc.main` is the first. */
  units: Linked[];
}

export async function plan(
  setup: Setup,
  environment: Environment,
  options: BuildOptions = {},
  hasRoom = true,
): Promise<Plan> {
  const screen = screenOf(setup, hasRoom);
  const { games, notes } = await gamesOf(setup, screen, environment, options.mostMidiNotes);
  return {
    games,
    notes,
    units: unitsOf(setup, screen, games, environment.firmware, options).map(link),
  };
}

type Built = Pick<PayloadFile, "code" | "origins">;

interface Bundled {
  code: string;
  /** Only a user's game has them. */
  lines?: Origins["lines"];
  /** The pins and ports that it mentions. It serves any board that has them. */
  globals: string[];
}

/** Rollup and terser are loaded only if something has changed. */
async function bundled(unit: Linked, sources: Sources): Promise<Bundled> {
  const made = unit.modules.some(({ isUsers }) => isUsers)
    ? await (await import("./origins.js")).bundleTraced(unit, sources)
    : { code: await (await import("./bundle.js")).bundle(unit, sources) };
  const words = new Set(made.code.match(/\w+/g));
  return { ...made, globals: unit.globals.filter((name) => words.has(name)) };
}

async function codeOf(unit: Linked, { cache, sources }: Environment): Promise<Built> {
  const { code, lines } = await cached(
    cache,
    inputsOf(unit),
    () => bundled(unit, sources),
    ({ globals }) => globals.every((name) => unit.globals.includes(name)),
  );
  if (!lines) return { code: fillBlanks(code, unit.blanks) };
  const files = unit.modules.map(({ id, isUsers }) => (isUsers ? sources.nameOf(id) : ""));
  return { code, origins: { files, lines } };
}

function fileOf(name: string, path: string, code: string): PayloadFile {
  return { name, path, code, crc32: crc32(code) };
}

async function payloadOf(
  setup: Setup,
  environment: Environment,
  options: BuildOptions | undefined,
  hasRoom: boolean,
): Promise<Payload> {
  const { games, notes, units } = await plan(setup, environment, options, hasRoom);
  // One at a time, so that each unit's syntax trees are garbage before the next are made.
  const built: Built[] = [];
  for (const unit of units) built.push(await codeOf(unit, environment));
  const codes = built.map(({ code }) => code);

  const version = `${environment.version}+${crc32(codes.join("")).toString(16).padStart(8, "0")}`;
  codes[0] = codes[0].replace(`.version="${VERSION_MARK}"`, `.version="${version}"`);
  const files = units.map(({ name }, index) => ({
    ...built[index],
    ...fileOf(name, `${name}.js`, codes[index]),
  }));
  files.push(fileOf(".bootcde", "boot.js", 'require("qc.main")'));

  const scores = games.flatMap((game) => game.scores);
  const { shortNames } = environment.firmware;
  const names = Object.fromEntries(HOST_NAMES.map((name) => [name, shortNames[name]]));
  return {
    setup,
    version,
    files,
    scores,
    scoreLogBytes: scoreLogBytes(setup),
    savingGames: games.filter(({ extras }) => extras.includes("progress")).map(({ id }) => id),
    statsPath: ["QC", shortNames.stats],
    host: { names, rows: screenOf(setup, hasRoom).rows },
    notes,
  };
}

export async function build(
  setup: Setup,
  environment: Environment,
  options?: BuildOptions,
): Promise<Payload> {
  const payload = await withSongsCutToFit((mostMidiNotes) =>
    fullestThatFits(setup, (hasRoom) =>
      payloadOf(setup, environment, { ...options, mostMidiNotes }, hasRoom),
    ),
  );
  // The marks may take a little of the scores' room, since a timed build is never flashed.
  if (!options?.isTimed) checkFit(payload);
  return payload;
}
