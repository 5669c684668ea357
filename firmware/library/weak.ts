// The weak kinds. Nothing can tell that they hold on to their keys, but they take the RAM.
import { type Source, toArray } from "./iterate.js";
import { Map } from "./map.js";
import { isObject } from "./object.js";

class Weak {
  protected $$all = new Map<unknown, unknown>();

  protected $$put(key: unknown, value: unknown): this {
    if (!key || !isObject(key)) throw new TypeError("A weak key must be an object");
    this.$$all.set(key, value);
    return this;
  }

  has(key: unknown): boolean {
    return this.$$all.has(key);
  }

  delete(key: unknown): boolean {
    return this.$$all.delete(key);
  }
}

export class WeakMap extends Weak {
  $$tag = "WeakMap";

  constructor(pairs?: Source<[unknown, unknown]>) {
    super();
    if (pairs) toArray(pairs).forEach((pair) => this.set(pair[0], pair[1]));
  }

  get(key: unknown): unknown {
    return this.$$all.get(key);
  }

  set(key: unknown, value: unknown): this {
    return this.$$put(key, value);
  }
}

export class WeakSet extends Weak {
  $$tag = "WeakSet";

  constructor(items?: Source<unknown>) {
    super();
    if (items) toArray(items).forEach((item) => this.add(item));
  }

  add(item: unknown): this {
    return this.$$put(item, item);
  }
}

export class WeakRef {
  $$tag = "WeakRef";

  constructor(private readonly $$target: object) {}

  deref(): object {
    return this.$$target;
  }
}

/** JavaScript does not promise that the callback is ever called. */
export class FinalizationRegistry extends Weak {
  $$tag = "FinalizationRegistry";

  register(_target: object, _held: unknown, token?: object): void {
    if (token) this.$$put(token, true);
  }

  unregister(token: object): boolean {
    return this.delete(token);
  }
}
