// Takes the `?.` out of a chain, so that the rules meet only plain accesses and calls. The tests
// that they stood for go before the whole chain.
import ts from "#typescript";
import { nodesThat } from "./facts.js";
import { mayBeBuiltInKey } from "./keys.js";
import { callOf, keyOf } from "./library.js";
import { bare, isAccess } from "./names.js";
import { PRIVATE } from "./operators.js";
import type { Rule, Site } from "./rule.js";
import { callerOf, userOf } from "./uses.js";

const { factory } = ts;

/** For the end of each chain, the values that must not be missing, in order. */
const demands = new WeakMap<ts.Node, Held[]>();

/** An expression to work out first, and one that has the same value afterwards. */
type Held = [first: ts.Expression, later: ts.Expression];

function held(value: ts.Expression, site: Site): Held {
  const { ThisKeyword, SuperKeyword } = ts.SyntaxKind;
  const isSimple = ts.isIdentifier(value) || [ThisKeyword, SuperKeyword].includes(value.kind);
  const name = isSimple ? value : site.temporary();
  return [isSimple ? value : factory.createAssignment(name, value), name];
}

const gettersOf = nodesThat(ts.isGetAccessor);

/** A method is called on its object. */
function heldCallee(source: ts.Node, given: ts.Expression, site: Site): Held {
  const callee = bare(given);
  if (!isAccess(callee)) return held(given, site);
  // A getter must run only once.
  const name = ts.isPropertyAccessExpression(callee) && callee.name.text.replace(PRIVATE, "#");
  const mayRun = gettersOf(site).some(
    (getter) => !name || (getter as ts.GetAccessorDeclaration).name.getText() === name,
  );
  if (mayRun && callee.expression.kind !== ts.SyntaxKind.SuperKeyword)
    return held(callOf("classes.boundMember", callee.expression, keyOf(callee)), site);
  const objects = held(callee.expression, site);
  const keys = ts.isElementAccessExpression(callee) && held(callee.argumentExpression, site);
  const accessOf = (at: 0 | 1): ts.Expression =>
    keys
      ? factory.createElementAccessExpression(objects[at], keys[at])
      : factory.createPropertyAccessExpression(
          objects[at],
          (callee as ts.PropertyAccessExpression).name,
        );
  const mayBeEspruinos =
    keys &&
    ts.isElementAccessExpression(source) &&
    mayBeBuiltInKey(source.argumentExpression, site);
  return [mayBeEspruinos ? callOf("object.field", objects[0], keys[0]) : accessOf(0), accessOf(1)];
}

function endOf(link: ts.Node): ts.Node {
  const { parent } = link;
  if (ts.isOptionalChain(parent) && parent.expression === link) return endOf(parent);
  return callerOf(link) ?? (ts.isDeleteExpression(userOf(link)) ? userOf(link) : link);
}

/** It comes before all other rules. */
export const openChain: Rule = (source, node, site) => {
  if (!ts.isOptionalChain(source) || !ts.isOptionalChain(node)) return undefined;
  if (ts.isNonNullExpression(node)) return node.expression;
  let owner: ts.Expression = node.expression;
  if (node.questionDotToken) {
    const value = ts.isCallExpression(node)
      ? heldCallee(bare(source.expression), owner, site)
      : held(owner, site);
    demands.set(endOf(source), [...(demands.get(endOf(source)) ?? []), value]);
    owner = value[1];
  }
  if (ts.isCallExpression(node))
    return factory.createCallExpression(owner, undefined, node.arguments);
  return ts.isPropertyAccessExpression(node)
    ? factory.createPropertyAccessExpression(owner, node.name)
    : factory.createElementAccessExpression(owner, node.argumentExpression);
};

/** It comes after them. */
export const closeChain: Rule = (source, node) => {
  const tests = demands
    .get(source)
    ?.map(([first]) => factory.createEquality(first, factory.createNull()));
  if (!tests) return undefined;
  demands.delete(source);
  const otherwise = ts.isDeleteExpression(source) ? factory.createTrue() : factory.createVoidZero();
  const isMissing = tests.reduce(factory.createLogicalOr);
  return factory.createParenthesizedExpression(
    factory.createConditionalExpression(
      isMissing,
      undefined,
      otherwise,
      undefined,
      node as ts.Expression,
    ),
  );
};
