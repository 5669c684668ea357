// Rewrites a program so that the host's engine can run it at full speed, yet it sees only the
// board's globals and meets Espruino's traps. The inserted calls go to a Runtime, which also
// learns from them what the code would cost a board, and where it has got to.

import { parse, type AnyNode, type Function as FunctionNode, type MemberExpression } from "acorn";
import { byteString, flatten } from "./bytes.js";
import { nestingsIn } from "./c-stack.js";
import type { Code } from "./calls.js";
import { Declarations, type Declared } from "./declarations.js";
import { COSTS, isOptional, running, type Scope, taking } from "./effort.js";
import { calls, childrenOf } from "./syntax.js";

/** The names that rewritten code expects in scope. */
export const HOOKS = ["$$run", "$$global", "$$file"] as const;
const [RUN, GLOBAL, FILE] = HOOKS;

type Node = AnyNode;

/** A `module` keeps its top-level names to itself. A `script` makes them global, and has a value. */
export type ProgramKind = "module" | "script";

/** A script is level 0, and its variables are the global object's. */
const localsName = (level: number): string => (level > 0 ? `$$locals${level}` : "undefined");

/** Around the statements of a call. */
const guarded = (body: string): string =>
  `const $$caller=${RUN}.call;try{${body}\n}catch($$error){throw ${RUN}.thrown($$error)}finally{${RUN}.leave($$caller)}`;

function within(outer: Scope, names: string[]): Scope {
  const scope = new Map<string, number>();
  outer.forEach((searched, name) => scope.set(name, searched + names.length));
  names.forEach((name, index) => scope.set(name, index));
  return scope;
}

export function instrument(
  source: string,
  kind: ProgramKind,
): { text: string } & Pick<Code, "spans"> {
  /** Site 0 is for a call that has not got anywhere yet. */
  const spans: Code["spans"] = [[0, 0, 0]];
  /** How many functions the node at hand is in, and the module. */
  let level = kind === "module" ? 1 : 0;
  const program = parse(source, { ecmaVersion: 2019, preserveParens: true, ranges: true });
  const declarations = new Declarations(program);
  const nestings = nestingsIn(program);
  const last = program.body.findLast((statement) => statement.type !== "EmptyStatement");

  /** The node's own text, with each child rewritten. */
  function splice(node: Node, rewrite: (child: Node) => string): string {
    let text = "";
    let at = node.start;
    for (const child of childrenOf(node)) {
      text += source.slice(at, child.start) + rewrite(child);
      at = child.end;
    }
    return text + source.slice(at, node.end);
  }

  const verbatim = (node: Node): string => source.slice(node.start, node.end);

  // Each insertion starts with a space and a name, so that it joins neither a keyword before it
  // nor a line that lacks its semicolon.
  const hook = (name: string, ...args: string[]): string => ` ${RUN}.${name}(${args.join(",")})`;

  function keyOf(node: MemberExpression, scope: Scope): string {
    return node.computed ? `(${emit(node.property, scope)})` : `"${verbatim(node.property)}"`;
  }

  /** Something that is assigned to. */
  function target(node: Node, scope: Scope): string {
    switch (node.type) {
      case "Identifier":
        return scope.has(node.name) ? node.name : ` ${GLOBAL}.${node.name}`;
      case "MemberExpression": {
        // `held` is read before the key is evaluated, so a key may itself hold something.
        const key = hook("writableKey", `${RUN}.held`, keyOf(node, scope), site(node));
        return `${hook("hold", emit(node.object, scope))}[${key}]`;
      }
      case "AssignmentPattern":
        return `${target(node.left, scope)}=${emit(node.right, scope)}`;
      case "Property":
        return `${verbatim(node.key)}:${target(node.value, scope)}`;
      default:
        return splice(node, (child) => target(child, scope));
    }
  }

  /** A new site, at which the runtime can say that a call is. */
  function site(node: Node): string {
    const named = node.type === "CallExpression" ? node.callee : node;
    const { start } = named.type === "MemberExpression" && !named.computed ? named.property : node;
    // A function that is called where it is written has sites of its own.
    const isPasted = named !== node && /^(Function|Parenthesized)Expression$/.test(named.type);
    return String(spans.push([isPasted ? named.end : start, node.end, nestings.get(node)!]) - 1);
  }

  const charge = (microseconds: number): string => ` ${RUN}.work+=${microseconds.toFixed(1)}`;

  /** Statements that make a call's variables known to the runtime, as `localsName(level)`. */
  function opening({ hoisted, functions }: Declared, ...callee: string[]): string {
    const values = `()=>[${hoisted}]`;
    const own = functions.map((name) => `${hook("closure", name, localsName(level))};`);
    const call = hook("enter", FILE, localsName(level - 1), values, ...callee);
    return `const ${localsName(level)}=${call};${own.join("")}`;
  }

  function emitFunction(node: Node & FunctionNode, outer: Scope): string {
    const locals = declarations.within(node);
    const ownName = node.type === "FunctionExpression" && node.id ? [node.id.name] : [];
    const scope = within(outer, [...locals.all, "arguments", ...ownName]);
    const text = splice(node, (child) => {
      if (child === node.id) return verbatim(child);
      if (child !== node.body) return target(child, scope);
      level++;
      const start = opening(
        locals,
        `${node.start}`,
        node.type === "ArrowFunctionExpression" ? "undefined" : "this",
      );
      const body = node.expression
        ? `return ${emit(child, scope)}`
        : emit(child, scope).slice(1, -1);
      level--;
      const cost = COSTS.call + locals.all.length * COSTS.local + running(child, scope);
      return `{${guarded(`${start}${charge(cost)};${body}`)}}`;
    });
    const closure = hook("closure", text, localsName(level));
    if (node.type === "FunctionDeclaration")
      return node.id && !outer.has(node.id.name) ? ` ${GLOBAL}.${node.id.name}=${closure};` : text;
    // A method or an accessor is no expression of its own.
    return source[node.start] === "(" && node.type === "FunctionExpression" ? text : closure;
  }

  function emit(node: Node, scope: Scope): string {
    const plain = (child: Node): string => {
      const text = emit(child, scope);
      const isUpdate = node.type === "ForStatement" && child === node.update;
      if (!isOptional(node, child) || isUpdate) return text;
      const cost = charge(taking(node, child, scope));
      if (node.type.endsWith("Expression")) return `(${cost},${text})`;
      return node.type === "IfStatement" ? `{${cost};${text}}` : `;${cost};${text}`;
    };
    const counted = (body: Node): string => `{${hook("turn", FILE, site(node))};${plain(body)}}`;
    const made = (text: string, blocks = 0): string => hook("made", text, `${blocks}`, site(node));
    switch (node.type) {
      case "Identifier":
        if (scope.has(node.name) || node.name === "undefined") return node.name;
        return hook("global", `${GLOBAL}.${node.name}`, `"${node.name}"`, site(node));
      case "Literal":
        if (typeof node.value !== "string") return verbatim(node);
        // A character is a byte, so a \u escape keeps only its low one.
        return JSON.stringify(byteString(flatten(node.value)));
      case "ThisExpression":
        return hook("self", "this");
      case "MemberExpression":
        if (node.object.type === "Super") return verbatim(node);
        return hook(
          node.computed ? "index" : "member",
          plain(node.object),
          keyOf(node, scope),
          site(node),
        );
      case "CallExpression": {
        const here = site(node);
        // The arguments have sites of their own, so the call's is set after the last of them.
        return splice(node, (child) => {
          if (child === node.callee && child.type === "MemberExpression")
            return hook("method", plain(child.object), keyOf(child, scope), here);
          if (child === node.callee && child.type !== "Super")
            return hook("callee", plain(child), here);
          const isLast = child === node.arguments.at(-1) && child.type !== "SpreadElement";
          return isLast ? hook("at", plain(child), here) : plain(child);
        });
      }
      case "NewExpression":
        return made(
          splice(node, (child) => (child === node.callee ? `(${plain(child)})` : plain(child))),
        );
      case "ArrayExpression":
      case "ObjectExpression":
        return made(splice(node, plain), 3 * childrenOf(node).length);
      case "BinaryExpression":
        if (node.operator === "%")
          return `${hook("dividend", plain(node.left))}%${plain(node.right)}`;
        return node.operator === "+"
          ? hook("joined", splice(node, plain), site(node))
          : splice(node, plain);
      case "ThrowStatement":
        return splice(node, (child) => hook("at", `(${plain(child)})`, site(node)));
      case "AssignmentExpression": {
        const left = target(node.left, scope);
        if (node.operator === "=" || !calls(node.right) || calls(node.left)) {
          const text = `${left}${node.operator}${plain(node.right)}`;
          return node.operator === "+=" ? hook("joined", text, site(node)) : text;
        }
        // Espruino reads the left of `x += f()` after the call.
        const right = `${RUN}.operand`;
        const both = `(${right}=${plain(node.right)},${left}${node.operator}${right})`;
        return hook("joined", both, site(node));
      }
      case "UpdateExpression":
        return splice(node, (child) => target(child, scope));
      case "UnaryExpression": {
        const mayBeMissing = node.operator === "typeof" && node.argument.type === "Identifier";
        if (!mayBeMissing && node.operator !== "delete") return splice(node, plain);
        return splice(node, (child) => target(child, scope));
      }
      case "Property":
      case "MethodDefinition":
        if (node.type === "Property" && node.shorthand) {
          return `${verbatim(node.key)}:${plain(node.value)}`;
        }
        return splice(node, (child) =>
          child === node.key && !node.computed ? verbatim(child) : plain(child),
        );
      case "VariableDeclaration": {
        const isGlobal = !declarations.by(node).some((name) => scope.has(name));
        const declarators = node.declarations.map(({ id, init }) => {
          const name = target(id, scope);
          if (isGlobal) return `$$unused=(${name}=${init ? plain(init) : name})`;
          return init ? `${name}=${plain(init)}` : name;
        });
        const end = source.slice(node.declarations[declarators.length - 1].end, node.end);
        return `${isGlobal ? "var" : node.kind} ${declarators.join(",")}${end}`;
      }
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        return emitFunction(node, scope);
      case "CatchClause": {
        const inner = within(scope, declarations.by(node));
        const error = node.param ? verbatim(node.param) : "$$unused";
        return `catch(${error}){${hook("caught", error)};${emit(node.body, inner)}}`;
      }
      case "ForInStatement":
      case "ForOfStatement": {
        const { left } = node;
        const name = left.type === "VariableDeclaration" ? left.declarations[0].id : left;
        const isLocal = name !== left && scope.has(declarations.by(left)[0]);
        const right = plain(node.right);
        const items = node.type === "ForInStatement" ? hook("keysOf", `(${right})`) : right;
        return `for(${isLocal ? plain(left) : target(name, scope)} of ${items})${counted(node.body)}`;
      }
      case "ForStatement":
      case "WhileStatement":
      case "DoWhileStatement":
        return splice(node, (child) => (child === node.body ? counted(child) : plain(child)));
      case "LabeledStatement":
        throw new SyntaxError("Espruino has no labels");
      case "ExpressionStatement":
        return (kind === "script" && node === last ? "return " : "") + splice(node, plain);
      default:
        return splice(node, plain);
    }
  }

  const declared = declarations.within(program);
  const topLevel = kind === "module" ? ["exports", "module", ...declared.all] : [];
  const start = level ? opening(declared) : `${hook("enter", FILE, "undefined", "()=>[]")};`;
  const body = emit(program, within(new Map(), topLevel));
  return { text: `"use strict";${guarded(start + body)}`, spans };
}
