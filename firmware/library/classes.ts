// What a subclass reaches of its parent, beyond methods.
import type { Class } from "./syntax.js";

/** Its `$$value` is this accessor, as `self` has it. */
function viewOf({ get, set }: PropertyDescriptor, self: object): object {
  return Object.defineProperty({}, "$$value", {
    get: () => get!.call(self),
    set: (value) => set!.call(self, value),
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

/** For `super[key]` in a method of an object that has no class. */
export function superOf(home: object, self: object, key: string): object {
  const view = Object.create(Object.getPrototypeOf(home));
  for (
    let above = view;
    above && above !== Object.prototype;
    above = Object.getPrototypeOf(above)
  ) {
    const { get, value } = Object.getOwnPropertyDescriptor(above, key) || {};
    if (!get && value === undefined) continue;
    const found = get ? get.call(self) : value;
    return {
      [key]: typeof found === "function" ? (...all: unknown[]) => found.apply(self, all) : found,
    };
  }
  return view;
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
