// After it has called a setter, Espruino calls the getter, and gives that as the assignment's value.
import ts from "#typescript";
import { setterNames } from "./accessor-names.js";
import { changeIn, isLogicOnField, spelledOut, spelledOutLogic } from "./assignments.js";
import { mayHold, nodesThat, stringsOf } from "./facts.js";
import { kindOf } from "./kinds.js";
import { callOf, keyOf, nameOf } from "./library.js";
import { bare, declarationOf, globalNameOf, isAccess } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { callerOf, isInPattern } from "./uses.js";

const settersOf = nodesThat(ts.isSetAccessor);

function mayHaveSetter(target: ts.Node, site: Site): boolean {
  if (!isAccess(target) || target.expression.kind === ts.SyntaxKind.SuperKeyword) return false;
  if (!setterNames(site).size) return false;
  if (ts.isElementAccessExpression(target)) {
    const [object, key] = [target.expression, target.argumentExpression].map((part) =>
      kindOf(part, site.checker),
    );
    const isSpelt = (text: ts.Node): boolean =>
      setterNames(site).has((text as ts.StringLiteral).text);
    return (
      /other|unknown/.test(object) &&
      (key === "string" || (key === "unknown" && stringsOf(site).some(isSpelt)))
    );
  }
  const member = declarationOf(target.name, site.checker);
  const isField = member && (ts.isPropertyDeclaration(member) || ts.isParameter(member));
  if (!isField) return setterNames(site).has(target.name.text);
  // Another class may stand in for that of the field.
  const own = settersOf(site).filter(
    (one) => (one as ts.SetAccessorDeclaration).name.getText() === target.name.text,
  );
  return mayHold(
    target.expression,
    own.map(({ parent }) => parent),
    site,
  );
}

/** `object.key ??= value` and its like. */
const defaults = rule(
  ts.isBinaryExpression,
  (source, node, site) =>
    isLogicOnField(node) &&
    mayHaveSetter(bare(source.left), site) &&
    spelledOutLogic(node, site, { store: "classes.setMember" }),
);

/** It comes after the other rules for an assignment. `x.k++` is right as it is. */
export const setters: Rule = (source, node, site) => {
  if (isAccess(source) && isAccess(node) && isInPattern(source) && mayHaveSetter(source, site))
    return ts.factory.createPropertyAccessExpression(
      callOf("classes.placeOf", node.expression, keyOf(node)),
      "$$value",
    );
  const target = !ts.isPostfixUnaryExpression(source) && changeIn(source)?.target;
  const change = target && mayHaveSetter(target, site) && changeIn(node);
  if (!change || !isAccess(change.target)) return defaults(source, node, site);
  const { left, right } = spelledOut(node, site, change.valueFrom);
  const { expression: object, argumentExpression: key } = left as ts.ElementAccessExpression;
  return callOf("classes.setMember", object, key, right);
};

export const assignsToSetters: Rule = rule(isAccess, (source, _, site) => {
  if (!setterNames(site).size || globalNameOf(source, site.checker) !== "Object.assign")
    return undefined;
  const [target] = callerOf(source)?.arguments ?? [];
  return target && !ts.isObjectLiteralExpression(target) && nameOf("classes.assignMembers");
});
