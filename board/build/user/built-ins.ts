// The members of JavaScript's built-in objects that Espruino 2v29 has, by TypeScript's name for each.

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
    RegExp: "exec source test",
    ArrayBuffer: "byteLength",
    Math:
      "E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos asin atan atan2 ceil cos exp floor log max min pow " +
      "random round sign sin sqrt tan",
    ArrayConstructor: "isArray prototype",
    TypedArrayConstructor: "",
    ArrayBufferConstructor: "",
    StringConstructor: "fromCharCode prototype",
    NumberConstructor: "MAX_VALUE MIN_VALUE NEGATIVE_INFINITY NaN POSITIVE_INFINITY",
    ObjectConstructor:
      "assign create defineProperties defineProperty entries fromEntries getOwnPropertyDescriptor " +
      "getOwnPropertyNames getPrototypeOf keys prototype setPrototypeOf values",
  }).map(([owner, names]) => [owner, names.split(" ").filter(Boolean)]),
);

/** What to write in the place of those that are most often missed. */
const INSTEAD: Record<string, string> = {
  trunc: "Use x | 0.",
  hypot: "Use Math.sqrt(x * x + y * y).",
  isInteger: "Use x % 1 === 0.",
  from: "Use new Array(n).fill(0).map(…), or a loop.",
  at: "Use an index in [ ].",
  name: "Use String(error).",
};

/** Why `owner.name` cannot be used, if it cannot. */
export function memberProblem(owner: string, name: string): string | undefined {
  const family = owner
    .replace(/^(Readonly|Callable|Newable)/, "")
    .replace(/^(Int|Uint|Float)\w+Array/, "TypedArray");
  if (!Object.hasOwn(MEMBERS, family) || MEMBERS[family].includes(name)) return undefined;
  const instead = Object.hasOwn(INSTEAD, name) ? INSTEAD[name] : "Write it another way.";
  return `Espruino has no ${owner.replace(/^Readonly|Constructor$/, "")}.${name}. ${instead}`;
}
