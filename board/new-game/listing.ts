// Puts a game first in the config's list, so that it is first in the menu.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { applyEdits, modify, parse, type ParseError } from "jsonc-parser";
import { readConfig } from "../config/file.js";
import { BUILT_IN_IDS, pathFrom } from "../config/games.js";
import { folded, printable, quoted } from "../config/messages.js";
import { UserError } from "../errors.js";
import { PACKAGE_ROOT } from "../package-root.js";
import { writeWhole } from "../whole-file.js";

const BYTE_ORDER_MARK = "\ufeff";

/** A path as a config holds it. */
function entryOf(path: string, configPath: string): string {
  return relative(dirname(resolve(configPath)), path)
    .replaceAll("\\", "/")
    .replace(/^(?!\.\.\/|\w:)/, "./");
}

/** The config's text with the entry in it, or undefined if only its owner can edit it safely. */
function withEntry(saved: string, entry: string): string | undefined {
  const mark = saved.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const text = saved.slice(mark.length);
  const errors: ParseError[] = [];
  const config: Record<string, unknown> = parse(text, errors, { allowTrailingComma: true });
  const key = Object.keys(config ?? {}).find((name) => folded(name) === "games");
  if (errors.length) return undefined;
  // The file's own line ends are kept, whatever is asked for here.
  const formattingOptions = { insertSpaces: !/^\t/m.test(text), tabSize: 2, keepLines: true };
  const edits = key
    ? modify(text, [key, 0], entry, { formattingOptions, isArrayInsertion: true })
    : modify(text, ["games"], [entry, ...BUILT_IN_IDS], { formattingOptions });
  return mark + applyEdits(text, edits);
}

/**
 * Refuses a broken config, or one that has another game of this name, before anything is written.
 * The function that it returns lists the game, and says what was done or is left to do.
 */
export function prepareListing(folder: string, configPath: string): () => string {
  const entry = entryOf(folder, configPath);
  const shownPath = printable(configPath);
  const byHand = `Add ${quoted(entry)} to the list "games" in ${shownPath}, which could not be edited.`;
  const save = (path: string, text: string | undefined) => (): string => {
    if (text === undefined) return byHand;
    try {
      writeWhole(path, text);
      return `Listed it in ${shownPath}.`;
    } catch {
      return byHand;
    }
  };

  if (!existsSync(configPath)) {
    const schema = JSON.stringify(entryOf(join(PACKAGE_ROOT, "quadcade.schema.json"), configPath));
    const games = [entry, ...BUILT_IN_IDS].map((game) => JSON.stringify(game)).join(", ");
    return save(configPath, `{\n  "$schema": ${schema},\n  "games": [${games}]\n}\n`);
  }
  const file = readConfig(configPath);
  const namesake = (file.config.games ?? [])
    .map((game) => pathFrom(file.folder, game))
    .find((path) => basename(path).toLowerCase() === basename(folder));
  if (namesake === resolve(folder)) return () => `${shownPath} already lists it.`;
  if (namesake) {
    const other = printable(relative(".", namesake));
    throw new UserError(
      `${shownPath} already lists a game of that name, ${other}. Choose another.`,
    );
  }
  return save(realpathSync(configPath), withEntry(readFileSync(configPath, "utf8"), entry));
}
