// What a whole game has in it. A rare mend asks here, so that other games do not pay for it.
import ts from "#typescript";
import { visitAll } from "../typed.js";
import { choicesOf, mayFit, UNTYPED } from "./kinds.js";
import { isAssignment } from "./library.js";
import { bare, globalNameOf } from "./names.js";
import type { Site } from "./rule.js";

export type Game = Pick<Site, "checker" | "files" | "flow">;

const OBJECT_LIKE = ts.TypeFlags.Object | ts.TypeFlags.NonPrimitive | ts.TypeFlags.Intersection;

/** It is found once for each game. */
export function fact<Fact>(find: (game: Game) => Fact): (game: Game) => Fact {
  const found = new WeakMap<Game["files"], Fact>();
  return (game) => {
    if (!found.has(game.files)) found.set(game.files, find(game));
    return found.get(game.files)!;
  };
}

/** All of its code, without its types. */
const nodesOf = fact(({ files }) => {
  const nodes: ts.Node[] = [];
  for (const file of files)
    visitAll(file, (node) => !ts.isPartOfTypeNode(node) && nodes.push(node));
  return nodes;
});

export const nodesThat = (
  test: (node: ts.Node, game: Game) => unknown,
): ((game: Game) => ts.Node[]) => fact((game) => nodesOf(game).filter((node) => test(node, game)));

/** Its names and its strings: all that it may use as a key, short of joining one up. */
export const wordsOf: (game: Game) => ReadonlySet<string> = fact(
  (game) =>
    new Set(
      nodesOf(game).flatMap((node) =>
        ts.isIdentifier(node) || ts.isStringLiteralLike(node) ? node.text : [],
      ),
    ),
);

export const stringsOf: (game: Game) => ts.Node[] = nodesThat(ts.isStringLiteralLike);

export const says = (game: Game, ...words: string[]): boolean =>
  words.some((word) => wordsOf(game).has(word));

/** Its calls of these globals, or of their members, with or without `new`. */
export const callsOf = (names: RegExp): ((game: Game) => ts.Node[]) =>
  nodesThat(
    (node, { checker }) =>
      ts.isCallOrNewExpression(node) && names.test(globalNameOf(node.expression, checker) ?? ""),
  );

export const assignmentsOf: (game: Game) => ts.Node[] = callsOf(/^Object\.assign$/);

/** Whether it may have a value of such a type. Where it has none of its own, its sources tell. */
export function mayBeOf(given: ts.Node, isSuch: (type: ts.Type) => boolean, game: Game): boolean {
  const node = bare(given);
  // It is no value of its own, so no guard can be given it.
  if (node.kind === ts.SyntaxKind.SuperKeyword) return false;
  const choices = choicesOf(node, game.checker);
  const isUntyped = choices.some(({ flags }) => flags & UNTYPED);
  return isUntyped ? game.flow().mayBeOf(node, isSuch) : choices.some(isSuch);
}

/** Whether it may have the value of one of these expressions. */
export function mayHold(node: ts.Node, values: readonly ts.Node[], game: Game): boolean {
  const { checker } = game;
  const takes = (type: ts.Type): boolean =>
    (type.flags & OBJECT_LIKE) > 0 &&
    values.some((value) => mayFit(checker.getTypeAtLocation(value), type, checker));
  return values.length > 0 && mayBeOf(node, takes, game);
}

const membersOf = nodesThat(
  (node) =>
    ts.isObjectLiteralElement(node) ||
    ts.isClassElement(node) ||
    ts.isParameterPropertyDeclaration(node, node.parent) ||
    (ts.isPropertyAccessExpression(node) && isAssignment(node.parent) && node.parent.left === node),
);

/** Whether one of the game's own objects has a field or a method of this name. */
export const hasMember = (name: string, game: Game): boolean =>
  membersOf(game).some((member) => (member as ts.NamedDeclaration).name?.getText() === name);
