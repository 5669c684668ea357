// The rules for a global as a value, such as `Math` or `Object` when it is handed around.
import ts from "#typescript";
import { replacementOf, rightValueOf } from "./global-catalogue.js";
import { type Game, nodesThat, wordsOf } from "./facts.js";
import { callOf, type Export, isAssignment, keyOf, nameOf, tableOf } from "./library.js";
import { bare, declarationOf, globalNameOf, isAccess, isBuiltIn } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { userOf } from "./uses.js";

const { factory } = ts;

/** They are only the owners of their members, so another object can stand in. */
const NAMESPACES = /^(Math|JSON|Reflect)$/;
const CONSTRUCTORS = /^(Object|Number|String|Symbol|\w*Array(Buffer)?)$/;

/** As functions, and not as the owners of members. */
export const CONVERSIONS: Record<string, Export> = {
  Number: "number.toNumber",
  String: "number.text",
};

/** The keys that a pattern takes from an object, if each is a plain name. */
export function keysIn(pattern: ts.BindingName): string[] | undefined {
  if (!ts.isObjectBindingPattern(pattern)) return undefined;
  const keys = pattern.elements.map((one) => !one.dotDotDotToken && (one.propertyName ?? one.name));
  return keys.every((key) => key && ts.isIdentifier(key))
    ? keys.map((key) => (key as ts.Identifier).text)
    : undefined;
}

/** The name of the global that it hands to the game's own code, to be used under another name. */
function handedOn(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  if (!ts.isIdentifier(node)) return undefined;
  const user = userOf(node);
  const isUsedHere =
    ts.isTypeOfExpression(user) ||
    ts.isExpressionWithTypeArguments(user) ||
    (user as ts.NamedDeclaration).name === node ||
    (ts.isBinaryExpression(user) && /^(instanceof|[!=]==?)$/.test(user.operatorToken.getText())) ||
    ((isAccess(user) || ts.isCallOrNewExpression(user)) && bare(user.expression) === node) ||
    (ts.isVariableDeclaration(user) && keysIn(user.name) !== undefined);
  if (isUsedHere && !ts.isShorthandPropertyAssignment(user)) return undefined;
  const isKnown = NAMESPACES.test(node.text) || CONSTRUCTORS.test(node.text);
  const isCallback =
    isKnown && ts.isCallExpression(user) && isBuiltIn(declarationOf(user.expression, checker));
  if (!isKnown || (isCallback && !NAMESPACES.test(node.text))) return undefined;
  return globalNameOf(node, checker);
}

export const lentConstructors: (game: Game) => ts.Node[] = nodesThat((node, { checker }) =>
  CONSTRUCTORS.test(handedOn(node, checker) ?? ""),
);

/** Those of a global's members that the game mentions. */
function membersOf(global: ts.Node, site: Site): ts.Expression {
  const owner = globalNameOf(global, site.checker)!;
  const names = site.checker
    .getTypeAtLocation(global)
    .getProperties()
    .flatMap(({ name }) => (wordsOf(site).has(name) ? name : []));
  return tableOf(names.map((name) => [name, rightValueOf(`${owner}.${name}`)]));
}

const standInFor = (global: ts.Node, site: Site): ts.Expression =>
  callOf(
    "members.namespace",
    factory.createStringLiteral(global.getText()),
    membersOf(global, site),
  );

/** What a global is, where the game takes its value. */
function valueOf(source: ts.Identifier, site: Site): ts.Expression | undefined {
  const { parent, text } = source;
  const isGiven = ts.isCallExpression(parent) && parent.expression !== source;
  const converts = isGiven && Object.hasOwn(CONVERSIONS, text);
  const mend = converts ? nameOf(CONVERSIONS[text]) : replacementOf(text);
  const name = handedOn(source, site.checker);
  if (!name) return mend && globalNameOf(source, site.checker) ? mend : undefined;
  return NAMESPACES.test(name)
    ? standInFor(source, site)
    : callOf("members.lend", mend ?? factory.createIdentifier(name), membersOf(source, site));
}

const globals = rule(
  ts.isIdentifier,
  (source, _, site) =>
    (source.parent as ts.NamedDeclaration).name !== source && valueOf(source, site),
);

const shorthands = rule(ts.isShorthandPropertyAssignment, ({ name }, _, site) => {
  const value = valueOf(name, site);
  return value && factory.createPropertyAssignment(name.text, value);
});

const namespaceTypes = rule(
  ts.isTypeOfExpression,
  ({ expression }, _, { checker }) =>
    NAMESPACES.test(globalNameOf(expression, checker) ?? "") &&
    factory.createStringLiteral("object"),
);

const settingsOf = nodesThat(
  (node, { checker }) => isAssignment(node) && globalNameOf(node.left, checker),
);

const namespacesHandedOn = nodesThat((node, { checker }) =>
  NAMESPACES.test(handedOn(node, checker) ?? ""),
);

/** Whether the game sets this member, as a polyfill does, and Espruino's own global cannot have it. */
function isChanged(name: string, game: Game): boolean {
  const [owner, , deeper] = name.split(".");
  const isSet = settingsOf(game).some(
    (one) => globalNameOf((one as ts.BinaryExpression).left, game.checker) === name,
  );
  const hasStandIn = namespacesHandedOn(game).some((one) => one.getText() === owner);
  return isSet && !deeper && (hasStandIn || replacementOf(name) !== undefined);
}

const ofGlobals = rule(isAccess, (source, node, site) => {
  const name = globalNameOf(source, site.checker);
  if (name && isChanged(name, site))
    return factory.createElementAccessExpression(
      standInFor(bare(source.expression), site),
      keyOf(node),
    );
  if (name) return replacementOf(name);
  const isComputed =
    ts.isElementAccessExpression(source) &&
    /^\w+$/.test(globalNameOf(source.expression, site.checker) ?? "");
  return (
    isComputed &&
    factory.createElementAccessExpression(membersOf(bare(source.expression), site), keyOf(node))
  );
});

/** `const { floor, sqrt } = Math`. */
const takenApart = rule(ts.isVariableDeclaration, ({ name, initializer }, node, { checker }) => {
  const keys = keysIn(name);
  const owner = keys && initializer && globalNameOf(initializer, checker);
  if (!owner || owner.includes(".")) return undefined;
  const value = tableOf(keys.map((key) => [key, rightValueOf(`${owner}.${key}`)]));
  return factory.updateVariableDeclaration(node, node.name, undefined, undefined, value);
});

export const GLOBAL_RULES: Rule[] = [ofGlobals, globals, shorthands, namespaceTypes, takenApart];
