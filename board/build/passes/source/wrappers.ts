// The rules for `new Number`, `new String`, `new Boolean` and `Object(1)`.
import ts from "#typescript";
import { type Game, mayHold, nodesThat } from "./facts.js";
import { WRAPPER } from "./kinds.js";
import { callOf, type Export, operatorOf } from "./library.js";
import { globalNameOf } from "./names.js";
import { type Rule, rule } from "./rule.js";

function makerOf(node: ts.Node, checker: ts.TypeChecker): Export | undefined {
  const name = (ts.isCallOrNewExpression(node) && globalNameOf(node.expression, checker)) || "";
  if (name === "Object")
    return (node as ts.NewExpression).arguments?.length ? "wrappers.wrap" : undefined;
  return ts.isNewExpression(node) && WRAPPER.test(name) ? `wrappers.of${name}` : undefined;
}

export const wrappersOf: (game: Game) => ts.Node[] = nodesThat((node, { checker }) =>
  makerOf(node, checker),
);

const made = rule(ts.isCallOrNewExpression, (source, node, { checker }) => {
  const maker = makerOf(source, checker);
  return maker && callOf(maker, ...(node.arguments ?? []));
});

const instances = rule(
  ts.isBinaryExpression,
  (source, node, { checker }) =>
    operatorOf(source) === "instanceof" &&
    WRAPPER.test(globalNameOf(source.right, checker) ?? "") &&
    callOf("wrappers.isWrapped", node.left, node.right),
);

/** It comes after the rules for what a method of strings or numbers is called on. */
export const unwrapped: Rule = (source, node, site) => {
  const { parent } = source;
  const isOwner = ts.isPropertyAccessExpression(parent) && parent.expression === source;
  if (!isOwner || !ts.isCallExpression(parent.parent)) return undefined;
  const isOfPlain = [String, Number].some((Kind) =>
    Object.hasOwn(Kind.prototype, parent.name.text),
  );
  return isOfPlain && mayHold(source, wrappersOf(site), site)
    ? callOf("wrappers.unwrap", node as ts.Expression)
    : undefined;
};

export const WRAPPER_RULES: Rule[] = [made, instances];
