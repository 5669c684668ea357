// Built-ins that a game takes as values, or by a name that it works out.
import { setLength } from "./array.js";
import { boundTo } from "./functions.js";
import { copy } from "./iterate.js";
import { field } from "./object.js";
import { keyOf } from "./range.js";
import { kindOf, type Method } from "./syntax.js";

type Members = Record<string, unknown>;
/** By kind and name, such as "array.at". */
type Mends = Record<string, Method>;

const namespaces: Record<string, Members> = {};

/** What stands for `Math` or its like. */
export function namespace(name: string, members: Members): Members {
  members.$$tag = name;
  return (namespaces[name] ||= members);
}

const owners: unknown[] = [];
const statics: Members[] = [];

/** Notes the right members of a constructor, which the console shares and so cannot be changed. */
export function lend(owner: unknown, members: Members): unknown {
  if (!owners.includes(owner)) statics[owners.push(owner) - 1] = members;
  return owner;
}

/** An array's method also works on anything that has a length. */
function onItems(mend: Method, self: unknown[], given: unknown[]): unknown {
  const items = copy(self);
  const result = mend(items, ...given);
  if (typeof self === "object") {
    items.forEach((item, at) => self[at] !== item && (self[at] = item));
    if (self.length !== items.length) setLength(self, items.length);
  }
  return result === items ? self : result;
}

/** `value[key]`. */
export function read(value: Members, key: string, mends: Mends): unknown {
  const lent = statics[owners.indexOf(value)];
  if (lent && key in lent) return lent[key];
  const prototypes: unknown[] = [Array.prototype, String.prototype, Number.prototype];
  const kind = ["array", "string", "number"][prototypes.indexOf(value)] || kindOf(value);
  const mend = mends[kind + "." + key];
  if (!mend) return field(value, keyOf(value, key as never) as string);
  return function (this: unknown, ...given: unknown[]): unknown {
    if (kind === "array" && !Array.isArray(this)) return onItems(mend, this as unknown[], given);
    return mend(kind === "string" ? String(this) : this, ...given);
  };
}

/** The same, where it is about to be called. */
export function bound(value: Members, key: string, mends: Mends): unknown {
  return boundTo(value, read(value, key, mends));
}

/** What a pattern can take these keys from. */
export function pick(value: Members, keys: string[], mends: Mends): Members {
  const picked: Members = {};
  keys.forEach((key) => (picked[key] = read(value, key, mends)));
  return picked;
}
