import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveSetup } from "../../../board/config/resolve.js";
import type { Transport } from "../../../board/protocol/transport.js";
import { bareBoard, openSimPort } from "../../../sim/console/sim-port.js";
import { simTransport, type LineOptions } from "../../../sim/console/transport.js";
import { scratchFolder } from "../../board/support/rig.js";

const open = (line?: LineOptions) => simTransport("sim", bareBoard(resolveSetup()), line);

async function say(port: Transport, bytes: string): Promise<string> {
  await port.write(bytes);
  let heard = "";
  for (let more; (more = await port.read(1000));) heard += more;
  return heard;
}

test.each([
  ["echoes a line and its value", "1+2\n", "1+2\r\n=3\r\n>"],
  ["keeps quiet after DLE", "\x10print(4)\n", "4\r\n>"],
  ["waits for a closing bracket", "\x10print(\n5)\n", "5\r\n>"],
  ["does not count a bracket in a string", '\x10print("(")\n', "(\r\n>"],
  ["reports an error", "\x10nope\n", 'Uncaught ReferenceError: "nope" is not defined\r\n>'],
  ["erases the line on Ctrl-C", "\x10print(1);\x03print(2)\n", "2\r\n>"],
  ["erases the line on ESC [2H", "\x10print(1);\x1b[2Hprint(2)\n", "2\r\n>"],
])("the console %s", async (_, typed, answer) => {
  expect(await say(open(), typed)).toBe(answer);
});

test("a UART loses what overflows the input buffer, and USB does not", async () => {
  const line = `\x10print("${"x".repeat(400)}".length)\n`;
  const slow = { inputBufferBytes: 64, readBytesPerMs: 0.5 };
  expect(await say(open(slow), line)).toBe("400\r\n>");
  expect(await say(open({ baud: 9600 }), line)).toBe("400\r\n>");
  expect(await say(open({ ...slow, baud: 9600 }), line)).not.toContain("400");
});

test("at the wrong rate nothing runs, and only noise comes back", async () => {
  expect(await say(open({ baud: 115200 }), "1+2\n")).toMatch(/^\xf8+$/);
});

test("--port sim keeps its Storage, and says what to do if that is damaged", async () => {
  const folder = scratchFolder();
  const first = openSimPort(resolveSetup(), folder);
  await first.write('require("Storage").write("a","\\xff!")\n');
  await first.close();
  expect(openSimPort(resolveSetup(), folder).board.storage().files).toEqual({ a: "\xff!" });
  writeFileSync(join(folder, "sim-port", "pico.json"), "{");
  expect(() => openSimPort(resolveSetup(), folder)).toThrow(/Delete .*pico\.json/);
});
