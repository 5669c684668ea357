// Which of a program's functions may run while an expression is worked out.
import type { Identifier, MemberExpression, Program } from "acorn";
import { type Accessors, mayBeAccessor } from "./accessors.js";
import type { Symbols } from "./symbols.js";
import { type AnyNode, evaluates, fieldNameOf, findAll, isFunction, walk } from "./tree.js";

/** Their callbacks run once the code at hand has ended. */
const LATER = /^set(Interval|Timeout|Watch)$/;

export class Callees {
  /** What each name of a field is given. */
  private readonly fields = new Map<string | undefined, AnyNode[]>();
  /** The bodies of the functions that are stored or handed on. */
  private readonly handedOn = new Set<AnyNode>();
  private everything?: AnyNode[];

  constructor(
    program: Program,
    private readonly symbols: Symbols,
    private readonly accessors: Accessors,
  ) {
    const give = (name: string | undefined, value: AnyNode): unknown =>
      this.fields.set(name, [...(this.fields.get(name) ?? []), value]);
    walk(program, (node, parent) => {
      if (node.type === "Property" && "name" in node.key) give(node.key.name, node.value);
      if (node.type === "AssignmentExpression" && fieldNameOf(node.left))
        give(fieldNameOf(node.left), node.right);
      const isCallee = parent && "callee" in parent && parent.callee === node;
      const isNamed = parent?.type === "FunctionDeclaration" && parent.id === node;
      if (isCallee || isNamed || !/^(Identifier|FunctionExpression)$/.test(node.type)) return;
      for (const value of this.valuesOf(node)) if (isFunction(value)) this.handedOn.add(value.body);
    });
  }

  /** Whether a node that passes the test may be evaluated with this one, or in what it calls. */
  reaches(value: AnyNode, test: (node: AnyNode) => boolean): boolean {
    const { found, isOpen } = this.follow([value], test);
    if (found || !isOpen) return found;
    // Many calls are to what is only known in play, so their code is listed once.
    this.everything ??= this.nodesFrom(this.handedOn);
    return this.everything.some(test);
  }

  /** The values that a call may return, as far as its function is known. */
  returnsOf(callee: AnyNode): AnyNode[] {
    return this.candidatesFor(callee)
      .filter(isFunction)
      .flatMap(({ body }) => findAll(body, ({ type }) => type === "ReturnStatement"))
      .flatMap((statement) => ("argument" in statement && statement.argument) || []);
  }

  /** Whether it names a getter or a setter. */
  isAccessor(node: AnyNode): boolean {
    return (
      node.type === "MemberExpression" && !node.computed && mayBeAccessor(node, this.accessors)
    );
  }

  private nodesFrom(roots: Iterable<AnyNode>): AnyNode[] {
    const nodes: AnyNode[] = [];
    this.follow(roots, (node) => void nodes.push(node));
    return nodes;
  }

  /** It is open if it has met a call that may be to any function that is handed on. */
  private follow(
    roots: Iterable<AnyNode>,
    test: (node: AnyNode) => unknown,
  ): { found: boolean; isOpen: boolean } {
    let isOpen = false;
    /** It grows as it is read. */
    const reached = new Set(roots);
    for (const code of reached) {
      const found = evaluates(code, (node) => {
        isOpen ||= this.isAccessor(node);
        if ("callee" in node) {
          const candidates = this.candidatesFor(node.callee);
          const callsBackNow = !candidates.length && !LATER.test((node.callee as Identifier).name);
          const callbacks = callsBackNow ? node.arguments.flatMap((arg) => this.valuesOf(arg)) : [];
          isOpen ||= !candidates.every(isFunction);
          for (const one of [...candidates, ...callbacks])
            if (isFunction(one)) reached.add(one.body);
        }
        return test(node);
      });
      if (found) return { found, isOpen };
    }
    return { found: false, isOpen };
  }

  /** A built-in has none. One that is not a function stands for any. */
  private candidatesFor(callee: AnyNode): AnyNode[] {
    const name = fieldNameOf(callee);
    if (!name) return this.valuesOf(callee).filter((value) => !this.isOfHost(value));
    if (this.isOfHost(callee)) return [];
    if (name === "call" || name === "apply")
      return this.candidatesFor((callee as MemberExpression).object);
    return (this.fields.get(name) ?? []).flatMap((value) => this.valuesOf(value));
  }

  /** The console's functions do not call a game's at once. */
  private isOfHost(node: AnyNode): boolean {
    const isHost = (value: AnyNode): boolean => (value as Identifier).name === "QC";
    return (
      node.type === "MemberExpression" && [node.object, ...this.valuesOf(node.object)].some(isHost)
    );
  }

  private valuesOf(node: AnyNode): AnyNode[] {
    const variable = this.symbols.of(node);
    if (!variable) return [node];
    const declared = variable.defs.flatMap((one) =>
      one.type === "FunctionName" ? one.node : one.type === "Parameter" ? one.name : [],
    );
    const assigned = variable.references.flatMap(({ writeExpr }) => writeExpr ?? []);
    return [...declared, ...assigned] as AnyNode[];
  }
}
