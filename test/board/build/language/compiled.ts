// A game's code after the typed rules, and the mends in it.
import { nodeEnvironment } from "../../../../board/build/node/environment.js";
import { compileGame } from "../../../../board/build/user/source.js";
import { type Files, gameOf } from "../support.js";

export async function compiled(files: Files) {
  const [folder] = gameOf(files).games;
  const { code } = (await compileGame(folder, nodeEnvironment())).modules["rules.ts"];
  return code.replace(/^import .*/gm, "");
}

/** The library's names, and the marks of the mends that need none. */
export function mendsIn(code: string) {
  const found =
    code.match(/(?<=quadcade\$)[\w$]+|& 31\b|% 4294967296|\/ -?1\b|switch \(\(?_\w+ =/g) ?? [];
  return [...new Set(found)].map((name) => name.replace("$", ".").replace(/ \(.*/, "")).sort();
}
