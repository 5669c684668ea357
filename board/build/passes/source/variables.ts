// Where a name is mentioned, and where a variable is given its values.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import { declarationOf } from "./kinds.js";
import { isAssignment, isUpdate } from "./library.js";

const mentions = new WeakMap<ts.SourceFile, Map<string, ts.MemberName[]>>();

export function mentionsIn(file: ts.SourceFile, name: string): ts.MemberName[] {
  if (!mentions.has(file)) {
    const byName = new Map<string, ts.MemberName[]>();
    visitAll(file, (node) => {
      if (!ts.isMemberName(node)) return;
      if (!byName.has(node.text)) byName.set(node.text, []);
      byName.get(node.text)!.push(node);
    });
    mentions.set(file, byName);
  }
  return mentions.get(file)!.get(name) ?? [];
}

/** Each `x.name` in these files. */
export const accessesOf = (
  name: string,
  files: readonly ts.SourceFile[],
): ts.PropertyAccessExpression[] =>
  files
    .flatMap((file) => mentionsIn(file, name))
    .flatMap(({ parent }) =>
      ts.isPropertyAccessExpression(parent) && parent.name.text === name ? parent : [],
    );

/** Its assignments, increments and decrements, in the file that declares it. */
export function changesOf(declaration: ts.VariableDeclaration, checker: ts.TypeChecker): ts.Node[] {
  return mentionsIn(declaration.getSourceFile(), declaration.name.getText()).flatMap((mention) => {
    const { parent } = mention;
    const isSet = isUpdate(parent) || (isAssignment(parent) && parent.left === mention);
    return isSet && declarationOf(mention, checker) === declaration ? parent : [];
  });
}
