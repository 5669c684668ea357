// What TypeScript's ES5 calls for decorators, and for the fields that say `accessor`.
import { assign, isOurKey } from "./object.js";
import type { Method } from "./syntax.js";

type Plain = Record<string, unknown>;

type Context = { kind: string; name: string; static?: boolean };
type Parts = { value?: Method; get?: Method; set?: Method; init?: Method };
type Decorator = (value: unknown, context: Plain) => unknown;

/** Where each kind of member has its function. */
const PART_OF: Record<string, keyof Parts> = { getter: "get", setter: "set" };

/** `owner` is null for a field, and for a class, which comes in `given`. */
export function decorate(
  owner: { prototype: object } | null,
  given: Parts | null,
  decorators: Decorator[],
  context: Context,
  onValue: Method[],
  afterwards: Method[],
): void {
  const { kind, name } = context;
  const home = owner && (context.static ? owner : owner.prototype);
  const parts: Parts = given || (home ? Object.getOwnPropertyDescriptor(home, name)! : {});
  const part = PART_OF[kind] || "value";
  const own = isOurKey(name) && { name: "#" + name.substr(3).split("$")[0], private: true };
  for (let at = decorators.length; at--;) {
    const told = assign(
      { addInitializer: (run: Method) => void afterwards.push(run) },
      context,
      own as Plain,
    );
    const { get, set } = parts;
    const decorator = decorators[at];
    const result = decorator(kind === "accessor" ? { get, set } : parts[part], told);
    if (!result) continue;
    const changes = (
      kind === "accessor" ? result : { [kind === "field" ? "init" : part]: result }
    ) as Parts;
    if (changes.init) onValue.unshift(changes.init);
    assign(parts, changes);
  }
  if (home) Object.defineProperty(home, name, parts);
}

/** With a first value, each is given what the last has made of it. */
export function initialise(self: unknown, all: Method[], ...first: unknown[]): unknown {
  all.forEach((run) => {
    const result = run.apply(self, first);
    if (first.length) first[0] = result;
  });
  return first[0];
}

let slots = 0;

/** It takes the place of a WeakMap, which would keep every object for good. */
export class Slot {
  readonly $$key = "$$slot" + slots++;

  set(object: Plain, value: unknown): void {
    object[this.$$key] = value;
  }
}

/** A static field has a holder of its own. */
export function readSlot(object: Plain, slot: Slot, _kind: string, holder?: Parts): unknown {
  return holder ? holder.value : object[slot.$$key];
}

export function writeSlot(
  object: Plain,
  slot: Slot,
  value: Method,
  _kind: string,
  holder?: Parts,
): void {
  if (holder) holder.value = value;
  else slot.set(object, value);
}
