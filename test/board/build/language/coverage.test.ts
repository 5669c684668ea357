// Goes through all that TypeScript declares for ES2023, so that nothing is refused by an oversight.
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { chipProblem } from "../../../../board/build/user/chip-check.js";
import { folderOf } from "../support.js";

function checked(code: string) {
  const path = join(folderOf({ "game.ts": code }), "game.ts");
  const program = ts.createProgram([path], { lib: ["lib.es2023.d.ts"], types: [] });
  return { file: program.getSourceFile(path)!, checker: program.getTypeChecker() };
}

/** Each global, with an expression for each of its own members and of its objects'. */
function builtIns() {
  const { file, checker } = checked("");
  const membersOf = (symbol?: ts.Symbol) =>
    (symbol ? checker.getTypeOfSymbol(symbol).getProperties() : [])
      .map(({ name }) => name)
      .filter((name) => /^[a-z]\w*$/i.test(name));
  return checker.getSymbolsInScope(file, ts.SymbolFlags.Value).flatMap((global) => {
    const { name } = global;
    if (!/^[A-Z]/.test(name) || /^(NaN|Infinity)$/.test(name)) return name;
    const prototype = checker.getTypeOfSymbol(global).getProperty("prototype");
    return [
      name,
      ...membersOf(global).map((member) => `${name}.${member}`),
      ...membersOf(prototype).map((member) => `${name}.prototype.${member}`),
    ];
  });
}

/** The rows of "What is refused" in docs/language.md. */
const REFUSED = [
  /^(?!Number\.prototype).*\.toLocaleString$|^Intl$|\.normalize$/,
  /^(Date|Promise|SharedArrayBuffer|Atomics)$/,
  /^Proxy$|Big(Int|Uint)|^Symbol\.(?!iterator|for|keyFor|prototype\.)/,
  /^(eval|Function|globalThis)$/,
  /^(un)?escape$|^RegExp\.(input|last|left|right|prototype\.compile)/,
  /^String\.prototype\.(anchor|big|blink|bold|fixed|font\w+|italics|link|small|strike|su[bp])$/,
];

test("only the built-ins that the manual lists are refused", () => {
  const names = builtIns();
  const { file, checker } = checked(names.map((name) => `${name};`).join("\n"));
  const refused = names.filter((_, at) =>
    chipProblem((file.statements[at] as ts.ExpressionStatement).expression, checker),
  );
  const isOfRefused = (name: string) => name.includes(".") && refused.includes(name.split(".")[0]);
  const isListed = (name: string) => REFUSED.some((row) => row.test(name));
  expect(refused.filter((name) => !isOfRefused(name))).toEqual(
    names.filter((name) => isListed(name) && !isOfRefused(name)),
  );
});
