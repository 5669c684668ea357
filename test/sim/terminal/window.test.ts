import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { showInWindow } from "../../../sim/terminal/window.js";

test("an error of our own restores the terminal, and is passed on", async () => {
  const rawModes: boolean[] = [];
  const setRawMode = (isRaw: boolean) => (rawModes.push(isRaw), stdin);
  const stdin: PassThrough = Object.assign(new PassThrough(), { setRawMode });
  const stdout = new PassThrough({ encoding: "utf8" });
  vi.spyOn(process, "stdin", "get").mockReturnValue(stdin as never);
  vi.spyOn(process, "stdout", "get").mockReturnValue(stdout as never);
  onTestFinished(() => void vi.restoreAllMocks());
  const listeners = process.listenerCount("SIGTERM");

  const shown = showInWindow({
    scene: () => ({ help: ["", ""], notes: [] }),
    run() {},
    onKey() {
      throw new Error("broken");
    },
  });
  stdin.write("a");
  await expect(shown).rejects.toThrow("broken");
  expect(rawModes).toEqual([true, false]);
  expect(stdout.read().endsWith("\x1b[?25h\x1b[?1049l")).toBe(true);
  expect(process.listenerCount("SIGTERM")).toBe(listeners);
});
