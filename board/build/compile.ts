// TypeScript to ES5 modules.
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import ts from "typescript";
import { type Compiled, type CompiledFirmware, FIRMWARE, GAME_API } from "./firmware.js";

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

export function compileFirmware(): CompiledFirmware {
  const files = readdirSync(FIRMWARE, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !/^games.(index|.*\b(game|song))\.ts$/.test(name))
    .sort();
  const program = ts.createProgram(
    files.map((name) => join(FIRMWARE, name)),
    OPTIONS,
  );
  const shortNames = shortNamesOf(program);
  return { shortNames, modules: emit(program, { after: [shortening(shortNames)] }) };
}
