import { breakIn, hushConsole, PROMPT } from "./break-in.js";
import { boardText } from "./transport.js";
import { checkedLine, type Wire } from "./wire.js";

export type Started =
  /** It has taken the port as its display, so it cannot be asked for its version. */
  { on: "terminal" } | { on: "display"; version: string } | { on: "nothing"; error?: string };

/** A console on `terminal` hides the cursor first. Espruino itself never does. */
const HIDE_CURSOR = "\x1b[?25l";
const BOOT_MS = 2200;
const SLOW_BOOT_MS = 3000;
const QUICK_BOOT_MS = 300;
const ATTEMPTS = 3;

// A running console shows any uncaught error on its display, so this must not throw.
const ASK_VERSION = checkedLine('qcLine="<"+(global.QC?QC.version:"")+">";print(qcLine+qcLine)');
const VERSION = /(<([!-;=?-~]{0,40})>)\1/;

async function boot(wire: Wire, patienceMs: number): Promise<void> {
  await wire.reboot();
  const booted = (heard: string): true | undefined =>
    heard.includes(HIDE_CURSOR) || PROMPT.test(heard) || undefined;
  await wire.waitFor(booted, patienceMs);
  // It may take the port, or throw, from a timer just after its boot file has run.
  await wire.waitFor((heard) => heard.includes(HIDE_CURSOR) || undefined, 100);
}

/** A console on colour LEDs hears a long line only while its first screen stands still. */
export async function bootToStillScreen(wire: Wire): Promise<void> {
  await hushConsole(wire);
  await boot(wire, QUICK_BOOT_MS);
}

/** Boots the board, and finds out whether the console started. */
export async function startConsole(wire: Wire): Promise<Started> {
  let error: string | undefined;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const isAwake = attempt > 1 && PROMPT.test(await breakIn(wire));
    if (isAwake && attempt === 2 && error === undefined) await bootToStillScreen(wire);
    else await boot(wire, BOOT_MS);
    error = /Uncaught ([^\r\n]*)/.exec(wire.heard)?.[1];
    if (error !== undefined) continue;
    if (wire.heard.includes(HIDE_CURSOR)) return { on: "terminal" };
    let version = await askVersion(wire, wire.heard ? 8 : 1);
    // A board that is still booting answers when it has done.
    if (!version && !wire.heard && attempt === 1)
      version = (await wire.expect(VERSION, SLOW_BOOT_MS))?.[2];
    if (version) return { on: "display", version };
    if (!wire.heard && attempt > 1) break;
  }
  return { on: "nothing", error: error && boardText(error) };
}

/** Asks again only while the board shows signs of life. */
async function askVersion(wire: Wire, attempts: number): Promise<string | undefined> {
  for (let attempt = 1, silences = 0; attempt <= attempts && silences < 2; attempt++) {
    await wire.sendLine(ASK_VERSION);
    const answer = await wire.expect(VERSION, 400);
    if (answer) return answer[2];
    if (!wire.heard) silences++;
    wire.slowDown();
  }
  return undefined;
}
