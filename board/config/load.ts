import { existsSync } from "node:fs";
import { UserError } from "../errors.js";
import { boardById } from "../profiles/index.js";
import type { GameChoice, Setup } from "../setup.js";
import { CONFIG_NAME, type ConfigFile, readConfig } from "./file.js";
import { BUILT_IN_IDS, pathFrom, resolveGames } from "./games.js";
import { SettingError } from "./messages.js";
import { resolveSetup } from "./resolve.js";
import { type Config, type Settings, checkSettings } from "./schema.js";

/** The flags that every command takes, as typed. */
export interface SetupFlags {
  board?: string;
  display?: string;
  /** Separated by commas. */
  games?: string;
  seed?: string | number;
  start?: string;
  config?: string;
}

export interface LoadedSetup {
  setup: Setup;
  /** What in the config was set aside, and why. */
  notes: string[];
}

/** The config file, if there is one, with the flags over it. */
export function loadConfig(flags: SetupFlags): LoadedSetup {
  const path = flags.config ?? (existsSync(CONFIG_NAME) ? CONFIG_NAME : undefined);
  return applyFlags(flags, path === undefined ? undefined : readConfig(path));
}

export function applyFlags(flags: SetupFlags, file?: ConfigFile): LoadedSetup {
  const { board, display, seed, start } = flags;
  const typed = { board, display, seed, start, games: flags.games?.split(",") };
  const given = Object.fromEntries(
    Object.entries(typed).filter(([, value]) => value !== undefined),
  );
  try {
    return merge(checkSettings(given), file?.config ?? {}, file?.folder ?? process.cwd());
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    const [key] = error.path;
    if (key in given) throw new UserError(`--${key}: ${error.problem}`);
    throw file?.locate(error) ?? error;
  }
}

function merge(flags: Settings, config: Config, folder: string): LoadedSetup {
  const notes: string[] = [];
  const games = flags.games
    ? gamesOfFlag(flags.games, config.games ?? [], folder)
    : resolveGames(config.games, folder);
  const settings: Settings = {
    ...config,
    ...flags,
    games: games.map((game) => game.folder ?? game.id),
    songs: config.songs?.filter(Boolean).map((path) => pathFrom(folder, path)),
  };

  const board = boardById(settings.board);
  const otherBoard = config.board !== undefined && config.board !== board.id;
  if (otherBoard && !flags.display && config.display && !board.displays.includes(config.display)) {
    settings.display = board.displays[0];
    notes.push(
      `${board.id} cannot drive the config's ${config.display}, so this uses ${settings.display}.`,
    );
  }

  // These describe one part, and would be wrong for another. Both LCDs take the same backpack.
  const configDisplay = config.display ?? (config.board && boardById(config.board).displays[0]);
  const display = settings.display ?? board.displays[0];
  if (configDisplay && configDisplay.slice(0, 3) !== display.slice(0, 3)) {
    const keys = (["address", "brightness", "contrast", "rotation", "mirror"] as const).filter(
      (key) => config[key] !== undefined,
    );
    for (const key of keys) delete settings[key];
    if (keys.length)
      notes.push(`ignoring ${keys.join(", ")}, which the config sets for ${configDisplay}.`);
  }
  if (settings.contrast !== undefined && display.startsWith("lcd")) {
    notes.push("contrast has no effect on a character LCD. Turn its trimmer instead.");
  }

  try {
    return { setup: resolveSetup(settings), notes };
  } catch (error) {
    if (!otherBoard || !isWiringFault(error)) throw error;
    const lcd = { ...settings.lcd, ...(!board.defaultPins?.parallel && { wiring: undefined }) };
    const setup = resolveSetup({ ...settings, lcd, pins: undefined, buttonPull: undefined });
    if (board.defaultPins) {
      notes.push(
        `the config's wiring is for ${config.board} and does not fit ${board.id}, so this uses the default pins.`,
      );
    }
    return { setup, notes };
  }
}

function isWiringFault(error: unknown): boolean {
  if (!(error instanceof SettingError)) return false;
  const [key, inner] = error.path;
  return key === "pins" || key === "buttonPull" || inner === "wiring";
}

/** A path counts from the current folder. A bare name may also be one of the config's games. */
function gamesOfFlag(entries: string[], listed: string[], folder: string): GameChoice[] {
  const paths = entries.map((entry) => {
    const name = entry.toLowerCase();
    if (!entry || BUILT_IN_IDS.includes(name) || /[/\\]|^\./.test(entry)) return entry;
    const known = listed
      .map((path) => pathFrom(folder, path))
      .find((path) => path.split(/[/\\]/).at(-1)?.toLowerCase() === name);
    return (
      known ?? (existsSync(pathFrom(folder, `${entry}/game.ts`)) ? pathFrom(folder, entry) : entry)
    );
  });
  return resolveGames(paths, process.cwd());
}
