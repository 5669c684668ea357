// The guards for numbers that are too large for Espruino's integers, or for a clamped array.
import ts from "#typescript";
import { type Edit, isValueUsed } from "./assignments.js";
import { literalsOf } from "./constants.js";
import { isClamped, kindOf, wholeBitsOf } from "./kinds.js";
import { callOf, isAssignment, operatorOf } from "./library.js";
import { bare, globalNameOf } from "./names.js";
import type { OperandGuard } from "./operands.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isWithin } from "./whole-numbers.js";

const { factory, SyntaxKind } = ts;

/** Espruino has the low bits only of a number below this. */
const HUGE = 2 ** 63;

const lowBits: Edit = (value) => factory.createModulo(value, factory.createNumericLiteral(2 ** 32));

const withoutSign: Edit = (value) =>
  factory.createCallExpression(
    factory.createPropertyAccessExpression(factory.createIdentifier("Math"), "abs"),
    undefined,
    [value],
  );

/** A power, or a hash's product. `@unchecked` keeps the guard for these. */
function isPlainlyHuge(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  if (ts.isCallExpression(node)) return globalNameOf(node.expression, checker) === "Math.pow";
  if (!ts.isBinaryExpression(node) || !/^[-+*]+$/.test(operatorOf(node))) return false;
  const isLargeFactor = (side: ts.Node): boolean =>
    operatorOf(node) === "*" &&
    (literalsOf(side, checker) ?? []).some((value) => Math.abs(value) >= 2 ** 31);
  return (
    operatorOf(node) === "**" ||
    [node.left, node.right].some((side) => isLargeFactor(side) || isPlainlyHuge(side, checker))
  );
}

const mayBeHuge = (node: ts.Node, { checker, isGuarded, flow }: Site): boolean =>
  isGuarded ? flow().sizeOf(node) >= HUGE : isPlainlyHuge(node, checker);

const bitsOf = (source: ts.Node, site: Site): Edit | undefined =>
  mayBeHuge(source, site) ? lowBits : undefined;

export const isPrintedRight = (node: ts.Node, { checker, flow }: Site): boolean =>
  isWithin("whole", node, checker) && flow().sizeOf(node) <= Number.MAX_SAFE_INTEGER;

/** Whether it may be Infinity, or pass this size. */
export const mayPass = (size: number, node: ts.Node, { flow }: Site): boolean =>
  flow().sizeOf(node) >= size || flow().mayBe("infinite", node);

export const hugeBits: OperandGuard = (source, site) =>
  /^([&|^]|<<|>>>?)=?$/.test(operatorOf(source)) && {
    left: bitsOf(source.left, site),
    right: bitsOf(source.right, site),
  };

const inverted = rule(
  ts.isPrefixUnaryExpression,
  (source, node, site) =>
    source.operator === SyntaxKind.TildeToken &&
    mayBeHuge(source.operand, site) &&
    factory.createBitwiseNot(lowBits(node.operand)),
);

/** Espruino makes 0 of `x % -Infinity`. The divisor's sign never matters. */
export const infiniteDivisors: OperandGuard = (source, site) =>
  site.isGuarded &&
  /^%=?$/.test(operatorOf(source)) &&
  mayPass(Infinity, source.right, site) &&
  site.flow().mayBe("negative", source.right) && { right: withoutSign };

export const typedStores: OperandGuard = (source, site) => {
  const item = bare(source.left);
  const isStore = isAssignment(source) && ts.isElementAccessExpression(item);
  if (!site.isGuarded || !isStore || isValueUsed(source)) return false;
  if (isClamped(item.expression, site.checker))
    return { stored: (value) => callOf("typed.clamped", value) };
  return wholeBitsOf(item.expression, site.checker) > 0 && { stored: bitsOf(source, site) };
};

/** The built-ins that take their arguments' low bits. */
const calls = rule(ts.isCallOrNewExpression, (source, node, site) => {
  if (!site.isGuarded || !source.arguments) return undefined;
  const callee = source.expression;
  const method = ts.isPropertyAccessExpression(callee) ? callee : undefined;
  const list = method?.name.text === "set" ? method.expression : source;
  const fills =
    wholeBitsOf(list, site.checker) &&
    (method ? /^(fill|from|map|of|set)$/.test(method.name.text) : ts.isNewExpression(source));
  if (!fills && !/^Math\.(imul|clz32)$/.test(globalNameOf(callee, site.checker) ?? ""))
    return undefined;

  const args = node.arguments!.map((value, at) => {
    const given = source.arguments![at];
    const isPosition = at > 0 && /^(fill|set)$/.test(method?.name.text ?? "");
    if (isPosition || ts.isSpreadElement(given)) return value;
    const isLength = !method && kindOf(given, site.checker) === "number";
    if (isLength) return value;
    if (fills && isClamped(list, site.checker)) return callOf("typed.clamped", value);
    if (!fills || kindOf(given, site.checker) === "number")
      return bitsOf(given, site)?.(value) ?? value;
    const mayHoldHuge = ts.isArrayLiteralExpression(given)
      ? given.elements.some((item) => mayBeHuge(item, site))
      : !wholeBitsOf(given, site.checker) && site.flow().sizeOf() >= HUGE;
    return mayHoldHuge ? callOf("typed.withLowBits", value) : value;
  });
  return ts.isNewExpression(node)
    ? factory.updateNewExpression(node, node.expression, undefined, args)
    : factory.updateCallExpression(node, node.expression, undefined, args);
});

export const LARGE_NUMBER_GUARDS: Rule[] = [inverted, calls];
