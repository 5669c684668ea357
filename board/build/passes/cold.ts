// A function takes 5 blocks of RAM and one for each parameter for as long as it exists. Those that a
// comment marks `@cold` are made only when they are called, by a function that holds several.
import { type FunctionDeclaration, parseExpressionAt, type Program } from "acorn";
import { type AnyNode, mapChildren } from "./tree.js";

/** A call reads through its whole group, so a larger one would save RAM and cost time. */
const GROUP_SIZE = 6;

function template(code: string, at: AnyNode, values: Record<string, AnyNode> = {}): AnyNode {
  const fill = (node: AnyNode): AnyNode =>
    node.type === "Identifier" && values[node.name]
      ? values[node.name]
      : { ...mapChildren(node, fill), loc: at.loc };
  return fill(parseExpressionAt(code, 0, { ecmaVersion: 5 }));
}

export function groupColdFunctions(program: Program, isCold: (node: AnyNode) => boolean): Program {
  const cold = program.body.filter(
    (node): node is FunctionDeclaration => node.type === "FunctionDeclaration" && isCold(node),
  );
  const calls = new Map<string, AnyNode>();
  const makers: AnyNode[] = [];
  while (cold.length) {
    const group = cold.splice(0, GROUP_SIZE);
    const maker = `cold$${makers.length}`;
    const functions: Record<string, AnyNode> = {};
    group.forEach((node, index) => {
      calls.set(node.id.name, template(`${maker}(${index})`, node));
      functions[`f${index}`] = { ...node, type: "FunctionExpression", id: null };
    });
    const pick = `${"index$--?".repeat(group.length - 1)}${Object.keys(functions).reverse().join(":")}`;
    const declaration = template(`function ${maker}(index$){return ${pick}}`, group[0], functions);
    makers.push({ ...declaration, type: "FunctionDeclaration" } as AnyNode);
  }
  const link = (node: AnyNode): AnyNode =>
    (node.type === "Identifier" && calls.get(node.name)) || mapChildren(node, link);
  const others = program.body.filter(
    (node) => !(node.type === "FunctionDeclaration" && isCold(node)),
  );
  return link({ ...program, body: [...others, ...makers] } as AnyNode) as Program;
}
