// TypeScript to ES5 modules.
import { basename, dirname } from "pathe";
import ts from "#typescript";
import type { Environment } from "./environment.js";
import {
  type CompiledFirmware,
  ESPRUINO_TYPES,
  FIRMWARE,
  GAME_API,
  LIBRARY,
  type Module,
  type Modules,
} from "./firmware.js";
import { findImport, importsOf, parseModule } from "./imports.js";
import { accessorsOf } from "./passes/accessors.js";
import { gameTransformers } from "./passes/game.js";
import { linkLibrary } from "./passes/source/library.js";
import { cooling, shortening, shortNamesOf, trimming } from "./passes/typed.js";

const LIBRARIES = "/(typescript)";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES5,
  ignoreDeprecations: "6.0",
  module: ts.ModuleKind.ES2015,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
  strict: false,
  skipLibCheck: true,
  sourceMap: true,
  useDefineForClassFields: false,
  // The library has its own.
  noEmitHelpers: true,
  allowImportingTsExtensions: true,
  libReplacement: false,
};

/** The files of a program, apart from TypeScript's own. */
export interface Files {
  has(path: string): boolean;
  parse(path: string): ts.SourceFile;
}

export function parseSource(path: string, text: string): ts.SourceFile {
  const jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  return ts.createSourceFile(path, text, { languageVersion: OPTIONS.target!, jsDocParsingMode });
}

/** The libraries take longer to parse than any game, and do not change between builds. */
const libraries = new Map<string, ts.SourceFile>();

export function createProgram(
  roots: string[],
  options: ts.CompilerOptions,
  files: Files,
  library: Environment["library"],
): ts.Program {
  function parseLibrary(path: string): ts.SourceFile | undefined {
    const text = libraries.has(path) ? undefined : library(basename(path));
    if (text !== undefined) libraries.set(path, parseSource(path, text));
    return libraries.get(path);
  }
  const host: ts.CompilerHost = {
    getSourceFile(path) {
      if (dirname(path) === LIBRARIES) return parseLibrary(path);
      return roots.includes(path) || files.has(path) ? files.parse(path) : undefined;
    },
    resolveModuleNameLiterals: (names, importer) =>
      names.map(({ text }) => {
        const resolvedFileName = findImport(text, importer, files.has);
        const resolvedUsingTsExtension = text.endsWith(".ts");
        const found = { resolvedFileName, extension: ts.Extension.Ts, resolvedUsingTsExtension };
        return { resolvedModule: resolvedFileName ? (found as ts.ResolvedModuleFull) : undefined };
      }),
    getDefaultLibFileName: () => `${LIBRARIES}/lib.d.ts`,
    // It asks these only about packages, and a game has none.
    fileExists: () => false,
    readFile: () => undefined,
    writeFile: () => {},
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
  return ts.createProgram(roots, { ...OPTIONS, ...options }, host);
}

export function emit(
  program: ts.Program,
  files: ts.SourceFile[],
  transformers: ts.CustomTransformers,
  check?: (output: Pick<Module, "code" | "map">, file: ts.SourceFile) => void,
): Modules {
  const modules = files.map((file) => {
    const output = { code: "", map: "" };
    const keep = (name: string, text: string): void =>
      void (output[name.endsWith(".map") ? "map" : "code"] = text);
    program.emit(file, keep, undefined, false, transformers);
    check?.(output, file);
    const tree = parseModule(output.code);
    const facts = { imports: importsOf(tree), hasAccessors: accessorsOf(tree).size > 0 };
    return [file.fileName, { ...output, ...facts }];
  });
  return Object.fromEntries(modules);
}

const isInGame = (path: string): boolean => dirname(path).startsWith(`${FIRMWARE}/games/`);

/** The API's and Espruino's declarations, with all that they import. */
function typesIn(texts: Record<string, string>): CompiledFirmware["types"] {
  const paths = new Set([GAME_API, ESPRUINO_TYPES]);
  for (const path of paths) {
    for (const { fileName } of ts.preProcessFile(texts[path]).importedFiles)
      paths.add(findImport(fileName, path, (other) => other in texts) ?? path);
  }
  return Object.fromEntries([...paths].map((path) => [path, texts[path]]));
}

/** `texts` are the firmware's sources, by their paths under `FIRMWARE`. */
export function compileFirmware(
  texts: Record<string, string>,
  library: Environment["library"],
): CompiledFirmware {
  // What describes a game to the build never reaches the chip.
  const roots = Object.keys(texts)
    .filter((path) => !/\/games\/(index|.*\b(game|song))\.ts$/.test(path))
    .sort();
  const files: Files = {
    has: (path) => path in texts,
    parse: (path) => parseSource(path, texts[path]),
  };
  const program = createProgram(roots, { lib: ["lib.es5.d.ts"], noCheck: true }, files, library);
  const sources = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  const shortNames = shortNamesOf(program);
  const inGames = sources.filter(({ fileName }) => isInGame(fileName));
  const inLibrary = sources.filter(({ fileName }) => fileName.startsWith(LIBRARY));
  const inConsole = sources.filter((file) => !inGames.includes(file) && !inLibrary.includes(file));
  // Our games get what a user's gets, so that a copy of one builds to the same bytes.
  const games = inGames
    .filter(({ fileName }) => basename(fileName) === "rules.ts")
    .map((rules) => {
      const files = inGames.filter(({ fileName }) =>
        fileName.startsWith(`${dirname(rules.fileName)}/`),
      );
      const game = { rules, files, allFiles: files };
      return emit(program, files, gameTransformers(program.getTypeChecker(), game));
    });
  const modules: Modules = {
    ...Object.assign({}, ...games),
    ...emit(program, inLibrary, { after: [linkLibrary] }),
    ...emit(program, inConsole, {
      before: [trimming(program), cooling(program)],
      after: [shortening(shortNames)],
    }),
  };
  return { modules, shortNames: Object.fromEntries(shortNames), types: typesIn(texts) };
}
