// The rules for getters that Espruino cannot parse, or runs with no `this`.
import ts from "#typescript";
import { KEYWORDS } from "../keywords.js";
import { ownGetterNames } from "./accessor-names.js";
import { kindOf } from "./kinds.js";
import { keyOf, methodCall } from "./library.js";
import { declarationOf, globalNameOf, isAccess, isOurs } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { callerOf } from "./uses.js";

const { factory } = ts;

/** In a literal, Espruino takes only a plain name after `get` or `set`. */
const oddNames: Rule = (source) => {
  const member = source.parent;
  const isName = ts.isAccessor(member) && member.name === source;
  if (!isName || !ts.isObjectLiteralExpression(member.parent) || ts.isComputedPropertyName(source))
    return undefined;
  const { text } = source as ts.Identifier;
  const isPlain = /^(?!\d|(true|false|null|undefined)$)[\w$]+$/.test(text) && !KEYWORDS.has(text);
  return isPlain
    ? undefined
    : factory.createComputedPropertyName(factory.createStringLiteral(text));
};

function mayBeOwnGetter(access: ts.AccessExpression, site: Site): boolean {
  const { expression: object } = access;
  if (object.kind === ts.SyntaxKind.SuperKeyword || globalNameOf(object, site.checker))
    return false;
  if (!/other|unknown/.test(kindOf(object, site.checker))) return false;
  if (ts.isElementAccessExpression(access))
    return ownGetterNames(site).size > 0 && !globalNameOf(access.argumentExpression, site.checker);
  const member = declarationOf(access.name, site.checker);
  const isMethod = member && (isOurs(member) || ts.isMethodDeclaration(member));
  return !isMethod && ownGetterNames(site).has(access.name.text);
}

/** In `object.handler()` Espruino forgets the object, if that has the getter itself. */
const calls = rule(
  isAccess,
  (source, node, site) =>
    callerOf(source) &&
    mayBeOwnGetter(source, site) &&
    methodCall(node, "classes.boundMember", [keyOf(node)]),
);

export const GETTER_RULES: Rule[] = [oddNames, calls];
