// One Storage module, as rollup builds it.
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import type MagicString from "magic-string";
import { dirname, relative, resolve } from "pathe";
import {
  type OutputChunk,
  type OutputOptions,
  type Plugin,
  rollup,
  type RollupError,
  type RollupOptions,
  type SourceDescription,
} from "#rollup";
import { UserError } from "../errors.js";
import type { Sources } from "./environment.js";
import { FIRMWARE, type Modules } from "./firmware.js";
import { API_NAME, findImport } from "./imports.js";
import type { Linked } from "./link.js";
import { addBraces } from "./passes/braces.js";
import { inline } from "./passes/inline.js";
import { mend } from "./passes/mend.js";
import { minify } from "./passes/minify.js";
import { findRefusals } from "./passes/refuse.js";
import { shorten } from "./passes/shorten.js";
import { refusalOf } from "./refusal.js";
import { withWatchedLoops } from "./user/loops.js";

export type UnitOptions = RollupOptions & { output: OutputOptions };

function modulesPlugin({ modules }: Linked, withMaps: boolean): Plugin {
  const byId = new Map(modules.map((module) => [module.id, module]));
  return {
    name: "quadcade-modules",
    resolveId: (name, importer) => modules[importer ? byId.get(importer)!.targets[name] : 0].id,
    load(id) {
      const { code, map } = byId.get(id)!;
      return withMaps ? { code, map } : code;
    },
  };
}

/** The file and line that a place in the built code came from. */
function placeOf(
  chunk: OutputChunk,
  at: { line: number; column: number },
  sources: Sources,
): string {
  const origin = chunk.map && originalPositionFor(new TraceMap(JSON.stringify(chunk.map)), at);
  if (!origin?.source) return chunk.fileName;
  const isOurs = origin.source.startsWith(FIRMWARE);
  const name = isOurs ? origin.source.replace(FIRMWARE, "firmware") : sources.nameOf(origin.source);
  return `${name}:${origin.line}`;
}

const byPlace = new Intl.Collator("en", { numeric: true }).compare;

function espruinoPlugins(unit: Linked, sources: Sources, withMaps: boolean): Plugin[] {
  const { name, wrapper, globals, explanations } = unit;
  const editing = (edit: (code: string) => MagicString): Plugin => ({
    name: `quadcade-${edit.name}`,
    renderChunk(code): SourceDescription {
      const edited = edit(code);
      return {
        code: edited.toString(),
        map: withMaps ? edited.generateMap({ hires: "boundary" }) : null,
      };
    },
  });
  return [
    {
      name: "quadcade-minify",
      renderChunk: (code) => minify(inline(code, wrapper, withMaps), wrapper, withMaps),
    },
    ...[addBraces, shorten, mend].map(editing),
    {
      name: "quadcade-refuse",
      generateBundle(_, files) {
        const chunk = files[`${name}.js`] as OutputChunk;
        chunk.code = chunk.code.trimEnd();
        delete files[`${name}.js.map`];
        const refusals = findRefusals(chunk.code, globals, explanations).map(
          (refusal) => `${placeOf(chunk, refusal, sources)}: ${refusal.reason}`,
        );
        if (refusals.length) throw refusalOf(refusals.sort(byPlace));
      },
    },
  ];
}

/** Source maps name the line of a refusal, or of an error in a user's game. */
export function rollupOptions(unit: Linked, sources: Sources, withMaps = true): UnitOptions {
  return {
    input: unit.modules[0].id,
    plugins: [modulesPlugin(unit, withMaps), ...espruinoPlugins(unit, sources, withMaps)],
    treeshake: { propertyReadSideEffects: unit.hasAccessors, unknownGlobalSideEffects: false },
    // A game need not export `pause`, and TypeScript's helpers mention `this`.
    onwarn: () => {},
    context: "undefined",
    output: {
      format: "cjs",
      strict: false,
      // For `import * as levels`, where that is used as a value.
      freeze: false,
      entryFileNames: `${unit.name}.js`,
      sourcemap: withMaps && "hidden",
      sourcemapPathTransform: (source, mapPath) => resolve(dirname(mapPath), source),
    },
  };
}

async function generate(options: UnitOptions, sources: Sources): Promise<OutputChunk> {
  try {
    const build = await rollup(options);
    return (await build.generate(options.output)).output[0];
  } catch (error) {
    // Rollup puts a plugin's name before its message.
    if (error instanceof UserError)
      error.message = error.message.replace(/^\[plugin [^\]]*\] /, "");
    const { code, binding, exporter = "" } = error as RollupError;
    if (code !== "MISSING_EXPORT" || !sources.has(exporter)) throw error;
    throw new UserError(`${sources.nameOf(exporter)} declares ${binding}, and gives it no value.`);
  }
}

export async function bundle(unit: Linked, sources: Sources): Promise<string> {
  try {
    return (await generate(rollupOptions(unit, sources, false), sources)).code;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return (await bundleMapped(unit, sources)).code;
  }
}

export async function bundleMapped(
  unit: Linked,
  sources: Sources,
): Promise<{ code: string; map: string }> {
  const { code, map } = await generate(rollupOptions(unit, sources), sources);
  return { code, map: JSON.stringify(map) };
}

/** A game.ts with what it needs of its own files, as a script that sets `exports`. */
export function bundleInfo(path: string, modules: Modules, sources: Sources): Promise<string> {
  const plugin: Plugin = {
    name: "quadcade-modules",
    resolveId: (name, importer) => findImport(name, importer ?? path, (id) => id in modules),
    load: (id) => ({ code: modules[id].code, map: modules[id].map }),
  };
  const options: UnitOptions = {
    input: path,
    external: [API_NAME],
    plugins: [plugin],
    // It may import a constant from rules.ts, whose other code cannot run here.
    treeshake: { propertyReadSideEffects: false },
    onwarn: () => {},
    output: {
      format: "cjs",
      exports: "named",
      sourcemap: "hidden",
      // The user's files count from the game's folder, and ours stay absolute.
      sourcemapPathTransform(source, mapPath) {
        const file = resolve(dirname(mapPath), source);
        return file.startsWith(FIRMWARE) ? file : relative(dirname(path), file);
      },
    },
  };
  return generate(options, sources).then(({ code, map }) =>
    withWatchedLoops(code, JSON.stringify(map)),
  );
}
