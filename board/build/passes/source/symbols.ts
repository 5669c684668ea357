// The rules for symbols, which the library makes of objects.
import ts from "#typescript";
import { mayBeOf, mayHold, nodesThat } from "./facts.js";
import { objectsWith } from "./identity.js";
import { KEY_PARAMETER } from "./keys.js";
import { callOf, methodCall, operatorOf } from "./library.js";
import { bare, globalNameOf, isAccess, parameterFor } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isOnlyRead } from "./uses.js";

const { factory } = ts;

/** The key that the library has for `Symbol.iterator`. */
const ITERATOR = "$$_iterator";

const isIterator = (node: ts.Node, checker: ts.TypeChecker): boolean =>
  isAccess(bare(node)) && globalNameOf(node, checker) === "Symbol.iterator";

function isKey(node: ts.Node, checker: ts.TypeChecker): boolean {
  const { parent } = node;
  if (ts.isElementAccessExpression(parent)) return parent.argumentExpression === node;
  if (ts.isBinaryExpression(parent)) return operatorOf(parent) === "in" && parent.left === node;
  const isArgument = ts.isCallExpression(parent) && parent.expression !== node;
  const asksForOwn =
    isArgument &&
    parent.arguments[1] === node &&
    /hasOwnProperty\.call$/.test(parent.expression.getText());
  return isArgument
    ? asksForOwn || KEY_PARAMETER.test(parameterFor(node, checker))
    : ts.isComputedPropertyName(parent);
}

/** A game that only makes things iterable has none. */
const symbolsOf = nodesThat((node, { checker }) =>
  ts.isCallExpression(node)
    ? /^Symbol(\.for)?$|Symbols$|ownKeys$/.test(globalNameOf(node.expression, checker) ?? "")
    : isAccess(node) && isIterator(node, checker) && !isKey(node, checker),
);

const mayBeSymbol = (node: ts.Node, site: Site): boolean =>
  symbolsOf(site).length > 0 &&
  mayBeOf(
    node,
    (type) =>
      (type.flags & ts.TypeFlags.ESSymbolLike) > 0 ||
      site.checker.isTypeAssignableTo(site.checker.getESSymbolType(), type),
    site,
  );

const objectsWithText = objectsWith("toString");

/** It comes after the rules for the key itself. */
export const symbolKeys: Rule = (source, node, site) => {
  const { checker, isGuarded } = site;
  if (isIterator(source, checker) && isKey(source, checker))
    return factory.createStringLiteral(ITERATOR);
  const objects = isGuarded ? objectsWithText(site) : [];
  if (!(symbolsOf(site).length || objects.length) || !isKey(source, checker)) return undefined;
  const mayBeOdd = mayBeSymbol(source, site) || mayHold(source, objects, site);
  return mayBeOdd ? callOf("symbols.keyOf", node as ts.Expression) : undefined;
};

const types = rule(
  ts.isTypeOfExpression,
  (source, node, site) =>
    mayBeSymbol(source.expression, site) && callOf("symbols.typeOf", node.expression),
);

const iteratorCalls = rule(ts.isCallExpression, ({ expression }, node, { checker }) => {
  const [callee, rewritten] = [bare(expression), bare(node.expression)];
  return (
    ts.isElementAccessExpression(callee) &&
    isIterator(callee.argumentExpression, checker) &&
    callOf("iterate.iterate", (rewritten as ts.ElementAccessExpression).expression)
  );
});

/** Espruino's own lists have no such method to find. */
const iteratorReads = rule(
  ts.isElementAccessExpression,
  (source, node, { checker }) =>
    isIterator(source.argumentExpression, checker) &&
    isOnlyRead(source) &&
    methodCall(node, "iterate.iteratorOf", []),
);

const iteratorTests = rule(
  ts.isBinaryExpression,
  (source, node, { checker }) =>
    operatorOf(source) === "in" &&
    isIterator(source.left, checker) &&
    factory.createLogicalNot(factory.createLogicalNot(callOf("iterate.iteratorOf", node.right))),
);

export const SYMBOL_RULES: Rule[] = [types, iteratorCalls, iteratorReads, iteratorTests];
