// Finds what Espruino lacks or gets wrong, and no rewriting can mend.
import { getLineInfo, type Identifier } from "acorn";
import { isGlobal, Symbols } from "./symbols.js";
import { type AnyNode, isFunction, parseScript, walk } from "./tree.js";

export interface Refusal {
  line: number;
  column: number;
  reason: string;
}

const words = (text: string): Set<string> => new Set(text.split(" "));

/** The globals of the language itself. */
export const LANGUAGE_GLOBALS: Set<string> = words(
  "Array ArrayBuffer Boolean DataView Error Float32Array Float64Array Infinity Int16Array Int32Array Int8Array " +
    "JSON Math NaN Number Object ReferenceError RegExp String SyntaxError TypeError Uint16Array Uint32Array " +
    "Uint8Array Uint8ClampedArray arguments atob decodeURIComponent encodeURIComponent isFinite isNaN parseFloat " +
    "parseInt undefined",
);
const BOARD_GLOBALS = words(
  "Bluetooth E Graphics I2C Modules Pixl SPI analogRead analogWrite clearTimeout clearWatch console digitalRead digitalWrite " +
    "g getTime global module pinMode process require setInterval setTimeout setWatch",
);
/** Strings have `lastIndexOf` and arrays do not, so only the source's types can tell. */
const MISSING_METHODS = words(
  "copyWithin reduceRight flat flatMap at trimStart trimEnd search localeCompare toLocaleString toPrecision toExponential",
);
const MISSING_STATICS = words(
  "Math.imul Math.trunc Math.clz32 Math.log2 Math.hypot Array.from Array.of Object.freeze Object.is Object.seal " +
    "Object.isFrozen Object.preventExtensions Number.isInteger",
);
const LENGTH_IS_FIXED =
  "On Espruino a length cannot be set in this way. Write it as a plain `list.length = n`.";

function patternProblem(pattern: string): string | undefined {
  // An escape or a class counts as one plain character, apart from \b and a back-reference.
  const bare = pattern.replace(/\\[^]|\[(\\[^]|[^\]])*\]/g, (part) =>
    /^\\[bB1-9]/.test(part) ? "?" : ".",
  );
  return /[?{]|\)[*+]/.test(bare)
    ? "Espruino's regular expressions have no ?, {n}, \\b, \\1, lookahead or repeated groups. Match it another way."
    : undefined;
}

function reasonAgainst(
  node: AnyNode,
  parent: AnyNode | undefined,
  ownNames: Set<string>,
): string | undefined {
  switch (node.type) {
    case "LabeledStatement":
      return "Espruino has no labels. Use a flag, or return from a function.";
    case "SwitchCase": {
      const before =
        parent?.type === "SwitchStatement" ? parent.cases.slice(0, parent.cases.indexOf(node)) : [];
      return before.some((other) => !other.test)
        ? "On Espruino `default` must be the last case. Move it."
        : undefined;
    }
    case "FunctionDeclaration":
      return parent?.type === "SwitchCase"
        ? "Declare this function outside the switch."
        : undefined;
    case "Property":
      return node.key.type === "Literal" ? reasonAgainst(node.key, node, ownNames) : undefined;
    case "Literal": {
      const isPattern =
        (parent?.type === "CallExpression" || parent?.type === "NewExpression") &&
        (parent.callee as Identifier).name === "RegExp";
      const pattern = node.regex?.pattern ?? (isPattern ? String(node.value) : undefined);
      if (pattern) return patternProblem(pattern);
      const isWide = typeof node.value === "string" && /[\u0100-\uffff]/.test(node.value);
      return isWide
        ? "Espruino's strings hold only bytes. Use ASCII here, and give the look in game.ts."
        : undefined;
    }
    case "MemberExpression": {
      if (node.computed) return undefined;
      const { name } = node.property as Identifier;
      const fullName = node.object.type === "Identifier" ? `${node.object.name}.${name}` : "";
      const isCalled = parent?.type === "CallExpression" && parent.callee === node;
      if (MISSING_STATICS.has(fullName)) return `Espruino has no ${fullName}. Write it out.`;
      if (ownNames.has(name)) return undefined;
      if (isCalled && MISSING_METHODS.has(name))
        return `Espruino has no ${name}(). Give the value a type, or write it another way.`;
      const isSet =
        (parent?.type === "AssignmentExpression" && parent.left === node) ||
        parent?.type === "UpdateExpression";
      return isSet && name === "length" ? LENGTH_IS_FIXED : undefined;
    }
    default:
      return undefined;
  }
}

/** `otherGlobals` are the board's pins and ports. `explanations` say why some names are missing. */
export function findRefusals(
  code: string,
  otherGlobals: string[],
  explanations: Record<string, string>,
): Refusal[] {
  const program = parseScript(code);
  // A game may give its own objects a property that shares a name with a missing built-in.
  const ownNames = new Set<string>();
  walk(program, (node) => {
    if (node.type === "Property" && node.key.type === "Identifier") ownNames.add(node.key.name);
    if (node.type !== "AssignmentExpression" || node.left.type !== "MemberExpression") return;
    if (isFunction(node.right) || node.left.object.type === "ThisExpression")
      ownNames.add((node.left.property as Identifier).name);
  });

  const symbols = new Symbols(program);
  const known = new Set([...LANGUAGE_GLOBALS, ...BOARD_GLOBALS, ...otherGlobals]);
  const refusals: Refusal[] = [];
  walk(program, (node, parent) => {
    const variable = symbols.of(node);
    const reason =
      variable && isGlobal(variable) && !known.has(variable.name)
        ? (explanations[variable.name] ?? `Espruino has no ${variable.name}.`)
        : reasonAgainst(node, parent, ownNames);
    if (reason) refusals.push({ ...getLineInfo(code, node.start), reason });
  });
  return refusals;
}
