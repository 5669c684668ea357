// The rules that put the library in the place of a built-in.
import ts from "#typescript";
import { kindsWithMend, type MethodCall, mendOf } from "./catalogue.js";
import { literalsOf } from "./constants.js";
import { CONVERSIONS } from "./globals.js";
import { isIndexed, kindOf, kindsOf, TYPED_ARRAY } from "./kinds.js";
import { isPrintedRight } from "./large-numbers.js";
import { callOf, nameOf, withMethod } from "./library.js";
import { bare, globalNameOf } from "./names.js";
import { type Rule, rule } from "./rule.js";

const { factory } = ts;

const listOf = (items: readonly ts.Expression[]): ts.Expression =>
  factory.createArrayLiteralExpression(items);

const methods = rule(ts.isCallExpression, (source, node, site) => {
  const callee = source.expression;
  const isMethod =
    ts.isPropertyAccessExpression(callee) && ts.isPropertyAccessExpression(node.expression);
  if (!isMethod || source.questionDotToken) return undefined;
  const [object, name, args] = [callee.expression, callee.name.text, source.arguments];
  const mended = kindsWithMend(object, name, site.checker);
  if (name !== "push" && !mended.length) return undefined;
  const kinds = kindsOf(object, site.checker);
  const hasSpread = args.some(ts.isSpreadElement);
  if (name === "push")
    return (
      hasSpread &&
      kinds.join() === "array" &&
      withMethod(node, "array.pushAll", [listOf(node.arguments)])
    );

  const mends = mended.flatMap((kind) => {
    const mend = mendOf(kind, name)!;
    const holds = (test?: (call: MethodCall) => boolean): boolean =>
      !hasSpread && test !== undefined && test({ ...site, object, args });
    if (holds(mend.unless)) return [];
    return [{ kind, use: holds(mend.smaller?.when) ? mend.smaller!.use : mend.use }];
  });
  if (!mends.length) return undefined;
  if (kinds.length === 1 && kinds[0] !== "unknown")
    return withMethod(node, mends[0].use, node.arguments);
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
  const name = globalNameOf(callee, checker);
  if (!name) return undefined;
  const [owner, member] = name.split(".");
  const isTyped = TYPED_ARRAY.test(owner);
  const typed = (items: ts.Expression): ts.Expression =>
    factory.createNewExpression(factory.createIdentifier(owner), undefined, [items]);
  if (isTyped && member === "of") return typed(listOf(node.arguments));
  if (!first) return undefined;
  if (member === "from" && (isTyped || owner === "Array")) {
    const names = checker
      .getTypeAtLocation(first)
      .getProperties()
      .map((member) => member.name);
    const isIterable = names.some((member) => member.startsWith("__@iterator"));
    const isList = isIndexed(first, checker) || (names.includes("length") && !isIterable);
    const [given, ...mapping] = node.arguments;
    // A typed array takes all that is iterable before it maps any.
    const takesAll =
      isTyped && mapping.length && isIterable && /array|other/.test(kindOf(first, checker));
    const taken = takesAll ? callOf(isList ? "iterate.copy" : "iterate.toArray", given) : given;
    const items = callOf(isList ? "iterate.fromList" : "iterate.from", taken, ...mapping);
    return isTyped ? typed(items) : items;
  }
  if (/^Math\.(max|min)$/.test(name) && source.arguments.some(ts.isSpreadElement))
    return callOf(`math.${member}Of`, listOf(node.arguments));
  if (name === "Object.create" && source.arguments.length === 1)
    return callOf("prototypes.inherit", ...node.arguments);
  if (name === "Number" && kindOf(first, checker) !== "number")
    return callOf(CONVERSIONS.Number, ...node.arguments);
  if (name === "String" && isGuarded && !isPrintedRight(first, site))
    return callOf(CONVERSIONS.String, ...node.arguments);
  return undefined;
});

function isLetterOfText(given: ts.Node, checker: ts.TypeChecker): boolean {
  const node = bare(given);
  if (ts.isElementAccessExpression(node)) return kindOf(node.expression, checker) === "string";
  return ts.isCallExpression(node) && /\.charAt$/.test(node.expression.getText());
}

/** Espruino's `parseInt` will do for a digit. */
const wholeNumbers = rule(ts.isCallExpression, (source, node, { checker, isGuarded }) => {
  if (!/^(Number\.)?parseInt$/.test(globalNameOf(source.expression, checker) ?? ""))
    return undefined;
  const [text, radix] = source.arguments;
  const hasRadix =
    !radix || literalsOf(radix, checker)?.every((value) => value >= 2 && value <= 36);
  if (!isGuarded || (text && hasRadix && isLetterOfText(text, checker)))
    return factory.updateCallExpression(
      node,
      factory.createIdentifier("parseInt"),
      undefined,
      node.arguments,
    );
  return (
    text && kindOf(text, checker) === "string" && callOf("radix.parseWhole", ...node.arguments)
  );
});

export const BUILT_IN_RULES: Rule[] = [methods, calls, wholeNumbers];
