// `quadcade flash` without its build, which the stock tool does not have to do either.
import { readFileSync } from "node:fs";
import { flashBoards } from "../../dist/board/flash/flash-boards.js";
import { openSerial } from "../../dist/board/flash/serial-transport.js";

const [port, payloadPath] = process.argv.slice(2);
const payload = JSON.parse(readFileSync(payloadPath, "utf8"));
await flashBoards([port], {
  openPort: openSerial,
  setupFor: () => payload.setup,
  build: async () => payload,
  stateFolder: process.cwd(),
});
