// The members of JavaScript's built-in objects that Espruino 2v29 has, by TypeScript's name for each.
import { mendOf } from "../passes/source/catalogue.js";
import type { Kind } from "../passes/source/kinds.js";
import { FLAGS } from "../passes/source/patterns.js";

const BOTH_ARRAYS =
  "every fill filter find findIndex forEach includes indexOf join length map reduce reverse slice some sort toString";

export const MEMBERS: Record<string, string[]> = Object.fromEntries(
  Object.entries({
    Array: `${BOTH_ARRAYS} concat pop push shift splice unshift`,
    TypedArray: `${BOTH_ARRAYS} buffer byteLength byteOffset set subarray`,
    String:
      "charAt charCodeAt concat endsWith includes indexOf lastIndexOf length match padEnd padStart repeat " +
      "replace replaceAll slice split startsWith substr substring toLowerCase toString toUpperCase trim valueOf",
    Number: "toFixed toString valueOf",
    Object: "constructor hasOwnProperty toString valueOf",
    Function: "apply bind call length prototype toString",
    Error: "message stack",
    RegExp: "exec lastIndex source test",
    ArrayBuffer: "byteLength",
    DataView:
      "buffer byteLength byteOffset getFloat32 getFloat64 getInt8 getInt16 getInt32 getUint8 getUint16 getUint32 " +
      "setFloat32 setFloat64 setInt8 setInt16 setInt32 setUint8 setUint16 setUint32",
    Math:
      "E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos asin atan atan2 ceil cos exp floor log max min pow " +
      "random round sign sin sqrt tan",
    ArrayConstructor: "isArray prototype",
    TypedArrayConstructor: "prototype",
    ArrayBufferConstructor: "prototype",
    StringConstructor: "fromCharCode prototype",
    NumberConstructor: "MAX_VALUE MIN_VALUE NEGATIVE_INFINITY NaN POSITIVE_INFINITY prototype",
    ObjectConstructor:
      "assign create defineProperties defineProperty entries fromEntries getOwnPropertyDescriptor " +
      "getOwnPropertyNames getPrototypeOf keys prototype setPrototypeOf values",
  }).map(([owner, names]) => [owner, names.split(" ").filter(Boolean)]),
);

const OF_COLLECTION = "clear delete entries forEach has keys size values";

/** Those that the library's own classes have, or that the build writes another way. */
const SUPPLIED: Record<string, string[]> = {
  Map: `${OF_COLLECTION} get set`.split(" "),
  Set: `${OF_COLLECTION} add`.split(" "),
  Iterator: ["next", "return", "throw"],
  Generator: ["next", "return", "throw"],
  Error: ["cause", "name"],
  Function: ["name"],
  Object: ["isPrototypeOf", "propertyIsEnumerable"],
  ArrayBuffer: ["slice"],
  RegExpConstructor: ["prototype"],
  SymbolConstructor: [],
  RegExp: ["flags", ...Object.keys(FLAGS)],
  TypedArray: ["BYTES_PER_ELEMENT"],
  TypedArrayConstructor: ["BYTES_PER_ELEMENT"],
};

const KINDS: Record<string, Kind> = {
  Array: "array",
  TypedArray: "typed",
  String: "string",
  Number: "number",
};

/** Why `owner.name` cannot be used, if it cannot. */
export function memberProblem(owner: string, name: string): string | undefined {
  const family = owner
    .replace(/^(Readonly|Callable|Newable)/, "")
    .replace(/^(Int|Uint|Float)\w+Array/, "TypedArray");
  const known = [MEMBERS, SUPPLIED].filter((members) => Object.hasOwn(members, family));
  if (!known.length || known.some((members) => members[family].includes(name))) return undefined;
  const fullName = `${owner.replace(/^Readonly|Constructor$/, "")}.${name}`;
  if (mendOf(KINDS[family], name)) return undefined;
  return `Espruino has no ${fullName}. Write it another way.`;
}
