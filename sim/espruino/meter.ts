// Follows a running program for its time, its RAM and its stack. A Runtime adds the checks.

import { type Locals, shallowBlocks } from "./blocks.js";
import { type Call, callsFrom, type CodePlace, placeOf } from "./calls.js";
import { COSTS } from "./effort.js";
import { Graphics } from "./graphics.js";
import { isTypedArray } from "./members.js";
import { Ram, type Surroundings } from "./ram.js";

export type Callable = (...args: unknown[]) => unknown;

/** The built-ins whose time does not grow with what they are called on. */
const QUICK = new Set(
  "apply bind call charAt charCodeAt pop push shift subarray substr unshift".split(" "),
);
const CALLING = new Set("every filter find findIndex forEach map reduce some sort".split(" "));
const BOXING = new Set(["includes", "indexOf", "join"]);
const GROWING = new Set(["push", "unshift"]);
/** A list this long that is still growing may be a leak. */
const LONG_LIST = 32;
/** If RAM runs out for less than this, the blame lies with what has filled it. */
const LAST_STRAW_BLOCKS = 40;

function costOfGoingThrough(data: unknown, name: string, result: unknown): number {
  const isText = typeof data === "string";
  if (!isText && !Array.isArray(data) && !isTypedArray(data)) return 0;
  const isFound = name === "indexOf" && (result as number) >= 0;
  const count = isFound ? (result as number) + 1 : data.length;
  if (Array.isArray(data)) return count * COSTS.element;
  return count * (!isText && BOXING.has(name) ? COSTS.boxedElement : COSTS.byte);
}

export abstract class Meter {
  abstract readonly globals: object;
  /** Microseconds of the Pico's, since the program started. */
  work = 0;
  /** The innermost call. */
  call: Call | undefined;
  /** Once set, it is thrown at every call and loop, so that a `catch` cannot swallow it. */
  protected halted: Error | undefined;
  protected site = 0;
  protected depth = 0;

  private readonly ram: Ram;
  private readonly stacks = new Map<unknown, CodePlace[]>();
  /** An Error that is caught and thrown again keeps its place. */
  private readonly firstStacks = new WeakMap<Error, CodePlace[]>();
  private lastGrowth: CodePlace[] | undefined;
  private deepest = 0;

  constructor(protected readonly surroundings: Surroundings) {
    this.ram = new Ram(surroundings);
  }

  /** Where an error was thrown, and the calls that led there. It is then forgotten. */
  takeStackOf(error: unknown): CodePlace[] {
    const stack = this.stacks.get(error) ?? [];
    this.stacks.delete(error);
    return stack;
  }

  halt(reason: Error): never {
    throw this.thrown((this.halted ??= reason));
  }

  /** An error is leaving a call. The first that it leaves is where it was thrown. */
  thrown(error: unknown): unknown {
    if (this.stacks.has(error)) return error;
    const stack = this.firstStacks.get(error as Error) ?? this.stack();
    this.stacks.set(error, stack);
    if (error instanceof Error) this.firstStacks.set(error, stack);
    return error;
  }

  leave(caller: Call | undefined): void {
    if (this.call === caller) return;
    this.call = caller;
    this.site = caller?.site ?? 0;
    this.depth--;
  }

  at<Value>(value: Value, site: number): Value {
    this.site = site;
    return value;
  }

  closure(code: object, scope: Locals | undefined): object {
    this.ram.scopes.set(code, scope);
    this.ram.credit -= shallowBlocks(code);
    return code;
  }

  /** An object or an array, with about `blocks` in its members. */
  made<Value>(value: Value, blocks: number, site: number): Value {
    this.site = site;
    this.allocate(blocks + shallowBlocks(value), value);
    return value;
  }

  dividend(value: number): number {
    if (typeof value === "number" && Math.abs(value) >= 2 ** 31) this.work += COSTS.largeRemainder;
    return value;
  }

  joined(sum: unknown, site: number): unknown {
    return typeof sum === "string" ? this.made(sum, 0, site) : sum;
  }

  /** Counts the blocks in use. `fresh` is a value that nothing holds yet. */
  countRam(fresh?: unknown, freshBlocks = 0): void {
    const error = this.ram.count([this.globals, fresh], callsFrom(this.call));
    if (!error) return;
    if (this.lastGrowth && freshBlocks < LAST_STRAW_BLOCKS) this.stacks.set(error, this.lastGrowth);
    this.halt(error);
  }

  /** The innermost call, which is about to make another. */
  protected calling(): Call | undefined {
    if (this.call) this.call.site = this.site;
    return this.call;
  }

  protected begin(call: Call): Call {
    // The line to name is that of the call, and not of the function.
    if (this.ram.stuck.note(call, this.depth + 1)) this.surroundings.onLeak?.(this.stack());
    this.site = 0;
    this.call = call;
    if (++this.depth > this.deepest) {
      this.deepest = this.depth;
      this.ram.credit = 0;
    }
    return call;
  }

  /** Whether the program made this function. */
  protected isOwn(code: object): boolean {
    return this.ram.scopes.has(code) || this.ram.bindings.has(code);
  }

  /** An element is reached. */
  protected walk(object: unknown, index: number): void {
    if (Array.isArray(object)) this.work += Math.min(index, object.length) * COSTS.walkedElement;
    else this.work += COSTS.typedElement;
  }

  /** A member is about to be set. */
  protected write(object: unknown, key: unknown): void {
    if (Array.isArray(object) && typeof key === "number") {
      this.walk(object, key);
      if (key >= object.length) this.noteGrowth(object);
    }
    this.allocate(2);
  }

  /** The method bound to its object. What a built-in costs is added up as it is called. */
  protected metered(method: Callable, name: string, object: unknown): Callable {
    if (this.isOwn(method)) return method.bind(object);
    const { site } = this;
    return (...args) => {
      this.site = site;
      this.work += COSTS.nativeCall;
      return name === "bind" && typeof object === "function"
        ? this.bound(object as Callable, args)
        : this.callBuiltIn(method, name, object, args);
    };
  }

  private bound(target: Callable, [self, ...leading]: unknown[]): Callable {
    const isOwn = this.ram.scopes.has(target);
    const bound: Callable = isOwn
      ? target.bind(self, ...leading)
      : (...args) => this.callBuiltIn(target, target.name, self, [...leading, ...args]);
    this.ram.bindings.set(bound, [isOwn ? target : undefined, self, ...leading]);
    return bound;
  }

  private callBuiltIn(method: Callable, name: string, object: unknown, args: unknown[]): unknown {
    const { ram } = this;
    const isArray = Array.isArray(object);
    if (isArray && name === "fill") {
      // The host might itself run out of memory.
      if (args.length < 2 && object.length > ram.total) this.halt(ram.overflow(object.length));
      ram.fillings.set(object, args[0]);
    }
    const [first] = args;
    const callsBack =
      CALLING.has(name) && typeof first === "function" && (isArray || isTypedArray(object));
    if (callsBack) args[0] = this.charged(first as Callable);
    const result = this.inBuiltIn(() => Reflect.apply(method, object, args));
    if (!callsBack && !QUICK.has(name) && !(object instanceof Graphics))
      this.work +=
        (name !== "set" && costOfGoingThrough(object, name, result)) ||
        costOfGoingThrough(first, name, result);
    if (object instanceof Graphics) this.work += Graphics.takeDots(object) * COSTS.pixel;
    if (isArray && GROWING.has(name)) this.noteGrowth(object);
    const added = isArray ? 2 * args.length : 0;
    // A list of new strings, or a parsed text, holds more than its own blocks.
    if (name === "parse" || name === "split")
      ram.credit -= String(name === "parse" ? args[0] : object).length;
    this.allocate(added + (result === object && !isArray ? 0 : shallowBlocks(result)), result);
    return result;
  }

  private inBuiltIn(run: () => unknown): unknown {
    const { call } = this;
    if (call) call.isInBuiltIn = true;
    try {
      return run();
    } finally {
      if (call) call.isInBuiltIn = false;
    }
  }

  private charged(callback: Callable): Callable {
    const charge = (): number => (this.work += COSTS.callback);
    return function (this: unknown, ...args) {
      charge();
      return callback.apply(this, args);
    };
  }

  private noteGrowth(list: unknown[]): void {
    if (list.length >= LONG_LIST) this.lastGrowth = this.stack();
  }

  private allocate(blocks: number, fresh?: unknown): void {
    if ((this.ram.credit -= blocks) < 0) this.countRam(fresh, blocks);
  }

  private stack(): CodePlace[] {
    return callsFrom(this.calling()).map(placeOf);
  }
}
