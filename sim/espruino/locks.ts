// Espruino counts the locks on a value in four bits. A count that has reached 15 stays there, so the
// value is never freed, and nor is anything that it leads to.

import type { Locals } from "./blocks.js";
import { type Call, callsFrom } from "./calls.js";

/** A call takes two locks on its `this`, and one on its function. */
const CALLS_ON_OBJECT = 7;
/** One with a name of its own has one more. Others last for 14. */
const CALLS_OF_FUNCTION = 13;

export const LEAK_ADVICE =
  `Espruino never frees an object that has been in ${CALLS_ON_OBJECT} calls of its methods at once, ` +
  `or the variables around a function that has been in ${CALLS_OF_FUNCTION} of its own. Use a loop, or fewer calls within calls.`;

export class Stuck {
  readonly values = new Set<unknown>();
  readonly scopes = new Set<Locals>();

  /** Whether this call has made anything more stick. */
  note(call: Call, depth: number): boolean {
    if (depth < CALLS_ON_OBJECT) return false;
    const { self, outer, body } = call;
    const calls = callsFrom(call);
    const before = this.values.size + this.scopes.size;
    if (self && calls.filter((other) => other.self === self).length >= CALLS_ON_OBJECT)
      this.values.add(self);
    const again = calls.filter((other) => other.body === body && other.outer === outer);
    if (outer && again.length >= CALLS_OF_FUNCTION) this.scopes.add(outer);
    return this.values.size + this.scopes.size > before;
  }
}
