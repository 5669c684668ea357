// A string on the board holds only bytes. So `\p{L}`, and the sets of the flag `v`, can be written out.

const BYTES = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));

const escaped = (letter: string): string =>
  `\\x${letter.charCodeAt(0).toString(16).padStart(2, "0")}`;

/** A plain set that takes the same bytes as this one, and the same words if it has `\q{…}`. */
function plainSet(set: string, flags: string): string {
  const pattern = new RegExp(`^${set}$`, flags.replace(/[^iuv]/g, ""));
  const marks = BYTES.map((letter) => (pattern.test(letter) ? "#" : ".")).join("");
  const ranges = [...marks.matchAll(/#+/g)].map(
    ({ index, 0: run }) => `${escaped(BYTES[index])}-${escaped(BYTES[index + run.length - 1])}`,
  );
  const words = [...set.matchAll(/\\q\{([^}]*)\}/g)]
    .flatMap(([, list]) => list.split("|"))
    .filter((word) => word.length > 1 && pattern.test(word))
    .sort((a, b) => b.length - a.length)
    .map((word) => [...word].map(escaped).join(""));
  const letters = `[${ranges.join("")}]`;
  return words.length ? `(?:${[...words, letters].join("|")})` : letters;
}

function isValid(source: string, flags: string): boolean {
  try {
    return Boolean(new RegExp(source, flags));
  } catch {
    return false;
  }
}

/** The same pattern in the terms that the library knows, if it is not so already. */
export function plainSourceOf(source: string, flags: string): string | undefined {
  if (!flags.includes("v") && !(flags.includes("u") && /\\p\{/i.test(source))) return undefined;
  if (!isValid(source, flags)) return undefined;
  let [plain, set, depth] = ["", "", 0];
  for (const [token] of source.matchAll(/\\p\{[^}]*\}|\\.|./gis)) {
    if (token === "[" && (!depth || flags.includes("v"))) depth++;
    if (depth) set += token;
    else plain += /^\\p\{/i.test(token) ? plainSet(token, flags) : token;
    if (token !== "]" || !depth || --depth) continue;
    plain += plainSet(set, flags);
    set = "";
  }
  return plain;
}
