// Functions as values. Espruino has no strict mode, and what it binds can be bound again.
import { copy } from "./iterate.js";
import { hasOwn, isObject } from "./object.js";
import { type Method } from "./syntax.js";

type Named = Method & { name?: string };
type Maker = Method & (new (...all: unknown[]) => unknown);

/** A function's `this`. In a plain call, such as the one to this function, Espruino gives the global object. */
export function strictThis(this: unknown, self: unknown): unknown {
  // `===` would call its `valueOf`, which may be the function that asks.
  const isGlobal = typeof self === "object" && E.getAddressOf(self!) === E.getAddressOf(this!);
  return isGlobal ? undefined : self;
}

/** Gives a function its `name` or its `length`, which the build and Espruino lose. */
export function describe(target: Method, key: string, value: unknown): Method {
  return Object.defineProperty(target, key, { value });
}

export function setName(target: Method, name: string): Method {
  return describe(target, "name", name);
}

/** `target.name`, where it may be one of these built-ins. */
export function nameOf(target: Named, builtIns: Record<string, unknown>): string | undefined {
  for (const name in builtIns) if (builtIns[name] === target) return name;
  return target.name;
}

export function bind(target: Named, self: unknown, ...given: unknown[]): Method {
  function bound(this: unknown, ...rest: unknown[]): unknown {
    return target.apply(this instanceof bound ? this : self, [...given, ...rest]);
  }
  if (target.prototype) bound.prototype = target.prototype;
  setName(bound, "bound " + target.name);
  return describe(bound, "length", Math.max(target.length - given.length, 0));
}

/** The same, where it may be an object with a method of that name. */
export function bindAny(target: Named | { bind: Method }, ...given: [unknown]): unknown {
  return typeof target === "function" ? bind(target as Named, ...given) : target.bind(...given);
}

/** `bind` itself, as in `target.bind.apply(target, given)`. */
export function bindThis(this: Named, self: unknown, ...given: unknown[]): Method {
  return bind(this, self, ...given);
}

/** A member's value, ready to be called on its object if it is a function. */
export function boundTo(self: object, value: unknown): unknown {
  return typeof value === "function" ? (...given: unknown[]) => value.apply(self, given) : value;
}

/** The second argument of `apply`, which Espruino takes only as an array. */
export function argumentList(list?: ArrayLike<unknown>): unknown[] {
  return list ? copy(list) : [];
}

/** `new Kind(...given)`. A built-in needs a real `new`, and none needs it for more than three. */
export function construct(Kind: Maker, given: unknown[], Model = Kind): unknown {
  const [a, b, c] = given;
  if (given.length > 3 || Model !== Kind) return make(Kind, given, Model);
  if (given.length < 2) return given.length ? new Kind(a) : new Kind();
  return given.length < 3 ? new Kind(a, b) : new Kind(a, b, c);
}

/** The same for one of the game's own. Espruino's `new` gives whatever that returns, even `null`. */
export function make(Kind: Maker, given: unknown[], Model = Kind): unknown {
  // A function's prototype has no `constructor` until its first `new`.
  if (!hasOwn(Model.prototype, "constructor")) Model.prototype.constructor = Model;
  const made = Object.create(Model.prototype);
  const result = Kind.apply(made, given);
  return result && isObject(result) ? result : made;
}

/** Espruino's `arguments` is an array. This is for a game that hands it on. */
export function asArguments(list: unknown[] & { $$object?: object }): object {
  const object: Record<string, unknown> = {
    length: list.length,
    $$kind: "Arguments",
    $$hides: (key: string) => key === "length" || key === "toString",
    toString: () => "[object Arguments]",
  };
  copy(list).forEach((item, at) => (object[at] = item));
  return (list.$$object ||= object);
}
