// What a game may learn of an object's properties, or define in them.
import { type Source, toArray } from "./iterate.js";
import { isExtensible, isRemovable, isWritable, type Lockable } from "./locks.js";
import { exactKey } from "./number.js";
import {
  assign,
  fromEntries,
  hasOwn,
  type Hiding,
  inOrder,
  isOurKey,
  isSymbolKey,
  keys,
} from "./object.js";

export type Plain = Record<string, unknown> & Hiding & Lockable;

export function setHidden(object: Hiding, names: string[], isHidden: boolean): void {
  const before = object.$$hides;
  object.$$hides = function (this: Hiding, key) {
    if (this === object && names.includes(key)) return isHidden;
    return !!before && before.call(this, key);
  };
}

/** Makes these keys of the object not enumerable. What inherits from it may have its own. */
export function hide(object: Hiding, ...names: string[]): void {
  setHidden(object, names, true);
}

/** Puts a key on one of the lists that locks.ts reads, or takes it off. */
function note(
  object: Plain,
  list: "$$readOnly" | "$$lasting",
  key: string,
  isListed: boolean,
): void {
  const others = (hasOwn(object, list) ? object[list]! : []).filter((other) => other !== key);
  if (isListed || hasOwn(object, list)) object[list] = isListed ? others.concat(key) : others;
}

function mayDefine(
  object: Plain,
  old: PropertyDescriptor | undefined,
  given: PropertyDescriptor,
): boolean {
  if (!old) return isExtensible(object);
  return old.configurable || old.writable || !("value" in given) || given.value === old.value;
}

export function defineProperty(object: Plain, name: string, given: PropertyDescriptor): Plain {
  const key = "" + name;
  const old = getOwnPropertyDescriptor(object, key);
  if (!mayDefine(object, old, given)) throw new TypeError("This property cannot be defined");
  const next: PropertyDescriptor = assign({}, old as Plain, given as Plain);
  const { get, set, value } = next;
  const isAccessor = !("value" in given) && (get || set);
  const content = isAccessor ? { get, set } : { value, writable: true };
  // game.ts runs on the desktop, which would heed the flags that Espruino does not.
  Object.defineProperty(object, key, assign({ enumerable: true, configurable: true }, content));
  note(object, "$$readOnly", key, isAccessor ? !set : !next.writable);
  note(object, "$$lasting", key, !next.configurable);
  const wasHidden = !!old && !old.enumerable;
  if (!next.enumerable !== wasHidden) setHidden(object, [key], !wasHidden);
  return object;
}

export function defineProperties(object: Plain, all: PropertyDescriptorMap): Plain {
  keys(all).forEach((key) => defineProperty(object, key, all[key]));
  return object;
}

export function propertyIsEnumerable(object: Plain, key: string): boolean {
  return keys(object).includes("" + key) || (isSymbolKey("" + key) && hasOwn(object, key));
}

export function getOwnPropertyNames(object: object): string[] {
  const names = Object.getOwnPropertyNames(object).filter(
    (key) => !isOurKey(key) && key !== "__proto__" && hasOwn(object, key),
  );
  // A class's prototype has it from the start.
  const first = object.constructor?.prototype === object ? ["constructor"] : [];
  return inOrder(first.concat(names.filter((key) => !first.includes(key))));
}

export function getOwnPropertyDescriptor(
  object: Plain,
  key: string,
): PropertyDescriptor | undefined {
  const found = Object.getOwnPropertyDescriptor(object, key);
  if (!found) return undefined;
  const { get, set, value } = found;
  return assign(get || set ? { get, set } : { value, writable: isWritable(object, key) }, {
    enumerable: propertyIsEnumerable(object, key),
    configurable: isRemovable(object, key),
  });
}

export function getOwnPropertyDescriptors(object: Plain): Plain {
  return fromEntries(
    getOwnPropertyNames(object).map((key): [string, unknown] => [
      key,
      getOwnPropertyDescriptor(object, key),
    ]),
  );
}

/** `Object.fromEntries`, where a key may be a fraction. */
export function fromNumberedEntries(pairs: Source<[number, unknown]>): Plain {
  return fromEntries(
    toArray(pairs).map((pair): [string, unknown] => [exactKey(pair[0]) as string, pair[1]]),
  );
}
