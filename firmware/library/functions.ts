// Functions as values. Espruino has no strict mode, and what it binds can be bound again.
type Callable = ((...all: unknown[]) => unknown) & { $$length?: number };

/** A function's `this`. In a plain call, such as the one to this function, Espruino gives the global object. */
export function strictThis(this: unknown, self: unknown): unknown {
  return self === this ? undefined : self;
}

export function lengthOf(target: Callable): number {
  return target.$$length ?? target.length;
}

export function bind(target: Callable, self: unknown, ...given: unknown[]): Callable {
  function bound(this: unknown, ...rest: unknown[]): unknown {
    return target.apply(this instanceof bound ? this : self, [...given, ...rest]);
  }
  bound.prototype = target.prototype;
  bound.$$length = Math.max(lengthOf(target) - given.length, 0);
  return bound;
}
