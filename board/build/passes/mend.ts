// Rewrites the valid ES5 that Espruino gets wrong. It runs last, since the minifier makes most of it.
import type {
  ArrayExpression,
  AssignmentExpression,
  Identifier,
  MemberExpression,
  VariableDeclarator,
} from "acorn";
import MagicString from "magic-string";
import { type Accessors, accessorsOf, mayBeAccessor } from "./accessors.js";
import { Callees } from "./callees.js";
import { hasEffects } from "./effects.js";
import { Holder } from "./holding.js";
import { KEYWORDS } from "./keywords.js";
import { mendedNumeral } from "./numerals.js";
import { assignInOrder, Order, surround } from "./order.js";
import { mentionsOf, type Scope, Symbols, type Variable } from "./symbols.js";
import { shieldExpressions } from "./throwing.js";
import {
  type AnyNode,
  childrenOf,
  evaluates,
  isCall,
  isFunction,
  parseScript,
  targetOf,
  walk,
} from "./tree.js";

const DIRECTIVES = ["compiled", "jit", "ram"];
const INSTANCE_OF: Record<string, string> = { Array: "[]", String: '""' };

const bodyOf = ({ block }: Scope): AnyNode =>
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

const topOf = (scope: Scope): number =>
  scope.block.type === "Program" ? 0 : bodyOf(scope).start + 1;

function hoistVariables(scope: Scope, accessors: Accessors, code: MagicString): void {
  const names = variablesToHoist(scope, accessors).map(({ name }) => name);
  if (names.length) code.appendLeft(topOf(scope), `var ${names.join(",")};`);
}

const readsArguments = (scope: Scope): boolean =>
  Boolean(scope.set.get("arguments")?.references.length);

/**
 * Once read, `arguments` is a variable like any other, which the functions within would find.
 * The global one is always that of the running function, and becomes its variable.
 */
function claimArguments(scope: Scope, code: MagicString): void {
  let outer = scope.upper;
  while (outer && !readsArguments(outer)) outer = outer.upper;
  if (outer && readsArguments(scope)) code.appendLeft(bodyOf(scope).start + 1, "global.arguments;");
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
  if (node.type === "SequenceExpression" && parent?.type !== "ForStatement") {
    const isIndex = parent?.type === "MemberExpression" && parent.property === node;
    return isIndex || parent?.type === "SwitchCase";
  }
  // It reads the start of a `for` as a statement.
  if (parent?.type === "ForStatement" && parent.init === node)
    return /^(function\b|\{)/.test(source.slice(node.start, node.end));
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
function mayChangeTarget(
  { left, right }: AssignmentExpression,
  symbols: Symbols,
  accessors: Accessors,
): boolean {
  const variable = symbols.of(left);
  if (!variable) return hasEffects(right, accessors);
  const isInRight = ({ start }: AnyNode): boolean => start >= right.start && start < right.end;
  if (variable.references.some((use) => use.isWrite() && isInRight(use.identifier as AnyNode)))
    return true;
  const isShared = variable.references.some(
    ({ from }) => from.variableScope !== variable.scope.variableScope,
  );
  return isShared && evaluates(right, (node) => isCall(node) || mayBeAccessor(node, accessors));
}

function spellOutAssignment(node: AssignmentExpression, source: string, code: MagicString): void {
  const { left, operator, right } = node;
  const target = mend(source.slice(left.start, left.end)).toString();
  const operand = operator === "/=" && endsLikeOperator(left) ? `(${target})` : target;
  const at = source.indexOf(operator, left.end);
  const [open, close] = isCall(right) ? ["", ""] : "()";
  code.update(at, at + operator.length, `=${operand}${operator.slice(0, -1)}${open}`);
  code.prependLeft(node.end, close);
}

/** The parts of a statement whose values nothing uses. */
function unusedIn(node: AnyNode): AnyNode[] {
  if (node.type === "SequenceExpression") return unusedIn(node.expressions.at(-1)!);
  const isChoice = node.type === "LogicalExpression" || node.type === "ConditionalExpression";
  return isChoice ? childrenOf(node).slice(1).flatMap(unusedIn) : [node];
}

/** Espruino calls a getter only when its value is used. */
function useGetters(node: AnyNode, accessors: Accessors, code: MagicString): void {
  const dropped = node.type === "SequenceExpression" ? node.expressions.slice(0, -1) : [];
  const parts = node.type === "ExpressionStatement" ? [node.expression] : dropped;
  for (const part of parts.flatMap(unusedIn))
    if (mayBeAccessor(part, accessors)) code.appendRight(part.start, "!");
}

/** As it passes over one of these loops in a later case, Espruino forgets a `break`, unless it is in a block. */
function encloseLoops(statement: AnyNode, code: MagicString): void {
  walk(statement, (node) => {
    const isTrap = node.type === "DoWhileStatement" || (node.type === "ForStatement" && !node.test);
    if (isTrap) surround(node, "{", "}", code);
    return !isTrap && /^(If|For|ForIn|While)Statement$/.test(node.type);
  });
}

/**
 * A string or a pattern is empty if it comes straight after code that was passed over, since the
 * lexer is one token ahead. And some words are directives at the start of a function.
 */
function mendFirstLiteral(statement: AnyNode, parent: AnyNode, code: MagicString): void {
  let first: AnyNode | undefined = statement;
  while (first && first.type !== "Literal")
    first = childrenOf(first).find(({ start }) => start === statement.start);
  if (!first || (typeof first.value !== "string" && !first.regex)) return;
  const siblings = parent.type === "SwitchCase" ? parent.consequent : childrenOf(parent);
  const before = siblings.slice(0, siblings.indexOf(statement)).findLast((one) => !isFunction(one));
  const isAtRisk = before
    ? /^(If|Switch|Try)Statement$/.test(before.type)
    : parent.type === "SwitchCase" || DIRECTIVES.includes(first.value as string);
  if (isAtRisk) surround(first, "(", ")", code);
}

/** At the start of a `for`, Espruino takes no `in` for an operator, even in brackets. */
function mendMembership(start: AnyNode, source: string, code: MagicString): void {
  evaluates(start, (node) => {
    if (node.type !== "BinaryExpression" || node.operator !== "in") return;
    const at = source.indexOf("in", node.left.end);
    surround(node, "(function(k,o){return k in o})(", ")", code);
    code.update(at, at + "in".length, ",");
  });
}

/** After `delete` Espruino reads names and indexes, but no call. */
function mendDelete(node: AnyNode, code: MagicString): void {
  let part = targetOf(node);
  while (part?.type === "MemberExpression") part = part.object;
  if (part && isCall(part)) surround(part, "(", ")", code);
}

/** Espruino can make `[1,,2]`, but not pass over it. */
function mendHoles(node: ArrayExpression, source: string, code: MagicString): void {
  let at = node.start + 1;
  const deletions = node.elements.map((item, index) => {
    if (!item) code.appendLeft(at, "0");
    at = source.indexOf(",", item?.end ?? at) + 1;
    return item ? "" : `delete a[${index}];`;
  });
  surround(node, `(function(a){${deletions.join("")}return a})(`, ")", code);
}

export function mend(source: string): MagicString {
  const code = new MagicString(source);
  const program = parseScript(source);
  const symbols = new Symbols(program);
  const accessors = accessorsOf(program);
  for (const scope of symbols.functions) {
    hoistVariables(scope, accessors, code);
    claimArguments(scope, code);
  }
  const callees = new Callees(program, symbols, accessors);
  shieldExpressions(program, symbols, callees, code);
  const order = new Order(program, symbols, callees);
  const takenApart = new Set<AnyNode>();
  const holder = new Holder(code, accessors, ({ start, end }) =>
    topOf(
      symbols.functions.findLast(
        (scope) => bodyOf(scope).start <= start && end <= bodyOf(scope).end,
      )!,
    ),
  );

  function mendAssignment(node: AssignmentExpression): void {
    const { left, operator } = node;
    const isStale =
      order.spoilsHeldText(node) || (operator !== "=" && mayChangeTarget(node, symbols, accessors));
    // A target with effects cannot be written twice.
    const isOnceOnly = isStale && childrenOf(left).some((part) => hasEffects(part, accessors));
    if (isOnceOnly || order.mayLoseTarget(node)) {
      takenApart.add(left);
      const isPlain = /^(?!.*\bof\b)[\w$.[\]]+$/.test(source.slice(left.start, left.end));
      if (operator === "=" && isPlain && order.keepsTarget(node)) holder.assignLater(node);
      else assignInOrder(node, source, code);
    } else if (isStale) spellOutAssignment(node, source, code);
  }

  walk(program, (node, parent) => {
    if (node.type === "Program" || node.type === "BlockStatement") hoistFunctions(node.body, code);
    if (node.type === "ForStatement" && node.init) mendMembership(node.init, source, code);
    if (node.type === "ExpressionStatement") mendFirstLiteral(node, parent!, code);
    if (node.type === "SwitchCase") node.consequent.forEach((part) => encloseLoops(part, code));
    // `return}` is a syntax error.
    if (node.type === "ReturnStatement" && !node.argument && source[node.end - 1] !== ";")
      code.appendLeft(node.end, ";");
    if (node.type === "MemberExpression") {
      mendPrototype(node, code);
      mendEscapedName(node, source, code);
      if (order.mayLoseObject(node)) surround(node.object, "(", "||0)", code);
    }
    // `of` is a keyword, and the minifier leaves a variable of that name as it is.
    if (node.type === "Identifier" && node.name === "of") code.update(node.start, node.end, "of$$");
    if (!takenApart.has(node) && needsBrackets(node, parent, source))
      surround(node, "(", ")", code);
    if (node.type === "ArrayExpression" && node.elements.includes(null))
      mendHoles(node, source, code);
    if (node.type === "UnaryExpression") mendDelete(node, code);
    useGetters(node, accessors, code);
    holder.mend(node, parent);
    if (node.type === "AssignmentExpression") mendAssignment(node);
    // Espruino's `-0` is the integer 0.
    if (node.type === "UnaryExpression" && source.slice(node.start, node.end) === "-0")
      code.update(node.start, node.end, "(0/-1)");
    const isNumeral = node.type === "Literal" && typeof node.value === "number";
    const sum = isNumeral && mendedNumeral(node.raw!, node.value as number);
    if (sum) code.update(node.start, node.end, sum);
  });
  return code;
}
