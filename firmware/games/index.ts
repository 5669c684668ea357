import centipede from "./centipede/game.js";
import type { GameInfo } from "./info.js";
import rhythm from "./rhythm/game.js";
import snake from "./snake/game.js";
import tetris from "./tetris/game.js";

/** By id, which is also the game's folder. */
export const BUILT_IN_GAMES: Record<string, GameInfo> = { snake, tetris, centipede, rhythm };
