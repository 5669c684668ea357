// The calls that are running, and where each has got to. A failure's stack is taken from here, since
// the host's own shows only rewritten code.

import type { Locals } from "./blocks.js";
import { STACK_BYTES } from "./c-stack.js";

/** Where code came from. */
export interface Origin {
  readonly name: string;
  /** Functions run from flash, so they die with their file. */
  readonly erased?: boolean;
}

/** A file as it runs. A site is an index into `spans`. */
export interface Code {
  readonly origin: Origin;
  /** Its text, with the tokens spelled out. */
  readonly source: string;
  /** `nesting` is the bytes of the chip's stack that the code around a site takes. */
  readonly spans: [start: number, end: number, nesting: number][];
}

/** An expression in a file's text. */
export interface CodePlace {
  file: string;
  source: string;
  start: number;
  end: number;
}

export class Call implements Locals {
  /** Where it is. While it is the innermost call, the runtime has this. */
  site = 0;
  isInBuiltIn = false;
  /** What it and its callers take of the chip's stack. */
  readonly stackBytes: number;

  constructor(
    readonly code: Code,
    readonly caller: Call | undefined,
    readonly outer: Locals | undefined,
    readonly values: () => unknown[],
    /** Where its function begins in the code. */
    readonly body: number,
    /** Its `this`, unless that is the global object. */
    readonly self: object | undefined,
  ) {
    const below = caller ? caller.stackBytes + caller.code.spans[caller.site][2] : STACK_BYTES.idle;
    this.stackBytes = below + STACK_BYTES.call + (caller?.isInBuiltIn ? STACK_BYTES.builtIn : 0);
  }
}

/** From the innermost outwards. */
export function callsFrom(innermost: Call | undefined): Call[] {
  const calls = [];
  for (let call = innermost; call; call = call.caller) calls.push(call);
  return calls;
}

export function placeOf({ code, site }: Call): CodePlace {
  const [start, end] = code.spans[site];
  return { file: code.origin.name, source: code.source, start, end };
}
