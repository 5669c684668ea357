// Symbols. Each is an object that stands for a hidden key, and the build sees to `typeof`.
import { isSymbolKey } from "./object.js";

let count = 0;
/** Those that have been keys, by key, and those of `Symbol.for`, by "for " and their name. */
const known: Record<string, Token> = {};

export class Token {
  constructor(
    readonly description: string | undefined,
    readonly $$key: string = "$$_" + count++,
  ) {}

  toString(): string {
    return "Symbol(" + (this.description ?? "") + ")";
  }

  toJSON(): void {}

  $$hides(): boolean {
    return true;
  }
}

export const iterator = /* @__PURE__ */ new Token("Symbol.iterator", "$$_iterator");

export function create(description?: string | number): Token {
  return new Token(description === undefined ? description : "" + description);
}

export function shared(name: string): Token {
  return (known["for " + name] ||= create(name));
}

export function keyFor(token: Token): string | undefined {
  return known["for " + token.description] === token ? token.description : undefined;
}

/** What Espruino can take as a key, for what may be a symbol or another object. */
export function keyOf(key: unknown): unknown {
  if (!(key instanceof Token)) return typeof key === "object" ? String(key) : key;
  known[key.$$key] = key;
  return key.$$key;
}

export function typeOf(value: unknown): string {
  return value instanceof Token ? "symbol" : typeof value;
}

export function getOwnPropertySymbols(object: object): Token[] {
  keyOf(iterator);
  return Object.getOwnPropertyNames(object)
    .filter(isSymbolKey)
    .map((key) => known[key]);
}
