// The rules for a built-in that is not plainly named and called: `list[verb](…)`, `list.at?.(…)`,
// `Array.prototype.join.call(…)`, or `Math` and `Object` when they are handed around.
import ts from "#typescript";
import { kindsWithMend, mendOf, replacementOf, rightValueOf } from "./catalogue.js";
import { mayHold, nodesThat, stringsOf, wordsOf } from "./facts.js";
import {
  bare,
  choicesOf,
  declarationOf,
  globalNameOf,
  isAccess,
  isBuiltIn,
  kindOf,
} from "./kinds.js";
import { callOf, type Export, isAssignment, methodCall, nameOf, tableOf } from "./library.js";
import { type Rule, rule, type Site } from "./rule.js";
import { callerOf, isOnlyRead, userOf } from "./uses.js";

const { factory } = ts;

/** They are only the owners of their members, so another object can stand in. */
const NAMESPACES = /^(Math|JSON|Reflect)$/;
const CONSTRUCTORS = /^(Object|Number|String|Symbol|\w*Array(Buffer)?)$/;

/** As functions, and not as the owners of members. */
export const CONVERSIONS: Record<string, Export> = {
  Number: "number.toNumber",
  String: "number.text",
};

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
    (ts.isVariableDeclaration(user) && ts.isObjectBindingPattern(user.name));
  if (isUsedHere && !ts.isShorthandPropertyAssignment(user)) return undefined;
  const isKnown = NAMESPACES.test(node.text) || CONSTRUCTORS.test(node.text);
  const isCallback =
    isKnown && ts.isCallExpression(user) && isBuiltIn(declarationOf(user.expression, checker));
  if (!isKnown || (isCallback && !NAMESPACES.test(node.text))) return undefined;
  return globalNameOf(node, checker);
}

const lentConstructors = nodesThat((node, { checker }) =>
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

/** What a global is, where the game takes its value. */
function valueOf(source: ts.Identifier, site: Site): ts.Expression | undefined {
  const { parent, text } = source;
  const isGiven = ts.isCallExpression(parent) && parent.expression !== source;
  const converts = isGiven && Object.hasOwn(CONVERSIONS, text);
  const mend = converts ? nameOf(CONVERSIONS[text]) : replacementOf(text);
  const name = handedOn(source, site.checker);
  if (!name) return mend && globalNameOf(source, site.checker) ? mend : undefined;
  return NAMESPACES.test(name)
    ? callOf("members.namespace", factory.createStringLiteral(name), membersOf(source, site))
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

type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression;

/** The names that it may ask for. */
function namesIn(access: Access, site: Site): string[] {
  if (ts.isPropertyAccessExpression(access)) return [access.name.text];
  const { String, Any } = ts.TypeFlags;
  const key = access.argumentExpression;
  const isWord = (type: ts.Type): boolean => (type.flags & String) > 0 || type.isStringLiteral();
  const choices = choicesOf(key, site.checker);
  if (choices.every((type) => type.isStringLiteral())) return choices.map(({ value }) => value);
  const mayBeWord = choices.some((type) => isWord(type) || (callerOf(access) && type.flags & Any));
  return mayBeWord ? stringsOf(site).map((text) => (text as ts.StringLiteral).text) : [];
}

const isLent = (object: ts.Node, names: string[], site: Site): boolean =>
  mayHold(
    object,
    lentConstructors(site).filter((global) =>
      names.some((name) => site.checker.getTypeAtLocation(global).getProperty(name)),
    ),
    site,
  ) && !globalNameOf(object, site.checker);

/** The methods that these names may mean, or undefined if Espruino's own members will do. */
function mendsFor(object: ts.Node, names: string[], site: Site): ts.Expression | undefined {
  const entries = [...new Set(names)].flatMap((name) =>
    kindsWithMend(object, name, site.checker).flatMap((kind): [string, ts.Expression][] => {
      const { use, unless } = mendOf(kind, name)!;
      return unless && !site.isGuarded ? [] : [[`${kind}.${name}`, nameOf(use)]];
    }),
  );
  return entries.length || isLent(object, names, site) ? tableOf(entries) : undefined;
}

const keyOf = (access: Access): ts.Expression =>
  ts.isPropertyAccessExpression(access)
    ? factory.createStringLiteral(access.name.text)
    : access.argumentExpression;

const ofGlobals = rule(isAccess, (source, node, site) => {
  const owner = globalNameOf(source.expression, site.checker);
  if (!owner) return undefined;
  const name = globalNameOf(source, site.checker);
  if (name) return replacementOf(name);
  const isComputed = ts.isElementAccessExpression(source) && !owner.includes(".");
  return (
    isComputed &&
    factory.createElementAccessExpression(membersOf(bare(source.expression), site), keyOf(node))
  );
});

const fieldsOf = nodesThat(
  (node) =>
    ts.isObjectLiteralElement(node) ||
    ts.isPropertyDeclaration(node) ||
    ts.isParameterPropertyDeclaration(node, node.parent) ||
    (ts.isPropertyAccessExpression(node) && isAssignment(node.parent) && node.parent.left === node),
);

const hasField = (name: string, site: Site): boolean =>
  fieldsOf(site).some((field) => (field as ts.NamedDeclaration).name?.getText() === name);

/** In a game with no types, `level.map` is more likely a field, unless it is used as a function. */
function isOwnField(access: Access, site: Site): boolean {
  if (!ts.isPropertyAccessExpression(access)) return false;
  const parent = userOf(access);
  const isUsedAsFunction =
    ts.isTypeOfExpression(parent) ||
    callerOf(access) ||
    (ts.isPropertyAccessExpression(parent) && /^(apply|bind|call)$/.test(parent.name.text));
  const isUntyped = !declarationOf(access.name, site.checker);
  return isUntyped && !isUsedAsFunction && hasField(access.name.text, site);
}

const reads = rule(isAccess, (source, node, site) => {
  const call = callerOf(source);
  if (!call && !isOnlyRead(source)) return undefined;
  const names = namesIn(source, site);
  // The rule for methods does better, with what it knows of the arguments.
  const isPlainCall =
    call === source.parent && !call.questionDotToken && ts.isPropertyAccessExpression(source);
  if (isPlainCall && !isLent(source.expression, names, site)) return undefined;
  const mends = !isOwnField(source, site) && mendsFor(source.expression, names, site);
  return mends && methodCall(node, call ? "members.bound" : "members.read", [keyOf(node), mends]);
});

/** `const { floor, sqrt } = Math`. */
const takenApart = rule(ts.isVariableDeclaration, ({ name, initializer }, node, site) => {
  if (!ts.isObjectBindingPattern(name) || !initializer) return undefined;
  const keys = name.elements.map((element) => (element.propertyName ?? element.name).getText());
  const owner = globalNameOf(initializer, site.checker);
  const isPlain = name.elements.every(
    (element) => !element.dotDotDotToken && ts.isIdentifier(element.propertyName ?? element.name),
  );
  let value: ts.Expression | undefined;
  if (owner && !owner.includes("."))
    value = tableOf(keys.map((key) => [key, rightValueOf(`${owner}.${key}`)]));
  else if (isPlain) {
    const isUntyped = kindOf(initializer, site.checker) === "unknown";
    const mends = mendsFor(
      initializer,
      isUntyped ? keys.filter((key) => !hasField(key, site)) : keys,
      site,
    );
    const list = factory.createArrayLiteralExpression(
      keys.map((key) => factory.createStringLiteral(key)),
    );
    value = mends && callOf("members.pick", node.initializer!, list, mends);
  }
  return value && factory.updateVariableDeclaration(node, node.name, undefined, undefined, value);
});

export const MEMBER_RULES: Rule[] = [
  ofGlobals,
  reads,
  globals,
  shorthands,
  namespaceTypes,
  takenApart,
];
