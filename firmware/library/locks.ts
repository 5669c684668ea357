// Frozen and sealed objects. Espruino has none, so the build asks here before each change to one.
import { lookUp } from "./classes.js";
import { assign as copyInto, hasOwn, isObject, isOurKey } from "./object.js";

/** Each forbids all that the one before does. */
const enum Lock {
  None,
  Closed,
  Sealed,
  Frozen,
}

export interface Lockable {
  $$lock?: Lock;
  /** The keys that `defineProperty` has made read-only, and those that it has made lasting. */
  $$readOnly?: string[];
  $$lasting?: string[];
}

const own = <Key extends keyof Lockable>(object: Lockable, key: Key): Lockable[Key] =>
  isObject(object) && hasOwn(object, key) ? object[key] : undefined;

function lockOf(object: Lockable): Lock {
  return object && isObject(object) ? own(object, "$$lock") || Lock.None : Lock.Frozen;
}

function lock(object: Lockable, level: Lock): Lockable {
  // A typed array or a buffer can hold no field.
  const isBytes = (): unknown => (object as Uint8Array).subarray || object instanceof ArrayBuffer;
  if (lockOf(object) < level && !isBytes()) object.$$lock = level;
  return object;
}

export const preventExtensions = (object: Lockable): Lockable => lock(object, Lock.Closed);
export const seal = (object: Lockable): Lockable => lock(object, Lock.Sealed);
export const freeze = (object: Lockable): Lockable => lock(object, Lock.Frozen);

export function isWritable(object: Lockable, key: string): boolean {
  if (own(object, "$$readOnly")?.includes("" + key)) return false;
  if (!own(object, "$$lock")) return true;
  const found = Object.getOwnPropertyDescriptor(object, key);
  if (found || hasOwn(object, key)) return lockOf(object) < Lock.Frozen || !!found?.set;
  // An inherited setter still runs.
  return !!lookUp(Object.getPrototypeOf(object), key).set;
}

export function isRemovable(object: Lockable, key: string): boolean {
  const isLasting = lockOf(object) >= Lock.Sealed || own(object, "$$lasting")?.includes("" + key);
  return !isLasting || !hasOwn(object, key);
}

export const isExtensible = (object: Lockable): boolean => !lockOf(object);

function allowsNone(object: Lockable, allows: typeof isWritable): boolean {
  const isOpen = (key: string): boolean => !isOurKey(key) && allows(object, key);
  return !!lockOf(object) && !(object && isObject(object) && Object.keys(object).some(isOpen));
}

export const isSealed = (object: Lockable): boolean => allowsNone(object, isRemovable);

export const isFrozen = (object: Lockable): boolean =>
  lockOf(object) === Lock.Frozen || (isSealed(object) && allowsNone(object, isWritable));

function demand(isAllowed: boolean): void {
  if (!isAllowed) throw new TypeError("This is frozen or read-only, and cannot be changed");
}

// Each of these gives the object back, if the change may be made.

export function toSet(object: Lockable, key: string): Lockable {
  if (object.$$lock || object.$$readOnly) demand(isWritable(object, key));
  return object;
}

export function toDelete(object: Lockable, key: string): Lockable {
  demand(isRemovable(object, key));
  return object;
}

/** For one of an array's methods. */
export function toCall(list: Lockable, name: string): Lockable {
  const removes = ["pop", "shift", "splice"].includes(name);
  const adds = ["push", "unshift"].includes(name);
  const forbids = adds ? Lock.Closed : removes ? Lock.Sealed : Lock.Frozen;
  if (Array.isArray(list)) demand(!((list as Lockable).$$lock! >= forbids));
  return list;
}

/** `Object.assign`. */
export function assign(target: Record<string, unknown>, ...sources: object[]): object {
  sources.forEach((source) => {
    const shown = copyInto({}, source as Record<string, unknown>);
    Object.keys(shown).forEach((key) => toSet(target, key));
    copyInto(target, shown);
  });
  return target;
}
