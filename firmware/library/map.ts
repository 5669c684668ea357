import { type Source, type Steps, toArray } from "./iterate.js";
import { Keyed } from "./keyed.js";

export class Map<Key, Value> extends Keyed<Key, Value> {
  constructor(pairs?: Source<[Key, Value]>) {
    super();
    this.$$values = [];
    if (pairs) toArray(pairs).forEach((pair) => this.set(pair[0], pair[1]));
  }

  get(key: Key): Value | undefined {
    return this.$$values[this.$$find(key)];
  }

  set(key: Key, value: Value): this {
    const at = this.$$find(key);
    if (at < 0) this.$$add(key);
    this.$$values[at < 0 ? this.size - 1 : at] = value;
    return this;
  }

  toString(): string {
    return "[object Map]";
  }

  $$_iterator(): Steps<[Key, Value]> {
    return this.entries();
  }
}
