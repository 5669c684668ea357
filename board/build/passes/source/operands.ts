// Several guards may meet at one operator, as in `x <<= y`. Each says what it would edit, and the
// operation is rebuilt once.
import ts from "#typescript";
import { changeIn, type Edit, spelledOut } from "./assignments.js";
import { isAssignment, withOperands } from "./library.js";
import { type Rule, rule, type Site } from "./rule.js";

export interface Edits {
  left?: Edit;
  right?: Edit;
  /** For the value that an assignment stores. */
  stored?: Edit;
}

export type OperandGuard = (source: ts.BinaryExpression, site: Site) => Edits | false;

/** The first guard's edit is the innermost. */
export function guardOperands(guards: OperandGuard[]): Rule {
  return rule(ts.isBinaryExpression, (source, node, site) => {
    const all = guards.flatMap((guard) => guard(source, site) || []);
    const edited = (part: keyof Edits, given: ts.Expression): ts.Expression =>
      all.reduce((value, edits) => edits[part]?.(value) ?? value, given);
    const right = edited("right", node.right);
    if (!isAssignment(source)) return withOperands(node, edited("left", node.left), right);

    const assignment = withOperands(node, node.left, right);
    const change = all.some(({ left, stored }) => left || stored) && changeIn(assignment);
    if (!change) return assignment;
    return spelledOut(assignment, site, (old) =>
      edited("stored", change.valueFrom(edited("left", old))),
    );
  });
}
