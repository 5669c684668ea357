// What a game's source may not do on the chip. Types tell here what the built code no longer can.
import ts from "#typescript";
import { GAME_API } from "../firmware.js";
import { LANGUAGE_GLOBALS } from "../passes/refuse.js";
import { replacementOf } from "../passes/source/global-catalogue.js";
import { NATIVE_ERRORS } from "../passes/source/errors.js";
import { isKindOfFunction } from "../passes/source/functions.js";
import { choicesIn } from "../passes/source/kinds.js";
import { builtInOwnerOf, declarationOf, globalNameOf, isBuiltIn } from "../passes/source/names.js";
import { literalProblem } from "../passes/source/patterns.js";
import { memberProblem } from "./built-ins.js";
import type { Drawing } from "./drawing.js";

const NO_TIMERS = "would outlive a pause. Count the calls of step() instead.";
const OF_CONSOLE = 'belongs to the console. A game reaches the board through "quadcade/game".';
const NO_WAITING = "A game cannot wait. Count the calls of step() instead.";
const NO_CLONE =
  "structuredClone belongs to browsers and Node. Copy with slice() and { ...object }, or through JSON.";
const GLOBAL_PROBLEMS: Record<string, string> = {
  setTimeout: NO_TIMERS,
  setInterval: NO_TIMERS,
  Promise: NO_TIMERS,
  Date: "runs on in a pause. Use playTime(stamp).",
};
const INSTEAD: Record<string, string> = {
  Proxy: "Use getters and setters.",
  BigInt: "A number is exact up to 2 ** 53.",
};

const isMended = (name = ""): boolean => replacementOf(name) !== undefined;

/** A locale or options, which the library would throw at. */
function localeProblem({ name, parent }: ts.PropertyAccessExpression): string | undefined {
  if (!/^(toLocale|localeCompare)/.test(name.text) || !ts.isCallExpression(parent))
    return undefined;
  const [locale, options] = parent.arguments.slice(name.text === "localeCompare" ? 1 : 0);
  const isEnglish = !locale || /^(undefined|.en(-US)?.)$/.test(locale.getText());
  return isEnglish && !options
    ? undefined
    : `The board has only the locale "en-US". Call ${name.text} with no locale and no options.`;
}

function accessProblem(
  node: ts.PropertyAccessExpression,
  checker: ts.TypeChecker,
): string | undefined {
  const owner = builtInOwnerOf(declarationOf(node.name, checker));
  if (!owner || isMended(globalNameOf(node, checker))) return undefined;
  return memberProblem(owner, node.name.text) ?? localeProblem(node);
}

function globalProblem(node: ts.Identifier, checker: ts.TypeChecker): string | undefined {
  const name = node.text;
  const declaration = declarationOf(node, checker);
  if (name === "globalThis" && !declaration) return `${name} ${OF_CONSOLE}`;
  if (name === "structuredClone" && !declaration) return NO_CLONE;
  if (!declaration || !isBuiltIn(declaration) || ts.isTypeElement(declaration)) return undefined;
  const type = ts.findAncestor(node, ts.isTypeNode);
  const isExtended = type && !ts.isPartOfTypeNode(type) && type === node.parent;
  if (isExtended && !isMended(name) && !NATIVE_ERRORS.test(name))
    return `On Espruino a class cannot extend ${name}. Keep one in a field of the class.`;
  if (type || LANGUAGE_GLOBALS.has(name) || ["E", "console", "Reflect"].includes(name))
    return undefined;
  if (isKindOfFunction(node.parent, checker)) return undefined;
  if (isMended(name) || isMended(globalNameOf(node.parent, checker))) return undefined;
  if (Object.hasOwn(GLOBAL_PROBLEMS, name)) return `${name} ${GLOBAL_PROBLEMS[name]}`;
  return declaration.getSourceFile().fileName.endsWith("/espruino.d.ts")
    ? `${name} ${OF_CONSOLE}`
    : `Espruino has no ${name}. ${INSTEAD[name] ?? "Write it another way."}`;
}

function syntaxProblem(node: ts.Node): string | undefined {
  const { AsyncKeyword, AwaitKeyword, AwaitExpression } = ts.SyntaxKind;
  if ([AsyncKeyword, AwaitKeyword, AwaitExpression].includes(node.kind)) return NO_WAITING;
  if (ts.isBigIntLiteral(node)) return `Espruino has no BigInt. ${INSTEAD.BigInt}`;
  return ts.isRegularExpressionLiteral(node) ? literalProblem(node) : undefined;
}

/** Why this piece of source cannot run on Espruino, if it cannot. */
export function chipProblem(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return accessProblem(node, checker);
  return ts.isIdentifier(node) ? globalProblem(node, checker) : syntaxProblem(node);
}

export function drawingIn(node: ts.Node, checker: ts.TypeChecker): Drawing | undefined {
  if (!ts.isCallExpression(node)) return undefined;
  const called = declarationOf(node.expression, checker);
  if (!called || !ts.isFunctionDeclaration(called)) return undefined;
  const name = called.name?.text ?? "";
  if (!/^(put|playMusic$)/.test(name) || called.getSourceFile().fileName !== GAME_API)
    return undefined;
  const last = node.arguments.at(-1);
  const texts = (last ? choicesIn(checker.getTypeAtLocation(last), checker) : []).flatMap((type) =>
    type.isStringLiteral() ? [type.value] : [],
  );
  if (name === "put") return { name, tiles: node.arguments[1] ? [...texts.join("")] : [] };
  return { name, tiles: /^(putSprite|playMusic)$/.test(name) ? texts : [] };
}
