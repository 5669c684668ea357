// The rules for labels, which Espruino lacks, and for `switch`.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import { isConstant } from "./constants.js";
import { type Rule, rule, type Site } from "./rule.js";

const { factory } = ts;

const isBreakable = (node: ts.Node): boolean =>
  ts.isIterationStatement(node, false) || ts.isSwitchStatement(node);

export const set = (name: ts.Identifier, to: ts.Expression | number): ts.ExpressionStatement =>
  factory.createExpressionStatement(
    factory.createAssignment(name, typeof to === "number" ? factory.createNumericLiteral(to) : to),
  );

/** The nodes that pass the test. It looks into no function. */
export function findWithin(root: ts.Node, test: (node: ts.Node) => boolean): ts.Node[] {
  const found: ts.Node[] = [];
  visitAll(root, (node) => {
    if (test(node)) found.push(node);
    return !ts.isFunctionLike(node);
  });
  return found;
}

export const yields = (root: ts.Node): boolean => findWithin(root, ts.isYieldExpression).length > 0;

const isJumpTo =
  (label?: string) =>
  (node: ts.Node): boolean =>
    ts.isBreakOrContinueStatement(node) && node.label?.text === label;

/** A jump sets a flag and breaks, and so does each loop on its way out. */
export function withoutLabel(label: string, loop: ts.Statement, { temporary }: Site): ts.Statement {
  let target = loop;
  const resets: ts.Statement[] = [];

  for (const isWanted of [ts.isBreakStatement, ts.isContinueStatement]) {
    const hasJump = (node: ts.Node): boolean => findWithin(node, isJumpTo(label)).some(isWanted);
    if (!hasJump(target)) continue;
    const flag = temporary();
    resets.push(set(flag, 0));
    const arrive = (): ts.Statement =>
      isWanted === ts.isBreakStatement
        ? factory.createBreakStatement()
        : factory.createBlock([set(flag, 0), factory.createContinueStatement()]);
    const within = (node: ts.Node, depth: number): ts.Node =>
      ts.visitEachChild(node, (child) => (hasJump(child) ? leave(child, depth) : child), undefined);
    const leave = (node: ts.Node, depth: number): ts.Node => {
      const onward = depth ? factory.createBreakStatement() : arrive();
      if (isWanted(node)) return depth ? factory.createBlock([set(flag, 1), onward]) : onward;
      if (!isBreakable(node)) return within(node, depth);
      return factory.createBlock([
        within(node, depth + 1) as ts.Statement,
        factory.createIfStatement(flag, onward),
      ]);
    };
    target = within(target, 0) as ts.Statement;
  }
  return factory.createBlock([...resets, target]);
}

/** A block becomes a loop that runs once. A jump that this would catch leaves it, and is then made again. */
function withoutBlockLabel(label: ts.Identifier, block: ts.Statement, site: Site): ts.Statement {
  const before: ts.Statement[] = [];
  const after: ts.Statement[] = [];
  const redirect = (node: ts.Node, isInSwitch: boolean): ts.Node => {
    if (ts.isFunctionLike(node) || ts.isIterationStatement(node, false)) return node;
    if (!isJumpTo()(node) || (isInSwitch && ts.isBreakStatement(node))) {
      const visit = (child: ts.Node): ts.Node =>
        redirect(child, isInSwitch || ts.isSwitchStatement(node));
      return ts.visitEachChild(node, visit, undefined);
    }
    const flag = site.temporary();
    before.push(set(flag, 0));
    after.push(factory.createIfStatement(flag, node as ts.Statement));
    return factory.createBlock([set(flag, 1), factory.createBreakStatement(label)]);
  };
  const once = factory.createDoStatement(
    redirect(block, false) as ts.Statement,
    factory.createFalse(),
  );
  return factory.createBlock([...before, withoutLabel(label.text, once, site), ...after]);
}

const labels = rule(ts.isLabeledStatement, (_, { label, statement }, site) =>
  isBreakable(statement)
    ? withoutLabel(label.text, statement, site)
    : withoutBlockLabel(label, statement, site),
);

/**
 * Espruino wants `default` last, and works out every case, even after one has matched. So such a
 * switch first finds the number of its case.
 */
const switches = rule(ts.isSwitchStatement, (source, node, { checker, temporary }) => {
  const isHarmless = (
    clause: ts.CaseOrDefaultClause,
    at: number,
    all: readonly unknown[],
  ): boolean =>
    ts.isDefaultClause(clause)
      ? at === all.length - 1
      : ts.isIdentifier(clause.expression) || isConstant(clause.expression, checker);
  if (source.caseBlock.clauses.every(isHarmless)) return undefined;

  const { clauses } = node.caseBlock;
  const value = temporary();
  const number = (at: number): ts.Expression => factory.createNumericLiteral(at + 1);
  const choice = clauses.reduceRight(
    (otherwise, clause, at) =>
      ts.isDefaultClause(clause)
        ? otherwise
        : factory.createConditionalExpression(
            factory.createStrictEquality(value, clause.expression),
            undefined,
            number(at),
            undefined,
            otherwise,
          ),
    number(clauses.findIndex(ts.isDefaultClause)),
  );
  return factory.updateSwitchStatement(
    node,
    factory.createComma(factory.createAssignment(value, node.expression), choice),
    factory.updateCaseBlock(
      node.caseBlock,
      clauses.map(({ statements }, at) => factory.createCaseClause(number(at), statements)),
    ),
  );
});

/** After a `break` in the first turn of a `do`, Espruino still works out the condition. */
const doLoops = rule(ts.isDoStatement, (source, node, { temporary }) => {
  // A `finally` makes a `break` of a `return`.
  const isInTry = ts.findAncestor(source, ts.isTryStatement);
  const mayBreak = (jump: ts.Node): boolean =>
    ts.isBreakStatement(jump) ||
    (ts.isContinueStatement(jump) && jump.label !== undefined) ||
    (ts.isReturnStatement(jump) && isInTry !== undefined);
  if (!findWithin(source, mayBreak).length) return undefined;
  const isFirst = temporary();
  const loop = factory.createForStatement(
    set(isFirst, 1).expression,
    factory.createLogicalOr(isFirst, node.expression),
    set(isFirst, 0).expression,
    node.statement,
  );
  return ts.setOriginalNode(loop, source);
});

export const JUMP_RULES: Rule[] = [labels, switches, doLoops];
