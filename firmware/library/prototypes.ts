// What an object inherits from, and what made it.
import { hasOwn, isObject } from "./object.js";
import { defineProperties, hide, type Plain, setHidden } from "./reflection.js";

/** At each `new`, Espruino gives a prototype its `constructor`, and shows that. */
function asPrototype(object: Plain): Plain {
  if (!hasOwn(object, "$$isPlain")) hide(object, "constructor");
  object.$$isPlain = true;
  return object;
}

/** A function's `prototype`, which must have its `constructor` before the first `new` too. */
export function prototypeOf(maker: ObjectConstructor): Plain {
  const object = maker.prototype as Plain;
  if (!hasOwn(object, "constructor") && !hasOwn(object, "$$maker")) object.constructor = maker;
  return asPrototype(object);
}

/** One that takes the place of a function's own. */
export function asNewPrototype(object: Plain): Plain {
  object.$$maker = constructorOf(object);
  return asPrototype(object);
}

export function setConstructor(object: Plain, maker: Plain["constructor"]): unknown {
  if (hasOwn(object, "$$maker")) {
    object.$$maker = maker;
    setHidden(object, ["constructor"], false);
  }
  return (object.constructor = maker);
}

/** `value.constructor`. Espruino may give `Object` for one of its own kinds. */
export function constructorOf(value: Plain): unknown {
  if (typeof value === "number") return Number;
  if (typeof value === "boolean") return Boolean;
  if (typeof value === "string") return String;
  if (Array.isArray(value)) return Array;
  const kind = value.constructor;
  return typeof kind === "function" && hasOwn(kind.prototype, "$$maker")
    ? kind.prototype.$$maker
    : kind;
}

export function create(parent: object | null, all?: PropertyDescriptorMap): Plain {
  return defineProperties(inherit(parent), all || {});
}

/** `Object.create`, with no properties to define. */
export function inherit(parent: object | null): Plain {
  return parent ? Object.create(parent) : { $$isBare: true };
}

export function getPrototypeOf(object: Plain): Plain | null {
  if (object === Object.prototype || hasOwn(object, "$$isBare")) return null;
  const parent = hasOwn(object, "$$parent") ? object.$$parent : Object.getPrototypeOf(object);
  return parent && hasOwn(parent, "$$standsFor") ? parent.$$standsFor : parent;
}

export function setPrototypeOf(object: Plain, parent: Plain | null): Plain {
  if (parent) delete object.$$isBare;
  else object.$$isBare = true;
  return Object.setPrototypeOf(object, parent || Object.prototype);
}

export function isPrototypeOf(parent: Plain, object: Plain): boolean {
  const above = object && isObject(object) && getPrototypeOf(object);
  return !!above && (above === parent || isPrototypeOf(parent, above));
}
