// TypeScript's ES5 takes everything that is iterated for an array. These rules see to the rest.
import ts from "#typescript";
import { choicesOf, isIndexed, kindOf } from "./kinds.js";
import { callOf, isAssignment } from "./library.js";
import { type Rule, rule } from "./rule.js";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

/** The loop's body, after a statement that gives the loop's variable this value. */
function bodyWith(loop: ts.ForInOrOfStatement, value: ts.Expression): ts.Statement {
  const { initializer: target, statement } = loop;
  const declare = (list: ts.VariableDeclarationList): ts.Statement => {
    const [first] = list.declarations;
    const given = factory.updateVariableDeclaration(first, first.name, undefined, undefined, value);
    return factory.createVariableStatement(
      undefined,
      factory.updateVariableDeclarationList(list, [given]),
    );
  };
  const binding = ts.isVariableDeclarationList(target)
    ? declare(target)
    : factory.createExpressionStatement(factory.createAssignment(target, value));
  return factory.createBlock([binding, statement], true);
}

/** The library's own iterators have nothing to do when a loop leaves them. */
const NEEDS_NO_CLOSING = /^((Readonly)?(Map|Set)|(Array|Map|Set|String|RegExpString)Iterator)$/;

/** For each loop that has to close its iterator, the call that does so. */
const closings = new WeakMap<ts.Node, ts.Expression>();

const forOf = rule(ts.isForOfStatement, (source, node, site) => {
  if (isIndexed(source.expression, site.checker)) return undefined;
  const [steps, step] = [site.temporary(), site.temporary()];
  const next = factory.createCallExpression(
    factory.createPropertyAccessExpression(steps, "next"),
    undefined,
    [],
  );
  const start = factory.createAssignment(steps, callOf("iterate.iterate", node.expression));
  const closes = !choicesOf(source.expression, site.checker).every(({ symbol }) =>
    NEEDS_NO_CLOSING.test(symbol?.name),
  );
  if (closes) closings.set(source, callOf("iterate.close", steps, step));
  // An iterator whose `next` throws is not closed.
  const forget = (): ts.Expression =>
    factory.createAssignment(step, factory.createNumericLiteral(0));
  const loop = factory.createForStatement(
    closes ? factory.createComma(forget(), start) : start,
    factory.createLogicalNot(
      factory.createPropertyAccessExpression(factory.createAssignment(step, next), "done"),
    ),
    closes ? forget() : undefined,
    bodyWith(node, factory.createPropertyAccessExpression(step, "value")),
  );
  // TypeScript asks of the original whether a closure holds the loop's variables.
  return ts.setOriginalNode(loop, source);
});

/** It comes after the rules for the loop, and for its label if it has one. */
export const closeIterator: Rule = (source, node) => {
  const closing = closings.get(ts.isLabeledStatement(source) ? source.statement : source);
  if (!closing || ts.isLabeledStatement(source.parent)) return undefined;
  const atLast = factory.createBlock([factory.createExpressionStatement(closing)]);
  return factory.createTryStatement(factory.createBlock([node as ts.Statement]), undefined, atLast);
};

/** Espruino's own has another order, and ends when a key is deleted. */
const forIn = rule(ts.isForInStatement, (source, node, site) => {
  const [object, key] = [site.temporary(), site.temporary()];
  const mayInherit = site.files.some((file) =>
    ["create", "setPrototypeOf"].some((name) => mentionsIn(file, name).length),
  );
  const keys = callOf(
    mayInherit ? "object.inheritedKeysIn" : "object.keysIn",
    factory.createAssignment(object, node.expression),
  );
  const body = bodyWith(node, key);
  const isStillThere = factory.createBinaryExpression(key, ts.SyntaxKind.InKeyword, object);
  const mayLoseKeys = !/string|typed/.test(kindOf(source.expression, site.checker));
  const turn = mayLoseKeys ? factory.createIfStatement(isStillThere, body) : body;
  return ts.setOriginalNode(factory.createForOfStatement(undefined, key, keys, turn), source);
});

const spreads = rule(ts.isSpreadElement, (source, node, { checker }) => {
  const isTarget =
    isAssignment(source.parent.parent) && source.parent.parent.left === source.parent;
  if (isTarget || kindOf(source.expression, checker) === "array") return undefined;
  const use = isIndexed(source.expression, checker) ? "iterate.copy" : "iterate.toArray";
  return factory.updateSpreadElement(node, callOf(use, node.expression));
});

/** What a pattern can take its items from by index, if `value` will not do. */
function itemsFor(
  pattern: ts.ArrayBindingPattern | ts.ArrayLiteralExpression,
  source: ts.Node,
  value: ts.Expression,
  checker: ts.TypeChecker,
): ts.Expression | undefined {
  const last = pattern.elements.at(-1);
  const hasRest =
    last && (ts.isSpreadElement(last) || (ts.isBindingElement(last) && last.dotDotDotToken));
  if (hasRest)
    return kindOf(source, checker) === "array" ? undefined : callOf("iterate.toArray", value);
  const count = factory.createNumericLiteral(pattern.elements.length);
  return isIndexed(source, checker) ? undefined : callOf("iterate.toArray", value, count);
}

const declaredItems = rule(ts.isVariableDeclaration, ({ name, initializer }, node, { checker }) => {
  const items =
    ts.isArrayBindingPattern(name) &&
    initializer &&
    itemsFor(name, initializer, node.initializer!, checker);
  return items && factory.updateVariableDeclaration(node, node.name, undefined, undefined, items);
});

const assignedItems = rule(isAssignment, ({ left, right }, node, { checker }) => {
  const items = ts.isArrayLiteralExpression(left) && itemsFor(left, right, node.right, checker);
  return items && factory.updateBinaryExpression(node, node.left, node.operatorToken, items);
});

export const ITERATION_RULES: Rule[] = [forOf, forIn, spreads, declaredItems, assignedItems];
