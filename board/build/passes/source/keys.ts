// The rules for the indexes of lists and the keys of objects.
import ts from "#typescript";
import { isLogicOnField, spelledOutLogic } from "./assignments.js";
import { isLongNumeral, mayBeDigits } from "./digit-keys.js";
import { mayBeOf, nodesThat, says } from "./facts.js";
import { choicesOf, kindOf, kindsOf, takesText, UNTYPED } from "./kinds.js";
import { callOf, OF_EVERY_OBJECT, operatorOf, withOperands } from "./library.js";
import { bare, globalNameOf } from "./names.js";
import { argumentGuard, type Rule, rule, type Site } from "./rule.js";
import { isOnlyRead } from "./uses.js";
import { isWithin } from "./whole-numbers.js";

const { factory } = ts;

export const KEY_PARAMETER: RegExp = /PropertyKey$|^propertyKey/;

const builtInWordsOf = nodesThat(
  (node) =>
    ts.isStringLiteralLike(node) && node.text.split(/\W/).some((word) => OF_EVERY_OBJECT.has(word)),
);

/** Whether it may be the name of what Espruino has on every object. */
export function mayBeBuiltInKey(key: ts.Node, site: Site): boolean {
  return choicesOf(key, site.checker).some((type) => {
    if (type.isStringLiteral())
      return (
        OF_EVERY_OBJECT.has(type.value) ||
        (type.value in {} && says(site, "create", "setPrototypeOf"))
      );
    const mayBeWord =
      type.flags & UNTYPED
        ? builtInWordsOf(site).length
        : [...OF_EVERY_OBJECT].some((name) => takesText(type, name, site.checker));
    return site.isGuarded && mayBeWord;
  });
}

/** To Espruino a negative float is another key than the same integer. */
const mayBeMistaken = (key: ts.Node, { checker, isGuarded, flow }: Site): boolean =>
  isGuarded &&
  flow().mayBe("negative", key) &&
  flow().mayBe("float", key) &&
  !isWithin("natural", key, checker);

const asKey = (source: ts.Node, key: ts.Expression, site: Site): ts.Expression =>
  mayBeMistaken(source, site) ? callOf("range.itemKey", key) : key;

const mayBeLong = (key: ts.Node, { checker, isGuarded, flow }: Site): boolean =>
  isGuarded &&
  kindsOf(key, checker).some((kind) => /number|unknown/.test(kind)) &&
  (flow().sizeOf(key) > Number.MAX_SAFE_INTEGER ||
    (flow().mayBeFraction(key) && !isWithin("whole", key, checker)));

const asTextKey = (source: ts.Node, key: ts.Expression, site: Site): ts.Expression =>
  mayBeDigits(source, site) ? callOf("object.textKey", key) : key;

/** An object's key is text, of which Espruino would keep 12 digits. */
function asFieldKey(source: ts.Node, key: ts.Expression, site: Site): ts.Expression {
  const checked = mayBeLong(source, site)
    ? callOf("number.numberText", key)
    : asKey(source, key, site);
  return asTextKey(source, checked, site);
}

const computedKeys = rule(ts.isComputedPropertyName, (source, node, site) =>
  factory.updateComputedPropertyName(node, asFieldKey(source.expression, node.expression, site)),
);

const longKeys = rule(
  ts.isStringLiteral,
  (source, node, site) =>
    ts.isPropertyAssignment(source.parent) &&
    source.parent.name === source &&
    site.isGuarded &&
    isLongNumeral(source.text) &&
    factory.createComputedPropertyName(callOf("object.textKey", node)),
);

/** As in `frames[tick % frames.length]`. */
function isRoundIndex(access: ts.ElementAccessExpression, checker: ts.TypeChecker): boolean {
  const key = bare(access.argumentExpression);
  return (
    ts.isBinaryExpression(key) &&
    operatorOf(key) === "%" &&
    /^[\w.]+$/.test(access.expression.getText()) &&
    key.right.getText() === `${access.expression.getText()}.length` &&
    isWithin("natural", key.left, checker)
  );
}

const indexes = rule(ts.isElementAccessExpression, (source, node, site) => {
  const { checker } = site;
  const kinds = kindsOf(source.expression, checker);
  const key = source.argumentExpression;
  if (kinds.every((kind) => /array|other/.test(kind))) {
    const isObject = kinds.includes("other");
    const checked = (isObject ? asFieldKey : asKey)(key, node.argumentExpression, site);
    return isObject && isOnlyRead(source) && mayBeBuiltInKey(key, site)
      ? callOf("object.field", node.expression, checked)
      : factory.updateElementAccessExpression(node, node.expression, checked);
  }
  const mayThrow = site.isGuarded && kinds.some((kind) => /typed|string|unknown/.test(kind));
  if (!mayThrow || isWithin("natural", key, checker)) return undefined;
  // It is NaN only if there are no items, and then the first is missing too.
  if (isOnlyRead(source) && isRoundIndex(source, checker))
    return factory.updateElementAccessExpression(
      node,
      node.expression,
      factory.createBitwiseOr(node.argumentExpression, factory.createNumericLiteral(0)),
    );
  const mayTakeAnyKey = kinds.some((kind) => /array|other|unknown/.test(kind));
  if (mayTakeAnyKey || kindOf(key, checker) === "string") {
    const exact = mayBeLong(key, site)
      ? callOf("number.exactKey", node.argumentExpression)
      : node.argumentExpression;
    const object = site.temporary();
    const held = factory.createAssignment(object, node.expression);
    const checked = callOf("range.keyOf", object, asTextKey(key, exact, site));
    return isOnlyRead(source) && mayBeBuiltInKey(key, site)
      ? callOf("object.field", held, checked)
      : factory.updateElementAccessExpression(node, held, checked);
  }
  const mayBeText = kindOf(key, checker) !== "number" && site.flow().mayBeText(key);
  const guarded = callOf(mayBeText ? "range.indexOrText" : "range.index", node.argumentExpression);
  return factory.updateElementAccessExpression(node, node.expression, guarded);
});

/** `object[word] ??= value` reads the field too. */
const defaults = rule(ts.isBinaryExpression, (source, node, site) => {
  const given = bare(source.left);
  if (!isLogicOnField(node) || !ts.isElementAccessExpression(given)) return undefined;
  const isObject = /other|unknown/.test(kindOf(given.expression, site.checker));
  return (
    isObject &&
    mayBeBuiltInKey(given.argumentExpression, site) &&
    spelledOutLogic(node, site, { read: "object.field" })
  );
});

const membership = rule(ts.isBinaryExpression, (source, node, site) => {
  if (operatorOf(source) !== "in") return undefined;
  const isObject = kindOf(source.right, site.checker) === "other";
  const key = isObject
    ? asFieldKey(source.left, node.left, site)
    : asTextKey(source.left, asKey(source.left, node.left, site), site);
  // Without the brackets, TypeScript could write it bare at the start of a loop.
  return mayBeBuiltInKey(source.left, site)
    ? callOf("object.has", key, node.right)
    : factory.createParenthesizedExpression(withOperands(node, key, node.right));
});

/** Espruino throws at `1[key]`. It comes after the rules for what is indexed. */
export const indexable: Rule = (source, node, site) => {
  const { parent } = source;
  const isIndexed = ts.isElementAccessExpression(parent) && parent.expression === source;
  const isPlain = ({ flags }: ts.Type): boolean =>
    (flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike)) > 0;
  if (!site.isGuarded || !isIndexed || !isOnlyRead(parent)) return undefined;
  // A walk along a path of keys ends at a number, whatever the types say.
  const isWalk =
    parent.questionDotToken && kindOf(parent.argumentExpression, site.checker) === "string";
  return isWalk || mayBeOf(source, isPlain, site)
    ? callOf("range.indexable", node as ts.Expression)
    : undefined;
};

/** As in `Object.hasOwn(object, 1 / 3)`. */
export const givenKeys: Rule = argumentGuard(
  KEY_PARAMETER,
  (key, site) => mayBeLong(key, site) || mayBeMistaken(key, site),
  "number.exactKey",
);

export const givenTextKeys: Rule = argumentGuard(KEY_PARAMETER, mayBeDigits, "object.textKey");

const entries = rule(
  ts.isCallExpression,
  (source, node, site) =>
    site.isGuarded &&
    globalNameOf(source.expression, site.checker) === "Object.fromEntries" &&
    (site.flow().mayBeFraction() || says(site, "Math")) &&
    callOf("reflection.fromNumberedEntries", ...node.arguments),
);

export const KEY_RULES: Rule[] = [entries, computedKeys, longKeys, indexes, defaults, membership];
