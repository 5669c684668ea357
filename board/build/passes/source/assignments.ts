// The rules for setting an array's length or a typed array's item, and the taking apart of `x += y`.
import ts from "#typescript";
import { isClamped, kindOf, kindsOf } from "./kinds.js";
import { callOf, type Export, isAssignment, isUpdate, keyOf, operatorOf } from "./library.js";
import { bare, isAccess } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isInPattern } from "./uses.js";

const { factory, SyntaxKind } = ts;

const COMPOUND: Record<string, ts.BinaryOperator> = {
  "+=": SyntaxKind.PlusToken,
  "++": SyntaxKind.PlusToken,
  "-=": SyntaxKind.MinusToken,
  "--": SyntaxKind.MinusToken,
  "*=": SyntaxKind.AsteriskToken,
  "**=": SyntaxKind.AsteriskAsteriskToken,
  "/=": SyntaxKind.SlashToken,
  "%=": SyntaxKind.PercentToken,
  "&=": SyntaxKind.AmpersandToken,
  "|=": SyntaxKind.BarToken,
  "^=": SyntaxKind.CaretToken,
  "<<=": SyntaxKind.LessThanLessThanToken,
  ">>=": SyntaxKind.GreaterThanGreaterThanToken,
  ">>>=": SyntaxKind.GreaterThanGreaterThanGreaterThanToken,
};

const LOGICAL: Record<string, ts.BinaryOperator> = {
  "||=": SyntaxKind.BarBarToken,
  "&&=": SyntaxKind.AmpersandAmpersandToken,
  "??=": SyntaxKind.QuestionQuestionToken,
};

/** Any of `x = y`, `x += y` and `x++`. */
interface Change {
  target: ts.Node;
  /** The new value, from the old. */
  valueFrom(old: ts.Expression): ts.Expression;
  needsOld: boolean;
}

export function changeIn(node: ts.Node): Change | undefined {
  if (!isAssignment(node) && !isUpdate(node)) return undefined;
  // In a pattern, `x = y` gives a default.
  if (node.parent && isInPattern(node)) return undefined;
  const [target, token, operand] = isUpdate(node)
    ? [node.operand, node.operator, factory.createNumericLiteral(1)]
    : [node.left, node.operatorToken.kind, node.right];
  if (token === SyntaxKind.EqualsToken)
    return { target: bare(target), valueFrom: () => operand, needsOld: false };
  const operator = COMPOUND[ts.tokenToString(token)!];
  const valueFrom = (old: ts.Expression): ts.Expression =>
    factory.createBinaryExpression(old, operator, operand);
  return operator && { target: bare(target), valueFrom, needsOld: true };
}

/** An expression to work out first, and one that has the same value afterwards. */
function held(
  value: ts.Expression,
  { needsOld }: Change,
  site: Site,
): [ts.Expression, ts.Expression] {
  if (!needsOld) return [value, value];
  const name = site.temporary();
  return [factory.createAssignment(name, value), name];
}

export type Edit = (value: ts.Expression) => ts.Expression;

/** `x += y` or `x++` as `x = …`. What leads to `x` is worked out once. */
export function spelledOut(node: ts.Node, site: Site, valueFrom: Edit): ts.BinaryExpression {
  const change = changeIn(node)!;
  const target = change.target as ts.Expression;
  if (!isAccess(target)) return factory.createAssignment(target, valueFrom(target));
  const [firstOwner, owner] = held(target.expression, change, site);
  const key = ts.isPropertyAccessExpression(target)
    ? factory.createStringLiteral(target.name.text)
    : target.argumentExpression;
  const [firstKey, laterKey] = ts.isStringLiteral(key) ? [key, key] : held(key, change, site);
  return factory.createAssignment(
    factory.createElementAccessExpression(firstOwner, firstKey),
    valueFrom(factory.createElementAccessExpression(owner, laterKey)),
  );
}

/** `object[key] ??= value` and its like, with another way to read the field or to set it. */
export function spelledOutLogic(
  node: ts.BinaryExpression,
  site: Site,
  { read, store }: Partial<Record<"read" | "store", Export>>,
): ts.Expression {
  const target = bare(node.left) as ts.AccessExpression;
  const [object, key] = [site.temporary(), site.temporary()];
  const first = [
    factory.createAssignment(object, target.expression),
    factory.createAssignment(key, keyOf(target)),
  ] as const;
  return factory.createBinaryExpression(
    read ? callOf(read, ...first) : factory.createElementAccessExpression(...first),
    LOGICAL[operatorOf(node)],
    store
      ? callOf(store, object, key, node.right)
      : factory.createAssignment(factory.createElementAccessExpression(object, key), node.right),
  );
}

/** Whether it is `||=`, `&&=` or `??=` on a field or an item. */
export const isLogicOnField = (node: ts.BinaryExpression): boolean =>
  Object.hasOwn(LOGICAL, operatorOf(node)) && isAccess(bare(node.left));

function mayBeLength(target: ts.Node, checker: ts.TypeChecker): boolean {
  const key = isAccess(target) && keyOf(target);
  if (!key || !ts.isStringLiteralLike(key) || key.text !== "length") return false;
  return kindsOf(target.expression, checker).some((kind) => /array|unknown/.test(kind));
}

const lengths: Rule = (source, node, site) => {
  const target = changeIn(source)?.target;
  if (!target || !mayBeLength(target, site.checker)) return undefined;
  const change = changeIn(node)!;
  const [first, list] = held((change.target as ts.AccessExpression).expression, change, site);
  const read = factory.createPropertyAccessExpression(list, "length");
  if (!ts.isPostfixUnaryExpression(source))
    return callOf("array.setLength", first, change.valueFrom(read));
  const old = site.temporary();
  return factory.createComma(
    callOf("array.setLength", first, change.valueFrom(factory.createAssignment(old, read))),
    old,
  );
};

export function isValueUsed(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isValueUsed(parent);
  if (ts.isBinaryExpression(parent) && parent.operatorToken.kind === SyntaxKind.CommaToken)
    return parent.right === node && isValueUsed(parent);
  if (ts.isForStatement(parent)) return parent.condition === node;
  return !ts.isExpressionStatement(parent);
}

/** Espruino gives what the typed array has stored, and JavaScript what it was given. */
const storedItems: Rule = (source, node, site) => {
  const item = site.isGuarded && !ts.isPostfixUnaryExpression(source) && changeIn(source)?.target;
  if (!item || !ts.isElementAccessExpression(item) || !isValueUsed(source)) return undefined;
  if (!kindsOf(item.expression, site.checker).includes("typed")) return undefined;
  const change = changeIn(node)!;
  const target = change.target as ts.ElementAccessExpression;
  const [firstList, list] = held(target.expression, change, site);
  const [firstAt, at] = held(target.argumentExpression, change, site);
  const value = change.valueFrom(factory.createElementAccessExpression(list, at));
  const use = isClamped(item.expression, site.checker) ? "typed.storeClamped" : "typed.store";
  return callOf(use, firstList, firstAt, value);
};

/** The same two, for `||=`, `&&=` and `??=`. */
const defaults = rule(ts.isBinaryExpression, (source, node, site) => {
  if (!isLogicOnField(source) || !isLogicOnField(node)) return undefined;
  const { checker } = site;
  const target = bare(source.left) as ts.AccessExpression;
  if (mayBeLength(target, checker))
    return spelledOutLogic(node, site, { store: "array.storeLength" });
  if (!site.isGuarded || kindOf(target.expression, checker) !== "typed") return undefined;
  if (isClamped(target.expression, checker))
    return spelledOutLogic(node, site, { store: "typed.storeClamped" });
  return isValueUsed(source) && spelledOutLogic(node, site, { store: "typed.store" });
});

export const ASSIGNMENT_RULES: Rule[] = [lengths, storedItems, defaults];
