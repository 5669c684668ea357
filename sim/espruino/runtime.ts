// What instrumented code calls: the checks that make the host's engine fail where Espruino does.

import { detokenise } from "../../board/tokenise.js";
import { Additions } from "./additions.js";
import type { Locals } from "./blocks.js";
import { STACK_BYTES } from "./c-stack.js";
import { Call, type Code, type CodePlace, type Origin } from "./calls.js";
import { COSTS } from "./effort.js";
import { HOOKS, instrument, type ProgramKind } from "./instrument.js";
import { keysInOrder, noteKey } from "./key-order.js";
import { builtInMember, describe, isTypedArray } from "./members.js";
import { type Callable, Meter } from "./meter.js";
import { NotSimulated } from "../not-simulated.js";

/** A board would spend minutes on this many. */
const MOST_TURNS = 1_000_000;
/** The real interpreter runs out of memory between 300 and 400 calls deep. */
const DEEPEST_CALL = 300;
const COMPILED_KEPT = 200;

export type Globals = Record<string, unknown>;

/** Code that would never return, or would overflow the stack. No handler in the payload can make up for it. */
export class Runaway extends Error {
  override name = "Runaway";
}

interface Program extends Omit<Code, "origin"> {
  run(this: unknown, ...args: unknown[]): unknown;
}
const compiled = new Map<string, Program>();

function compile(stored: string, kind: ProgramKind, name: string): Program {
  const key = `${kind} ${name} ${stored}`;
  let program = compiled.get(key);
  if (!program) {
    const source = detokenise(stored);
    const { text, spans } = instrument(source, kind);
    const body = `${text}\n//# sourceURL=espruino:${encodeURIComponent(name)}`;
    const run = new Function(...HOOKS, "exports", "module", body) as Program["run"];
    program = { run, source, spans };
  }
  // The map is in the order of last use, so a flash's many statements do not push the shell out.
  compiled.delete(key);
  compiled.set(key, program);
  if (compiled.size > COMPILED_KEPT) compiled.delete(compiled.keys().next().value!);
  return program;
}

export class Runtime extends Meter {
  readonly globals: Globals = Object.create(null);
  held: unknown;
  operand: unknown;
  private readonly additions = new Additions();
  private turns = 0;
  private blamed: Origin | undefined;
  private blamedDepth = 0;

  runScript(source: string, origin: Origin): unknown {
    const { run, ...code } = compile(source, "script", origin.name);
    return run.call(this.globals, this, this.globals, { ...code, origin });
  }

  runModule(source: string, origin: Origin): unknown {
    const module = { exports: {} };
    const { run, ...code } = compile(source, "module", origin.name);
    run.call(module.exports, this, this.globals, { ...code, origin }, module.exports, module);
    return module.exports;
  }

  /** The board is idle. Returns what halted its code, if anything did. */
  rest(): Error | undefined {
    const { halted } = this;
    this.halted = undefined;
    this.turns = 0;
    return halted;
  }

  /** A `catch` has begun. Returns where its error came from. */
  caught(error: unknown): CodePlace[] {
    if (this.halted || error instanceof NotSimulated) this.halt(error as Error);
    return this.takeStackOf(this.thrown(error));
  }

  turn({ origin }: Code, site: number): void {
    this.site = site;
    this.countTurn(origin, this.depth);
  }

  enter(
    code: Code,
    outer: Locals | undefined,
    values: () => unknown[],
    body = -1,
    self?: unknown,
  ): Locals {
    const { origin } = code;
    this.countTurn(origin, this.depth + 1);
    if (origin.erased) throw new Error(`A function ran after ${origin.name} was erased`);
    const object = self === this.globals || Object(self) !== self ? undefined : (self as object);
    const call = this.begin(new Call(code, this.calling(), outer, values, body, object));
    const { name, stackBytes = Infinity } = this.surroundings.board;
    if (this.depth > DEEPEST_CALL || call.stackBytes + STACK_BYTES.spare > stackBytes) {
      const { depth } = this;
      // The line to name is that of the call.
      this.leave(call.caller);
      this.halt(
        new Runaway(
          `Stopped deep or endless recursion in ${origin.name}: the ${name} has no room for ${depth} calls within each other. ` +
            "Use a loop, with a list of what is left to do.",
        ),
      );
    }
    return call;
  }

  private countTurn(origin: Origin, depth: number): void {
    if (this.halted) throw this.halted;
    // The loop to blame is the outermost one that is still turning, and not the code that it calls.
    if (++this.turns <= MOST_TURNS / 2 || depth < this.blamedDepth) {
      this.blamed = origin;
      this.blamedDepth = depth;
    }
    if (this.turns > MOST_TURNS) {
      const turns = MOST_TURNS.toLocaleString("en");
      this.halt(
        new Runaway(`Stopped an endless loop in ${this.blamed?.name}, after ${turns} turns.`),
      );
    }
  }

  global(value: unknown, name: string, site: number): unknown {
    if (value === undefined && !(name in this.globals)) {
      this.site = site;
      throw new ReferenceError(`"${name}" is not defined`);
    }
    return value;
  }

  self(value: unknown): unknown {
    return value === undefined ? this.globals : value;
  }

  member(object: unknown, name: string, site: number): unknown {
    this.site = site;
    if (object === undefined || object === null) {
      throw new Error(`Can't read property '${name}' of ${object}`);
    }
    const added = this.additions.holderOf(object, name);
    if (added) return Reflect.get(added, name, object);
    const value = builtInMember(object, name);
    return name === "constructor" ? this.ownKind(value) : value;
  }

  /** The board's constructor, in the place of the host's. */
  private ownKind(kind: unknown): unknown {
    const name = (kind as { name?: string } | undefined)?.name ?? "";
    return kind === Reflect.get(globalThis, name) ? (this.globals[name] ?? kind) : kind;
  }

  index(object: unknown, key: unknown, site: number): unknown {
    const indexed = asIndexed(object);
    const isPlain = typeof object === "number" || typeof object === "boolean";
    if (isPlain && this.member(object, String(key), site) === undefined) throw noField(object, key);
    if (typeof key === "number" && key >>> 0 === key && indexed !== undefined && indexed !== null) {
      this.walk(indexed, key);
      return (indexed as unknown[])[key];
    }
    const value = this.member(indexed, String(key), site);
    if (value === undefined && hasFixedKeys(indexed) && !isIndex(key)) throw noField(indexed, key);
    return value;
  }

  method(object: unknown, key: unknown, site: number): unknown {
    const method =
      typeof key === "string" ? this.member(object, key, site) : this.index(object, key, site);
    this.site = site;
    if (typeof method !== "function") throw new Error(`Function "${key}" not found!`);
    const call = this.metered(method as Callable, String(key), object);
    if (object !== this.globals.Object || !/^(assign|define)/.test(String(key))) return call;
    return (target: unknown, ...rest: unknown[]) => {
      call(this.additions.homeFor(target), ...rest);
      return target;
    };
  }

  callee(value: unknown, site: number): unknown {
    this.site = site;
    if (typeof value !== "function") throw new TypeError(`${describe(value)} is not a function`);
    if (!this.isOwn(value)) this.work += COSTS.nativeCall;
    return value;
  }

  hold(object: unknown): unknown {
    return (this.held = this.additions.homeFor(asIndexed(object)));
  }

  writableKey(object: unknown, key: unknown, site: number): unknown {
    this.site = site;
    if (key === "length" && Array.isArray(object)) throw new TypeError("Assignment to a constant");
    if (hasFixedKeys(object)) {
      if (!isIndex(key)) throw noField(object, key);
      this.walk(object, key as number);
      return key;
    }
    if (object instanceof Object && !Array.isArray(object) && isIndex(key)) {
      if (!Object.hasOwn(object, key as number)) noteKey(object, String(key));
    }
    this.write(object, key);
    return key;
  }

  /** What `for…in` visits. */
  *keysOf(object: unknown): Iterable<string> {
    const boxed = Object(object);
    const keys = new Set(keysInOrder(boxed));
    for (const inherited in boxed) keys.add(inherited);
    for (const key of keys) if (key in boxed) yield key;
  }
}

/** Espruino indexes an ArrayBuffer as bytes. */
function asIndexed(object: unknown): unknown {
  return object instanceof ArrayBuffer ? new Uint8Array(object) : object;
}

function hasFixedKeys(object: unknown): boolean {
  return typeof object === "string" || isTypedArray(object);
}

function isIndex(key: unknown): boolean {
  return typeof key === "number" ? key >>> 0 === key : typeof key === "string" && /^\d+$/.test(key);
}

function noField(object: unknown, key: unknown): Error {
  return new Error(
    `Field or method "${key}" does not already exist, and can't create it on ${describe(object)}`,
  );
}
