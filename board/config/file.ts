import { dirname, resolve } from "node:path";
import {
  type Node,
  type ParseError,
  getNodeValue,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { UserError } from "../errors.js";
import { readTextFile } from "../text-file.js";
import { type KeyPath, SettingError, printable, quoted } from "./messages.js";
import { type Config, checkConfig } from "./schema.js";

export const CONFIG_NAME = "quadcade.json";
const LIMIT_KB = 64;

export interface ConfigFile {
  config: Config;
  /** The folder that its paths count from. */
  folder: string;
  /** The same fault, with the file's name and the line of the key. */
  locate(error: SettingError): UserError;
}

const SYNTAX_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: "a comma is missing before this",
  ColonExpected: "a colon is missing before this",
  ValueExpected: "a value is missing",
  PropertyNameExpected: 'expected a key in "double quotes"',
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfComment: "a closing */ is missing",
  EndOfFileExpected: "there is more after the last }",
  InvalidEscapeCharacter: "a backslash must be doubled, or in a path be written as /",
  InvalidSymbol: 'names and hex numbers go in straight "double quotes"',
};

const fold = (key: string | number): string => String(key).trim().toLowerCase();

export function readConfig(path: string): ConfigFile {
  const text = readTextFile(path, "config", LIMIT_KB);
  const linesBefore = (offset: number): string[] => text.slice(0, offset).split(/\r\n?|\n/);
  const faultAt = (offset: number, problem: string): UserError =>
    new UserError(`${printable(path)}, line ${linesBefore(offset).length}: ${problem}`);

  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors.length) {
      const [{ error, offset }] = errors;
      const fault = SYNTAX_FAULTS[printParseErrorCode(error)] ?? "this is not valid JSON";
      const near = `${linesBefore(offset).at(-1)!.slice(-25)}${text.slice(offset).split(/[\r\n]/)[0]}`;
      throw faultAt(offset, near.trim() ? `${fault}: ${excerpt(near)}` : `${fault}.`);
    }
    const repeat = tree && repeatedKey(tree);
    if (repeat) throw faultAt(repeat.offset, `${quoted(repeat.value)} is set twice. Remove one.`);
  } catch (error) {
    throw error instanceof RangeError ? faultAt(0, "its brackets are nested too deep.") : error;
  }

  const locate = (error: SettingError): UserError => {
    const path = error.strayKey === undefined ? error.path : [...error.path, error.strayKey];
    return faultAt(tree ? nodeAt(tree, path).offset : 0, error.message);
  };
  try {
    const config = checkConfig(tree ? getNodeValue(tree) : {});
    return { config, folder: dirname(resolve(path)), locate };
  } catch (error) {
    throw error instanceof SettingError ? locate(error) : error;
  }
}

function excerpt(line: string): string {
  return printable(line.trim().replaceAll("\t", " ").slice(0, 70));
}

function repeatedKey(node: Node): Node | undefined {
  const seen = new Set<string>();
  for (const child of node.children ?? []) {
    if (child.type === "property") {
      const [key] = child.children!;
      if (seen.has(fold(key.value))) return key;
      seen.add(fold(key.value));
    }
    const inner = repeatedKey(child);
    if (inner) return inner;
  }
  return undefined;
}

/** The node at a path, or the nearest one above it that the file has. */
function nodeAt(node: Node, [key, ...rest]: KeyPath): Node {
  if (key === undefined) return node;
  const child =
    node.type === "array"
      ? node.children?.[Number(key)]
      : node.children?.find(({ children }) => fold(children![0].value) === fold(key))
          ?.children?.[1];
  return child ? nodeAt(child, rest) : node;
}
