// `Reflect`. What it shares with `Object` is in reflection.ts and prototypes.ts.
import { lookUp } from "./classes.js";
import { argumentList, construct as make } from "./functions.js";
import { isExtensible, isRemovable, isWritable, preventExtensions as close } from "./locks.js";
import { field, has as hasKey, hasOwn } from "./object.js";
import * as prototypes from "./prototypes.js";
import * as reflection from "./reflection.js";
import { getOwnPropertySymbols } from "./symbols.js";
import type { Method } from "./syntax.js";

type Plain = Record<string, unknown>;
type Maker = Parameters<typeof make>[0];

export function apply(target: Method, self: unknown, given: unknown[]): unknown {
  return target.apply(self, argumentList(given));
}

export function construct(Kind: Maker, given: unknown[], Model?: Maker): unknown {
  return make(Kind, argumentList(given), Model);
}

export function defineProperty(object: Plain, key: string, given: PropertyDescriptor): boolean {
  try {
    return !!reflection.defineProperty(object, key, given);
  } catch {
    return false;
  }
}

export function deleteProperty(object: Plain, key: string): boolean {
  const isAllowed = isRemovable(object, key);
  if (isAllowed) delete object[key];
  return isAllowed;
}

export function get(object: Plain, key: string, receiver = object): unknown {
  const getter = lookUp(object, key).get;
  return getter ? getter.call(receiver) : field(object, key);
}

export function set(object: Plain, key: string, value: unknown, receiver = object): boolean {
  const found = lookUp(object, key);
  if (found.set) found.set.call(receiver, value);
  else if (found.get || !isWritable(receiver, key)) return false;
  else receiver[key] = value;
  return true;
}

export function has(object: Plain, key: string): boolean {
  return hasOwn(object, key) || hasKey(key, object);
}

export function ownKeys(object: Plain): unknown[] {
  return [...reflection.getOwnPropertyNames(object), ...getOwnPropertySymbols(object)];
}

export function preventExtensions(object: Plain): boolean {
  return !!close(object);
}

export function setPrototypeOf(object: Plain, parent: Plain | null): boolean {
  return isExtensible(object) && !!prototypes.setPrototypeOf(object, parent);
}
