// The rules that give a regular expression to the library, unless Espruino's own gets it right.
import ts from "#typescript";
import { fact, says, stringsOf } from "./facts.js";
import { callOf, nameOf } from "./library.js";
import { builtInOwnerOf, declarationOf, globalNameOf, isBuiltIn } from "./names.js";
import { instanceRule, type Rule, rule, type Site } from "./rule.js";
import { plainSourceOf } from "./unicode.js";
import { userOf } from "./uses.js";

const { factory } = ts;

const LETTER = String.raw`(?:[\w !"#%&',:;<=>@~-]|\\[dsw\W]|\\[nrt])`;
const SET = String.raw`\[(?:a-z|A-Z|0-9|[\w !"#%&',.:;<=>@~*+$]|\\[dswnrt])+\]`;
/** Single letters, of which only the last may repeat. Espruino's is many times quicker. */
const SIMPLE = new RegExp(`^/(?:${LETTER}|${SET})+\\+?/g?i?$`);

function partsOf({ text }: ts.RegularExpressionLiteral): [source: string, flags: string] {
  const end = text.lastIndexOf("/");
  return [text.slice(1, end), [...text.slice(end + 1)].sort().join("")];
}

export function literalProblem(node: ts.RegularExpressionLiteral): string | undefined {
  const [source] = partsOf(node);
  return /[^\0-\xff]|\\u(?!00|\{0*\w{1,2}\})/.test(source)
    ? "Espruino's strings hold only bytes, so this cannot match. Use ASCII here."
    : undefined;
}

/** `source` and `flags` are the values of the arguments, if they are known. */
function patternOf(
  args: readonly ts.Expression[],
  [source, flags]: (string | undefined)[],
): ts.Expression {
  const plain = source && flags && plainSourceOf(source, flags);
  const all = plain ? [...args, factory.createStringLiteral(plain)] : args;
  return factory.createNewExpression(nameOf("pattern.Pattern"), undefined, all);
}

function textOf(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  const type = checker.getTypeAtLocation(node);
  return type.isStringLiteral() ? type.value : undefined;
}

/** Espruino's `test` and `exec` never start afresh, once `lastIndex` is past the end of a text. */
function mayGoOn(literal: ts.RegularExpressionLiteral, site: Site): boolean {
  const user = userOf(literal);
  const isGivenToText =
    ts.isCallExpression(user) && isBuiltIn(declarationOf(user.expression, site.checker));
  return partsOf(literal)[1].includes("g") && !isGivenToText && says(site, "test", "exec");
}

const literals = rule(
  ts.isRegularExpressionLiteral,
  (source, _, site) =>
    (!SIMPLE.test(source.text) || mayGoOn(source, site)) &&
    patternOf(
      partsOf(source).map((part) => factory.createStringLiteral(part)),
      partsOf(source),
    ),
);

const mayHaveNoBreakSpace = fact(
  (game) =>
    says(game, "fromCharCode", "fromCodePoint", "decodeURI", "decodeURIComponent") ||
    stringsOf(game).some((one) => (one as ts.StringLiteral).text.includes("\xa0")),
);

/** Espruino's `\s` leaves out the no-break space. It comes after the rule for the library's patterns. */
const spaces = rule(ts.isRegularExpressionLiteral, ({ text }, _, site) => {
  if (!site.isGuarded || !text.includes("\\s") || !mayHaveNoBreakSpace(site)) return undefined;
  // The game would see the change there.
  if (says(site, "source")) return undefined;
  const withSpace = (part: string): string =>
    part === "\\s"
      ? "[\\s\\xa0]"
      : part.replace(/\\./g, (one) => (one === "\\s" ? "\\s\\xa0" : one));
  return factory.createRegularExpressionLiteral(text.replace(/\\.|\[.*?\]/g, withSpace));
});

const constructed = rule(
  ts.isCallOrNewExpression,
  (source, node, { checker }) =>
    globalNameOf(source.expression, checker) === "RegExp" &&
    patternOf(
      node.arguments ?? [],
      (source.arguments ?? []).map((arg) => textOf(arg, checker)),
    ),
);

/** The members of a pattern that tell of one flag. */
export const FLAGS: Record<string, string> = {
  hasIndices: "d",
  global: "g",
  ignoreCase: "i",
  multiline: "m",
  dotAll: "s",
  unicode: "u",
  unicodeSets: "v",
  sticky: "y",
};

const flags = rule(ts.isPropertyAccessExpression, ({ name }, node, { checker }) => {
  const isAsked = name.text === "flags" || Object.hasOwn(FLAGS, name.text);
  if (!isAsked || builtInOwnerOf(declarationOf(name, checker)) !== "RegExp") return undefined;
  return name.text === "flags"
    ? callOf("string.flagsOf", node.expression)
    : callOf("string.hasFlag", node.expression, factory.createStringLiteral(FLAGS[name.text]));
});

const instances = instanceRule("RegExp", "pattern.isPattern");

export const PATTERN_RULES: Rule[] = [literals, spaces, constructed, flags, instances];
