// The guards for a change to what may be frozen, sealed or read-only.
import ts from "#typescript";
import { assignmentsOf, callsOf, fact, type Game, mayHold, nodesThat, says } from "./facts.js";
import { callOf, nameOf } from "./library.js";
import { bare, declarationOf, globalNameOf, isAccess, isBuiltIn } from "./names.js";
import { type Rule, rule } from "./rule.js";
import { callerOf, isOnlyRead, userOf } from "./uses.js";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

const CHANGERS = /^(copyWithin|fill|pop|push|reverse|shift|sort|splice|unshift)$/;

const lockingsOf = callsOf(
  /^(Object|Reflect)\.(freeze|seal|preventExtensions|definePropert(y|ies))$|^Object\.create$/,
);

/** The variable of `const TABLE = Object.freeze({ … })`, if the game only looks into it. */
function keeperOf(call: ts.CallExpression, { files, checker }: Game): ts.Node | undefined {
  const { parent } = call;
  const [first] = call.arguments;
  const isNew =
    first &&
    (ts.isObjectLiteralExpression(bare(first)) || ts.isArrayLiteralExpression(bare(first)));
  if (!isNew || !ts.isVariableDeclaration(parent) || !ts.isIdentifier(parent.name))
    return undefined;
  const hasMethods = checker
    .getTypeAtLocation(first)
    .getProperties()
    .some(
      ({ valueDeclaration: member }) =>
        !isBuiltIn(member) && /\bthis\b/.test(member?.getText() ?? ""),
    );
  const looksInto = (mention: ts.Node): boolean => {
    const user = userOf(mention);
    return (
      user === parent ||
      isAccess(user) ||
      ts.isSpreadElement(user) ||
      ts.isForOfStatement(user) ||
      (ts.isImportSpecifier(user) && !user.propertyName)
    );
  };
  const isKept = files.every((file) => mentionsIn(file, parent.name.getText()).every(looksInto));
  return isKept && !hasMethods ? parent : undefined;
}

const keepersIn = fact((game) =>
  (lockingsOf(game) as ts.CallExpression[]).flatMap((call) => keeperOf(call, game) ?? []),
);

/** What else is locked. A list that is frozen as it is made has only its read-only type. */
const lockedIn = fact((game) =>
  (lockingsOf(game) as ts.CallExpression[]).flatMap((call): ts.Node[] => {
    if (keepersIn(game).includes(call.parent)) return [];
    const [first, second] = call.arguments;
    if (globalNameOf(call.expression, game.checker) === "Object.create")
      return second ? [call] : [];
    const isLiteral = !first || ts.isArrayLiteralExpression(bare(first));
    const cast = ts.isAssertionExpression(call.parent) ? [call.parent] : [];
    return [call, ...cast, ...(isLiteral ? [] : [first])];
  }),
);

type Check = "toSet" | "toDelete" | "toCall";

function checkFor(access: ts.Node): Check | undefined {
  if (!isAccess(access)) return undefined;
  if (ts.isPropertyAccessExpression(access) && ts.isPrivateIdentifier(access.name))
    return undefined;
  if (ts.isDeleteExpression(userOf(access))) return "toDelete";
  if (!callerOf(access)) return isOnlyRead(access) ? undefined : "toSet";
  return ts.isPropertyAccessExpression(access) && CHANGERS.test(access.name.text)
    ? "toCall"
    : undefined;
}

const changesOf = nodesThat(checkFor);

const mayBeLocked = (node: ts.Node, game: Game): boolean =>
  keepersIn(game).some((keeper) => keeper === declarationOf(bare(node), game.checker)) ||
  mayHold(node, lockedIn(game), game);

/** It comes after the other rules for what is changed. */
export const lockedChanges: Rule = rule(isAccess, (source, node, site) => {
  const check = site.isGuarded && checkFor(source);
  if (!check || !mayBeLocked(source.expression, site)) return undefined;
  const checked = (key: ts.Expression): ts.Expression =>
    callOf(`locks.${check}`, node.expression, key);
  if (ts.isPropertyAccessExpression(node)) {
    const object = checked(factory.createStringLiteral(node.name.text));
    return factory.updatePropertyAccessExpression(node, object, node.name);
  }
  const key = site.temporary();
  const object = checked(factory.createAssignment(key, node.argumentExpression));
  return factory.updateElementAccessExpression(node, object, key);
});

const isLockedAssign = (call: ts.Node, game: Game): boolean =>
  assignmentsOf(game).includes(call) &&
  (call as ts.CallExpression).arguments
    .slice(0, 1)
    .some((target) => !ts.isObjectLiteralExpression(target) && mayBeLocked(target, game));

const ASKERS = [
  "isFrozen",
  "isSealed",
  "isExtensible",
  "Reflect",
  "getOwnPropertyDescriptor",
  "getOwnPropertyDescriptors",
  "defineProperty",
];

const notices = fact(
  (game) =>
    says(game, ...ASKERS) ||
    assignmentsOf(game).some((call) => isLockedAssign(call, game)) ||
    changesOf(game).some((access) => mayBeLocked((access as ts.AccessExpression).expression, game)),
);

const members = rule(isAccess, (source, _, site) => {
  const name = globalNameOf(source, site.checker) ?? "";
  if (name === "Object.assign")
    return site.isGuarded && isLockedAssign(source.parent, site) && nameOf("locks.assign");
  // Most games freeze a table and never try to change it.
  const isIdle = /^Object\.(freeze|seal|preventExtensions)$/.test(name) && !notices(site);
  return isIdle && nameOf("object.same");
});

export const LOCK_RULES: Rule[] = [members];
