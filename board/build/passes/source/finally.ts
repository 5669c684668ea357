// Espruino ignores a `break`, a `continue` or an error that leaves a `finally`. So the block becomes
// plain code: the way out of the `try` is noted, the block runs, and then that way is taken.
import ts from "#typescript";
import { set, withoutLabel, yields } from "./jumps.js";
import { type Rule, rule } from "./rule.js";

const { factory } = ts;

const LABEL = "$$finally";

/** Replaces each jump that leaves the root. Labels within it are already gone. */
function withExits(root: ts.Node, replace: (jump: ts.Statement) => ts.Statement): ts.Statement {
  function visit(node: ts.Node, inLoop: boolean, inSwitch: boolean): ts.Node {
    if (ts.isExpression(node) || ts.isFunctionLike(node) || ts.isClassLike(node)) return node;
    if (ts.isReturnStatement(node)) return replace(node);
    if (ts.isBreakOrContinueStatement(node)) {
      const staysWithin = !node.label && (inLoop || (inSwitch && ts.isBreakStatement(node)));
      return staysWithin ? node : replace(node);
    }
    const loops = inLoop || ts.isIterationStatement(node, false);
    const switches = inSwitch || ts.isSwitchStatement(node);
    return ts.visitEachChild(node, (child) => visit(child, loops, switches), undefined);
  }
  return visit(root, false, false) as ts.Statement;
}

export const finallyBlocks: Rule = rule(ts.isTryStatement, (source, node, site) => {
  // With a `yield` in it, the library's generator runs the block.
  if (!node.finallyBlock || yields(source)) return undefined;
  const [way, value] = [site.temporary(), site.temporary()];
  const ways: ts.Statement[] = [];
  const note = (exit: ts.Statement, carried?: ts.Expression): ts.Statement[] => [
    ...(carried ? [set(value, carried)] : []),
    set(way, ways.push(exit)),
  ];

  const tried = node.catchClause
    ? factory.createBlock([
        factory.updateTryStatement(node, node.tryBlock, node.catchClause, undefined),
      ])
    : node.tryBlock;
  const body = withExits(tried, (jump) => {
    const carried = ts.isReturnStatement(jump) ? jump.expression : undefined;
    const exit = carried ? factory.createReturnStatement(value) : jump;
    return factory.createBlock([...note(exit, carried), factory.createBreakStatement(LABEL)]);
  });
  const error = factory.createUniqueName("error");
  const caught = factory.createBlock(note(factory.createThrowStatement(value), error));
  const attempt = factory.createTryStatement(
    body as ts.Block,
    factory.createCatchClause(factory.createVariableDeclaration(error), caught),
    undefined,
  );
  return factory.createBlock([
    set(way, 0),
    withoutLabel(LABEL, factory.createDoStatement(attempt, factory.createFalse()), site),
    node.finallyBlock,
    ...ways.map((exit, at) =>
      factory.createIfStatement(
        factory.createStrictEquality(way, factory.createNumericLiteral(at + 1)),
        exit,
      ),
    ),
  ]);
});
