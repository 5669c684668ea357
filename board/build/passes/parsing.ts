// The mends for valid ES5 that Espruino's lexer or parser misreads.
import type { ArrayExpression, MemberExpression, Property } from "acorn";
import type MagicString from "magic-string";
import { KEYWORDS } from "./keywords.js";
import { surround } from "./order.js";
import {
  type AnyNode,
  childrenOf,
  evaluates,
  fieldNameOf,
  isCall,
  isFunction,
  targetOf,
  walk,
} from "./tree.js";

const LONGEST_NAME = 63;
const DIRECTIVES = ["compiled", "jit", "ram"];

/** Whether Espruino's lexer would take a `/` straight after this node for a regular expression. */
export function endsLikeOperator(node: AnyNode): boolean {
  if (node.type === "UpdateExpression") return !node.prefix;
  return node.type === "ThisExpression" || KEYWORDS.has(fieldNameOf(node) ?? "");
}

export function needsBrackets(node: AnyNode, parent: AnyNode | undefined, source: string): boolean {
  if (node.type === "SequenceExpression" && parent?.type !== "ForStatement") {
    const isIndex = parent?.type === "MemberExpression" && parent.property === node;
    return isIndex || parent?.type === "SwitchCase";
  }
  // It reads the start of a `for` as a statement.
  if (parent?.type === "ForStatement" && parent.init === node)
    return /^(function\b|\{)/.test(source.slice(node.start, node.end));
  // After these, it takes a regular expression for a division.
  if (node.type === "Literal" && node.regex) return ")^|~".includes(source[node.start - 1]);
  return source[node.end] === "/" && endsLikeOperator(node);
}

/** Espruino has escapes only in strings, and cuts a long name short. */
const isPlainName = (name: string): boolean => /^[\w$]+$/.test(name) && name.length <= LONGEST_NAME;

const quoted = (name: string): string =>
  `"${name.replace(/[\x80-\xff]/g, (letter) => `\\x${letter.charCodeAt(0).toString(16)}`)}"`;

/** What follows an object, to reach this field of it. */
export const fieldText = (name: string): string =>
  isPlainName(name) ? `.${name}` : `[${quoted(name)}]`;

export function mendFieldName(node: MemberExpression | Property, code: MagicString): void {
  const key = node.type === "Property" ? node.key : node.property;
  if (node.computed || key.type !== "Identifier" || isPlainName(key.name)) return;
  if (node.type === "Property") code.update(key.start, key.end, quoted(key.name));
  else code.update(key.start - 1, key.end, fieldText(key.name));
}

/** As it passes over one of these loops in a later case, Espruino forgets a `break`, unless it is in a block. */
export function encloseLoops(statement: AnyNode, code: MagicString): void {
  walk(statement, (node) => {
    const isTrap = node.type === "DoWhileStatement" || (node.type === "ForStatement" && !node.test);
    if (isTrap) surround(node, "{", "}", code);
    return !isTrap && /^(If|For|ForIn|While)Statement$/.test(node.type);
  });
}

/**
 * A string or a pattern is empty if it comes straight after code that was passed over, since the
 * lexer is one token ahead. And some words are directives at the start of a function.
 */
export function mendFirstLiteral(statement: AnyNode, parent: AnyNode, code: MagicString): void {
  let first: AnyNode | undefined = statement;
  while (first && first.type !== "Literal")
    first = childrenOf(first).find(({ start }) => start === statement.start);
  if (!first || (typeof first.value !== "string" && !first.regex)) return;
  const siblings = parent.type === "SwitchCase" ? parent.consequent : childrenOf(parent);
  const before = siblings.slice(0, siblings.indexOf(statement)).findLast((one) => !isFunction(one));
  const isAtRisk = before
    ? /^(If|Switch|Try)Statement$/.test(before.type)
    : parent.type === "SwitchCase" || DIRECTIVES.includes(first.value as string);
  if (isAtRisk) surround(first, "(", ")", code);
}

/** At the start of a `for`, Espruino takes no `in` for an operator, even in brackets. */
export function mendMembership(start: AnyNode, source: string, code: MagicString): void {
  evaluates(start, (node) => {
    if (node.type !== "BinaryExpression" || node.operator !== "in") return;
    const at = source.indexOf("in", node.left.end);
    surround(node, "(function(k,o){return k in o})(", ")", code);
    code.update(at, at + "in".length, ",");
  });
}

/** After `delete` Espruino reads names and indexes, but no call. */
export function mendDelete(node: AnyNode, code: MagicString): void {
  let part = targetOf(node);
  while (part?.type === "MemberExpression") part = part.object;
  if (part && isCall(part)) surround(part, "(", ")", code);
}

/** Espruino can make `[1,,2]`, but not pass over it. */
export function mendHoles(node: ArrayExpression, source: string, code: MagicString): void {
  let at = node.start + 1;
  const deletions = node.elements.map((item, index) => {
    if (!item) code.appendLeft(at, "0");
    at = source.indexOf(",", item?.end ?? at) + 1;
    return item ? "" : `delete a[${index}];`;
  });
  surround(node, `(function(a){${deletions.join("")}return a})(`, ")", code);
}
