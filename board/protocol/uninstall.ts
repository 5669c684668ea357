import { UserError } from "../errors.js";
import type { Session } from "./connect.js";
import { beginChange } from "./install.js";
import type { Backup, Keeper } from "./keeper.js";
import { BOOT_FILE, SCORE_FILE, UNFINISHED_BOOT, costOf, isWholeOrTorn } from "./layout.js";
import type { Link } from "./link.js";
import {
  erasing,
  makingRoom,
  readFiles,
  spaceOf,
  surveyStorage,
  writeFile,
  type Survey,
} from "./storage.js";

export interface UninstallOptions {
  keeper: Keeper;
  /** Asked if the board has scores. It refuses by throwing. */
  confirmEraseScores(): Promise<void>;
}

export interface Uninstalled {
  removed: number;
  /** Where the program that was put back came from. */
  restored?: string;
  /** Where a backup is that was not put back, since the board has had another program since. */
  notRestored?: string;
}

/** True also of a backup whose restoring was cut short. */
async function hasOnly(link: Link, survey: Survey, backup: Backup): Promise<boolean> {
  const original = (name: string): string =>
    backup.files.find((file) => file.name === name)?.content ?? "";
  if (survey.foreign.some(({ name, bytes }) => original(name).length !== bytes)) return false;
  const files = await readFiles(link, survey.foreign);
  return files.every(({ name, content }) => isWholeOrTorn(content, original(name)));
}

async function restore(link: Link, survey: Survey, { files, place }: Backup): Promise<void> {
  const present = [...survey.ours, ...survey.foreign];
  const free = survey.totalBytes - survey.usedBytes + spaceOf(present);
  const others = files.filter(({ name }) => name !== BOOT_FILE);
  const boot = files.find(({ name }) => name === BOOT_FILE);
  const message = costOf([{ name: BOOT_FILE, content: UNFINISHED_BOOT }]);
  const needed = costOf(others) + Math.max(message, costOf(boot ? [boot] : []));
  if (needed > free) {
    throw new UserError(
      `The backup in ${place} needs ${needed} bytes of Storage, and the board on ${link.port} ` +
        `would have ${free} free. Erase other files from the Espruino Web IDE.`,
    );
  }
  const names = present.map(({ name }) => name).filter((name) => name !== BOOT_FILE);
  await beginChange(link, survey, names, costOf(files));
  for (const file of others) await writeFile(link, file);
  const before = erasing([BOOT_FILE]);
  if (boot) await writeFile(link, boot, { before: `${before};${makingRoom(costOf([boot]))}` });
  else await link.do(before, { doing: "removing the console" });
}

/** Removes every file of ours, and puts back the program that the console replaced. */
export async function uninstall(
  { link }: Session,
  { keeper, confirmEraseScores }: UninstallOptions,
): Promise<Uninstalled> {
  const survey = await surveyStorage(link);
  if (survey.ours.some(({ name }) => SCORE_FILE.test(name))) await confirmEraseScores();
  const result: Uninstalled = { removed: survey.ours.length };
  const backup = keeper.backup();
  if (backup && (await hasOnly(link, survey, backup))) {
    await restore(link, survey, backup);
    result.restored = backup.place;
  } else {
    const names = survey.ours.map(({ name }) => name);
    // The boot file goes first, so that a power cut leaves nothing that half runs.
    names.sort((a, b) => Number(b === BOOT_FILE) - Number(a === BOOT_FILE));
    await link.do(erasing(names), { doing: "removing the console" });
    result.notRestored = backup?.place;
  }
  keeper.retireBackup();
  keeper.keepScores([]);
  await link.wire.reboot();
  return result;
}
