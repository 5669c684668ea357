// Where a name is mentioned, and where a variable is given its values.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import { declarationOf, isConst } from "./names.js";
import { isInPattern, isSet, userOf } from "./uses.js";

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

/** Its first value and its changes, or undefined if it may also get a value in another way. */
function valuesOf(
  declaration: ts.VariableDeclaration,
  checker: ts.TypeChecker,
): ts.Node[] | undefined {
  const mentions = mentionsIn(declaration.getSourceFile(), declaration.name.getText());
  const own = mentions.filter((mention) => declarationOf(mention, checker) === declaration);
  const isDeclaredAgain = (mention: ts.Node): boolean =>
    ts.isVariableDeclaration(mention.parent) &&
    mention.parent !== declaration &&
    mention.parent.name === mention;
  if (!declaration.initializer || mentions.some(isInPattern) || own.some(isDeclaredAgain))
    return undefined;
  // A namespace's variable may be set from outside it, in any file.
  if (ts.isModuleBlock(declaration.parent.parent.parent) && !isConst(declaration)) return undefined;
  const changes = own.filter(isSet).map(userOf);
  return [declaration.initializer, ...changes];
}

/** A test of whether every value of a variable holds. One that depends on itself does, if all else does. */
export function provingVariables(
  holds: (value: ts.Node) => boolean,
  checker: ts.TypeChecker,
): (declaration: ts.VariableDeclaration) => boolean {
  const assumed = new Set<ts.Node>();
  /** After a failure, what was proved on an assumption may not hold. */
  let hasFailed = false;
  return (declaration) => {
    if (assumed.has(declaration)) return !hasFailed;
    assumed.add(declaration);
    const isProved = valuesOf(declaration, checker)?.every(holds) ?? false;
    hasFailed ||= !isProved;
    return isProved;
  };
}
