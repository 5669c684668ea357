import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BUILT_IN_GAMES } from "../../firmware/games/index.js";
import type { GameChoice } from "../setup.js";
import { SettingError, folded, printable, quoted, unknownName } from "./messages.js";

export const BUILT_IN_IDS: string[] = Object.keys(BUILT_IN_GAMES);

const GAME_FILES = ["game.ts", "rules.ts"];
// A game is stored as qc.<id>, beside qc.main and qc.test.
const TAKEN_IDS = ["main", "test", ...BUILT_IN_IDS];

/** A config written on Windows may be used anywhere, so a backslash is always a separator. */
export function pathFrom(folder: string, path: string): string {
  return resolve(folder, path.replaceAll("\\", "/"));
}

/** Why a folder with this name cannot be a game, if it cannot. */
export function gameNameProblem(name: string): string | undefined {
  if (!/^[a-z][a-z0-9-]{0,19}$/i.test(name)) {
    return `a game's name starts with a letter, and has at most 20 of a-z, 0-9 and -, unlike ${quoted(name)}.`;
  }
  if (TAKEN_IDS.includes(name.toLowerCase()))
    return `the name ${name} is taken by Quadcade itself.`;
  return undefined;
}

/** Turns a list of built-in ids and folders into games. Paths count from `base`. */
export function resolveGames(entries: string[] = BUILT_IN_IDS, base: string): GameChoice[] {
  const games: GameChoice[] = [];
  entries.forEach((entry, index) => {
    if (!entry) return;
    const refuse = (problem: string): never => {
      throw new SettingError(["games", index], problem);
    };
    const game = findGame(entry, base, refuse);
    const namesake = games.find(({ id }) => id === game.id);
    if (!namesake) games.push(game);
    else if (namesake.folder !== game.folder) {
      refuse(`two folders are both called ${game.id}. Rename one.`);
    }
  });
  if (games.length) return games;
  throw new SettingError(["games"], `needs at least one game, such as ${BUILT_IN_IDS[0]}.`);
}

function findGame(entry: string, base: string, refuse: (problem: string) => never): GameChoice {
  if (BUILT_IN_IDS.includes(folded(entry))) return { id: folded(entry) };
  const folder = pathFrom(base, entry);
  const missing = GAME_FILES.filter((file) => !existsSync(join(folder, file)));
  if (missing.length === GAME_FILES.length && !/[/\\]|^\./.test(entry)) {
    refuse(`${unknownName("game", entry, BUILT_IN_IDS)} For your own, give its folder.`);
  }
  if (missing.length) {
    const fault = existsSync(folder) ? `has no ${missing[0]}` : "does not exist";
    refuse(`${printable(folder)} ${fault}. Name a folder that holds ${GAME_FILES.join(" and ")}.`);
  }
  const problem = gameNameProblem(basename(folder));
  if (problem) refuse(`${problem} Rename the folder.`);
  return { id: basename(folder).toLowerCase(), folder };
}
