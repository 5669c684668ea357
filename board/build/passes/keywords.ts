/** The words that Espruino's lexer does not take for names. */
export const KEYWORDS: ReadonlySet<string> = new Set(
  (
    "break case catch class const continue debugger default delete do else extends finally for " +
    "function if in instanceof let new of return static super switch this throw try typeof var void while"
  ).split(" "),
);
