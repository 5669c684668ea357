// Rewrites a program so that the host's engine can run it at full speed, yet it sees only the
// board's globals and meets Espruino's traps. The inserted calls go to a Runtime.

import { parse, type AnyNode, type Function as FunctionNode, type MemberExpression } from "acorn";
import { byteString, flatten } from "./bytes.js";

/** The names that rewritten code expects in scope. */
export const HOOKS = ["$$run", "$$global", "$$file"] as const;
const [RUN, GLOBAL, FILE] = HOOKS;

type Node = AnyNode;
type Scope = ReadonlySet<string>;

/** A `module` keeps its top-level names to itself. A `script` makes them global, and has a value. */
export type ProgramKind = "module" | "script";

export function instrument(source: string, kind: ProgramKind): string {
  const program = parse(source, { ecmaVersion: 2019, preserveParens: true });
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
        const key = hook("writableKey", `${RUN}.held`, keyOf(node, scope));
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

  function emitFunction(node: Node & FunctionNode, outer: Scope): string {
    const own = [...node.params.flatMap(boundNames), ...declaredIn(node.body), "arguments"];
    if (node.type === "FunctionExpression" && node.id) own.push(node.id.name);
    const scope = new Set([...outer, ...own]);
    const text = splice(node, (child) => {
      if (child === node.id) return verbatim(child);
      if (child !== node.body) return target(child, scope);
      const body = node.expression ? `{return ${emit(child, scope)}}` : emit(child, scope);
      return `{${hook("enter", FILE)};try${body}finally{${RUN}.depth--}}`;
    });
    const isGlobal = node.type === "FunctionDeclaration" && node.id && !outer.has(node.id.name);
    return isGlobal ? ` ${GLOBAL}.${node.id?.name}=${text};` : text;
  }

  function emit(node: Node, scope: Scope): string {
    const plain = (child: Node): string => emit(child, scope);
    const counted = (body: Node): string => `{${hook("turn", FILE)};${plain(body)}}`;
    switch (node.type) {
      case "Identifier":
        if (scope.has(node.name) || node.name === "undefined") return node.name;
        return hook("global", `${GLOBAL}.${node.name}`, `"${node.name}"`);
      case "Literal":
        if (typeof node.value !== "string") return verbatim(node);
        // A character is a byte, so a \u escape keeps only its low one.
        return JSON.stringify(byteString(flatten(node.value)));
      case "ThisExpression":
        return hook("self", "this");
      case "MemberExpression":
        if (node.object.type === "Super") return verbatim(node);
        return hook(node.computed ? "index" : "member", plain(node.object), keyOf(node, scope));
      case "CallExpression":
        return splice(node, (child) =>
          child === node.callee && child.type === "MemberExpression"
            ? hook("method", plain(child.object), keyOf(child, scope))
            : plain(child),
        );
      case "NewExpression":
        return splice(node, (child) =>
          child === node.callee ? `(${plain(child)})` : plain(child),
        );
      case "AssignmentExpression": {
        const left = target(node.left, scope);
        if (node.operator === "=" || !calls(node.right) || calls(node.left)) {
          return `${left}${node.operator}${plain(node.right)}`;
        }
        // Espruino reads the left of `x += f()` after the call.
        const right = `${RUN}.operand`;
        return hook("second", `${right}=${plain(node.right)}`, left + node.operator + right);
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
        const isGlobal = !boundNames(node.declarations[0].id).some((name) => scope.has(name));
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
        const inner = new Set([...scope, ...(node.param ? boundNames(node.param) : [])]);
        const error = node.param ? verbatim(node.param) : "$$unused";
        return `catch(${error}){${hook("caught", error)};${emit(node.body, inner)}}`;
      }
      case "ForInStatement":
      case "ForOfStatement": {
        const { left } = node;
        const name = left.type === "VariableDeclaration" ? left.declarations[0].id : left;
        const isLocal = name !== left && scope.has(boundNames(name)[0]);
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

  const topLevel = kind === "module" ? ["exports", "module", ...declaredIn(program)] : [];
  return `"use strict";${emit(program, new Set(topLevel))}`;
}

function childrenOf(node: Node): Node[] {
  const children = Object.values(node)
    .flat()
    .filter((value): value is Node => typeof value?.type === "string");
  return children.sort((a, b) => a.start - b.start);
}

function boundNames(pattern: Node): string[] {
  if (pattern.type === "Identifier") return [pattern.name];
  if (pattern.type === "AssignmentPattern") return boundNames(pattern.left);
  if (pattern.type === "Property") return boundNames(pattern.value);
  return childrenOf(pattern).flatMap(boundNames);
}

/** What a function's body declares, leaving out the functions within it. */
function declaredIn(node: Node): string[] {
  switch (node.type) {
    case "VariableDeclarator":
      return boundNames(node.id);
    case "FunctionDeclaration":
      return node.id ? [node.id.name] : [];
    case "FunctionExpression":
    case "ArrowFunctionExpression":
      return [];
    default:
      return childrenOf(node).flatMap(declaredIn);
  }
}

function calls(node: Node): boolean {
  return node.type === "CallExpression" || childrenOf(node).some(calls);
}
