// Espruino's `arguments` is never shorter than the list of parameters. So a function that reads it
// takes its parameters from there.
import ts from "#typescript";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

const hasOwnArguments = (node: ts.Node): boolean =>
  ts.isFunctionLike(node) && !ts.isArrowFunction(node);

/** It runs on ES5, where every parameter is a plain name. */
export const countArguments: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const mentions = mentionsIn(ts.getOriginalNode(file) as ts.SourceFile, "arguments");
  // By their places, which is all that a constructor's function keeps of it.
  const readers = new Set(
    mentions.map((mention) => ts.findAncestor(mention, hasOwnArguments)?.pos),
  );

  function visit(original: ts.Node): ts.Node {
    const node = ts.visitEachChild(original, visit, context);
    const isFunction = ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node);
    if (!isFunction || !node.parameters.length || !readers.has(ts.getOriginalNode(node).pos))
      return node;
    const variables = node.parameters.map(({ name }, at) => {
      const given = factory.createElementAccessExpression(
        factory.createIdentifier("arguments"),
        at,
      );
      return factory.createVariableDeclaration(name, undefined, undefined, given);
    });
    const body = factory.createBlock(
      [factory.createVariableStatement(undefined, variables), ...node.body!.statements],
      true,
    );
    const { modifiers, name } = node;
    return ts.isFunctionDeclaration(node)
      ? factory.updateFunctionDeclaration(
          node,
          modifiers,
          undefined,
          name,
          undefined,
          [],
          undefined,
          body,
        )
      : factory.updateFunctionExpression(
          node,
          undefined,
          undefined,
          name,
          undefined,
          [],
          undefined,
          body,
        );
  }
  return readers.size ? (visit(file) as ts.SourceFile) : file;
};
