// Nothing outside the chip would learn of a game's errors, its log or its score. A boot file of our
// own tells a trace port where in RAM to look for them.

import type { Emulator } from "./emulator.js";
import { ITM_BASE } from "./peripherals/itm.js";
import { Variables } from "./variables.js";

const [FULL, TOTAL, ROOT, LOG, ERROR] = [27, 28, 29, 30, 31];

/** Code that writes to a trace port. */
export const send = (port: number, value: string): string =>
  `poke32(${ITM_BASE + port * 4},${value});`;
const point = (port: number, value: string): string => send(port, `E.getAddressOf(${value},0)`);
/** A string that was joined lies in RAM, even if its parts lie in flash. */
const tell = (port: number, text: string): string => `var t=" "+${text};${point(port, "t")}`;

const SHOW = 'function(v){return typeof v=="object"&&!(v instanceof Error)?JSON.stringify(v):""+v}';

export const HOOK = {
  name: ".boot3",
  code:
    send(TOTAL, "process.memory(0).total") +
    point(ROOT, "global") +
    `process.on("uncaughtException",function(e){${tell(ERROR, '(e||"Too much recursion")+"\\0"+(e&&e.stack)')}});` +
    `E.on("errorFlag",function(f){if(f.includes("MEMORY"))${send(FULL, "0")}});` +
    `var console={log:function(){${tell(LOG, `arguments.map(${SHOW}).join(" ")`)}}};`,
};

export interface HookListener {
  /** `stack` is in the interpreter's own words. */
  onError(message: string, stack: string): void;
  onLog(line: string): void;
  onOutOfMemory(): void;
}

/** Returns a way to the interpreter's variables, which there are once the hook has run. */
export function hearHook(emulator: Emulator, listener: HookListener): () => Variables | undefined {
  let total = 0;
  let variables: Variables | undefined;
  const textAt = (address: number): string => (variables as Variables).textAt(address).slice(1);
  emulator.traceListeners.add((port, value) => {
    if (port === TOTAL) total = value;
    if (port === ROOT) variables = new Variables(emulator.sram, value, total);
    if (port === FULL) listener.onOutOfMemory();
    if (port === LOG) listener.onLog(textAt(value));
    if (port === ERROR) {
      const [message, ...stack] = textAt(value).split("\0");
      listener.onError(message, stack.join("\0"));
    }
  });
  return () => variables;
}
