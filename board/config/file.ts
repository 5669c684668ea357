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
import { type KeyPath, SettingError, folded, printable, quoted } from "./messages.js";
import { type Config, checkConfig } from "./schema.js";

export const CONFIG_NAME = "quadcade.json";
const LIMIT_KB = 64;
const LINE_END = /\r\n?|\n/;

export interface ConfigFile {
  config: Config;
  /** The folder that its paths count from. */
  folder: string;
  /** The same fault, with the file's name and the line of the key. */
  locate(error: SettingError): UserError;
}

const SYNTAX_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: "a comma is missing",
  ColonExpected: "a colon is missing",
  ValueExpected: "a value is missing",
  PropertyNameExpected: 'expected a key in "double quotes"',
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfComment: "a closing */ is missing",
  EndOfFileExpected: "there is more after the last }",
  InvalidEscapeCharacter: "a backslash must be doubled, or in a path be written as /",
  InvalidSymbol: 'this is not JSON, where names and hex numbers go in straight "double quotes"',
};

export function readConfig(path: string): ConfigFile {
  const text = readTextFile(path, "config", LIMIT_KB);
  try {
    return parseConfig(text, path);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UserError(`${printable(path)} has brackets nested too deep to be a config.`);
  }
}

function parseConfig(text: string, path: string): ConfigFile {
  const faultAt = (offset: number, problem: string): UserError => {
    const line = text.slice(0, offset).split(LINE_END).length;
    return new UserError(`${printable(path)}, line ${line}: ${problem}`);
  };

  const errors: ParseError[] = [];
  // Text pasted from a web page is often indented with no-break spaces.
  const spaced = text.replace(/"(?:[^"\\\n]|\\.)*"?|\p{Zs}/gu, (found) =>
    found[0] === '"' ? found : " ",
  );
  const tree = parseTree(spaced, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length) throw faultAt(errors[0].offset, syntaxFault(text, errors[0]));
  // A failed save leaves an empty file, and the defaults may not be this board's wiring.
  if (!tree) throw faultAt(0, "the file is empty. Delete it, or run quadcade init --force.");
  const repeat = repeatedKey(tree);
  if (repeat) throw faultAt(repeat.offset, `${quoted(repeat.value)} is set twice. Remove one.`);

  const locate = ({ path, strayKey, message }: SettingError): UserError => {
    const keys = strayKey === undefined ? path : [...path, strayKey];
    return faultAt(nodeAt(tree, keys).offset, message);
  };
  try {
    const config = checkConfig(getNodeValue(tree));
    return { config, folder: dirname(resolve(path)), locate };
  } catch (error) {
    throw error instanceof SettingError ? locate(error) : error;
  }
}

function syntaxFault(text: string, { error, offset }: ParseError): string {
  const fault = SYNTAX_FAULTS[printParseErrorCode(error)] ?? "this is not valid JSON";
  const [restOfLine] = text.slice(offset, offset + 40).split(LINE_END);
  return restOfLine.trim() ? `${fault}, at: ${printable(restOfLine.trim())}` : `${fault}.`;
}

function repeatedKey(node: Node): Node | undefined {
  const seen = new Set<string>();
  for (const child of node.children ?? []) {
    if (child.type === "property") {
      const [key] = child.children!;
      if (seen.has(folded(key.value))) return key;
      seen.add(folded(key.value));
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
      : node.children?.find(({ children }) => folded(children![0].value) === folded(String(key)))
          ?.children?.[1];
  return child ? nodeAt(child, rest) : node;
}
