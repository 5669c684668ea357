// Gives the one-letter names to the variables that are used most. The minifier gives them to those
// that are declared first, and a module has more variables than there are letters.
import { type Identifier, parse, type Program } from "acorn";
import MagicString from "magic-string";
import { MAKER } from "./cold.js";
import { type AnyNode, declaredIn, isFunction, walk } from "./tree.js";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$_"];
/** No keyword begins with a capital, `$` or `_`. */
const NAMES = [
  ...LETTERS,
  ...LETTERS.slice(26).flatMap((first) => LETTERS.map((second) => first + second)),
];

interface Variable {
  name: string;
  uses: Identifier[];
}

interface Scope {
  own: Variable[];
  /** The outer variables and the globals that it or its inner scopes use. */
  borrowed: Set<Variable>;
}

/** A guess at how often a variable is read: a use counts once for each call of the function it is in. */
function busiestFirst(program: Program, variables: Variable[]): Variable[] {
  const functions = program.body.flatMap((node) => {
    if (node.type !== "FunctionDeclaration") return [];
    const mentions = variables.find(({ uses }) => uses.includes(node.id))?.uses.length ?? 0;
    return { node, calls: node.id.name.startsWith(MAKER) ? 0 : mentions - 1 };
  });
  const weightOf = ({ start }: Identifier): number =>
    functions.find(({ node }) => start > node.start && start < node.end)?.calls ?? 1;
  return variables
    .map((variable) => ({
      variable,
      heat: variable.uses.reduce((sum, use) => sum + weightOf(use), 0),
    }))
    .sort((a, b) => b.heat - a.heat)
    .map(({ variable }) => variable);
}

/** Espruino searches a scope from its first name on, so the busiest variables go before the functions. */
function declareFirst(program: Program, byUse: Variable[], code: MagicString): void {
  const list = program.body.find((node) => node.type === "VariableDeclaration");
  const bare = list?.declarations.filter(({ init }) => !init) ?? [];
  if (!list || bare.length < 2 || bare.some((node, index) => node !== list.declarations[index]))
    return;
  const rest = list.declarations[bare.length];
  code.remove(rest ? bare[0].start : list.start, rest?.start ?? list.end);
  const moved = byUse.filter(({ uses }) => bare.some(({ id }) => uses.includes(id as Identifier)));
  code.prepend(`var ${moved.map(({ name }) => name).join(",")};`);
}

export function shorten(source: string): MagicString {
  const scopes: Scope[] = [];
  const globals = new Map<string, Variable>();
  const resolve = (node: Identifier, chain: Scope[]): void => {
    const depth = chain.findLastIndex((scope) => scope.own.some(({ name }) => name === node.name));
    if (depth < 0 && !globals.has(node.name)) globals.set(node.name, { name: node.name, uses: [] });
    const variable = (chain[depth]?.own.find(({ name }) => name === node.name) ??
      globals.get(node.name)) as Variable;
    variable.uses.push(node);
    for (const scope of chain.slice(depth + 1)) scope.borrowed.add(variable);
  };
  const enter = (root: AnyNode, outer: Scope[]): void => {
    const names = new Set(declaredIn(root));
    // Every local has a name of its own by now, so a caught error can count as one of its function's.
    walk(root, (node) => {
      if (node.type === "CatchClause") names.add(declaredIn(node)[0]);
      return node === root || !isFunction(node);
    });
    const own = [...names].map((name) => ({ name, uses: [] }));
    const chain = [...outer, { own, borrowed: new Set<Variable>() }];
    scopes.push(chain[outer.length]);
    walk(root, (node, parent) => {
      const isOuterName = parent?.type === "FunctionDeclaration" && parent.id === node;
      if (node.type === "Identifier") resolve(node, isOuterName ? outer : chain);
      if (node === root || !isFunction(node)) return true;
      enter(node, chain);
      return false;
    });
  };
  const program = parse(source, { ecmaVersion: 5 });
  enter(program, []);

  const code = new MagicString(source);
  for (const { own, borrowed } of scopes) {
    const taken = new Set([...borrowed].map(({ name }) => name));
    const free = NAMES.filter((name) => !taken.has(name));
    own.sort((a, b) => b.uses.length - a.uses.length);
    own.forEach((variable, index) => {
      variable.name = free[index];
      for (const use of variable.uses) code.update(use.start, use.end, variable.name);
    });
  }
  declareFirst(program, busiestFirst(program, scopes[0].own), code);
  return code;
}
