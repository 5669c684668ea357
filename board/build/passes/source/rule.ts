// A rule rewrites one kind of node in a game's TypeScript, by what its types say.
import ts from "#typescript";
import type { Flow } from "./flow.js";
import { callOf, type Export, operatorOf } from "./library.js";
import { globalNameOf, parameterFor } from "./names.js";

export interface Site {
  checker: ts.TypeChecker;
  /** It is false under `@unchecked`. */
  isGuarded: boolean;
  /** The game's files that run together with this one, and the way of its numbers through them. */
  files: readonly ts.SourceFile[];
  flow(): Flow;
  /** A new variable of the function that is being rewritten. */
  temporary(): ts.Identifier;
}

/** `source` has the types. `node` is the same node, with its children already rewritten. */
export type Rule = (source: ts.Node, node: ts.Node, site: Site) => ts.Node | undefined;

export function rule<Node extends ts.Node>(
  test: (node: ts.Node) => node is Node,
  rewrite: (source: Node, node: Node, site: Site) => ts.Node | undefined | false,
): Rule {
  return (source, node, site) =>
    (test(source) && test(node) && rewrite(source, node, site)) || undefined;
}

/** Gives `x instanceof Global` to a function of the library. */
export function instanceRule(global: string, test: Export): Rule {
  return rule(
    ts.isBinaryExpression,
    (source, node, { checker }) =>
      operatorOf(source) === "instanceof" &&
      globalNameOf(source.right, checker) === global &&
      callOf(test, node.left),
  );
}

/** Gives each argument that needs it to a function of the library, before a built-in gets it. */
export function argumentGuard(
  parameter: RegExp,
  isAtRisk: (given: ts.Node, site: Site) => boolean,
  use: Export,
): Rule {
  return rule(ts.isCallExpression, (source, node, site) => {
    const args = node.arguments.map((value, at) => {
      const given = source.arguments[at];
      const needsGuard =
        site.isGuarded &&
        parameter.test(parameterFor(given, site.checker)) &&
        isAtRisk(given, site);
      return needsGuard ? callOf(use, value) : value;
    });
    return (
      args.some((arg, at) => arg !== node.arguments[at]) &&
      ts.factory.updateCallExpression(node, node.expression, undefined, args)
    );
  });
}
