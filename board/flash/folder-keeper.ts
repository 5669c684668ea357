// What the desktop keeps for a board, in boards/<board>-<serial number>/ of the state folder:
//
//   backup-<date>-<random>/   one replaced program: its boot files, without their leading dots
//   restore.txt               the name of the backup that `uninstall` puts back
//   scores.json               a copy of the score files, only while Storage is being compacted
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { UserError } from "../errors.js";
import type { Keeper } from "../protocol/keeper.js";
import { BOOT_FILE, OTHER_BOOT_FILES, SCORE_FILE } from "../protocol/layout.js";
import { writeWhole } from "../whole-file.js";

const Scores = z.array(
  z.object({ name: z.string().regex(SCORE_FILE), content: z.string().min(1) }),
);
/** No name that a board sends becomes a path: a backup holds only these. */
const BACKED_UP = [BOOT_FILE, ...OTHER_BOOT_FILES];

export function folderKeeper(stateFolder: string, boardId: string, serial: string): Keeper {
  const safeSerial = serial
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .slice(0, 40);
  const folder = join(stateFolder, "boards", `${boardId}-${safeSerial}`);
  const pointer = join(folder, "restore.txt");
  const scores = join(folder, "scores.json");

  function guarded<Args extends unknown[], T>(work: (...args: Args) => T): (...args: Args) => T {
    return (...args) => {
      try {
        return work(...args);
      } catch (error) {
        const cause = (error as NodeJS.ErrnoException).code ?? "scores.json is damaged";
        throw new UserError(
          `The board's backups in ${folder} cannot be used (${cause}). ` +
            "Mend that folder, or set XDG_STATE_HOME to another.",
        );
      }
    };
  }
  const remove = (path: string): void => void (existsSync(path) && rmSync(path));

  return {
    backup: guarded(() => {
      if (!existsSync(pointer)) return undefined;
      const place = join(folder, basename(readFileSync(pointer, "utf8").trim()));
      const files = BACKED_UP.filter((name) => existsSync(join(place, name.slice(1))))
        .map((name) => ({ name, content: readFileSync(join(place, name.slice(1)), "latin1") }))
        .filter(({ content }) => content);
      return files.length > 0 ? { place, files } : undefined;
    }),
    backUp: guarded((files) => {
      mkdirSync(folder, { recursive: true });
      const place = mkdtempSync(join(folder, `backup-${new Date().toISOString().slice(0, 10)}-`));
      for (const name of BACKED_UP) {
        const content = files.find((file) => file.name === name)?.content;
        if (content)
          writeFileSync(join(place, name.slice(1)), content, { encoding: "latin1", flush: true });
      }
      writeWhole(pointer, `${basename(place)}\n`);
      return { place, files };
    }),
    retireBackup: guarded(() => remove(pointer)),
    scores: guarded(() =>
      existsSync(scores) ? Scores.parse(JSON.parse(readFileSync(scores, "utf8"))) : [],
    ),
    keepScores: guarded((files) => {
      if (files.length === 0) return remove(scores);
      writeWhole(scores, JSON.stringify(files));
    }),
  };
}
