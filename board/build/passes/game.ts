// What is done to every game's TypeScript, ours or a user's, as it becomes ES5.
import ts from "#typescript";
import { hasTag } from "./marks.js";
import { countArguments } from "./source/arguments.js";
import { likeness, missingOperands, missingTexts, shiftCounts } from "./source/arithmetic.js";
import { ASSIGNMENT_RULES } from "./source/assignments.js";
import { BUFFER_RULES, emptyTyped } from "./source/buffers.js";
import { BUILT_IN_RULES } from "./source/built-ins.js";
import { closeChain, openChain } from "./source/chains.js";
import { CLASS_RULES, classesInLoops } from "./source/classes.js";
import { DESCRIPTION_RULES } from "./source/descriptions.js";
import { ERROR_RULES } from "./source/errors.js";
import { fact, type Game } from "./source/facts.js";
import { finallyBlocks } from "./source/finally.js";
import { Flow } from "./source/flow.js";
import { FUNCTION_RULES } from "./source/functions.js";
import { GETTER_RULES } from "./source/getters.js";
import { GLOBAL_RULES } from "./source/globals.js";
import { HIDDEN_NAME_RULES } from "./source/hidden-names.js";
import { choices, sameCases, sameness, truth } from "./source/identity.js";
import { closeIterator, ITERATION_RULES } from "./source/iteration.js";
import { JUMP_RULES } from "./source/jumps.js";
import { givenKeys, givenTextKeys, indexable, KEY_RULES } from "./source/keys.js";
import {
  hugeBits,
  infiniteDivisors,
  LARGE_NUMBER_GUARDS,
  typedStores,
} from "./source/large-numbers.js";
import { linkLibrary } from "./source/library.js";
import { LOCK_RULES, lockedChanges } from "./source/locks.js";
import { MEMBER_RULES } from "./source/members.js";
import { NUMERAL_GUARDS, NUMERAL_RULES, textOperands } from "./source/numerals.js";
import { guardOperands } from "./source/operands.js";
import { OPERATOR_RULES } from "./source/operators.js";
import { PATTERN_RULES } from "./source/patterns.js";
import { numberedMembers, PROTOTYPE_RULES } from "./source/prototypes.js";
import type { Rule, Site } from "./source/rule.js";
import { assignsToSetters, setters } from "./source/setters.js";
import { callParents } from "./source/statics.js";
import { SYMBOL_RULES, symbolKeys } from "./source/symbols.js";
import { joinedText } from "./source/texts.js";
import { noteViews } from "./source/views.js";
import { unwrapped, WRAPPER_RULES } from "./source/wrappers.js";
import { signedOperands, ZERO_RULES } from "./source/zeros.js";

const REWRITES = [
  ...HIDDEN_NAME_RULES,
  ...ASSIGNMENT_RULES,
  ...NUMERAL_RULES,
  ...ZERO_RULES,
  ...ERROR_RULES,
  ...PROTOTYPE_RULES,
  ...CLASS_RULES,
  ...DESCRIPTION_RULES,
  ...SYMBOL_RULES,
  ...WRAPPER_RULES,
  ...LOCK_RULES,
  assignsToSetters,
  ...FUNCTION_RULES,
  ...PATTERN_RULES,
  ...BUILT_IN_RULES,
  ...BUFFER_RULES,
  ...GLOBAL_RULES,
  ...MEMBER_RULES,
  ...GETTER_RULES,
  ...KEY_RULES,
  ...OPERATOR_RULES,
  likeness,
  sameness,
  choices,
  ...ITERATION_RULES,
  ...JUMP_RULES,
  finallyBlocks,
];

const firstRewrite: Rule = (source, node, site) => {
  let rewritten: ts.Node | undefined;
  for (const rule of REWRITES) rewritten ??= rule(source, node, site);
  return rewritten;
};

const operands = guardOperands([
  textOperands,
  hugeBits,
  shiftCounts,
  infiniteDivisors,
  signedOperands,
  missingOperands,
  missingTexts,
  typedStores,
]);

/** Each works on what the last has left. */
const STAGES = [
  openChain,
  operands,
  ...NUMERAL_GUARDS,
  ...LARGE_NUMBER_GUARDS,
  givenKeys,
  givenTextKeys,
  sameCases,
  numberedMembers,
  firstRewrite,
  classesInLoops,
  emptyTyped,
  lockedChanges,
  setters,
  unwrapped,
  indexable,
  symbolKeys,
  truth,
  closeIterator,
  closeChain,
];

/** Whether a game's rules.ts begins with the promise to keep within its arrays. */
function isUnchecked({ text }: ts.SourceFile): boolean {
  const comments = ts.getLeadingCommentRanges(text, 0) ?? [];
  return comments.some(({ pos, end }) => hasTag(text.slice(pos, end), "@unchecked"));
}

export interface GameFiles {
  rules: ts.SourceFile;
  /** Those that reach the chip. */
  files: readonly ts.SourceFile[];
  /** With those that only game.ts leads to. */
  allFiles: readonly ts.SourceFile[];
}

const flowOf = fact((game) => new Flow(game));

function gameOf(checker: ts.TypeChecker, files: readonly ts.SourceFile[]): Game {
  const game: Game = { checker, files, flow: () => flowOf(game) };
  return game;
}

function applyRules(
  checker: ts.TypeChecker,
  { files: chipFiles, allFiles, rules }: GameFiles,
): ts.TransformerFactory<ts.SourceFile> {
  return (context) => (file) => {
    const isOnChip = chipFiles.includes(file);
    const site: Site = {
      ...gameOf(checker, isOnChip ? chipFiles : allFiles),
      isGuarded: isOnChip && !isUnchecked(rules),
      temporary: () => context.factory.createTempVariable(context.hoistVariableDeclaration),
    };
    const visit = (source: ts.Node): ts.Node => {
      if (ts.isPartOfTypeNode(source) || ts.isImportDeclaration(source)) return source;
      // A level written as one string for each row is a tree as deep as it is long.
      const text = joinedText(source);
      if (text !== undefined) return ts.setTextRange(ts.factory.createStringLiteral(text), source);
      const node = ts.visitEachChild(source, visit, context);
      const stages = ts.isSourceFile(source) ? [firstRewrite] : STAGES;
      const rewritten = stages.reduce((last, stage) => stage(source, last, site) ?? last, node);
      return rewritten === node ? node : ts.setSourceMapRange(rewritten, source);
    };
    return visit(file) as ts.SourceFile;
  };
}

/**
 * Rollup drops a loop with no effects, even one that never ends, and so would hide the mistake.
 * It keeps a loop with a `debugger` statement, which the minifier then removes.
 */
const keepLoops: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const { factory } = context;
  const visit = (original: ts.Node): ts.Node => {
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isIterationStatement(node, false)) return node;
    const body = factory.createBlock([factory.createDebuggerStatement(), node.statement], true);
    return ts.visitEachChild(node, (child) => (child === node.statement ? body : child), context);
  };
  return (file) => visit(file) as ts.SourceFile;
};

export function gameTransformers(checker: ts.TypeChecker, game: GameFiles): ts.CustomTransformers {
  noteViews(game.allFiles, checker);
  return {
    before: [applyRules(checker, game)],
    after: [countArguments, callParents(gameOf(checker, game.allFiles)), linkLibrary, keepLoops],
  };
}
