// Which arrays may have holes. Espruino's `map`, `slice` and `unshift` are right for the others.
import ts from "#typescript";
import { type Game, mayHold, nodesThat } from "./facts.js";
import { globalNameOf, isAccess, kindOf } from "./kinds.js";
import { isAssignment, operatorOf } from "./library.js";

/** As in `Array(9).fill(0)` and `[...Array(9)]`. */
function isFilled({ parent }: ts.Node): boolean {
  if (!ts.isPropertyAccessExpression(parent)) return ts.isSpreadElement(parent);
  const isFill = parent.name.text === "fill" && ts.isCallExpression(parent.parent);
  return isFill
    ? (parent.parent as ts.CallExpression).arguments.length === 1
    : parent.name.text === "keys";
}

/** What is set with `=`, if this is the object in it. */
function storeInto(node: ts.Node): ts.BinaryExpression | undefined {
  const { parent } = node;
  if (!isAccess(parent) || parent.expression !== node) return undefined;
  const store = parent.parent;
  return isAssignment(store) &&
    store.left === parent &&
    /^(\+|\|\||\?\?)?=$/.test(operatorOf(store))
    ? store
    : undefined;
}

const mayBeList = (node: ts.Node, checker: ts.TypeChecker): boolean =>
  /array|unknown/.test(kindOf(node, checker));

/** Those whose last place may be a hole. */
const endingInHoles = nodesThat((node, { checker }) => {
  if (ts.isArrayLiteralExpression(node)) return node.elements.some(ts.isOmittedExpression);
  if (ts.isCallOrNewExpression(node) && globalNameOf(node.expression, checker) === "Array")
    return node.arguments?.length === 1 && !isFilled(node);
  const { parent } = node;
  if (!parent || !isAccess(parent) || parent.expression !== node) return false;
  const mayGrow = ts.isPropertyAccessExpression(parent)
    ? parent.name.text === "length" && (storeInto(node)?.right.getText() ?? "0") !== "0"
    : ts.isDeleteExpression(parent.parent);
  return mayGrow && mayBeList(node, checker);
});

/** Those that may be given an item beyond their end. */
const setByIndex = nodesThat(
  (node, { checker }) =>
    node.parent &&
    ts.isElementAccessExpression(node.parent) &&
    storeInto(node) &&
    mayBeList(node, checker),
);

export const mayEndInHole = (list: ts.Node, game: Game): boolean =>
  mayHold(list, endingInHoles(game), game);

export const mayHaveHoles = (list: ts.Node, game: Game): boolean =>
  mayEndInHole(list, game) || mayHold(list, setByIndex(game), game);
