// Random programs that are well typed, and full of edge values and side effects.
import fc from "fast-check";

type Kind = "N" | "I" | "S" | "B" | "A" | "T" | "X" | "P";

/** In a form, `<N>` stands for any number, and `<+|->` for one of those words. */
const FORMS: Record<Kind, { leaves: string[]; forms: string[] }> = {
  // Numbers.
  N: {
    leaves:
      "x y o.k 0 1 3 7 0.1 2.5 0.35 64 255 1e3 (-1) (-7.5) 2147483647 n(5) n(-3) n(0.7) n(NaN) n(Infinity) n(4294967295) bump()".split(
        " ",
      ),
    forms: [
      "(<N> <+|-|+|%> <N>)",
      "((<N> % 4096) * <N>)",
      "(<N> / (<N> || 2))",
      "(<N> <&|^|LEFT|RIGHT|UNSIGNED|OR> <N>)",
      "(<-|+|~> <N>)",
      "(<x|y|o.k|a[0]|t[1]|c[0]> <|+|-|%|^|&|OR|LEFT|RIGHT|UNSIGNED>= <N>)",
      "(<x|y|o.k|t[0]><++|-->)",
      "(<++|--><x|y|o.k>)",
      "(<B> ? <N> : <N>)",
      "(<N> <&&|OROR> <N>)",
      "Math.<floor|ceil|round|trunc|abs|sign|sqrt|fround|clz32>(<N>)",
      "Math.<min|max|imul>(<N>, <N>)",
      "(n(<2|-3|10|0.5>) ** <0|2|11|15>)",
      "Math.<max|min>(...<A>)",
      "(<A>[<I>] ?? 9)",
      "(<t[<I>]|<T>.at(<I>)> ?? 9)",
      "(<A>.<at(<I>)|pop()|shift()|find((v) => v < <N>)> ?? 9)",
      "<A>.<length|push(<N>)|unshift(<N>)|findIndex((v) => v === <N>)|reduce((p, v) => p + v, <N>)>",
      "<A>.<indexOf|lastIndexOf>(<N><|, <I>>)",
      "<T>.<indexOf|lastIndexOf>(<N><|, <I>>)",
      "<S>.<indexOf|lastIndexOf>(<S><|, <I>>)",
      "Number(String(<N>))",
      "<S>.<length|charCodeAt(<0|1|n(-1)|n(9)>)>",
      "<parseInt|parseFloat|Number>(<S>.slice(0, 9))",
      "new Set(<A>).size",
    ],
  },
  // Positions.
  I: {
    leaves:
      "0 1 2 (-1) n(0) n(1) n(2) n(3) n(9) n(-1) n(-2) n(-9) n(1.5) n(NaN) n(Infinity) n(-Infinity) x".split(
        " ",
      ),
    forms: ["(a.length - 1)", "(y++ & 3)"],
  },
  S: {
    leaves: ["w", 's("")', 's("a")', 's("abab")', 's(" 12 ")', 's("0.5,b")', '"b"', '"010"', '","'],
    forms: [
      "(<S> + <<S>|<B>|(<N> % 1e6)>)",
      "`${<S>}-${<N> % 1e6}`",
      "(w += <S>)",
      "(<N> % 1e6).<toFixed(<0|1|3>)|toString()>",
      "<S>.<slice|substring|substr>(<I><|, <I>>)",
      "<S>.<trim|trimStart|trimEnd|toUpperCase|toLowerCase>()",
      "<S>.<padStart|padEnd>(<0|3|6><|, <S>>)",
      "<S>.<replace|replaceAll>(<<S>|/a/g|/[0-9]+/g>, <S>)",
      "<S>.<charAt(<0|1|n(-1)|n(9)>)|repeat(<0|2>)|concat(<S>)>",
      "<S>.split(<<S>|/b/>).join(<S>)",
      '(<S><[<I>]|.at(<I>)> ?? "none")',
      "[...<S>].reverse().join()",
      "<S>.replace(/<P><|<P>>/<|g|gi>, <'-'|'[$&$1]'>)",
      "String(<<S>.<match|split>(/<P>/<|g>)|/<P><P>/.exec(<S>)>)",
      "<String|JSON.stringify>(<N> * <1|1e-9|1e17>)",
      "<A>.map((v) => v % 1e6).join(<|<S>>)",
      "(typeof <<N>|<S>|<A>|<B>>)",
    ],
  },
  B: {
    leaves: ["(x MORE 1)", "!n(0)", "!n(1)"],
    forms: [
      "(n(<N>) <LESS|LESS=|MORE|MORE=|===|!==> <N>)",
      "(s(<S>) <LESS|MORE=|===|!==> <S>)",
      "!<<N>|<S>|<B>>",
      "(<B> <&&|OROR> <B>)",
      "<A>.includes(<N><|, <I>>)",
      "<T>.includes(<N>)",
      "<A>.<some|every>((v) => <v|<N>> < <N>)",
      "<S>.<includes|startsWith|endsWith>(<S><|, <I>>)",
      "<isNaN|isFinite|Number.isInteger>(<N>)",
    ],
  },
  // Arrays.
  A: {
    leaves: ["a", "a", "[3, 1, 2]", "[x, y]", "a.slice(9)", "[0, 0, 5, 0]"],
    forms: [
      "[<N>, ...<<A>|<T>>]",
      "<A>.slice(<I><|, <I>>)",
      "<A>.splice(<I><|, <I>|, <I>, <N>, <N>>)",
      "<A>.<reverse()|concat(<A>, <N>)|fill(<N>, <I>, <I>)|copyWithin(<I>, <I>)>",
      "<A>.map((v) => (v OR 0) % 99).sort(<|(p, q) => q - p|(p, q) => (p & 1) - (q & 1)>)",
      "<A>.map((v, i) => v + i + <N>).filter(() => true)",
      "<A>.filter((v) => v MORE <N>)",
      "<A>.flatMap((v) => [v, <N>])",
      "Array.from(<<T>|new Set(<A>)|<A>.keys()>)",
      "(<B> ? <A> : <A>)",
    ],
  },
  // Typed arrays.
  T: {
    leaves: ["t", "new Uint8Array([1, 200, 1])", "new Int16Array([-5, 3])"],
    forms: [
      "new <Uint8|Int8|Uint16|Int32|Float64>Array(<A>)",
      "<T>.<slice|subarray>(<I><|, <I>>)",
      "<T>.<reverse()|sort()|fill(<N>, <I>)|map((v) => v * 99)|filter((v) => v MORE 1)>",
    ],
  },
  // Regular expressions.
  P: {
    leaves: ["a", "b", "B", ".", "\\d", "\\d+", "\\s", "\\W", "[a-c]", "[^a]", "[0-9,]+", "\\."],
    forms: [
      "<P><P>",
      "<P>(?:)OR(?:)<P>",
      "(<|?:><P>)<|*|+|?|*?|{2}|{1,2}>",
      "<a|.|\\w|[ab]><*|+|?|+?>",
      "<^|\\b|(?=<P>)|(?!<P>)><P>",
      "<P>$",
    ],
  },
  // Statements.
  X: {
    leaves: ["log.push(x);", "x++;", "log.push(a.length);"],
    forms: [
      "log.push(<<N>|<S>|<B>>);",
      "<x|y|o.k|c[0]> <|+|-|%|^|&|OR|LEFT|RIGHT|UNSIGNED>= <N>;",
      "a[<0|a.length|Math.max(a.length - 1, 0)>] = <N>;",
      "t[<I>] <|+|%|LEFT|RIGHT>= <N>;",
      "a.length = Math.min(a.length, <0|1|2>);",
      "[x, y] = [<N>, x];",
      "if (<B>) { <X> } else { <X> }",
      "for (let i = 0; i LESS 2; i++) { <X> if (<B>) <break|continue>; <X> }",
      "for (const v of <<A>.slice(0, 3)|new Set([x, 1])|s('ab')>) { log.push(v); if (<B>) <break|continue>; <X> }",
      "{ let i = 0; <while (i++ LESS 2) { <X> if (<B>) continue; <X> }|do { <X> if (<B>) <break|continue>; <X> } while (i++ LESS 1);> }",
      "a.forEach((v, i) => { log.push(v); if (i MORE 2) return; <X> });",
      "switch (n(<N>) & 3) { case 0: <X> case 1: <X> break; <default|case 3>: <X> case 2: <X> }",
      "for (const v of [0, 1]) { switch (v + x & 1) { case 0: <X> <continue|break>; default: if (<B>) <continue|break>; <X> } <X> }",
      "try { <X> if (<B>) throw <N>; <X> } catch (e) { log.push(e); } finally { log.push(0); }",
      "log.push((() => { for (const v of [0, 1]) { try { <X> if (<B>) return x; } finally { y++; } } return <N>; })());",
    ],
  },
};

/** With these, all of a game's numbers get the guards for -0, and its arrays those for holes. So only every other batch has them. */
const RARE_FORMS: Partial<Record<Kind, string[]>> = {
  N: [
    "(1 / <N>)",
    "(<box(<N>)|box(a[9])|[box()].pop()>.<k|inner.k> ?? 9)",
    "(<gauge.level <|+|->= <N>|<++|-->gauge.level|gauge.level>)",
    "(<N> * <N>)",
    "({ first: <N>, k: <N> }).k",
    "(<N> * <1e19|0|(-1)>)",
    "(<x|o.k|a[0]|t[1]|c[0]> *= <N>)",
    "Math.sign(Math.atan2(<N>, -1))",
    "<S>.charCodeAt(<N>)",
    "(any(<S>) <-|*|%|OR> any(<<N>|<B>>))",
    "<-|Math.abs>(any(<<S>|<B>>))",
  ],
  S: ["n(<N>).<toPrecision(<1|4|17>)|toExponential(<|0|3>)>", "<S>.charAt(<N>)"],
  B: ["Object.is(<N>, <0|-0>)", "(any(<<N>|<S>|<B>|<A>>) <==|!=|LESS|MORE=> any(<<N>|<S>|<B>>))"],
  A: [
    "[, <N>, , <N>]",
    "new Array(n(3))",
    "<A>.<toSpliced(<I>, <I>, 1)|toReversed()|flat()>",
    "<A>.<slice(<I>)|splice(0, <I>)|map((v) => v)>.filter(() => true)",
  ],
  P: ["(?LESS<=|!><P>)<P>"],
  X: [
    "{ function once() { for (const v of [0, 1]) { <X> } } once(); while (a.length MORE 5) a.pop(); }",
    "try { <X> log.push(<Math.max(risk(), <N>)|{ first: risk(), k: <N> }>, <N>); <X> } catch (e) { log.push(e); }",
    "try { for (const v of (function* () { try { yield 1; } finally { log.push(-1); } })()) { <X> log.push(risk(), v); } } catch (e) { log.push(e); }",
    "(() => { outer: for (const v of [0, 1]) { let i = 0; do { <X> if (<B>) <break|continue|break outer|continue outer>; <X> } while (log.push(i) && i++ LESS 1); <X> } })();",
    "switch (w) { case 'ab': if (<w === 'ab'|/b/.test(w)>) log.push(1); if (<B>) { <X> <X> } if (w === 'ab') log.push(2); }",
    "switch (gauge.level) { case 5: <X> case 0: <X> break; case 9: <X> }",
    "for (const v of [0, 1]) { try { <X> if (<B>) <break|continue|throw v>; } finally { <X> <|if (<B>) ><break|continue>; } }",
    "for (const v of (function* () { try { yield <N>; <X> yield 2; } finally { log.push(-1); } })()) { log.push(v); if (<B>) break; }",
  ],
};

/** The operators that would be taken for the marks of a form. */
const WORDS = {
  LEFT: "<<",
  RIGHT: ">>",
  UNSIGNED: ">>>",
  OROR: "||",
  OR: "|",
  LESS: "<",
  MORE: ">",
};

interface Random {
  (below: number): number;
  hasRareForms: boolean;
}

/** It works from the outside in, so that only what is chosen is filled. */
function fill(form: string, depth: number, random: Random): string {
  const start = form.search(/<(?! )/);
  if (start < 0) return form;
  const choices = [""];
  let at = start + 1;
  for (let open = 0; open || form[at] !== ">" || form.startsWith(" => ", at - 2); at++) {
    if (at >= form.length) throw new Error(`${form} has a choice that never ends`);
    if (form[at] === "<" && form[at + 1] !== " ") open++;
    if (form[at] === ">" && !form.startsWith(" => ", at - 2)) open--;
    if (form[at] === "|" && !open) choices.push("");
    else choices[choices.length - 1] += form[at];
  }
  const choice = choices[random(choices.length)];
  const part =
    choice in FORMS ? make(choice as Kind, depth - 1, random) : fill(choice, depth, random);
  return form.slice(0, start) + part + fill(form.slice(at + 1), depth, random);
}

function make(kind: Kind, depth: number, random: Random): string {
  const { leaves, forms: usual } = FORMS[kind];
  const forms = [...usual, ...((random.hasRareForms && RARE_FORMS[kind]) || [])];
  if (depth <= 0 || (depth < 2 && random(2))) return leaves[random(leaves.length)];
  return fill(forms[random(forms.length)], depth, random);
}

/** What every program may use. It is set afresh for each. The checker would call some tests pointless. */
const header = `// @ts-nocheck
  let x: number, y: number, w: string, a: number[], t: Int16Array, c: Uint8ClampedArray, o: { k: number }, log: unknown[];
  function bump() { y += 2; return ++x; }
  function reset() { x = 1; y = 2; w = "ab"; a = [4, 0, 6]; t = new Int16Array([7, 8, 9]); c = new Uint8ClampedArray([20]); o = { k: 3 }; log = []; }
  function after(value?: unknown) { return [value, x, y, w, a, t, c, o.k, log]; }`;

/** With an accessor in it, the build treats a whole game more warily. */
const rareHeader = `
  function box(k?: number) { return { k, inner: { k } }; }
  function risk() { if (++y & 1) throw y; return y; }
  const gauge = { get level() { y++; return o.k; }, set level(to) { o.k = to & 7; } };`;

export function programs(seed: number, count: number) {
  const [first] = fc.sample(fc.infiniteStream(fc.noBias(fc.nat())), { seed, numRuns: 1 });
  const random = (below: number) => first.next().value % below;
  random.hasRareForms = seed % 2 === 0;
  const cases = Array.from({ length: count }, (_, at) => {
    const kind = "NNSBATXX"[at % 8] as Kind;
    const code = make(kind, 2 + random(2), random).replace(
      /\b[A-Z]{2,}\b/g,
      (word) => WORDS[word as "OR"] ?? word,
    );
    return kind === "X" ? `reset(); ${code} return after()` : `reset(); return after(${code})`;
  });
  return { header: header + (random.hasRareForms ? rareHeader : ""), cases };
}
