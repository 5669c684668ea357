// TypeScript cannot write a few rare forms as ES5, such as a `yield` in a method's computed name.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { Parser, type Position } from "acorn";
import type { Module } from "../firmware.js";
import { parseModule } from "../imports.js";

/** ES5 with imports. It is not strict, as the bundle will not be. */
const Es5Parser = Parser.extend(
  (Base) =>
    class extends Base {
      strict = false;
    },
);

/** The line of its source from which TypeScript has made code that is not ES5, if there is one. */
export function unloweredLineOf({ code, map }: Pick<Module, "code" | "map">): number | undefined {
  try {
    Es5Parser.parse(code, { ecmaVersion: 5, sourceType: "module" });
    parseModule(code);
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
