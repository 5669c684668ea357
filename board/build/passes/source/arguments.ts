// Espruino's `arguments` is never shorter than the list of parameters. So a function that reads it
// declares none, and takes them from there.
import ts from "#typescript";
import { mentionsIn } from "./variables.js";

const { factory } = ts;

/** What a function's `arguments` is called in its arrows, to which ES5 gives their own. */
const FOR_ARROWS = "$$arguments";

type Plain = ts.FunctionDeclaration | ts.FunctionExpression;

const hasOwnArguments = (node: ts.Node): boolean =>
  ts.isFunctionLike(node) && !ts.isArrowFunction(node);

/** ES5 makes an inner function of an arrow, and of a generator's body. */
function isInInnerFunction(mention: ts.Node): boolean {
  const owner = ts.findAncestor(mention, ts.isFunctionLike) as
    ts.FunctionLikeDeclaration | undefined;
  return owner !== undefined && (ts.isArrowFunction(owner) || owner.asteriskToken !== undefined);
}

/** By their places, which is all that a constructor's function keeps of it. */
const ownersOf = (mentions: ts.Node[]): Set<number | undefined> =>
  new Set(mentions.map((mention) => ts.findAncestor(mention, hasOwnArguments)?.pos));

/** The function with its parameters as variables. */
function withoutParameters(node: Plain, lendsToArrows: boolean): Plain {
  const all = (): ts.Expression => factory.createIdentifier("arguments");
  const variable = (name: string | ts.BindingName, value: ts.Expression): ts.VariableDeclaration =>
    factory.createVariableDeclaration(name, undefined, undefined, value);
  const variables = node.parameters.map(({ name }, at) =>
    variable(name, factory.createElementAccessExpression(all(), at)),
  );
  if (lendsToArrows) variables.push(variable(FOR_ARROWS, all()));
  if (!variables.length) return node;

  const start = factory.createVariableStatement(undefined, variables);
  const body = factory.createBlock([start, ...node.body!.statements], true);
  const rest = [undefined, node.name, undefined, [], undefined, body] as const;
  return ts.isFunctionDeclaration(node)
    ? factory.updateFunctionDeclaration(node, node.modifiers, ...rest)
    : factory.updateFunctionExpression(node, undefined, ...rest);
}

/** It runs on ES5, where every parameter is a plain name. */
export const countArguments: ts.TransformerFactory<ts.SourceFile> = (context) => (file) => {
  const mentions: ts.Node[] = mentionsIn(ts.getOriginalNode(file) as ts.SourceFile, "arguments");
  const inArrows = mentions.filter(
    (mention) =>
      (mention.parent as ts.NamedDeclaration).name !== mention && isInInnerFunction(mention),
  );
  const [readers, lenders] = [ownersOf(mentions), ownersOf(inArrows)];

  function visit(original: ts.Node): ts.Node {
    if (inArrows.includes(original)) return factory.createIdentifier(FOR_ARROWS);
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isFunctionDeclaration(node) && !ts.isFunctionExpression(node)) return node;
    const { pos } = ts.getOriginalNode(node);
    return readers.has(pos) ? withoutParameters(node, lenders.has(pos)) : node;
  }
  return readers.size ? (visit(file) as ts.SourceFile) : file;
};
