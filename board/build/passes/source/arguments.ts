// Espruino's `arguments` is never shorter than the list of parameters, and a function's `length`
// counts those with defaults. So where that could show, it takes them from `arguments`.
import ts from "#typescript";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

/** What a function's `arguments` is called in its arrows, to which ES5 gives their own. */
const FOR_ARROWS = "$$arguments";

type Plain = ts.FunctionDeclaration | ts.FunctionExpression;

const hasOwnArguments = (node: ts.Node): boolean =>
  ts.isFunctionLike(node) && !ts.isArrowFunction(node);

const hasDefault = (parameter: ts.Node): boolean =>
  (ts.getOriginalNode(parameter) as ts.ParameterDeclaration).initializer !== undefined;

/** By their places, which is all that a constructor's function keeps of it. */
const ownersOf = (mentions: ts.Node[]): Set<number | undefined> =>
  new Set(mentions.map((mention) => ts.findAncestor(mention, hasOwnArguments)?.pos));

/** The function with only its first `count` parameters declared, and the others as variables. */
function withParameters(node: Plain, count: number, lendsToArrows: boolean): Plain {
  const all = (): ts.Expression => factory.createIdentifier("arguments");
  const variable = (name: string | ts.BindingName, value: ts.Expression): ts.VariableDeclaration =>
    factory.createVariableDeclaration(name, undefined, undefined, value);
  const variables = node.parameters
    .slice(count)
    .map(({ name }, at) =>
      variable(name, factory.createElementAccessExpression(all(), count + at)),
    );
  if (lendsToArrows) variables.push(variable(FOR_ARROWS, all()));
  if (!variables.length) return node;

  const start = factory.createVariableStatement(undefined, variables);
  const body = factory.createBlock([start, ...node.body!.statements], true);
  const kept = node.parameters.slice(0, count);
  const rest = [undefined, node.name, undefined, kept, undefined, body] as const;
  return ts.isFunctionDeclaration(node)
    ? factory.updateFunctionDeclaration(node, node.modifiers, ...rest)
    : factory.updateFunctionExpression(node, undefined, ...rest);
}

/** It runs on ES5, where every parameter is a plain name. */
export const countArguments =
  (asksLength: boolean): ts.TransformerFactory<ts.SourceFile> =>
  (context) =>
  (file) => {
    const mentions: ts.Node[] = mentionsIn(ts.getOriginalNode(file) as ts.SourceFile, "arguments");
    const inArrows = mentions.filter(
      (mention) =>
        (mention.parent as ts.NamedDeclaration).name !== mention &&
        ts.findAncestor(mention, ts.isFunctionLike) !== ts.findAncestor(mention, hasOwnArguments),
    );
    const [readers, lenders] = [ownersOf(mentions), ownersOf(inArrows)];

    function visit(original: ts.Node): ts.Node {
      if (inArrows.includes(original)) return factory.createIdentifier(FOR_ARROWS);
      const node = ts.visitEachChild(original, visit, context);
      if (!ts.isFunctionDeclaration(node) && !ts.isFunctionExpression(node)) return node;
      const { pos } = ts.getOriginalNode(node);
      if (readers.has(pos)) return withParameters(node, 0, lenders.has(pos));
      const required = asksLength ? node.parameters.findIndex(hasDefault) : -1;
      return required < 0 ? node : withParameters(node, required, false);
    }
    return readers.size || asksLength ? (visit(file) as ts.SourceFile) : file;
  };
