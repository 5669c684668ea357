// It is apart from errors.ts, since a class that extends another is linked even if it is not used.
import { isOfEveryError, kindLike } from "./errors.js";
import { type Source, toArray } from "./iterate.js";

const Base = kindLike(Error, "AggregateError") as new (...all: unknown[]) => Error;

export class AggregateError extends Base {
  readonly errors: unknown[];

  constructor(errors: Source<unknown>, message?: string, options?: object) {
    super(message, options);
    this.errors = toArray(errors);
  }

  $$hides(key: string): boolean {
    return key === "errors" || isOfEveryError(key);
  }
}
