import { z } from "zod";
import { UserError } from "../errors.js";
import { offered } from "../profiles/unreleased.js";
import type { BoardProfile } from "../setup.js";
import { breakIn, hushConsole, ONE_SYSTICK_MS, PROMPT } from "./break-in.js";
import { UNHIDE_FOR_GREETING, UNHIDE_FOR_LINES } from "./built-ins.js";
import type { EspruinoTools } from "./espruino-tools.js";
import { Link } from "./link.js";
import { releaseNumber } from "./release-number.js";
import type { Transport } from "./transport.js";
import { Wire, checkedLine } from "./wire.js";

/** A board whose program is stopped, ready for commands. */
export interface Session {
  link: Link;
  profile: BoardProfile;
  firmware: string;
  /** The chip's serial number, as the board gave it: it may hold any character. */
  serial: string;
  /** The version of the console that was running, if one was and it had left `QC` behind. */
  wasRunning?: string;
}

export interface ConnectOptions {
  tools: EspruinoTools;
  /** The boards that we can build for. */
  boards: BoardProfile[];
  /** The one that the user named, whose advice is given if nothing answers. */
  expected?: BoardProfile;
  /** Refuses a board before its program is stopped, by throwing. */
  accept?: (profile: BoardProfile) => void;
  /** The rates to try, in turn. */
  bauds: number[];
}

const GREETING_MS = 6200;
const STOPPING_MS = 5000;
const STOPPING_ATTEMPTS = 6;

// Any Espruino can answer this. It is said twice, since old firmware has no CRC to add.
const GREETING = 'qcLine=["<"+process.env.VERSION,process.env.BOARD+">"]+"";print(qcLine+qcLine)';
const GREETING_ANSWER = /(<(\d{1,2}v\d{1,3}[\w.-]{0,24}),([\w.-]{1,32})>)\1/;
const SOUNDS_LIKE_ESPRUINO = /Uncaught |debug>|<\dv\d|espruino\.com|Execution Interrupted/;
const HOLD_BUTTON = "Hold BTN1 just after power-on to skip the program.";
const ANY_RECOVERY =
  `${HOLD_BUTTON} An ESP32 or a Raspberry Pi Pico cannot skip it: erase its flash, and install ` +
  "Espruino again.";

function recoveryOf(board?: BoardProfile): string {
  return board ? (board.recovery ?? HOLD_BUTTON) : ANY_RECOVERY;
}

/** The usual two come twice, since an ESP32 restarts when its port is opened. */
export function baudsToTry(likeliest = 9600): number[] {
  const usual = [likeliest, likeliest === 9600 ? 115200 : 9600];
  return [...usual, ...usual, 57600, 38400, 19200];
}

async function greet(
  wire: Wire,
  { bauds, expected }: ConnectOptions,
): Promise<{ firmware: string; name: string }> {
  const { transport } = wire;
  const deadline = transport.now() + GREETING_MS;
  let heard = "";
  for (let turn = 0, attempt = 0; transport.now() < deadline; attempt++) {
    await wire.setBaud(bauds[turn % bauds.length]);
    // Most rates are wrong, so a debugger that opens late is left to the next turn.
    let heardNow = await breakIn(wire, 0);
    const hasPrompt = PROMPT.test(heardNow);
    if (attempt && hasPrompt) await hushConsole(wire);
    // The board may yet be refused, so its program loses no name unless it has to.
    await wire.sendLine(attempt ? UNHIDE_FOR_GREETING + GREETING : GREETING);
    const answer = await wire.expect(GREETING_ANSWER, 500);
    // A line that has lost a letter may still run.
    if (answer && answer[3] !== "undefined") return { firmware: answer[2], name: answer[3] };

    heardNow += wire.heard;
    heard += heardNow;
    if (heardNow.includes("password>")) {
      throw new UserError(
        `The board on ${transport.name} is locked with a password. ` +
          'Log in from the Espruino Web IDE and run E.setPassword("").',
      );
    }
    if (!SOUNDS_LIKE_ESPRUINO.test(heardNow) && (attempt || !hasPrompt)) turn++;
    // An input buffer may be too small even for the greeting.
    if (attempt >= 1) wire.slowDown();
  }
  throw SOUNDS_LIKE_ESPRUINO.test(heard)
    ? stuck(transport, expected)
    : unanswered(transport, heard, expected);
}

function stuck({ name }: Transport, board?: BoardProfile): UserError {
  return new UserError(
    `The board on ${name} is stuck in a program that Ctrl-C does not stop, or its link is losing ` +
      `bytes. ${recoveryOf(board)}`,
  );
}

function unanswered({ name }: Transport, heard: string, board?: BoardProfile): UserError {
  const advice = board?.portAdvice ? ` ${board.portAdvice}` : "";
  return new UserError(
    heard
      ? `The device on ${name} does not answer as Espruino.${advice} Choose another --port, or install ` +
          `Espruino's firmware on it. If it has Espruino, its program may be in the way. ${recoveryOf(board)}`
      : `Nothing answers on ${name}. Check the cable and the --port; with an adapter, cross TX ` +
          `and RX.${advice} The board may also be stuck in a loop. ${recoveryOf(board)}`,
  );
}

/** Clears the board's RAM, with its timers, watches and error handler, and opens a link. */
async function stopProgram(
  wire: Wire,
  board: BoardProfile,
): Promise<Pick<Session, "link" | "wasRunning">> {
  const deadline = wire.transport.now() + STOPPING_MS;
  const stop = checkedLine('print("<stopping",global.QC?QC.version+">":">");reset()');
  let wasRunning: string | undefined;
  for (let attempt = 1; ; attempt++) {
    await wire.sendLine(UNHIDE_FOR_LINES);
    await wire.sendLine(stop);
    const stopping = await wire.expect(/<stopping ([!-=?-~]{0,40})>/, 600);
    if (stopping) {
      wasRunning ||= stopping[1] || undefined;
      // `.bootrst` and `.boot0` run even after reset(), and may never give the prompt back.
      if (!(await wire.expect(/espruino\.com[^]*\n\r?>/, 1000))) await breakIn(wire);
      const link = new Link(wire);
      if (await link.open()) return { link, wasRunning };
    }
    wire.slowDown();
    const heard = await breakIn(wire, ONE_SYSTICK_MS);
    if (PROMPT.test(heard)) await hushConsole(wire);
    // A board that still shows signs of life may only have a poor link.
    const deservesMore = heard !== "" && attempt < STOPPING_ATTEMPTS;
    if (wire.transport.now() > deadline && !deservesMore) throw stuck(wire.transport, board);
  }
}

function identify(port: string, name: string, firmware: string, all: BoardProfile[]): BoardProfile {
  const profile = all.find((board) => board.espruinoName === name);
  if (!profile) {
    throw new UserError(
      `The board on ${port} is a ${name}, which Quadcade does not support. ` +
        `Use one of: ${all.map(offered).join(", ")}. To add it, see docs/adding-a-part.md.`,
    );
  }
  const oldest = profile.quirks.oldestFirmware;
  if (releaseNumber(firmware) < releaseNumber(oldest)) {
    throw new UserError(
      `The ${profile.name} on ${port} has Espruino ${firmware}, and Quadcade needs ${oldest} or ` +
        "later. Update its firmware from espruino.com/Download.",
    );
  }
  return profile;
}

/** Finds the baud rate, asks the board what it is, and stops its program. */
export async function connect(transport: Transport, options: ConnectOptions): Promise<Session> {
  const wire = new Wire(transport, options.tools);
  const { firmware, name } = await greet(wire, options);
  // Pacing that came from trying the wrong rates would slow everything after it.
  wire.pauseMs = 0;
  let profile: BoardProfile;
  try {
    profile = identify(transport.name, name, firmware, options.boards);
    options.accept?.(profile);
  } catch (error) {
    // Ctrl-C has stopped a console that had this port as its display.
    await wire.sendLine("if(global.QC)load()").catch(() => {});
    throw error;
  }
  // The Linux target fills its input buffer from a thread, with no lock, and can crash when the
  // interpreter catches up with that thread. Having to echo keeps the interpreter behind it.
  wire.echo = profile.quirks.needsEcho ?? false;
  try {
    const { link, wasRunning } = await stopProgram(wire, profile);
    const serial = await link.run("process.env.SERIAL", z.string(), { doing: "naming itself" });
    return { link, profile, firmware, serial, wasRunning };
  } catch (error) {
    await wire.reboot().catch(() => {});
    throw error;
  }
}
