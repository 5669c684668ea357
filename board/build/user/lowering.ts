// TypeScript cannot write a few rare forms as ES5, such as a `yield` in a method's computed name.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type { Position } from "acorn";
import type { Module } from "../firmware.js";
import { parseModule } from "../imports.js";
import { parseScript } from "../passes/tree.js";

/** The module as a script, in which all else has kept its place. */
function withoutImportsAndExports(code: string): string {
  return parseModule(code).body.reduce((script, node) => {
    if (!/^(Import|Export)/.test(node.type)) return script;
    const end = ("declaration" in node && node.declaration?.start) || node.end;
    const blank = code.slice(node.start, end).replace(/./g, " ");
    // A default may be a function with no name.
    const start = node.type === "ExportDefaultDeclaration" ? `!${blank.slice(1)}` : blank;
    return script.slice(0, node.start) + start + script.slice(end);
  }, code);
}

/** The line of its source from which TypeScript has made code that is not ES5, if there is one. */
export function unloweredLineOf({ code, map }: Pick<Module, "code" | "map">): number | undefined {
  try {
    parseScript(withoutImportsAndExports(code));
    return undefined;
  } catch (error) {
    const { loc } = error as { loc: Position };
    const traced = new TraceMap(map);
    // Code that TypeScript has added has no place, so the nearest above it stands in.
    for (let { line } = loc; line > 0; line--) {
      const origin = originalPositionFor(traced, {
        line,
        column: line === loc.line ? loc.column : Infinity,
      });
      if (origin.line) return origin.line;
    }
    return 1;
  }
}
