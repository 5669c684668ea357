// Rewrites the valid ES5 that Espruino gets wrong. It runs last, since the minifier makes most of it.
import {
  type AssignmentExpression,
  type Identifier,
  type MemberExpression,
  parse,
  type VariableDeclarator,
} from "acorn";
import MagicString from "magic-string";
import {
  type AnyNode,
  assignedIn,
  declaredIn,
  findAll,
  hasEffects,
  isFunction,
  walk,
} from "./tree.js";

const KEYWORDS = new Set(
  (
    "break case catch class const continue debugger default delete do else extends finally for " +
    "function if in instanceof let new of return static super switch this throw try typeof var void while"
  ).split(" "),
);
const INSTANCE_OF: Record<string, string> = { Array: "[]", String: '""' };

const isCall = (node: AnyNode): boolean =>
  node.type === "CallExpression" || node.type === "NewExpression";

/** Every use of a name that means the variable of this body, with the inner function that has it. */
function usesOf(name: string, body: AnyNode): { node: AnyNode; inner?: AnyNode }[] {
  const uses: { node: AnyNode; inner?: AnyNode }[] = [];
  const search = (root: AnyNode, inner?: AnyNode): void =>
    walk(root, (node) => {
      if (node.type === "Identifier" && node.name === name) uses.push({ node, inner });
      if (node === root || !isFunction(node)) return true;
      if (!declaredIn(node).includes(name)) search(node, inner ?? node);
      return false;
    });
  search(body);
  return uses;
}

/** Espruino does not hoist: until its `var` has run, a variable is an outer one, or a global. */
function variablesToHoist(body: AnyNode, params: string[]): string[] {
  const parents = new Map<AnyNode, AnyNode>();
  const declarators = new Map<string, VariableDeclarator>();
  let firstCall = Infinity;
  walk(body, (node, parent) => {
    if (parent) parents.set(node, parent);
    if (isCall(node)) firstCall = Math.min(firstCall, node.start);
    const name = node.type === "VariableDeclarator" && (node.id as Identifier).name;
    if (name && !declarators.has(name)) declarators.set(name, node as VariableDeclarator);
    return !isFunction(node);
  });
  return [...declarators].flatMap(([name, declarator]) => {
    // The code in which the declaration is sure to have run, from its own end on.
    const declaration = parents.get(declarator) as AnyNode;
    let reach = parents.get(declaration) as AnyNode;
    const isLoopStart = reach.type === "ForStatement" && reach.init === declaration;
    if (isLoopStart && /^(Block|Program)/.test((parents.get(reach) as AnyNode).type))
      reach = parents.get(reach) as AnyNode;
    else if (!/^(Block|Program|For)/.test(reach.type)) reach = declaration;
    const isSafe = usesOf(name, body).every(({ node, inner }) => {
      if (node === declarator.id) return true;
      const isLater = node.start >= declarator.end && inner?.type !== "FunctionDeclaration";
      if (isLater) return node.end <= reach.end;
      // A function that exists earlier cannot run before the first call.
      return inner && reach === body && firstCall > declarator.end;
    });
    return isSafe || params.includes(name) ? [] : [name];
  });
}

function hoistVariables(scope: AnyNode, code: MagicString): void {
  const body = isFunction(scope) ? scope.body : scope;
  const params = isFunction(scope) ? scope.params.map((param) => (param as Identifier).name) : [];
  const variables = variablesToHoist(body, params);
  const top = body === scope ? 0 : body.start + 1;
  if (variables.length) code.appendLeft(top, `var ${variables.join(",")};`);
}

function hoistFunctions(statements: AnyNode[], code: MagicString): void {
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

/** Whether Espruino's lexer would take a `/` straight after this node for a regular expression. */
function endsLikeOperator(node: AnyNode): boolean {
  if (node.type === "UpdateExpression") return !node.prefix;
  if (node.type !== "MemberExpression") return node.type === "ThisExpression";
  return !node.computed && KEYWORDS.has((node.property as Identifier).name);
}

function needsBrackets(node: AnyNode, parent: AnyNode | undefined, source: string): boolean {
  if (node.type === "SequenceExpression") {
    const isIndex = parent?.type === "MemberExpression" && parent.property === node;
    return isIndex || parent?.type === "SwitchCase";
  }
  // After these, it takes a regular expression for a division.
  if (node.type === "Literal" && node.regex) return ")^|~".includes(source[node.start - 1]);
  return source[node.end] === "/" && endsLikeOperator(node);
}

/** Built-in methods are not on `Array.prototype` or `String.prototype`, but an instance has them. */
function mendPrototype({ object, property }: MemberExpression, code: MagicString): void {
  if (object.type !== "MemberExpression" || object.object.type !== "Identifier") return;
  const owner = object.object.name;
  if ((object.property as Identifier).name !== "prototype" || !Object.hasOwn(INSTANCE_OF, owner))
    return;
  // A game may add a method of its own to a prototype.
  const isBuiltIn = (property as Identifier).name in (owner === "Array" ? Array : String).prototype;
  if (isBuiltIn) code.update(object.start, object.end, `(${INSTANCE_OF[owner]})`);
}

/** The minifier writes `o.hö` as `o.h\u00f6`, and Espruino has escapes only in strings. */
function mendEscapedName(node: MemberExpression, source: string, code: MagicString): void {
  const { start, end } = node.property;
  const name = source.slice(start, end);
  if (!node.computed && name.includes("\\"))
    code.update(start - 1, end, `["${name.replaceAll("\\u00", "\\x")}"]`);
}

/** Whether the right of `x += …` might change `x`, which Espruino reads afterwards. */
function mayChangeTarget({ left, right }: AssignmentExpression, scope: AnyNode): boolean {
  // A target with effects cannot be written twice, and stays as it is.
  if (hasEffects(left) || !hasEffects(right)) return false;
  if (left.type !== "Identifier" || assignedIn(right).has(left.name)) return true;
  if (!findAll(right, isCall).length) return false;
  if (!declaredIn(scope).includes(left.name)) return true;
  return usesOf(left.name, isFunction(scope) ? scope.body : scope).some(({ inner }) => inner);
}

function spellOutAssignment(node: AssignmentExpression, source: string, code: MagicString): void {
  const { left, operator, right } = node;
  const target = mend(source.slice(left.start, left.end)).toString();
  const operand = operator === "/=" && endsLikeOperator(left) ? `(${target})` : target;
  const at = source.indexOf(operator, left.end);
  const [open, close] = isCall(right) ? ["", ""] : "()";
  code.update(at, at + operator.length, `=${operand}${operator.slice(0, -1)}${open}`);
  code.appendLeft(node.end, close);
}

export function mend(source: string): MagicString {
  const code = new MagicString(source);
  const mendScope = (scope: AnyNode): void => {
    hoistVariables(scope, code);
    walk(scope, (node, parent) => {
      if (node !== scope && isFunction(node)) {
        mendScope(node);
        return false;
      }
      if (node.type === "Program" || node.type === "BlockStatement")
        hoistFunctions(node.body, code);
      // `return}` is a syntax error.
      if (node.type === "ReturnStatement" && !node.argument && source[node.end - 1] !== ";")
        code.appendLeft(node.end, ";");
      if (node.type === "MemberExpression") {
        mendPrototype(node, code);
        mendEscapedName(node, source, code);
      }
      // `of` is a keyword, and the minifier leaves a variable of that name as it is.
      if (node.type === "Identifier" && node.name === "of")
        code.update(node.start, node.end, "of$$");
      if (needsBrackets(node, parent, source))
        code.prependRight(node.start, "(").appendLeft(node.end, ")");
      const isCompound = node.type === "AssignmentExpression" && node.operator !== "=";
      if (isCompound && mayChangeTarget(node, scope)) spellOutAssignment(node, source, code);
      return true;
    });
  };
  mendScope(parse(source, { ecmaVersion: 5 }));
  return code;
}
