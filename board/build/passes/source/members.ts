// The rules for a built-in method that is not plainly named and called: `list[verb](…)`,
// `list.at?.(…)` or `Array.prototype.join.call(…)`.
import ts from "#typescript";
import { kindsWithMend, mendOf } from "./catalogue.js";
import { hasMember, mayHold, stringsOf } from "./facts.js";
import { keysIn, lentConstructors } from "./globals.js";
import { choicesOf, kindOf } from "./kinds.js";
import { callOf, keyOf, methodCall, nameOf, tableOf } from "./library.js";
import { declarationOf, globalNameOf, isAccess } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { callerOf, isOnlyRead, userOf } from "./uses.js";

const { factory } = ts;

/** The names that it may ask for. */
function namesIn(access: ts.AccessExpression, site: Site): string[] {
  if (ts.isPropertyAccessExpression(access)) return [access.name.text];
  const { String, Any } = ts.TypeFlags;
  const key = access.argumentExpression;
  const isWord = (type: ts.Type): boolean => (type.flags & String) > 0 || type.isStringLiteral();
  const choices = choicesOf(key, site.checker);
  if (choices.every((type) => type.isStringLiteral())) return choices.map(({ value }) => value);
  const mayBeWord = choices.some((type) => isWord(type) || (callerOf(access) && type.flags & Any));
  return mayBeWord ? stringsOf(site).map((text) => (text as ts.StringLiteral).text) : [];
}

const isLent = (object: ts.Node, names: string[], site: Site): boolean =>
  mayHold(
    object,
    lentConstructors(site).filter((global) =>
      names.some((name) => site.checker.getTypeAtLocation(global).getProperty(name)),
    ),
    site,
  ) && !globalNameOf(object, site.checker);

/** The methods that these names may mean, or undefined if Espruino's own members will do. */
function mendsFor(object: ts.Node, names: string[], site: Site): ts.Expression | undefined {
  const entries = [...new Set(names)].flatMap((name) =>
    kindsWithMend(object, name, site.checker).flatMap((kind): [string, ts.Expression][] => {
      const { use, unless } = mendOf(kind, name)!;
      return unless && !site.isGuarded ? [] : [[`${kind}.${name}`, nameOf(use)]];
    }),
  );
  return entries.length || isLent(object, names, site) ? tableOf(entries) : undefined;
}

/** In a game with no types, `level.map` is more likely a field, unless it is used as a function. */
function isOwnField(access: ts.AccessExpression, site: Site): boolean {
  if (!ts.isPropertyAccessExpression(access)) return false;
  const parent = userOf(access);
  const isUsedAsFunction =
    ts.isTypeOfExpression(parent) ||
    callerOf(access) ||
    (ts.isPropertyAccessExpression(parent) && /^(apply|bind|call)$/.test(parent.name.text));
  const isUntyped = !declarationOf(access.name, site.checker);
  return isUntyped && !isUsedAsFunction && hasMember(access.name.text, site);
}

const reads = rule(isAccess, (source, node, site) => {
  const call = callerOf(source);
  if (!call && !isOnlyRead(source)) return undefined;
  const names = namesIn(source, site);
  // The rule for methods does better, with what it knows of the arguments.
  const isPlainCall =
    call === source.parent && !call.questionDotToken && ts.isPropertyAccessExpression(source);
  if (isPlainCall && !isLent(source.expression, names, site)) return undefined;
  const mends = !isOwnField(source, site) && mendsFor(source.expression, names, site);
  return mends && methodCall(node, call ? "members.bound" : "members.read", [keyOf(node), mends]);
});

/** `const { at } = Array.prototype`. */
const takenApart = rule(ts.isVariableDeclaration, ({ name, initializer }, node, site) => {
  const keys = keysIn(name);
  if (!keys || !initializer) return undefined;
  const isUntyped = kindOf(initializer, site.checker) === "unknown";
  const mends = mendsFor(
    initializer,
    keys.filter((key) => !isUntyped || !hasMember(key, site)),
    site,
  );
  if (!mends) return undefined;
  const list = factory.createArrayLiteralExpression(
    keys.map((key) => factory.createStringLiteral(key)),
  );
  const value = callOf("members.pick", node.initializer!, list, mends);
  return factory.updateVariableDeclaration(node, node.name, undefined, undefined, value);
});

export const MEMBER_RULES: Rule[] = [reads, takenApart];
