// Iterators. Espruino has no symbols, so the build writes `$$_iterator` for `Symbol.iterator`.

export interface Step<Item> {
  done?: boolean;
  value?: Item;
}

export interface Steps<Item> {
  $$tag?: string;
  next(sent?: unknown): Step<Item>;
  throw?(error: unknown): Step<Item>;
  return?(value?: unknown): Step<Item>;
}

export type Source<Item> = ArrayLike<Item> | Steps<Item> | { $$_iterator(): Steps<Item> };

function walk<Item>(list: ArrayLike<unknown>, pick: (at: number) => Item): Steps<Item> {
  let at = 0;
  return {
    $$tag: "Array Iterator",
    next() {
      if (at <= list.length - 1) return { value: pick(at++), done: false };
      at = Infinity;
      return { value: undefined, done: true };
    },
  };
}

export function keys(list: ArrayLike<unknown>): Steps<number> {
  return walk(list, (at) => at);
}

export function values<Item>(list: ArrayLike<Item>): Steps<Item> {
  return walk(list, (at) => list[at]);
}

export function entries<Item>(list: ArrayLike<Item>): Steps<[number, Item]> {
  return walk<[number, Item]>(list, (at) => [at, list[at]]);
}

export function iterate<Item>(source: Source<Item>): Steps<Item> {
  const own = source as Partial<Steps<Item> & { $$_iterator(): Steps<Item> }>;
  if (own.$$_iterator) return own.$$_iterator();
  return own.next ? (own as Steps<Item>) : values(source as ArrayLike<Item>);
}

/** `source[Symbol.iterator]`. */
export function iteratorOf(source: Record<string, unknown>): unknown {
  const isOurs =
    typeof source === "string" ||
    Array.isArray(source) ||
    source.subarray ||
    source.$$kind === "Arguments" ||
    (source.$$tag && source.next);
  if (source.$$_iterator || !isOurs) return source.$$_iterator;
  return function (this: Source<unknown>): Steps<unknown> {
    return iterate(this);
  };
}

/** A loop has been left. `last` is the step that it was on, or 0. */
export function close(steps: Steps<unknown>, last: Step<unknown> | 0): void {
  if (last && !last.done && steps.return) steps.return();
}

/** The same, if the loop has thrown, which is then the error that counts. It gives the next `last`. */
export function abandon(steps: Steps<unknown>, last: Step<unknown> | 0): 0 {
  try {
    close(steps, last);
    return 0;
  } catch {
    return 0;
  }
}

/** It takes no more than `most` items from an iterator, as destructuring does. */
export function toArray<Item>(source: Source<Item>, most?: number): Item[] {
  const items: Item[] = [];
  const steps = iterate(source);
  while (items.length !== most) {
    const step = steps.next();
    if (step.done) return items;
    items.push(step.value!);
  }
  if (steps.return) steps.return();
  return items;
}

/** A copy with no holes. */
export function copy<Item>(list: ArrayLike<Item>): Item[] {
  if (typeof list === "string") return (list as string).split("") as Item[];
  const items: Item[] = [];
  for (let at = 0, length = list.length | 0; at < length; at++) items.push(list[at]);
  return items;
}

type Mapper<Item> = (item: Item, at: number) => Item;

/** `Array.from` for what has a length. */
export function fromList<Item>(list: ArrayLike<Item>, map?: Mapper<Item>, self?: object): Item[] {
  if (!map) return copy(list);
  const items: Item[] = [];
  // Only an array is asked for its length at each turn.
  const sized = Array.isArray(list) ? list : { length: list.length | 0 };
  for (let at = 0; at < sized.length; at++) items.push(map.call(self, list[at], at));
  return items;
}

export function from<Item>(source: Source<Item>, map?: Mapper<Item>, self?: object): Item[] {
  if (!map) return toArray(source);
  const items: Item[] = [];
  for (let steps = iterate(source), step; !(step = steps.next()).done;) {
    try {
      items.push(map.call(self, step.value!, items.length));
    } catch (error) {
      abandon(steps, step);
      throw error;
    }
  }
  return items;
}
