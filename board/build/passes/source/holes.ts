// Which arrays may have holes. Espruino's `map`, `slice` and `unshift` are right for the others.
import ts from "#typescript";
import { fact, type Game, mayHold, nodesThat } from "./facts.js";
import { kindOf } from "./kinds.js";
import { isAssignment, isUpdate, operatorOf } from "./library.js";
import { globalNameOf, isAccess } from "./names.js";
import { isSet, userOf } from "./uses.js";

/** As in `Array(9).fill(0)` and `[...Array(9)]`. */
function isFilled({ parent }: ts.Node): boolean {
  if (!ts.isPropertyAccessExpression(parent)) return ts.isSpreadElement(parent);
  const isFill = parent.name.text === "fill" && ts.isCallExpression(parent.parent);
  return isFill
    ? (parent.parent as ts.CallExpression).arguments.length === 1
    : parent.name.text === "keys";
}

/** Whether `list.length` may be made greater here. */
function mayGrow(length: ts.Node): boolean {
  if (!isSet(length)) return false;
  const user = userOf(length);
  if (isUpdate(user)) return user.operator === ts.SyntaxKind.PlusPlusToken;
  return !isAssignment(user) || (operatorOf(user) !== "-=" && user.right.getText() !== "0");
}

/** A swap or a count is taken to be of items that are there. */
function mayAdd(item: ts.Node): boolean {
  const user = userOf(item);
  return isSet(item) && isAssignment(user) && /^([+|^]|\|\||\?\?)?=$/.test(operatorOf(user));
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
  const makesHole = ts.isPropertyAccessExpression(parent)
    ? parent.name.text === "length" && mayGrow(parent)
    : ts.isDeleteExpression(parent.parent);
  return makesHole && mayBeList(node, checker);
});

/** The objects whose fields or items the game uses in such a way. */
const ownersOf = (
  isSuch: (access: ts.AccessExpression, game: Game) => boolean,
): ((game: Game) => ts.Node[]) =>
  nodesThat((node, game) => {
    const { parent } = node;
    return parent && isAccess(parent) && parent.expression === node && isSuch(parent, game);
  });

/** Those that may be given an item beyond their end. */
const setByIndex = ownersOf(
  (item, { checker }) =>
    ts.isElementAccessExpression(item) && mayAdd(item) && mayBeList(item.expression, checker),
);

const mapsOf = nodesThat(
  (node) => ts.isCallExpression(node) && /\.map$/.test(node.expression.getText()),
);

/** `map` keeps the holes, in an array of another type. */
const withMapped = (makers: (game: Game) => ts.Node[]): ((game: Game) => ts.Node[]) =>
  fact((game) => {
    /** It grows as it is read. */
    const lists = new Set(makers(game));
    for (const list of lists)
      for (const call of mapsOf(game) as ts.CallExpression[]) {
        const { expression: mapped } = call.expression as ts.PropertyAccessExpression;
        if (!lists.has(call) && mayHold(mapped, [list], game)) lists.add(call);
      }
    return [...lists];
  });

const [withHoleAtEnd, withHoleWithin] = [endingInHoles, setByIndex].map(withMapped);

/** The lists whose last item may be taken away, or moved. */
const shortenedOf = ownersOf(
  (field) =>
    ts.isPropertyAccessExpression(field) &&
    (/^(pop|splice|reverse|sort|slice)$/.test(field.name.text) ||
      (field.name.text === "length" && isSet(field))),
);

export const mayEndInHole = (list: ts.Node, game: Game): boolean =>
  mayHold(list, withHoleAtEnd(game), game) ||
  (mayHold(list, withHoleWithin(game), game) && mayHold(list, shortenedOf(game), game));

export const mayHaveHoles = (list: ts.Node, game: Game): boolean =>
  mayEndInHole(list, game) || mayHold(list, withHoleWithin(game), game);
