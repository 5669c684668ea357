// What a program adds to the built-in prototypes. The host's own are shared, and must stay as they are.

const KINDS = [
  ...[Object, Function, Array, String, Number, Boolean, RegExp, ArrayBuffer, DataView],
  ...[Error, TypeError, SyntaxError, ReferenceError, Float32Array, Float64Array, Uint8ClampedArray],
  ...[Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array],
];
const PROTOTYPES: ReadonlySet<unknown> = new Set(KINDS.map(({ prototype }) => prototype));

export class Additions {
  private readonly byPrototype = new Map<unknown, object>();

  /** Where a change to this object goes. */
  homeFor(object: unknown): unknown {
    if (!PROTOTYPES.has(object)) return object;
    if (!this.byPrototype.has(object)) this.byPrototype.set(object, Object.create(null));
    return this.byPrototype.get(object);
  }

  /** The additions that this value gets a member from, if it does. */
  holderOf(value: unknown, name: string): object | undefined {
    if (!this.byPrototype.size) return undefined;
    for (let above = Object(value); above; above = Object.getPrototypeOf(above)) {
      const added = this.byPrototype.get(above);
      if (added && name in added) return added;
      if (Object.hasOwn(above, name)) return undefined;
    }
    return undefined;
  }
}
