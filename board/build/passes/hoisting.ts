// Espruino declares nothing before its line has run. These mends move declarations to the top.
import type { Identifier, VariableDeclarator } from "acorn";
import type MagicString from "magic-string";
import { type Accessors, mayBeAccessor } from "./accessors.js";
import { mentionsOf, type Scope, type Variable } from "./symbols.js";
import { type AnyNode, isCall, isFunction, walk } from "./tree.js";

export const bodyOf = ({ block }: Scope): AnyNode =>
  (block.type === "Program" ? block : (block as { body: unknown }).body) as AnyNode;

/** The function just within a variable's own that has this use of it, if any has. */
function innerFunctionOf(variable: Variable, use: Identifier): AnyNode | undefined {
  const home = variable.scope.variableScope;
  let inner: Scope | undefined;
  let scope = variable.references.find(({ identifier }) => identifier === use)?.from.variableScope;
  for (; scope && scope !== home; scope = scope.upper?.variableScope) inner = scope;
  return inner?.block as AnyNode | undefined;
}

/** Espruino does not hoist: until its `var` has run, a variable is an outer one, or a global. */
function variablesToHoist(scope: Scope, accessors: Accessors): Variable[] {
  const body = bodyOf(scope);
  const parents = new Map<AnyNode, AnyNode>();
  let firstCall = Infinity;
  walk(body, (node, parent) => {
    if (parent) parents.set(node, parent);
    if (isCall(node) || mayBeAccessor(node, accessors)) firstCall = Math.min(firstCall, node.start);
    return !isFunction(node);
  });
  return scope.variables.filter((variable) => {
    const definition = variable.defs.find(({ type }) => type === "Variable");
    if (!definition || variable.defs[0].type === "Parameter") return false;
    // The code in which the declaration is sure to have run, from its own end on.
    const declarator = definition.node as VariableDeclarator;
    const declaration = parents.get(declarator) as AnyNode;
    let reach = parents.get(declaration) as AnyNode;
    const isLoopStart = reach.type === "ForStatement" && reach.init === declaration;
    if (isLoopStart && /^(Block|Program)/.test((parents.get(reach) as AnyNode).type))
      reach = parents.get(reach) as AnyNode;
    else if (!/^(Block|Program|For)/.test(reach.type)) reach = declaration;
    return !mentionsOf(variable).every((use) => {
      if (use === declarator.id) return true;
      const inner = innerFunctionOf(variable, use);
      const isLater = use.start >= declarator.end && inner?.type !== "FunctionDeclaration";
      if (isLater) return use.end <= reach.end;
      // A function that exists earlier cannot run before the first call.
      return inner && reach === body && firstCall > declarator.end;
    });
  });
}

export const topOf = (scope: Scope): number =>
  scope.block.type === "Program" ? 0 : bodyOf(scope).start + 1;

export function hoistVariables(scope: Scope, accessors: Accessors, code: MagicString): void {
  const names = variablesToHoist(scope, accessors).map(({ name }) => name);
  if (names.length) code.appendLeft(topOf(scope), `var ${names.join(",")};`);
}

const readsArguments = (scope: Scope): boolean =>
  Boolean(scope.set.get("arguments")?.references.length);

/**
 * Once read, `arguments` is a variable like any other, which the functions within would find.
 * The global one is always that of the running function, and becomes its variable.
 */
export function claimArguments(scope: Scope, code: MagicString): void {
  let outer = scope.upper;
  while (outer && !readsArguments(outer)) outer = outer.upper;
  if (outer && readsArguments(scope)) code.appendLeft(topOf(scope), "global.arguments;");
}

export function hoistFunctions(statements: AnyNode[], code: MagicString): void {
  const firstOther = statements.findIndex(
    (node) =>
      node.type !== "FunctionDeclaration" &&
      !(node.type === "VariableDeclaration" && node.declarations.every(({ init }) => !init)),
  );
  if (firstOther < 0) return;
  for (const { type, start, end } of statements.slice(firstOther)) {
    if (type === "FunctionDeclaration") code.move(start, end, statements[firstOther].start);
  }
}
