// What running a piece of code may read and change, so that the inliner moves nothing past a change
// that it could see. Each variable must have a name of its own.
import type { Identifier, Program } from "acorn";
import { HOST } from "../expression.js";
import { type Accessors, accessorsOf, mayBeAccessor } from "./accessors.js";
import { HOST_MAKER } from "./cold.js";
import { isFixed, type Scope, Symbols } from "./symbols.js";
import { type AnyNode, evaluates, isCall, isFunction, targetOf, walk } from "./tree.js";

/** Stands for the properties of all objects. */
const MEMORY = ".";
/** Stands for a call of any function that has been stored or handed on. */
const ANY_FUNCTION = "()";

/** Names of variables. To read a function's name counts as calling it. */
interface Footprint {
  reads: Set<string>;
  writes: Set<string>;
}

export function hasEffects(root: AnyNode, accessors: Accessors): boolean {
  return evaluates(
    root,
    (node) => isCall(node) || targetOf(node) || mayBeAccessor(node, accessors),
  );
}

/** As `a` is in `a.b(c).d`. */
function rootOf(node: AnyNode): AnyNode {
  if (node.type === "MemberExpression") return rootOf(node.object);
  return node.type === "CallExpression" ? rootOf(node.callee) : node;
}

/** `host.$` only makes a function. */
const isHostMaker = (node?: AnyNode): boolean =>
  node?.type === "MemberExpression" &&
  (node.object as Identifier).name === HOST &&
  (node.property as Identifier).name === HOST_MAKER;

const isCallee = (node: AnyNode, parent?: AnyNode): boolean =>
  parent?.type === "CallExpression" && parent.callee === node;

export class Effects {
  readonly symbols: Symbols;
  private readonly accessors: Accessors;
  /** The functions that a name may stand for. */
  private readonly callees = new Map<string, Scope[]>([[ANY_FUNCTION, []]]);
  private readonly ofFunctions = new Map<Scope, Footprint>();

  constructor(program: Program) {
    this.symbols = new Symbols(program);
    this.accessors = accessorsOf(program);
    const scopes = new Map(this.symbols.functions.map((scope) => [scope.block as AnyNode, scope]));
    const declared = (node: AnyNode): Scope | undefined =>
      scopes.get(this.symbols.of(node)?.defs[0]?.node as AnyNode);
    for (const variable of this.symbols.scopes.flatMap((scope) => scope.variables)) {
      const [definition] = variable.defs;
      if (definition?.type === "FunctionName" && isFixed(variable))
        this.callees.set(variable.name, [scopes.get(definition.node as AnyNode)!]);
    }
    walk(program, (node, parent) => {
      if (!parent || isFunction(parent) || isCallee(node, parent)) return;
      // The host calls a game only between its turns.
      const root = rootOf(targetOf(parent) ?? parent);
      if (root.type === "Identifier" && root.name === HOST && targetOf(parent)) return;
      const isNamed = node.type === "Identifier" && this.callees.has(node.name);
      const scope =
        node.type === "FunctionExpression" ? scopes.get(node) : isNamed && declared(node);
      if (scope) this.callees.get(ANY_FUNCTION)!.push(scope);
    });
  }

  has(node: AnyNode): boolean {
    return hasEffects(node, this.accessors);
  }

  /** Whether it could matter which of the two runs first. */
  clash(one: AnyNode, others: AnyNode[]): boolean {
    if (!others.length) return false;
    const [a, b] = [this.withCallees([one]), this.withCallees(others)];
    return (
      [...a.writes].some((name) => b.reads.has(name)) ||
      [...b.writes].some((name) => a.reads.has(name))
    );
  }

  private withCallees(nodes: AnyNode[]): Footprint {
    const { reads, writes } = this.footprintOf(nodes);
    for (const name of reads) {
      for (const scope of this.callees.get(name) ?? []) {
        const called = this.ofFunction(scope);
        for (const read of called.reads) reads.add(read);
        for (const write of called.writes) writes.add(write);
      }
    }
    return { reads, writes };
  }

  /** Without its own variables, which each call has afresh. */
  private ofFunction(scope: Scope): Footprint {
    if (!this.ofFunctions.has(scope)) {
      const { reads, writes } = this.footprintOf([scope.block as AnyNode]);
      const outer = scope.through.map(({ identifier }) => identifier.name);
      const seen = (names: Set<string>): Set<string> =>
        new Set([MEMORY, ANY_FUNCTION, ...outer].filter((name) => names.has(name)));
      this.ofFunctions.set(scope, { reads: seen(reads), writes: seen(writes) });
    }
    return this.ofFunctions.get(scope)!;
  }

  /** What is written also counts as read, so that two writes keep their order. */
  private footprintOf(nodes: AnyNode[]): Footprint {
    const [reads, writes] = [new Set<string>(), new Set<string>()];
    const visit = (node: AnyNode, parent?: AnyNode): void => {
      if (node.type === "Identifier") reads.add(node.name);
      if (node.type === "MemberExpression" && !isCallee(node, parent)) reads.add(MEMORY);
      const target = targetOf(node);
      if (target) writes.add(target.type === "Identifier" ? target.name : MEMORY);

      const callee = "callee" in node && !isHostMaker(node.callee) ? node.callee : undefined;
      const isOwn = callee?.type === "Identifier" && this.callees.has(callee.name);
      if ((!callee || isOwn) && !mayBeAccessor(node, this.accessors)) return;
      reads.add(MEMORY);
      writes.add(MEMORY);
      const root = callee && rootOf(callee);
      const isNative =
        root?.type === "Identifier" &&
        this.symbols.globals.has(root.name) &&
        !evaluates(callee!, isCall);
      if (!isNative) reads.add(ANY_FUNCTION);
    };
    for (const node of nodes) walk(node, visit);
    return { reads, writes };
  }
}
