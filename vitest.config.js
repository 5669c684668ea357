import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: { "quadcade/sim": fileURLToPath(new URL("sim/index.ts", import.meta.url)) },
  },
  test: {
    // The build reads the compiled firmware from dist.
    globalSetup: "test/global-setup.js",
    maxWorkers: "100%",
    include: ["test/**/*.test.{js,ts}"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
