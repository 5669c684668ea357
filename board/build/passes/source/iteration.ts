// TypeScript's ES5 takes everything that is iterated for an array. These rules see to the rest.
import ts from "#typescript";
import { mayJoinDigits } from "./digit-keys.js";
import { type Game, nodesThat, says } from "./facts.js";
import { findWithin, set } from "./jumps.js";
import { builtInNameOf, choicesOf, isIndexed, kindOf, kindsOfType } from "./kinds.js";
import { callOf, inOwnScope, itemsKey } from "./library.js";
import { inheritsKeys } from "./prototypes.js";
import { type Rule, rule } from "./rule.js";
import { isInPattern, isPattern } from "./uses.js";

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

/** For each loop that has to close its iterator, the variables of that and of its last step. */
const closings = new WeakMap<ts.Node, [steps: ts.Identifier, step: ts.Identifier]>();

const forOf = rule(ts.isForOfStatement, (source, node, site) => {
  if (isIndexed(source.expression, site.checker)) return undefined;
  const [steps, step] = [site.temporary(), site.temporary()];
  const next = factory.createCallExpression(
    factory.createPropertyAccessExpression(steps, "next"),
    undefined,
    [],
  );
  const start = factory.createAssignment(steps, callOf("iterate.iterate", node.expression));
  const closes = !choicesOf(source.expression, site.checker).every((type) =>
    NEEDS_NO_CLOSING.test(builtInNameOf(type)),
  );
  if (closes) closings.set(source, [steps, step]);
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
  // A `catch` within the iterator would take the error that Espruino's `finally` is keeping.
  const error = factory.createUniqueName("error");
  const onError = factory.createCatchClause(
    factory.createVariableDeclaration(error),
    factory.createBlock([
      set(closing[1], callOf("iterate.abandon", ...closing)),
      factory.createThrowStatement(error),
    ]),
  );
  const atLast = factory.createBlock([
    factory.createExpressionStatement(callOf("iterate.close", ...closing)),
  ]);
  return factory.createTryStatement(factory.createBlock([node as ts.Statement]), onError, atLast);
};

/** Espruino's own has another order, and ends when a key is deleted. */
const forIn = rule(ts.isForInStatement, (source, node, site) => {
  const [object, key] = [site.temporary(), site.temporary()];
  const keys = callOf(
    inheritsKeys(site) ? "object.inheritedKeysIn" : "object.keysIn",
    factory.createAssignment(object, node.expression),
  );
  const body = bodyWith(node, key);
  const isStillThere = factory.createBinaryExpression(
    mayJoinDigits(site) ? callOf("object.textKey", key) : key,
    ts.SyntaxKind.InKeyword,
    object,
  );
  const mayLoseKeys = !/string|typed/.test(kindOf(source.expression, site.checker));
  const isText = factory.createStrictEquality(
    factory.createTypeOfExpression(object),
    factory.createStringLiteral("string"),
  );
  const mayBeText = kindOf(source.expression, site.checker) === "unknown";
  const isDue = mayBeText ? factory.createLogicalOr(isText, isStillThere) : isStillThere;
  const turn = mayLoseKeys ? factory.createIfStatement(isDue, body) : body;
  return ts.setOriginalNode(factory.createForOfStatement(undefined, key, keys, turn), source);
});

const spreads = rule(ts.isSpreadElement, (source, node, { checker }) => {
  if (isInPattern(source) || kindOf(source.expression, checker) === "array") return undefined;
  const use = isIndexed(source.expression, checker) ? "iterate.copy" : "iterate.toArray";
  return factory.updateSpreadElement(node, callOf(use, node.expression));
});

const iteratorMakers = nodesThat(({ kind }) => kind === ts.SyntaxKind.AsteriskToken);

/** Whether the game has anything iterable that has no indexes. */
const hasIterables = (game: Game): boolean =>
  says(game, "Map", "Set", "Symbol", "entries", "keys", "values", "matchAll") ||
  iteratorMakers(game).some(({ parent }) => !ts.isBinaryExpression(parent));

type ListPattern = ts.ArrayBindingPattern | ts.ArrayLiteralExpression;

const isListPattern = (node: ts.Node): node is ListPattern =>
  ts.isArrayBindingPattern(node) || ts.isArrayLiteralExpression(node);

/** The type of what it takes apart. A pattern's own type is a tuple, unless it has one declared. */
function typeGivenTo(pattern: ListPattern, checker: ts.TypeChecker): ts.Type | undefined {
  const { parent } = pattern;
  if (ts.isArrayLiteralExpression(pattern))
    return isPattern(pattern) ? checker.getTypeOfAssignmentPattern(pattern) : undefined;
  const { initializer, type } = parent as ts.VariableDeclaration;
  const isUntyped =
    ts.isParameter(parent) && !type && !checker.getContextualType(parent.parent as ts.Expression);
  if (isUntyped) return checker.getAnyType();
  return checker.getTypeAtLocation(
    ts.isVariableDeclaration(parent) && initializer ? initializer : pattern,
  );
}

/** `[a, b]` becomes `{ items: [a, b] }`, wherever it stands. */
const patterns = rule(isListPattern, (source, node, site) => {
  const isRest = ts.isSpreadElement(source.parent);
  const type = !isRest && typeGivenTo(source, site.checker);
  if (!type) return undefined;
  const last = source.elements.at(-1);
  const hasRest =
    last && (ts.isSpreadElement(last) || (ts.isBindingElement(last) && last.dotDotDotToken));
  const willDo = kindsOfType(type, site.checker).every((kind) =>
    hasRest ? kind === "array" : kind !== "other" && (kind !== "unknown" || !hasIterables(site)),
  );
  // For the parameter `[,]` TypeScript would declare no name.
  const isBlank =
    last && ts.isArrayBindingPattern(node) && node.elements.every(ts.isOmittedExpression);
  const items = isBlank ? factory.createArrayBindingPattern([]) : node;
  if (willDo) return items !== node && items;
  const key = itemsKey(hasRest ? undefined : source.elements.length);
  return ts.isArrayBindingPattern(items)
    ? factory.createObjectBindingPattern([factory.createBindingElement(undefined, key, items)])
    : factory.createObjectLiteralExpression([factory.createPropertyAssignment(key, items)]);
});

/** Where a function in `for (let a = …, b = …; …)` uses `a`, TypeScript would lose `b`. */
const loopStarts = rule(ts.isVariableDeclarationList, (source, node, site) => {
  const isAtRisk =
    ts.isForStatement(source.parent) &&
    source.flags & ts.NodeFlags.BlockScoped &&
    source.declarations.every(({ name }) => ts.isIdentifier(name)) &&
    findWithin(source, ts.isFunctionLike).length;
  if (!isAtRisk) return undefined;
  const names = source.declarations.map(({ name }) => name as ts.Identifier);
  const body = factory.createBlock([
    factory.createVariableStatement(undefined, node),
    factory.createReturnStatement(factory.createArrayLiteralExpression(names)),
  ]);
  const values = site.temporary();
  const first = factory.createAssignment(values, inOwnScope(body));
  const declarations = names.map((name, at) =>
    factory.createVariableDeclaration(
      name,
      undefined,
      undefined,
      factory.createElementAccessExpression(at ? values : first, at),
    ),
  );
  return factory.createVariableDeclarationList(declarations, ts.NodeFlags.Let);
});

export const ITERATION_RULES: Rule[] = [forOf, forIn, spreads, patterns, loopStarts];
