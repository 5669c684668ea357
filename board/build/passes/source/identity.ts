// The guards that keep an object itself. Espruino compares typed arrays by their items, and takes an
// object that has a `valueOf` for that value, even in `===` and in a condition.
import ts from "#typescript";
import { callsOf, fact, type Game, mayHold, nodesThat, says } from "./facts.js";
import { builtInNameOf, choicesOf, typedNameOf } from "./kinds.js";
import { callOf, operatorOf } from "./library.js";
import { isBuiltIn, isMissing } from "./names.js";
import { type Rule, rule, type Site } from "./rule.js";
import { isSet } from "./uses.js";
import { accessesOf } from "./variables.js";
import { wrappersOf } from "./wrappers.js";

const { factory } = ts;

/** The literals and the `new`s whose objects have a method of the game's own by this name. */
export function objectsWith(name: string): (game: Game) => ts.Node[] {
  // One that is added later may be on any of them.
  const isAdded = fact(({ files }) => accessesOf(name, files).some(isSet));
  return nodesThat((node, game) => {
    if (!ts.isObjectLiteralExpression(node) && !ts.isNewExpression(node)) return false;
    if (!says(game, name)) return false;
    const method = game.checker.getTypeAtLocation(node).getProperty(name)?.valueDeclaration;
    return isAdded(game) || (method && !isBuiltIn(method));
  });
}

const objectsWithValue = objectsWith("valueOf");

export const mayHaveValue = (node: ts.Node, site: Site): boolean =>
  site.isGuarded && mayHold(node, [...objectsWithValue(site), ...wrappersOf(site)], site);

const buffersOf = callsOf(/^(ArrayBuffer|(Int|Uint|Float)\w+Array(\.\w+)?)$/);

export function mayBeBuffer(node: ts.Node, site: Site): boolean {
  const isBuffer = (type: ts.Type): boolean =>
    builtInNameOf(type) === "ArrayBuffer" || typedNameOf(type) !== "";
  if (choicesOf(node, site.checker).some(isBuffer)) return true;
  return site.isGuarded && mayHold(node, buffersOf(site), site);
}

function mayBeConfused(left: ts.Node, right: ts.Node, site: Site): boolean {
  const sides = [left, right];
  const isAtRisk =
    sides.some((side) => mayHaveValue(side, site)) ||
    sides.every((side) => mayBeBuffer(side, site));
  return isAtRisk && !sides.some(isMissing);
}

/** It comes after the rule for `==` between two types. */
export const sameness: Rule = rule(ts.isBinaryExpression, (source, node, site) => {
  const operator = operatorOf(source);
  if (!/^[!=]==?$/.test(operator) || !mayBeConfused(source.left, source.right, site))
    return undefined;
  const isSame = callOf("object.isSame", node.left, node.right);
  return operator.startsWith("!") ? factory.createLogicalNot(isSame) : isSame;
});

/** It comes before the other rules for a `switch`. */
export const sameCases: Rule = rule(ts.isSwitchStatement, (source, node, site) => {
  const isAtRisk = source.caseBlock.clauses.some(
    (clause) =>
      ts.isCaseClause(clause) && mayBeConfused(source.expression, clause.expression, site),
  );
  if (!isAtRisk) return undefined;
  const value = site.temporary();
  const clauses = node.caseBlock.clauses.map((clause) =>
    ts.isCaseClause(clause)
      ? factory.updateCaseClause(
          clause,
          callOf("object.isSame", value, clause.expression),
          clause.statements,
        )
      : clause,
  );
  return factory.updateSwitchStatement(
    node,
    factory.createComma(factory.createAssignment(value, node.expression), factory.createTrue()),
    factory.updateCaseBlock(node.caseBlock, clauses),
  );
});

function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent))
    return parent.condition === node;
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  const asks = ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent);
  return asks && parent.expression === node;
}

/** It comes after the rules for the condition itself. */
export const truth: Rule = (source, node, site) =>
  isCondition(source) && mayHaveValue(source, site)
    ? callOf("object.isTrue", node as ts.Expression)
    : undefined;

export const choices: Rule = rule(ts.isBinaryExpression, (source, node, site) => {
  const operator = operatorOf(source);
  if (!/^(&&|\|\|)$/.test(operator) || !mayHaveValue(source.left, site)) return undefined;
  const left = site.temporary();
  const [whenTrue, whenFalse] = operator === "&&" ? [node.right, left] : [left, node.right];
  const isTrue = callOf("object.isTrue", factory.createAssignment(left, node.left));
  return factory.createConditionalExpression(isTrue, undefined, whenTrue, undefined, whenFalse);
});
