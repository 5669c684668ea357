// ES5 has one scope for a whole function. So a name is changed if it would hide another there: that of
// a function in a block, or of a variable in the body that a parameter's default does not mean.
import ts from "#typescript";
import { nodesThat } from "./facts.js";
import { declarationOf } from "./names.js";
import { type Rule, rule } from "./rule.js";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

function hidesFromBlock(node: ts.Node, checker: ts.TypeChecker): boolean {
  if (!ts.isFunctionDeclaration(node) || !node.name) return false;
  const isInBlock = ts.isBlock(node.parent) && !ts.isFunctionLike(node.parent.parent);
  const isOther = (mention: ts.Node): boolean => declarationOf(mention, checker) !== node;
  return (
    isInBlock &&
    declarationOf(node.name, checker) === node &&
    mentionsIn(node.getSourceFile(), node.name.text).some(isOther)
  );
}

function hidesFromDefault(node: ts.Node, checker: ts.TypeChecker): boolean {
  if (!ts.isVariableDeclaration(node) && !ts.isBindingElement(node)) return false;
  const owner = ts.findAncestor(node, ts.isFunctionLike) as ts.FunctionDeclaration | undefined;
  if (!owner?.body || node.pos < owner.body.pos || !ts.isIdentifier(node.name)) return false;
  // TypeScript renames those of an inner block.
  const isInBlock = ts.findAncestor(node, ts.isStatement)!.parent !== owner.body;
  if (isInBlock && ts.getCombinedNodeFlags(node) & ts.NodeFlags.BlockScoped) return false;
  const isInDefault = (mention: ts.Node): boolean =>
    mention.pos >= owner.parameters.pos &&
    mention.end <= owner.parameters.end &&
    (mention.parent as ts.NamedDeclaration).name !== mention;
  return (
    declarationOf(node.name, checker) === node &&
    mentionsIn(node.getSourceFile(), node.name.text).some(isInDefault)
  );
}

const hidersOf = nodesThat(
  (node, { checker }) => hidesFromBlock(node, checker) || hidesFromDefault(node, checker),
);

const names = rule(ts.isIdentifier, (source, _, site) => {
  const declaration = hidersOf(site).length ? declarationOf(source, site.checker) : undefined;
  const hides = declaration && hidersOf(site).includes(declaration);
  return hides && factory.createIdentifier(`${source.text}$$${declaration.pos}`);
});

// A shorthand keeps its key.

const shorthands = rule(
  ts.isShorthandPropertyAssignment,
  ({ name }, { name: renamed, objectAssignmentInitializer: otherwise }, site) =>
    hidersOf(site).includes(declarationOf(name, site.checker)!) &&
    factory.createPropertyAssignment(
      name.text,
      otherwise ? factory.createAssignment(renamed, otherwise) : renamed,
    ),
);

const bindings = rule(ts.isBindingElement, (source, node, site) => {
  const isShorthand =
    ts.isObjectBindingPattern(source.parent) && !source.propertyName && !source.dotDotDotToken;
  return (
    isShorthand &&
    hidersOf(site).includes(source) &&
    factory.createBindingElement(undefined, source.name.getText(), node.name, node.initializer)
  );
});

export const HIDDEN_NAME_RULES: Rule[] = [names, shorthands, bindings];
