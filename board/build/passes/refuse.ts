// Finds what Espruino lacks or gets wrong, and no rewriting can mend.
import { type Identifier, parse } from "acorn";
import { type AnyNode, declaredIn, isFunction, walk } from "./tree.js";

export interface Refusal {
  line: number;
  column: number;
  reason: string;
}

const words = (text: string): Set<string> => new Set(text.split(" "));

const GLOBALS = words(
  "Array ArrayBuffer Bluetooth Boolean DataView Date E Error Float32Array Float64Array Function Graphics I2C " +
    "Infinity Int16Array Int32Array Int8Array JSON Math Modules NaN Number Object Pixl ReferenceError RegExp SPI " +
    "String SyntaxError TypeError Uint16Array Uint32Array Uint8Array Uint8ClampedArray analogWrite arguments atob " +
    "clearTimeout clearWatch console decodeURIComponent digitalRead digitalWrite encodeURIComponent eval g module " +
    "getTime global isFinite isNaN parseFloat parseInt pinMode process require setInterval setTimeout setWatch undefined",
);
const MISSING_METHODS = words(
  "copyWithin reduceRight flat flatMap at trimStart trimEnd search localeCompare toLocaleString toPrecision toExponential",
);
const MISSING_STATICS = words(
  "Math.imul Math.trunc Math.clz32 Math.log2 Math.hypot Array.from Array.of Object.freeze Object.is Object.seal " +
    "Object.isFrozen Object.preventExtensions Number.isInteger",
);
/** Outside a class, and not escaped: `?`, `{n}`, a repeated group, and `\b`. */
const UNSUPPORTED_PATTERN = /[?{]|\)[*+]|\\[bB]/;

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
    case "Literal": {
      const pattern = node.regex?.pattern.replace(/\\[^bB]|\[[^\]]*\]/g, "");
      if (pattern && UNSUPPORTED_PATTERN.test(pattern)) {
        return "Espruino's regular expressions have no ?, {n}, \\b, lookahead or repeated groups. Match it another way.";
      }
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
        return `Espruino has no ${name}(). Write it as a loop.`;
      if (isCalled && name === "lastIndexOf")
        return "Espruino's arrays have no lastIndexOf(). Write it as a loop.";
      const isSet =
        (parent?.type === "AssignmentExpression" && parent.left === node) ||
        parent?.type === "UpdateExpression";
      return isSet && name === "length"
        ? "On Espruino an array's length cannot be set. Use splice()."
        : undefined;
    }
    default:
      return undefined;
  }
}

/** `otherGlobals` are the board's pins and ports. `explanations` say why some names are missing. */
export function findRefusal(
  code: string,
  otherGlobals: string[],
  explanations: Record<string, string>,
): Refusal | undefined {
  const program = parse(code, { ecmaVersion: 5, locations: true });
  // A game may give its own objects a property that shares a name with a missing built-in.
  const ownNames = new Set<string>();
  walk(program, (node, parent) => {
    if (node.type === "Property" && node.key.type === "Identifier") ownNames.add(node.key.name);
    const isMethod = node.type === "FunctionExpression" && parent?.type === "AssignmentExpression";
    if (isMethod && parent.left.type === "MemberExpression")
      ownNames.add((parent.left.property as Identifier).name);
  });

  let refusal: Refusal | undefined;
  const check = (scope: AnyNode, outer: string[]): void => {
    const known = [...outer, ...declaredIn(scope)];
    walk(scope, (node, parent) => {
      if (node !== scope && (isFunction(node) || node.type === "CatchClause")) {
        check(node, known);
        if (node.type !== "FunctionDeclaration") return false;
      }
      const isUnknown =
        node.type === "Identifier" && !known.includes(node.name) && !GLOBALS.has(node.name);
      const reason = isUnknown
        ? (explanations[node.name] ?? `Espruino has no ${node.name}.`)
        : reasonAgainst(node, parent, ownNames);
      if (reason && node.loc) refusal ??= { ...node.loc.start, reason };
      return node === scope || !isFunction(node);
    });
  };
  check(program, otherGlobals);
  return refusal;
}
