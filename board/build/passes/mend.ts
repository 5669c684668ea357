// Rewrites the valid ES5 that Espruino gets wrong. It runs last, since the minifier makes most of it.
import {
  type Identifier,
  parse,
  type Program,
  type Token,
  tokTypes,
  type VariableDeclarator,
} from "acorn";
import MagicString from "magic-string";
import { type AnyNode, declaredIn, findAll, hasEffects, isFunction, walk } from "./tree.js";

/** Every use of a name below a scope that means the scope's own variable. */
function usesOf(name: string, scope: AnyNode): { node: AnyNode; isInner: boolean }[] {
  const uses: { node: AnyNode; isInner: boolean }[] = [];
  const search = (root: AnyNode, isInner: boolean): void =>
    walk(root, (node) => {
      if (node.type === "Identifier" && node.name === name) uses.push({ node, isInner });
      if (node === root || !isFunction(node)) return true;
      if (!declaredIn(node).includes(name)) search(node, true);
      return false;
    });
  search(scope, false);
  return uses;
}

/** Espruino does not hoist: until its `var` has run, a variable is an outer one, or a global. */
function variablesToHoist(scope: AnyNode, body: AnyNode): string[] {
  const parents = new Map<AnyNode, AnyNode>();
  const declarators = new Map<string, VariableDeclarator>();
  let firstCall = Infinity;
  walk(body, (node, parent) => {
    if (parent) parents.set(node, parent);
    if (node.type === "CallExpression" || node.type === "NewExpression")
      firstCall = Math.min(firstCall, node.start);
    const name = node.type === "VariableDeclarator" && (node.id as Identifier).name;
    if (name && !declarators.has(name)) declarators.set(name, node as VariableDeclarator);
    return !isFunction(node);
  });
  const params = isFunction(scope) ? scope.params.map((param) => (param as Identifier).name) : [];
  return [...declarators].flatMap(([name, declarator]) => {
    const declaration = parents.get(declarator) as AnyNode;
    let reach = parents.get(declaration) as AnyNode;
    const isLoopStart = reach.type === "ForStatement" && reach.init === declaration;
    if (isLoopStart && /^(Block|Program)/.test((parents.get(reach) as AnyNode).type))
      reach = parents.get(reach) as AnyNode;
    else if (!/^(Block|Program|For)/.test(reach.type)) reach = declaration;
    const isSafe = usesOf(name, body).every(({ node, isInner }) => {
      if (node === declarator.id) return true;
      if (node.start >= declarator.end) return node.end <= reach.end;
      // A function that stands earlier cannot run before the first call.
      return isInner && reach === body && firstCall > declarator.end;
    });
    return isSafe || params.includes(name) ? [] : [name];
  });
}

function mendScope(scope: AnyNode, code: MagicString): void {
  const body = isFunction(scope) ? scope.body : scope;
  const statements = (body as Program).body;
  if (!statements.length) return;
  const top = statements[0].start;
  const variables = variablesToHoist(scope, body);
  if (variables.length) code.appendLeft(top, `var ${variables.join(",")};`);
  // Nor does it hoist functions.
  const firstOther = statements.find((statement) => statement.type !== "FunctionDeclaration");
  for (const statement of statements) {
    if (
      statement.type === "FunctionDeclaration" &&
      firstOther &&
      statement.start > firstOther.start
    ) {
      code.move(statement.start, statement.end, firstOther.start);
    }
  }
}

function bracket(node: AnyNode, code: MagicString): void {
  code.prependRight(node.start, "(").appendLeft(node.end, ")");
}

export function mend(source: string): MagicString {
  const tokens: Token[] = [];
  const program = parse(source, { ecmaVersion: 5, onToken: tokens });
  const code = new MagicString(source);
  const endsOfKeywords = new Set(
    tokens.filter((token) => token.type === tokTypes.incDec).map((token) => token.end),
  );
  const EMPTY_OF: Record<string, string> = { "Array.prototype": "[]", "String.prototype": '""' };

  walk(program, (node, parent) => {
    if (node.type === "Program" || isFunction(node)) mendScope(node, code);
    // `return}` is a syntax error.
    if (node.type === "ReturnStatement" && !node.argument && source[node.end - 1] !== ";")
      code.appendLeft(node.end, ";");
    if (node.type === "MemberExpression") {
      // So is `a[b,c]`.
      if (node.computed && node.property.type === "SequenceExpression")
        bracket(node.property, code);
      // Built-in methods are not on the prototypes.
      const empty = EMPTY_OF[source.slice(node.start, node.end)];
      if (empty && parent?.type === "MemberExpression" && parent.object === node) {
        code.update(node.start, node.end, `(${empty})`);
      }
    }
    // After `++`, `--` or a property named like a keyword, `/` would begin a regular expression.
    const isKeyword =
      node.type === "MemberExpression" &&
      !node.computed &&
      KEYWORDS.has((node.property as Identifier).name);
    if (
      source[node.end] === "/" &&
      (isKeyword || (node.type === "UpdateExpression" && endsOfKeywords.has(node.end)))
    ) {
      bracket(node, code);
    }
    // `x+=f()` reads x after the call.
    if (node.type === "AssignmentExpression" && node.operator !== "=" && !hasEffects(node.left)) {
      const calls = findAll(
        node.right,
        (child) => child.type === "CallExpression" && child.callee.type === "Identifier",
      );
      if (calls.length) {
        const target = source.slice(node.left.start, node.left.end);
        const operatorAt = source.indexOf(node.operator, node.left.end);
        code.update(
          operatorAt,
          operatorAt + node.operator.length,
          `=${target}${node.operator.slice(0, -1)}(`,
        );
        code.prependLeft(node.end, ")");
      }
    }
  });
  return code;
}

const KEYWORDS = new Set(
  (
    "break case catch class const continue debugger default delete do else extends false finally for function if in " +
    "instanceof let new null of return static super switch this throw true try typeof undefined var void while"
  ).split(" "),
);
