// Which of JavaScript's globals, and of their members, the library stands in for.
import ts from "#typescript";
import { TYPED_ARRAY } from "./kinds.js";
import { callOf, type Export, nameOf } from "./library.js";

const { factory } = ts;

function membersOf(owner: string, module: string, names: string): Record<string, Export> {
  return Object.fromEntries(
    names.split(" ").map((name) => [`${owner}.${name}`, `${module}.${name}`]),
  );
}

const GLOBALS: Record<string, Export> = {
  ...membersOf("Math", "math", "cbrt clz32 fround hypot imul log10 log2 pow round sign sqrt trunc"),
  ...membersOf("Math", "angles", "acos asin atan atan2 cos sin tan"),
  ...membersOf("Math", "hyperbolas", "acosh asinh atanh cosh expm1 log1p sinh tanh"),
  ...membersOf(
    "Number",
    "number",
    "EPSILON MAX_SAFE_INTEGER MIN_SAFE_INTEGER MIN_VALUE isInteger isSafeInteger",
  ),
  ...membersOf("Object", "object", "assign entries fromEntries hasOwn is keys values"),
  ...membersOf(
    "Object",
    "reflection",
    "defineProperties defineProperty getOwnPropertyDescriptor getOwnPropertyDescriptors getOwnPropertyNames",
  ),
  ...membersOf("Object", "prototypes", "create getPrototypeOf setPrototypeOf"),
  ...membersOf("Object", "locks", "freeze isExtensible isFrozen isSealed preventExtensions seal"),
  ...membersOf("Object", "symbols", "getOwnPropertySymbols"),
  ...membersOf(
    "Reflect",
    "reflect",
    "apply construct defineProperty deleteProperty get has ownKeys preventExtensions set setPrototypeOf",
  ),
  ...membersOf("Reflect", "reflection", "getOwnPropertyDescriptor"),
  ...membersOf("Reflect", "prototypes", "getPrototypeOf"),
  ...membersOf("Reflect", "locks", "isExtensible"),
  ...membersOf("Symbol", "symbols", "iterator keyFor"),
  ...membersOf("JSON", "json", "parse stringify"),
  "Array.from": "iterate.from",
  "Array.of": "array.of",
  "Number.isFinite": "number.isFiniteNumber",
  "Number.isNaN": "number.isNotANumber",
  "Number.parseFloat": "number.parseDecimal",
  "Number.parseInt": "radix.parseWholeOf",
  "Object.prototype.hasOwnProperty": "object.hasOwnProperty",
  "Object.prototype.toString": "tags.tag",
  "ArrayBuffer.isView": "buffers.isView",
  "String.fromCodePoint": "string.fromCodePoint",
  "String.raw": "syntax.raw",
  decodeURI: "uri.decodeWhole",
  decodeURIComponent: "uri.decodePart",
  encodeURI: "uri.encodeWhole",
  encodeURIComponent: "uri.encodePart",
  parseFloat: "number.parseDecimal",
  parseInt: "radix.parseWholeOf",
  Symbol: "symbols.create",
  "Symbol.for": "symbols.shared",
  AggregateError: "aggregate.AggregateError",
  EvalError: "errors.EvalError",
  RangeError: "errors.RangeError",
  URIError: "errors.URIError",
  Map: "map.Map",
  Set: "set.Set",
  FinalizationRegistry: "weak.FinalizationRegistry",
  WeakMap: "weak.WeakMap",
  WeakRef: "weak.WeakRef",
  WeakSet: "weak.WeakSet",
};

/** The bytes in an item of a typed array, or of a DataView's method, by its name. */
export const itemSizeOf = (name: string): ts.Expression =>
  factory.createNumericLiteral(Number(/\d+/.exec(name)) / 8);

/** What stands for a global, or for a member of one such as "Math.sqrt", if Espruino's will not do. */
export function replacementOf(name: string): ts.Expression | undefined {
  if (Object.hasOwn(GLOBALS, name)) return nameOf(GLOBALS[name]);
  const [owner, member] = name.split(".");
  if (TYPED_ARRAY.test(owner) && /^(from|of)$/.test(member))
    return callOf(`typed.${member}Kind`, factory.createIdentifier(owner));
  if (TYPED_ARRAY.test(owner) && member === "BYTES_PER_ELEMENT") return itemSizeOf(owner);
  return undefined;
}

/** The same, or else Espruino's own. */
export const rightValueOf = (name: string): ts.Expression =>
  replacementOf(name) ??
  name
    .split(".")
    .map((part): ts.Expression => factory.createIdentifier(part))
    .reduce((owner, member) =>
      factory.createPropertyAccessExpression(owner, member as ts.Identifier),
    );
