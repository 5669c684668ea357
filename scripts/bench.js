import { loadTestModule } from "./load-test-module.js";

const { main } = await loadTestModule("/test/bench/steps.ts");
await main(process.argv[2]);
