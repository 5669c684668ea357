// Espruino's integers have no -0, and its floats have. So where the sign of a zero could show, as in
// `Math.atan2(-dy, dx)`, the sum is done in floats. A division makes one.
import ts from "#typescript";
import { callOf } from "./library.js";
import { globalNameOf } from "./names.js";
import type { OperandGuard } from "./operands.js";
import { type Rule, rule } from "./rule.js";

const { factory } = ts;

const ONE = (): ts.Expression => factory.createNumericLiteral(1);
const asFloat = (value: ts.Expression): ts.Expression => factory.createDivide(value, ONE());

/** Both sides are divided, since the minifier may work out either. */
export const signedOperands: OperandGuard = (source, { isGuarded, flow }) =>
  isGuarded && flow().mayMakeMinusZero(source) && { left: asFloat, right: asFloat };

const negations = rule(
  ts.isPrefixUnaryExpression,
  (source, node, { isGuarded, flow }) =>
    isGuarded &&
    flow().mayMakeMinusZero(source) &&
    factory.createDivide(node.operand, factory.createPrefixMinus(ONE())),
);

const calls = rule(ts.isCallExpression, (source, node, { checker, isGuarded, flow }) => {
  if (!isGuarded || !flow().showsSign(source)) return undefined;
  const name = globalNameOf(source.expression, checker) ?? "";
  const mayChoose =
    /^Math\.(max|min)$/.test(name) && source.arguments.some((arg) => flow().mayBe("negative", arg));
  const list = factory.createArrayLiteralExpression(node.arguments);
  return mayChoose && callOf(name === "Math.max" ? "zeros.greatest" : "zeros.least", list);
});

export const ZERO_RULES: Rule[] = [negations, calls];
