import { fileURLToPath } from "node:url";
import { createViteServer } from "vitest/node";

/** The bots and benchmarks are tests, so they are not compiled into dist. `path` is from the root. */
export async function loadTestModule(path) {
  const vite = await createViteServer({
    root: fileURLToPath(new URL("..", import.meta.url)),
    configFile: false,
    logLevel: "warn",
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const module = await vite.ssrLoadModule(path);
  await vite.close();
  return module;
}
