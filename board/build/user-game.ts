// Reads a game from a user's folder.
import { join } from "node:path";
import type { GameInfo } from "../../firmware/games/info.js";
import type { Compiled } from "./firmware.js";
import { readInfo } from "./user/info.js";
import { GameSource } from "./user/source.js";

export interface UserGame extends Compiled {
  info: GameInfo;
}

export async function readUserGame(folder: string): Promise<UserGame> {
  const [infoPath, rulesPath] = ["game.ts", "rules.ts"].map((name) => join(folder, name));
  const source = new GameSource(infoPath, rulesPath);
  const modules = source.compile();
  const info = await readInfo(infoPath, modules);
  source.checkDrawing(info.field);
  return { modules, info };
}
