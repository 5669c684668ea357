// Accessors, and what a subclass reaches of its parent beyond methods.
import { boundTo } from "./functions.js";
import { assign, isOurKey } from "./object.js";
import type { Class } from "./syntax.js";

/** Its `$$value` is this accessor, as `self` has it. */
function viewOf({ get, set }: PropertyDescriptor, self: object): object {
  let given: unknown[] | undefined;
  return Object.defineProperty({}, "$$value", {
    get: () => (given ? given[0] : get?.call(self)),
    set: (value) => set!.call(self, (given = [value])[0]),
  });
}

/** For `super.name`, where that is a getter or a setter. */
export function superMember(child: Class, name: string, self: object): object {
  const own = Object.getOwnPropertyDescriptor(child.$$parent.prototype, name);
  return own ? viewOf(own, self) : superMember(child.$$parent, name, self);
}

export function superStatic(child: Class, name: string, self: object): object {
  return viewOf(Object.getOwnPropertyDescriptor(child.$$parent, name)!, self);
}

/** The descriptor of a key, in the object or in the first of its prototypes that has it. */
export function lookUp(object: object | null, key: string): PropertyDescriptor {
  if (!object || object === Object.prototype) return {};
  return Object.getOwnPropertyDescriptor(object, key) || lookUp(Object.getPrototypeOf(object), key);
}

/** It adds a getter to a setter, or a setter to a getter. */
export function addAccessor(object: object, key: string, { get, set }: PropertyDescriptor): void {
  const old = Object.getOwnPropertyDescriptor(object, key) || {};
  Object.defineProperty(object, key, {
    get: get || old.get,
    set: set || old.set,
    enumerable: true,
    configurable: true,
  });
}

/** Espruino looks for an integer key in no prototype. This has what the object has or inherits for it. */
export function withInherited(object: Record<string, unknown>, key: string): object {
  if (typeof object !== "object" || key in object) return object;
  const found = lookUp(object, key);
  if (!found.get && found.value === undefined) return object;
  return { [key]: found.get ? found.get.call(object) : found.value };
}

/** The same, where that is about to be called. */
export function withInheritedMethod(object: Record<string, unknown>, key: string): object {
  const holder = withInherited(object, key) as typeof object;
  if (holder !== object) holder[key] = boundTo(object, holder[key]);
  return holder;
}

/** `super[key]`, in a method of `home`. */
export function superValue(home: object, self: object, key: string): unknown {
  const parent = Object.getPrototypeOf(home);
  const { get } = lookUp(parent, key);
  return get ? get.call(self) : parent[key];
}

/** What stands for `super` in an object that has no class. */
export function superOf(home: object, self: object, key: string): object {
  return { [key]: boundTo(self, superValue(home, self, key)) };
}

/** `object[key] = value`, with no call of the getter afterwards. */
export function setMember(object: Record<string, unknown>, key: string, value: unknown): unknown {
  const { set } =
    typeof object === "object"
      ? lookUp(object, key)
      : Object.getOwnPropertyDescriptor(object, key) || {};
  if (set) set.call(object, value);
  else object[key] = value;
  return value;
}

/** For a pattern or a loop that sets `object[key]`. */
export function placeOf(object: Record<string, unknown>, key: string): object {
  return viewOf({ set: (value) => setMember(object, key, value) }, object);
}

/** `Object.assign`, where the target may have setters. */
export function assignMembers(target: Record<string, unknown>, ...sources: object[]): object {
  sources.forEach((source) => {
    const shown = assign({}, source as Record<string, unknown>);
    Object.keys(shown).forEach((key) => setMember(target, key, shown[key]));
  });
  return target;
}

/** `object[key]`, ready to be called if it is a function. */
export function boundMember(object: Record<string, unknown>, key: string): unknown {
  return boundTo(object, object[key]);
}

/** A function has no chain of prototypes here. So the child asks its parent, until it is given its own. */
export function share(child: Class, ...names: string[]): void {
  const parent = child.$$parent;
  names.forEach((name) => {
    const { get, set } = Object.getOwnPropertyDescriptor(parent, name) || {};
    let own: unknown[] | undefined;
    const isAccessor = (get || set) && !(get && (get as unknown as Class).$$isShared);
    const read = (): unknown => (own ? own[0] : parent[name]);
    (read as unknown as Class).$$isShared = true;
    delete child[name];
    Object.defineProperty(child, name, {
      get: isAccessor ? get : read,
      set: isAccessor ? set : (value) => (own = [value]),
    });
  });
}

/** The same for all but the child's own, where the build cannot tell what the parent has. */
export function shareAll(child: Class, ...own: string[]): void {
  const isShared = (name: string): boolean =>
    !isOurKey(name) && !own.concat("prototype", "name", "length").includes(name);
  share(child, ...Object.keys(child.$$parent).filter(isShared));
}
