// TypeScript to ES5 modules. The firmware's output does not depend on the config, so it is made once.
import { readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import ts from "typescript";
import { PACKAGE_ROOT } from "../package-root.js";

export const FIRMWARE: string = join(PACKAGE_ROOT, "firmware");
export const GAME_API: string = join(FIRMWARE, "games", "api.ts");

export interface Compiled {
  /** By the source's absolute path. */
  modules: Map<string, { code: string; map: string }>;
}

export interface CompiledFirmware extends Compiled {
  /** The short name of each member of the firmware's own interfaces. */
  shortNames: Map<string, string>;
}

export const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES5,
  ignoreDeprecations: "6.0",
  lib: ["lib.es5.d.ts"],
  module: ts.ModuleKind.ES2015,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  paths: { "quadcade/game": [GAME_API] },
  types: [],
  strict: false,
  skipLibCheck: true,
  sourceMap: true,
  allowImportingTsExtensions: true,
};

export function visitAll(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  node.forEachChild((child) => visitAll(child, visit));
}

export function emit(
  program: ts.Program,
  transformers?: ts.CustomTransformers,
): Compiled["modules"] {
  const modules: Compiled["modules"] = new Map();
  for (const file of program.getSourceFiles().filter((source) => !source.isDeclarationFile)) {
    const module = { code: "", map: "" };
    const keep = (name: string, text: string): void =>
      void (module[name.endsWith(".map") ? "map" : "code"] = text);
    program.emit(file, keep, undefined, false, transformers);
    modules.set(resolve(file.fileName), module);
  }
  return modules;
}

/** A name of four letters or fewer takes one block of RAM, and is read faster. */
function shortNamesOf(program: ts.Program): Map<string, string> {
  const ours = new Set<string>();
  const builtIn = new Set<string>();
  for (const file of program.getSourceFiles()) {
    // These describe games to the build and to users, and never reach the chip.
    if (/\/games\/(info|api)\.ts$/.test(file.fileName)) continue;
    visitAll(file, (node) => {
      const isOurs = !file.isDeclarationFile;
      const hasMembers = !isOurs && (ts.isTypeLiteralNode(node) || ts.isClassDeclaration(node));
      if (!ts.isInterfaceDeclaration(node) && !hasMembers) return;
      for (const { name } of (node as ts.InterfaceDeclaration).members) {
        if (name && ts.isIdentifier(name)) (isOurs ? ours : builtIn).add(name.text);
      }
    });
  }
  const letters = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const names = [...letters, ...letters.map((letter) => `_${letter}`)].filter(
    (name) => !builtIn.has(name),
  );
  return new Map(
    [...ours].filter((name) => !builtIn.has(name)).map((name, index) => [name, names[index]]),
  );
}

function shortening(shortNames: Map<string, string>): ts.TransformerFactory<ts.SourceFile> {
  return (context) => {
    const { factory } = context;
    const visit = (original: ts.Node): ts.Node => {
      const node = ts.visitEachChild(original, visit, context);
      if (!ts.isPropertyAccessExpression(node) && !ts.isPropertyAssignment(node)) return node;
      const short = ts.isIdentifier(node.name) && shortNames.get(node.name.text);
      if (!short) return node;
      const name = factory.createIdentifier(short);
      return ts.isPropertyAssignment(node)
        ? factory.updatePropertyAssignment(node, name, node.initializer)
        : factory.updatePropertyAccessExpression(node, node.expression, name);
    };
    return (file) => visit(file) as ts.SourceFile;
  };
}

let firmware: CompiledFirmware | undefined;

export function compileFirmware(): CompiledFirmware {
  if (!firmware) {
    const files = readdirSync(FIRMWARE, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".ts") && !/^games.(index|.*\b(game|song))\.ts$/.test(name))
      .sort();
    const program = ts.createProgram(
      files.map((name) => join(FIRMWARE, name)),
      OPTIONS,
    );
    const shortNames = shortNamesOf(program);
    firmware = { shortNames, modules: emit(program, { after: [shortening(shortNames)] }) };
  }
  return firmware;
}

export function placeName(path: string, line: number): string {
  return `${relative(process.cwd(), path)}:${line}`;
}
