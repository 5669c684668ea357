// Errors. Espruino's own have a `type` in the place of a name, and a TypeError is no Error.
import type { Hiding } from "./object.js";

/** One of Espruino's. */
type Native = Error & Hiding & { type?: string; $$maker?: unknown; $$standsFor?: object };

export function isOfEveryError(key: string): boolean {
  return ["message", "stack", "cause"].includes(key);
}

function errorText(this: Error): string {
  return this.name + (this.name && this.message && ": ") + this.message;
}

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
  const shared: Native = (Kind.prototype = Object.create(Parent.prototype));
  shared.constructor = Kind;
  if (!name) shared.$$maker = Parent;
  shared.name = name || (new Parent("") as Native).type!;
  shared.message = "";
  shared.$$hides = isOfEveryError;
  shared.toString = errorText;
  return Kind;
}

/** What stands for `Parent.prototype`. Its heirs set their own messages, which are listed. */
export function prototypeLike(Parent: ErrorConstructor): Native {
  const shared = (kindLike(Parent) as ErrorConstructor).prototype as Native;
  delete shared.$$hides;
  shared.$$standsFor = Parent.prototype;
  return shared;
}

export const EvalError = /* @__PURE__ */ kindLike(Error, "EvalError");
export const RangeError = /* @__PURE__ */ kindLike(Error, "RangeError");
export const URIError = /* @__PURE__ */ kindLike(Error, "URIError");

/** `value instanceof Error`. */
export function isError(value: unknown): boolean {
  return [Error, TypeError, ReferenceError, SyntaxError].some((Kind) => value instanceof Kind);
}

/** One of Espruino's that the game has made, and so is of the right kind. */
export function made(error: Native): Native {
  const kind = (error.name ||= error.type!);
  error.toString = errorText;
  error.$$hides = (key) =>
    key === "type" ||
    key === "toString" ||
    (key === "name" ? error.name === kind : isOfEveryError(key));
  return error;
}

// How the messages of the interpreter and the library begin, where JavaScript's error is not plain.
const OF_TYPE =
  "Can't |Function |Expecting |Constructor |First argument|Field or |Used on |Unable to";
const OF_RANGE = "Invalid |offset |The number |byteOffset |ArrayBuffer |Too much ";

/** What a `catch` is given. */
export function caught(error: Native): unknown {
  if (!isError(error) || error.$$hides) return error;
  const isOf = (starts: string): boolean =>
    error.type === "Error" && starts.split("|").some((start) => !error.message.indexOf(start));
  const isRange = error.type === "RangeError" || isOf(OF_RANGE);
  const Kind = (isOf(OF_TYPE) ? kindLike(TypeError) : isRange && RangeError) as
    ErrorConstructor | false;
  if (!Kind) return made(error);
  const right = new Kind(error.message);
  right.stack = error.stack;
  return right;
}
