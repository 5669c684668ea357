// Espruino's `arguments` is never shorter than the list of parameters, and a function's `length`
// counts those with defaults. So where that could show, it takes them from `arguments`.
import ts from "#typescript";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

const hasOwnArguments = (node: ts.Node): boolean =>
  ts.isFunctionLike(node) && !ts.isArrowFunction(node);

const hasDefault = (parameter: ts.Node): boolean =>
  (ts.getOriginalNode(parameter) as ts.ParameterDeclaration).initializer !== undefined;

/** It runs on ES5, where every parameter is a plain name. */
export const countArguments =
  (asksLength: boolean): ts.TransformerFactory<ts.SourceFile> =>
  (context) =>
  (file) => {
    const mentions = mentionsIn(ts.getOriginalNode(file) as ts.SourceFile, "arguments");
    // By their places, which is all that a constructor's function keeps of it.
    const readers = new Set(
      mentions.map((mention) => ts.findAncestor(mention, hasOwnArguments)?.pos),
    );

    function visit(original: ts.Node): ts.Node {
      const node = ts.visitEachChild(original, visit, context);
      const isFunction = ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node);
      if (!isFunction) return node;
      const isReader = readers.has(ts.getOriginalNode(node).pos);
      const count = isReader ? 0 : asksLength ? node.parameters.findIndex(hasDefault) : -1;
      if (count < 0 || !node.parameters.length) return node;
      const kept = node.parameters.slice(0, count);
      const variables = node.parameters.slice(count).map(({ name }, at) => {
        const given = factory.createElementAccessExpression(
          factory.createIdentifier("arguments"),
          count + at,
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
            kept,
            undefined,
            body,
          )
        : factory.updateFunctionExpression(
            node,
            undefined,
            undefined,
            name,
            undefined,
            kept,
            undefined,
            body,
          );
    }
    return readers.size || asksLength ? (visit(file) as ts.SourceFile) : file;
  };
