// Reads a game from a user's folder.
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { z } from "zod";
import type { GameInfo } from "../../firmware/games/info.js";
import { UserError } from "../errors.js";
import { generate, modulesPlugin } from "./bundle.js";
import { type Compiled, compileUserFiles } from "./compile.js";

const size = z.int().min(1).max(200);
const infoSchema = z.looseObject({
  title: z.string().trim().min(1),
  modes: z
    .array(z.looseObject({ name: z.string().trim().min(1), data: z.array(z.int32()).optional() }))
    .min(1),
  help: z.union([z.array(z.string()), z.function()]),
  width: size,
  height: size,
  field: z.discriminatedUnion("kind", [
    z.looseObject({ kind: z.literal("well") }),
    z.looseObject({
      kind: z.literal("tiles"),
      tiles: z
        .union([z.function(), z.record(z.string(), z.looseObject({}))])
        .refine(
          (tiles) => Object.keys(tiles).every((key) => /^[!-~]$/.test(key)),
          "a tile's key is one ASCII character, and not the space",
        ),
    }),
  ]),
});

export interface UserGame extends Compiled {
  info: GameInfo;
}

export async function readUserGame(folder: string): Promise<UserGame> {
  const [infoPath, rulesPath] = ["game.ts", "rules.ts"].map((name) => join(folder, name));
  const missing = [infoPath, rulesPath].find((path) => !existsSync(path));
  if (missing)
    throw new UserError(
      `${relative(".", missing)} is missing. "quadcade new" writes a whole game to start from.`,
    );
  const { modules } = compileUserFiles([infoPath, rulesPath]);

  const rules = modules.get(rulesPath)?.code ?? "";
  const lacking = ["start", "draw", "step", "press"].find(
    (name) => !new RegExp(`export .*\\b${name}\\b`).test(rules),
  );
  if (lacking)
    throw new UserError(`${relative(".", rulesPath)} must export a function named ${lacking}.`);

  const code = await generate({
    input: infoPath,
    plugins: [modulesPlugin(modules)],
    onwarn: () => {},
    output: { format: "cjs", exports: "named" },
  });
  const exported: { default?: GameInfo } = {};
  try {
    new Function("exports", code)(exported);
  } catch (error) {
    throw new UserError(`${relative(".", infoPath)}: ${String(error)}`);
  }
  const [issue] = infoSchema.safeParse(exported.default).error?.issues ?? [];
  if (issue)
    throw new UserError(
      `${relative(".", infoPath)}: ${issue.path.join(".") || "the default export"}: ${issue.message}`,
    );
  return { modules, info: exported.default as GameInfo };
}
