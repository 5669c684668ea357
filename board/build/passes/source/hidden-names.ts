// In ES5 a parameter's default is worked out in the body. So a variable there gets another name, if
// it would hide one that the default means.
import ts from "#typescript";
import { nodesThat } from "./facts.js";
import { declarationOf } from "./kinds.js";
import { type Rule, rule } from "./rule.js";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

const hidersOf = nodesThat((node, { checker }) => {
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
});

const names = rule(
  ts.isIdentifier,
  (source, _, site) =>
    hidersOf(site).length > 0 &&
    hidersOf(site).includes(declarationOf(source, site.checker)!) &&
    factory.createIdentifier(`${source.text}$$inner`),
);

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

export const PARAMETER_RULES: Rule[] = [names, shorthands, bindings];
