// Gathers what one Storage module is made from, and nothing else. The bundler sees only that, and so
// it is also the module's key in the cache.
import { isAbsolute } from "pathe";
import { type Blanks, withBlanks } from "./blanks.js";
import { constantsModule } from "./constants.js";
import type { Constants } from "./expression.js";
import { FIRMWARE, GAME_API, type Module, type Modules } from "./firmware.js";
import { EVERY_NAME, findImport, importsOf, parseModule } from "./imports.js";
import { BODY } from "./passes/marks.js";

/** Only it has blanks. A game has little such data, and its lines are traced to their sources. */
const SHELL = "qc.main";
const CHIP_API = `${FIRMWARE}/cartridge/api.ts`;

/** A Storage module that is to be built. */
export interface Unit {
  /** The name in Storage. */
  name: string;
  entry: string;
  /** Each `quadcade:` module, as its code or as the constants that it exports. */
  virtualModules: Record<string, string | Constants>;
  /** Code around the statement `BODY`. */
  wrapper?: string;
  modules: Modules;
  /** The board's pins and ports. */
  globals: string[];
  /** Why some other globals do not exist. */
  explanations?: Record<string, string>;
}

export interface LinkedModule extends Pick<Module, "code"> {
  /** Its source's path, or its `quadcade:` name. */
  id: string;
  map?: string;
  isUsers?: boolean;
  /** The index of the module that each of its imports means. */
  targets: Record<string, number>;
}

export interface Linked extends Required<
  Pick<Unit, "name" | "wrapper" | "globals" | "explanations">
> {
  /** The entry is the first. */
  modules: LinkedModule[];
  hasAccessors: boolean;
  /** The built code does not depend on what these hold. */
  blanks: Blanks;
}

function resolve(name: string, importer: string, { modules, virtualModules }: Unit): string {
  if (Object.hasOwn(virtualModules, name)) return name;
  const found = findImport(name, importer, (path) => path in modules);
  if (!found) throw new Error(`${importer} imports "${name}", which is no module`);
  // On the chip, the API's declarations stand for their implementation.
  return found === GAME_API && importer !== CHIP_API ? CHIP_API : found;
}

export function link(unit: Unit): Linked {
  /** The names that are imported from each module. It grows as it is read. */
  const wanted = new Map([[unit.entry, new Set<string>()]]);
  const reached = [];
  for (const [id, names] of wanted) {
    const source = unit.virtualModules[id];
    const imports =
      typeof source === "string" ? importsOf(parseModule(source)) : unit.modules[id]?.imports;
    const targets: LinkedModule["targets"] = {};
    for (const [name, imported] of Object.entries(imports ?? {})) {
      const target = resolve(name, id, unit);
      if (!wanted.has(target)) wanted.set(target, new Set());
      for (const one of imported) wanted.get(target)!.add(one);
      targets[name] = [...wanted.keys()].indexOf(target);
    }
    reached.push({ id, names, source, targets });
  }

  const blanks: Blanks = {};
  const modules = reached.map(({ id, names, source, targets }): LinkedModule => {
    if (typeof source !== "object")
      return {
        id,
        targets,
        code: source ?? unit.modules[id].code,
        map: unit.modules[id]?.map,
        isUsers: source === undefined && !id.startsWith(FIRMWARE),
      };
    const used = Object.entries(source).filter(
      ([name]) => names.has(name) || names.has(EVERY_NAME),
    );
    const constants = Object.fromEntries(used);
    if (unit.name !== SHELL) return { id, targets, code: constantsModule(constants) };
    const blanked = withBlanks(constants);
    Object.assign(blanks, blanked.blanks);
    return { id, targets, code: constantsModule(blanked.constants) };
  });
  const { name, wrapper = BODY, explanations = {} } = unit;
  const globals = [...unit.globals, ...Object.keys(blanks)];
  const hasAccessors = modules.some(({ id }) => unit.modules[id]?.hasAccessors);
  return { name, wrapper, globals, explanations, modules, hasAccessors, blanks };
}

/** All that the built code and its lines depend on. A game's folder may be anywhere. */
export function inputsOf({ modules, wrapper }: Linked): unknown {
  const placeless = modules.map(({ code, targets, map, isUsers }) => [
    Object.keys(targets)
      .filter(isAbsolute)
      .reduce((text, path) => text.replaceAll(JSON.stringify(path), `"${targets[path]}"`), code),
    Object.values(targets),
    isUsers && map,
  ]);
  return { placeless, wrapper };
}
