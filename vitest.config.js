import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));
const dist = join(root, "dist");

/**
 * Tests import the sources, and get what scripts/setup.js compiled from them. Node runs that as it
 * runs the package, where Vitest would put a getter behind each imported name.
 */
const compiledSources = {
  name: "compiled-sources",
  enforce: "pre",
  resolveId(source, importer) {
    if (source === "quadcade/sim") return join(dist, "sim/index.js");
    if (!importer || !source.startsWith(".") || !source.endsWith(".js")) return null;
    const path = relative(root, join(dirname(importer), source));
    const isCompiled = /^(board|cli|sim)\/(?!.*\/template\/)/.test(path.replaceAll(sep, "/"));
    return isCompiled ? join(dist, path) : null;
  },
};

/** Every core has a worker, so none is free for V8's own threads. These halve a build's CPU time. */
const V8_FLAGS = [
  // Builds make much short-lived garbage.
  "--min-semi-space-size=128",
  "--max-semi-space-size=128",
  "--single-threaded-gc",
  "--no-incremental-marking",
  // Optimising the compilers' lukewarm functions costs more than it saves: see cli/tune-v8.ts.
  "--no-turbo-inlining",
  ...(process.versions.v8.startsWith("11.") ? ["--interrupt-budget=1000000"] : []),
];

export default defineConfig({
  plugins: [compiledSources],
  test: {
    include: ["test/**/*.test.{js,ts}"],
    globalSetup: "test/global-setup.js",
    server: { deps: { external: [/\/dist\//] } },
    forceRerunTriggers: ["**/{board,cli,firmware,sim}/**/!(*.test).ts"],
    // A worker loads and warms up the compiler and the simulator once, for all of its files.
    isolate: false,
    execArgv: V8_FLAGS,
    restoreMocks: true,
    unstubEnvs: true,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
