import { type Source, type Steps, toArray } from "./iterate.js";
import { Keyed } from "./keyed.js";

export class Set<Item> extends Keyed<Item, Item> {
  constructor(items?: Source<Item>) {
    super();
    if (items) toArray(items).forEach((item) => this.add(item));
  }

  add(item: Item): this {
    if (this.$$find(item) < 0) this.$$add(item);
    return this;
  }

  toString(): string {
    return "[object Set]";
  }

  $$_iterator(): Steps<Item> {
    return this.keys();
  }
}
