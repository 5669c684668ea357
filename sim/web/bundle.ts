// The simulator and the page's code as one script. It is made from dist, which a package has too.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Plugin, rollup } from "rollup";
import { PACKAGE_ROOT } from "../../board/package-root.js";

const require = createRequire(import.meta.url);

function readFrom(name: string, file: string): string {
  return readFileSync(join(dirname(require.resolve(`${name}/package.json`)), file), "utf8");
}

/** The two libraries that the simulator uses, as modules. crc-32 names its licence itself. */
const LIBRARIES: Record<string, () => string> = {
  acorn: () => readFrom("acorn", "dist/acorn.mjs"),
  "crc-32": () => `const exports = {};\n${readFrom("crc-32", "crc32.js")}\nexport default exports;`,
};

const libraries: Plugin = {
  name: "libraries",
  resolveId: (id) => (Object.hasOwn(LIBRARIES, id) ? id : null),
  load: (id) => LIBRARIES[id]?.() ?? null,
};

export async function browserScript(): Promise<string> {
  const bundle = await rollup({
    input: join(PACKAGE_ROOT, "dist/sim/web/browser/main.js"),
    plugins: [libraries],
    // The reader of score logs shares its module with the flasher, which is then left out.
    treeshake: { moduleSideEffects: false },
    onwarn: () => {},
  });
  const banner = [
    `/* Quadcade: ${readFileSync(join(PACKAGE_ROOT, "LICENSE"), "utf8")}*/`,
    `/* acorn: ${readFrom("acorn", "LICENSE")}*/`,
    "/* crc-32: Copyright (C) 2014-present SheetJS LLC, under the Apache License 2.0 */",
  ].join("\n");
  const { output } = await bundle.generate({ format: "iife", banner });
  await bundle.close();
  const [{ code, imports }] = output;
  if (imports.length) throw new Error(`The page's script cannot import ${imports.join(", ")}`);
  return code;
}
