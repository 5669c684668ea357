// The rules that put the library in the place of a built-in.
import ts from "#typescript";
import { GLOBALS, type MethodCall, METHODS, mendOf } from "./catalogue.js";
import {
  bare,
  declarationOf,
  globalNameOf,
  isIndexed,
  isOurs,
  type Kind,
  kindOf,
  kindsOf,
  literalsOf,
  TYPED_ARRAY,
} from "./kinds.js";
import { isPrintedRight } from "./large-numbers.js";
import { callOf, type Export, nameOf, operatorOf, withMethod } from "./library.js";
import { withPattern } from "./patterns.js";
import { type Rule, rule } from "./rule.js";

const { factory } = ts;

/** What the library calls `Symbol.iterator`. */
const ITERATOR = "$$iterator";
/** As functions, and not as the owners of members. */
const CONVERSIONS: Record<string, Export> = { Number: "number.toNumber", String: "number.text" };

const listOf = (items: readonly ts.Expression[]): ts.Expression =>
  factory.createArrayLiteralExpression(items);

const methods = rule(ts.isCallExpression, (source, node, site) => {
  const callee = source.expression;
  const isMethod =
    ts.isPropertyAccessExpression(callee) && ts.isPropertyAccessExpression(node.expression);
  if (!isMethod || source.questionDotToken) return undefined;
  const [object, name, args] = [callee.expression, callee.name.text, source.arguments];
  const every = Object.keys(METHODS) as Kind[];
  if (name !== "push" && !every.some((kind) => mendOf(kind, name))) return undefined;
  if (globalNameOf(object, site.checker)) return undefined;
  const kinds = kindsOf(object, site.checker);
  const hasSpread = args.some(ts.isSpreadElement);
  if (name === "push")
    return (
      hasSpread &&
      kinds.join() === "array" &&
      withMethod(node, "array.pushAll", [listOf(node.arguments)])
    );

  const seeksTyped =
    kinds.join() === "array" && args[0] && kindOf(args[0], site.checker) === "typed";
  if (seeksTyped && /^(includes|indexOf|lastIndexOf)$/.test(name))
    return withMethod(node, `typed.${name}`, node.arguments);

  const mends = (kinds.includes("unknown") ? every : kinds).flatMap((kind) => {
    const mend = mendOf(kind, name);
    const holds = (test?: (call: MethodCall) => boolean): boolean =>
      !hasSpread && test !== undefined && test({ ...site, object, args });
    if (!mend || holds(mend.unless)) return [];
    return [{ kind, use: holds(mend.smaller?.when) ? mend.smaller!.use : mend.use }];
  });
  if (!mends.length) return undefined;
  if (kinds.length === 1 && kinds[0] !== "unknown")
    return withMethod(node, mends[0].use, withPattern(name, args, node.arguments, site.checker));
  const byKind = factory.createObjectLiteralExpression(
    mends.map(({ kind, use }) => factory.createPropertyAssignment(kind, nameOf(use))),
  );
  return withMethod(node, "syntax.dispatch", [
    factory.createStringLiteral(name),
    byKind,
    ...node.arguments,
  ]);
});

/** The calls whose arguments decide what they become. */
const calls = rule(ts.isCallExpression, (source, node, site) => {
  const { checker, isGuarded } = site;
  const [first] = source.arguments;
  const callee = bare(source.expression);
  if (
    ts.isElementAccessExpression(callee) &&
    globalNameOf(callee.argumentExpression, checker) === "Symbol.iterator"
  )
    return callOf(
      "iterate.iterate",
      (bare(node.expression) as ts.ElementAccessExpression).expression,
    );

  const name = globalNameOf(callee, checker);
  if (!name) return undefined;
  const [owner, member] = name.split(".");
  const isTyped = TYPED_ARRAY.test(owner);
  const typed = (items: ts.Expression): ts.Expression =>
    factory.createNewExpression(factory.createIdentifier(owner), undefined, [items]);
  if (isTyped && member === "of") return typed(listOf(node.arguments));
  if (!first) return undefined;
  if (member === "from" && (isTyped || owner === "Array")) {
    const hasLength = checker.getTypeAtLocation(first).getProperty("length");
    const items = callOf(hasLength ? "iterate.fromList" : "iterate.from", ...node.arguments);
    return isTyped ? typed(items) : items;
  }
  if (/^Math\.(max|min)$/.test(name) && source.arguments.some(ts.isSpreadElement))
    return callOf(`math.${member}Of`, listOf(node.arguments));
  if (name === "Number" && kindOf(first, checker) !== "number")
    return callOf(CONVERSIONS.Number, ...node.arguments);
  if (name === "String" && isGuarded && !isPrintedRight(first, site))
    return callOf(CONVERSIONS.String, ...node.arguments);
  return undefined;
});

const typedFromIterable = rule(ts.isNewExpression, (source, node, { checker }) => {
  const [first] = source.arguments ?? [];
  if (!first || !TYPED_ARRAY.test(globalNameOf(source.expression, checker) ?? "")) return undefined;
  const isIterable = checker
    .getTypeAtLocation(first)
    .getProperties()
    .some(({ name }) => name.startsWith("__@iterator"));
  const items =
    isIterable && !isIndexed(first, checker) && callOf("iterate.toArray", node.arguments![0]);
  return items && factory.updateNewExpression(node, node.expression, undefined, [items]);
});

/** It comes after the rules that make a typed array, or mend a method that does. */
export const emptyTyped: Rule = (source, node, { checker, isGuarded }) => {
  if (!isGuarded || !(ts.isNewExpression(source) || ts.isCallExpression(source))) return undefined;
  const isWide = /^\D+(16|32|64)Array$/.test(checker.getTypeAtLocation(source).symbol?.name ?? "");
  if (!isWide || ts.isOptionalChain(source)) return undefined;
  const maker = declarationOf(source.expression, checker);
  if (
    !isOurs(maker) ||
    /^(fill|sort|reverse|copyWithin)$/.test((maker as ts.NamedDeclaration).name!.getText())
  )
    return undefined;
  const [first] = source.arguments ?? [];
  return ts.isNewExpression(source) && first && isNotEmpty(first, checker)
    ? undefined
    : callOf("typed.made", node as ts.Expression);
};

function isNotEmpty(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  if (ts.isArrayLiteralExpression(node))
    return node.elements.some((item) => !ts.isSpreadElement(item));
  if (ts.isBinaryExpression(node) && /^[+*]$/.test(operatorOf(node)))
    return isNotEmpty(node.left, checker) && isNotEmpty(node.right, checker);
  if (isOurs(declarationOf(node, checker)))
    return /^(WIDTH|HEIGHT|STRIDE|CELL_COUNT)$/.test(node.getText());
  return literalsOf(node, checker)?.every((value) => value >= 1) ?? false;
}

function replacementOf(name: string): ts.Expression | undefined {
  if (name === "Symbol.iterator") return factory.createStringLiteral(ITERATOR);
  if (name === "String.fromCodePoint")
    return factory.createPropertyAccessExpression(
      factory.createIdentifier("String"),
      "fromCharCode",
    );
  if (name === "Number.parseInt") return factory.createIdentifier("parseInt");
  return Object.hasOwn(GLOBALS, name) ? nameOf(GLOBALS[name]) : undefined;
}

const members = rule(ts.isPropertyAccessExpression, (source, _, { checker }) => {
  const owner = globalNameOf(source.expression, checker);
  return owner ? replacementOf(`${owner}.${source.name.text}`) : undefined;
});

const itemSizes = rule(ts.isPropertyAccessExpression, (source, node, { checker }) => {
  const type =
    source.name.text === "BYTES_PER_ELEMENT" && checker.getTypeAtLocation(source.expression);
  const name = (type && type.symbol?.name) || "";
  const bytes =
    TYPED_ARRAY.test(name) && factory.createNumericLiteral(Number(/\d+/.exec(name)) / 8);
  return bytes && factory.createComma(node.expression, bytes);
});

const globals = rule(ts.isIdentifier, (source, _, { checker }) => {
  const { parent, text } = source;
  const isHandedOn = ts.isCallExpression(parent) && parent.expression !== source;
  const mend =
    isHandedOn && Object.hasOwn(CONVERSIONS, text)
      ? nameOf(CONVERSIONS[text])
      : replacementOf(text);
  const isValue = (parent as ts.NamedDeclaration).name !== source;
  return mend && isValue && globalNameOf(source, checker) ? mend : undefined;
});

/** `const { floor, sqrt } = Math`. */
const takenApart = rule(ts.isVariableDeclaration, ({ name, initializer }, node, { checker }) => {
  const owner =
    ts.isObjectBindingPattern(name) && initializer && globalNameOf(initializer, checker);
  if (!owner) return undefined;
  const taken = name.elements.map((element) => {
    const key = (element.propertyName ?? element.name).getText();
    const own = factory.createPropertyAccessExpression(factory.createIdentifier(owner), key);
    return factory.createPropertyAssignment(key, replacementOf(`${owner}.${key}`) ?? own);
  });
  const value = factory.createObjectLiteralExpression(taken);
  return factory.updateVariableDeclaration(node, node.name, undefined, undefined, value);
});

export const BUILT_IN_RULES: Rule[] = [
  methods,
  calls,
  typedFromIterable,
  members,
  itemSizes,
  globals,
  takenApart,
];
