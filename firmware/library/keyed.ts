// What Map and Set share: a list of keys, which Espruino searches natively.
import type { Steps } from "./iterate.js";
import { isSame } from "./object.js";

/** The removals since an iterator last moved. With no iterator to hold them, they are freed. */
interface Removal {
  /** -1 stands for all. */
  at?: number;
  next?: Removal;
}

export class Keyed<Key, Value> {
  size = 0;
  protected $$keys: Key[] = [];
  /** A set's are its keys. */
  protected $$values: Value[] = this.$$keys as unknown as Value[];
  private $$removal: Removal = {};

  protected $$find(key: Key): number {
    const keys = this.$$keys;
    if (key !== key) return keys.map((other) => other !== other).indexOf(true);
    let at = keys.indexOf(key);
    if (typeof key === "object")
      while (at >= 0 && !isSame(keys[at], key)) at = keys.indexOf(key, at + 1);
    return at;
  }

  /** A -0 is kept as 0. */
  protected $$add(key: Key): void {
    this.size = this.$$keys.push(key === 0 ? (0 as Key) : key);
  }

  $$hides(key: string): boolean {
    return key === "size";
  }

  has(key: Key): boolean {
    return this.$$find(key) >= 0;
  }

  delete(key: Key): boolean {
    const at = this.$$find(key);
    if (at >= 0) this.$$remove(at);
    return at >= 0;
  }

  clear(): void {
    this.$$remove(-1);
  }

  private $$remove(at: number): void {
    const start = Math.max(at, 0);
    const count = at < 0 ? this.size : 1;
    this.size -= count;
    this.$$keys.splice(start, count);
    if (this.$$values !== (this.$$keys as unknown)) this.$$values.splice(start, count);
    const last = this.$$removal;
    last.at = at;
    this.$$removal = last.next = {};
  }

  /** It meets what is added on the way, and not what is removed. */
  private $$walk<Item>(pick: (at: number) => Item): Steps<Item> {
    let at = 0;
    let removal = this.$$removal;
    return {
      $$tag: this.$$values === (this.$$keys as unknown) ? "Set Iterator" : "Map Iterator",
      next: () => {
        for (; removal.next; removal = removal.next) {
          if (removal.at! < at) at = removal.at! < 0 ? 0 : at - 1;
        }
        const done = at >= this.size;
        // One that has ended hears of no more changes.
        if (done) {
          at = Infinity;
          removal = {};
        }
        return { value: done ? undefined : pick(at++), done };
      },
    };
  }

  keys(): Steps<Key> {
    return this.$$walk((at) => this.$$keys[at]);
  }

  values(): Steps<Value> {
    return this.$$walk((at) => this.$$values[at]);
  }

  entries(): Steps<[Key, Value]> {
    return this.$$walk<[Key, Value]>((at) => [this.$$keys[at], this.$$values[at]]);
  }

  forEach(visit: (value: Value, key: Key, all: this) => void, self?: object): void {
    const steps = this.$$walk((at) => visit.call(self, this.$$values[at], this.$$keys[at], this));
    while (!steps.next().done);
  }
}
