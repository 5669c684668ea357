// A user's game as a TypeScript program. Each refusal names the file and the line.
import { join, relative } from "pathe";
import ts from "#typescript";
import { printable, quoted } from "../../config/messages.js";
import { UserError } from "../../errors.js";
import { bundleInfo } from "../bundle.js";
import { createProgram, emit, type Files, parseSource } from "../compile.js";
import type { Environment, Sources } from "../environment.js";
import { ESPRUINO_TYPES, FIRMWARE, type Modules } from "../firmware.js";
import { API_NAME, findImport } from "../imports.js";
import { gameTransformers } from "../passes/game.js";
import { joinedText } from "../passes/source/texts.js";
import { visitAll } from "../passes/typed.js";
import { chipProblem, drawingIn } from "./chip-check.js";
import type { Drawing } from "./drawing.js";
import { unloweredLineOf } from "./lowering.js";
import { lineAt, Problems } from "./problems.js";

const NEEDED_EXPORTS = ["start", "draw", "step", "press"];
/** The tools recurse, and have the stack for this many levels of a syntax tree. */
const DEEPEST = 400;
const TOO_DEEP = `this is nested or chained more than ${DEEPEST} deep. Split it up, or put the parts in an array.`;
const NOT_LOWERED =
  "this cannot be turned into the ES5 that Espruino runs. Write it a plainer way.";

/** TypeScript's errors for a member that is missing, and for a value of the wrong type. */
const OF_NARROWING = [2339, 2322, 2345];

/** More than Espruino has, so that what it lacks is known, and is refused by name. */
const OPTIONS: ts.CompilerOptions = { target: ts.ScriptTarget.ES2022, lib: ["lib.es2023.d.ts"] };

/** It is plain data, and its paths count from the game's folder. */
export interface CompiledGame {
  modules: Modules;
  /** game.ts, ready to run. */
  infoScript: string;
  drawings: (Drawing & { path: string; line: number })[];
}

function parseOwn(path: string, sources: Sources): ts.SourceFile {
  let file: ts.SourceFile;
  try {
    file = parseSource(path, sources.read(path, "game"));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UserError(printable(`${sources.nameOf(path)}: ${TOO_DEEP}`));
  }
  visitAll(file, (node, depth) => {
    if (depth > DEEPEST) new Problems(sources).add(file, node.getStart(file), TOO_DEEP).refuse();
    return joinedText(node) === undefined;
  });
  return file;
}

function filesOf({ firmware: { types }, sources }: Environment): Files {
  return {
    has: (path) => (path.startsWith(FIRMWARE) ? path in types : sources.has(path)),
    parse: (path) => (path in types ? parseSource(path, types[path]) : parseOwn(path, sources)),
  };
}

/** These files and all of the user's that they lead to. It notes any other import. */
function withImports(
  roots: ts.SourceFile[],
  program: ts.Program,
  sources: Sources,
  problems: Problems,
): ts.SourceFile[] {
  const files = new Set(roots);
  for (const file of files) {
    for (const statement of file.statements) {
      if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) continue;
      const name = statement.moduleSpecifier as ts.StringLiteral | undefined;
      if (!name || name.text === API_NAME) continue;
      const path = name.text.startsWith(".") && findImport(name.text, file.fileName, sources.has);
      const imported = path && program.getSourceFile(path);
      if (imported && !imported.isDeclarationFile) files.add(imported);
      else {
        const reason = `cannot import ${quoted(name.text)}. A game can import "${API_NAME}", and its own .ts files as "./name.js".`;
        problems.add(file, name.getStart(file), reason);
      }
    }
  }
  return [...files];
}

function checkExports(rules: ts.SourceFile, checker: ts.TypeChecker, problems: Problems): void {
  const module = checker.getSymbolAtLocation(rules);
  const exported = module ? checker.getExportsOfModule(module) : [];
  for (const name of [...NEEDED_EXPORTS, "pause"]) {
    const symbol = exported.find((other) => other.name === name);
    const isFunction = symbol && checker.getTypeOfSymbol(symbol).getCallSignatures().length;
    if (isFunction || (!symbol && !NEEDED_EXPORTS.includes(name))) continue;
    problems.addToFile(rules, `must export ${name}, as "export function ${name}() { … }".`);
  }
}

/** The same files, under other options. */
function withOptions(
  checked: ts.Program,
  options: ts.CompilerOptions,
  library: Environment["library"],
): ts.Program {
  const files: Files = {
    has: (path) => checked.getSourceFile(path) !== undefined,
    parse: (path) => checked.getSourceFile(path)!,
  };
  return createProgram([...checked.getRootFileNames()], options, files, library);
}

/**
 * A game may be written for loose checks or for strict ones. Only the strict can tell
 * `{ ok: true } | { ok: false; why: string }` apart, so a line is wrong only if both find it so.
 */
function typeErrorsOf(
  files: ts.SourceFile[],
  loose: ts.Program,
  library: Environment["library"],
): ts.Diagnostic[] {
  const errors = files.flatMap((file) => loose.getSemanticDiagnostics(file));
  if (!errors.some(({ code }) => OF_NARROWING.includes(code))) return errors;
  const strict = withOptions(loose, { ...OPTIONS, strictNullChecks: true }, library);
  const lineOf = ({ file, start }: ts.Diagnostic): number => lineAt(file!, start ?? 0);
  return errors.filter(
    (error) =>
      !OF_NARROWING.includes(error.code) ||
      strict.getSemanticDiagnostics(error.file).some((other) => lineOf(other) === lineOf(error)),
  );
}

/** Checks the game, as far as that can be done without running game.ts, and compiles it. */
export async function compileGame(folder: string, environment: Environment): Promise<CompiledGame> {
  const { sources, library } = environment;
  const roots = ["game.ts", "rules.ts"].map((name) => join(folder, name));
  const program = createProgram([...roots, ESPRUINO_TYPES], OPTIONS, filesOf(environment), library);
  const checker = program.getTypeChecker();
  const [info, rules] = roots.map((path) => program.getSourceFile(path)!);
  const problems = new Problems(sources);
  const files = withImports([info, rules], program, sources, problems);
  const chipFiles = withImports([rules], program, sources, problems);
  const onChip = (visit: (node: ts.Node, file: ts.SourceFile) => void): void => {
    for (const file of chipFiles) visitAll(file, (node) => visit(node, file));
  };

  // After a slip of syntax, the types would only add noise.
  for (const file of files) problems.addDiagnostics(program.getSyntacticDiagnostics(file), checker);
  if (files.some((file) => program.getSyntacticDiagnostics(file).length)) problems.refuse();
  onChip((node, file) => {
    const problem = chipProblem(node, checker);
    const culprit = ts.isPropertyAccessExpression(node) ? node.name : node;
    if (problem) problems.add(file, culprit.getStart(), problem);
  });
  problems.addDiagnostics(typeErrorsOf(files, program, library), checker);
  checkExports(rules, checker, problems);
  problems.refuse();

  const drawings: CompiledGame["drawings"] = [];
  onChip((node, file) => {
    const drawing = drawingIn(node, checker);
    const path = drawing && relative(folder, file.fileName);
    if (path) drawings.push({ ...drawing, path, line: lineAt(file, node.getStart()) });
  });
  const transformers = gameTransformers(checker, { rules, files: chipFiles, allFiles: files });
  // They were checked as newer code, in which anything may be iterated.
  const asEs5 = withOptions(program, { noLib: true, noCheck: true }, library);
  const modules = emit(asEs5, files, transformers, (output, file) => {
    const line = chipFiles.includes(file) && unloweredLineOf(output);
    if (line) problems.add(file, file.getLineStarts()[line - 1], NOT_LOWERED).refuse();
  });
  const movable = Object.entries(modules).map(([path, module]) => [relative(folder, path), module]);
  const infoScript = await bundleInfo(
    info.fileName,
    { ...environment.firmware.modules, ...modules },
    sources,
  );
  return { modules: Object.fromEntries(movable), infoScript, drawings };
}
