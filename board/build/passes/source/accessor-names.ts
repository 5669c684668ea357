// Which names may be those of getters or setters, whether they are declared or given by a descriptor.
import ts from "#typescript";
import { callsOf, fact, type Game, nodesThat, wordsOf } from "./facts.js";
import { kindOf } from "./kinds.js";
import { isStatic } from "./statics.js";

type Names = (game: Game) => ReadonlySet<string>;

const definitionsOf = callsOf(/\.definePropert(y|ies)$|^Object\.create$/);

/** The names that a call may give a descriptor with this member. One that is worked out may be any word. */
function definedBy(call: ts.CallExpression, member: "get" | "set", game: Game): Iterable<string> {
  const { checker } = game;
  const [, second, third] = call.arguments;
  if (!second || !wordsOf(game).has(member)) return [];
  const has = (descriptor: ts.Type): boolean =>
    descriptor.getProperty(member) !== undefined || (descriptor.flags & ts.TypeFlags.Any) > 0;
  if (third) {
    const key = checker.getTypeAtLocation(second);
    if (!has(checker.getTypeAtLocation(third))) return [];
    return key.isStringLiteral() ? [key.value] : wordsOf(game);
  }
  const members = checker.getTypeAtLocation(second).getProperties();
  if (!members.length) return wordsOf(game);
  return members.flatMap((one) => (has(checker.getTypeOfSymbol(one)) ? one.name : []));
}

const namesOf = (member: "get" | "set", declaredIn: (game: Game) => ts.Node[]): Names =>
  fact(
    (game) =>
      new Set([
        ...declaredIn(game).map(
          (one) => ((one as ts.AccessorDeclaration).name as ts.Identifier).text,
        ),
        ...definitionsOf(game).flatMap((call) => [
          ...definedBy(call as ts.CallExpression, member, game),
        ]),
      ]),
  );

export const setterNames: Names = namesOf("set", nodesThat(ts.isSetAccessor));

/** Those that may be on no prototype, and may give a function. */
export const ownGetterNames: Names = namesOf(
  "get",
  nodesThat((node, { checker }) => {
    if (!ts.isGetAccessor(node) || (ts.isClassLike(node.parent) && !isStatic(node))) return false;
    const type = checker.getTypeAtLocation(node).getNonNullableType();
    return kindOf(node, checker) === "unknown" || type.getCallSignatures().length;
  }),
);
