// Which keys may be 32 digits long, as a field that is written out is. Espruino throws at those.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import { literalsOf } from "./constants.js";
import { mayBeOf, nodesThat } from "./facts.js";
import { choicesOf, kindOf, takesText } from "./kinds.js";
import { operatorOf } from "./library.js";
import type { Site } from "./rule.js";

const LONG = 32;

const longNumeralsOf = nodesThat(
  (node) => ts.isStringLiteralLike(node) && isLongNumeral(node.text),
);

/** Whether it is text that surely has more in it than digits. */
function hasLetter(given: ts.Node, checker: ts.TypeChecker): boolean {
  const isWord = (type: ts.Type): boolean => type.isStringLiteral() && /\D/.test(type.value);
  return partsOf(given).some((part) =>
    ts.isTemplateLiteralToken(part) ? /\D/.test(part.text) : choicesOf(part, checker).every(isWord),
  );
}

/** What a sum or a template is made of, without the empty strings. */
function partsOf(given: ts.Node): ts.Node[] {
  const parts: ts.Node[] = [];
  visitAll(given, (node) => {
    const isWhole =
      isSum(node) ||
      ts.isTemplateExpression(node) ||
      ts.isTemplateSpan(node) ||
      ts.isParenthesizedExpression(node);
    const isSign =
      node.kind === ts.SyntaxKind.PlusToken || node.kind === ts.SyntaxKind.PlusEqualsToken;
    if (!isWhole && !isSign && (node as ts.StringLiteral).text !== "") parts.push(node);
    return isWhole;
  });
  return parts;
}

const isSum = (node: ts.Node): boolean =>
  ts.isBinaryExpression(node) && /^\+=?$/.test(operatorOf(node));

/** Where it makes longer text that may be all digits, as `cells.join("")` and `key += cell` do. */
const joiningsOf = nodesThat((node, { checker }) => {
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
    const { name, expression: object } = node.expression;
    const given = node.arguments.at(-1);
    if (name.text === "repeat") return !hasLetter(object, checker);
    const isShortPadding =
      name.text.startsWith("pad") &&
      given &&
      literalsOf(node.arguments[0], checker)?.every((length) => length < LONG);
    if (isShortPadding) return false;
    const joins = /^(join|concat|padStart|padEnd|replace|replaceAll|toString|fromCharCode)$/.test(
      name.text,
    );
    return joins && given && kindOf(node, checker) !== "array" && !hasLetter(given, checker);
  }
  const isWhole = (isSum(node) || ts.isTemplateExpression(node)) && !isSum(node.parent);
  return (
    isWhole &&
    /string|unknown/.test(kindOf(node, checker)) &&
    partsOf(node).length > 1 &&
    !hasLetter(node, checker)
  );
});

export const isLongNumeral = (text: string): boolean =>
  text.split(/\D/).some(({ length }) => length >= LONG);

export const mayJoinDigits = (site: Site): boolean =>
  site.isGuarded && joiningsOf(site).length + longNumeralsOf(site).length > 0;

export const mayBeDigits = (key: ts.Node, site: Site): boolean =>
  mayJoinDigits(site) &&
  mayBeOf(
    key,
    (type) =>
      type.isStringLiteral()
        ? isLongNumeral(type.value)
        : takesText(type, "1".repeat(LONG), site.checker),
    site,
  );
