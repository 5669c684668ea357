// Errors. Espruino's own have a `type` in the place of a name, and a TypeError is no Error.

/** One of Espruino's. */
type Native = Error & { type?: string };

/** A class that may be extended, and whose objects are instances of `Parent`. */
export function kindLike(Parent: ErrorConstructor, name?: string): unknown {
  function Kind(
    this: Error & { cause?: unknown },
    message?: string,
    options?: { cause?: unknown },
  ): void {
    if (message !== undefined) this.message = String(message);
    if (options && "cause" in options) this.cause = options.cause;
    this.stack = new Parent(this.message).stack;
  }
  const shared: Error = (Kind.prototype = Object.create(Parent.prototype));
  shared.constructor = Kind;
  shared.name = name || (new Parent("") as Native).type!;
  shared.message = "";
  shared.toString = function (this: Error): string {
    return this.name + (this.name && this.message && ": ") + this.message;
  };
  return Kind;
}

export const EvalError = /* @__PURE__ */ kindLike(Error, "EvalError");
export const RangeError = /* @__PURE__ */ kindLike(Error, "RangeError");
export const URIError = /* @__PURE__ */ kindLike(Error, "URIError");

/** `value instanceof Error`. */
export function isError(value: unknown): boolean {
  return [Error, TypeError, ReferenceError, SyntaxError].some((Kind) => value instanceof Kind);
}

/** `value.name`. */
export function nameOf(value: Native): unknown {
  return isError(value) && value.name === undefined ? value.type : value?.name;
}

/** `error.name = name`. Espruino prints one of its own by its `type`. */
export function rename(error: Native, name: string): string {
  if (isError(error) && error.toString === new Error("").toString) error.type = name;
  return (error.name = name);
}
