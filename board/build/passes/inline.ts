// Puts constants, and whatever a comment marks `@inline`, in place of their names. On Espruino a
// call costs as much as twenty tokens, and every function and variable takes RAM.
import type { Comment, Program } from "acorn";
import { coldFunctionsOf, gatherOffers, groupColdFunctions, MAKER, OFFER } from "./cold.js";
import { dropDeadFunctions } from "./dead-functions.js";
import { inlineConstants } from "./inline-constants.js";
import { inlineFunctions } from "./inline-functions.js";
import { marksIn } from "./marks.js";
import { mentionsOf, Symbols } from "./symbols.js";
import { parseScript } from "./tree.js";

const SEPARATOR = "$in";

/**
 * Gives each variable a name of its own, so that code can move between functions, and into the
 * wrapper. From here to the minifier, a name is a symbol.
 */
function separateVariables(symbols: Symbols, wrapper: Symbols): void {
  const isTaken = (name: string): boolean =>
    wrapper.globals.has(name) ||
    wrapper.top.set.has(name) ||
    name === OFFER ||
    name.startsWith(MAKER) ||
    name.includes(SEPARATOR);
  symbols.scopes.forEach((scope, number) => {
    for (const variable of scope.variables.filter(({ defs }) => defs.length)) {
      if (scope === symbols.top && !isTaken(variable.name)) continue;
      const name = variable.name + SEPARATOR + number;
      for (const mention of mentionsOf(variable)) mention.name = name;
    }
  });
}

/** With `locations`, nodes keep their lines and columns in `code`, for a source map. */
export function inline(code: string, wrapper: string, locations = false): Program {
  const comments: Comment[] = [];
  const program = parseScript(code, { locations, sourceFile: "bundle", onComment: comments });
  const marks = marksIn(code, comments);
  const symbols = new Symbols(program);
  separateVariables(symbols, new Symbols(parseScript(wrapper)));
  const cold = coldFunctionsOf(program, symbols, marks);
  const inlined = inlineFunctions(inlineConstants(program, symbols, marks), marks);
  return groupColdFunctions(dropDeadFunctions(gatherOffers(inlined)), cold);
}
