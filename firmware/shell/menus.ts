// The way round: welcome, the games, a game's modes, and back.
import { GAME_COUNT, GAME_IDS, GAME_TITLES, ROWS, START_GAME, WELCOME } from "quadcade:config";
import type { Label } from "../contracts.js";
import { host } from "../host.js";
import { save, saved, SOUND_KEY } from "./scores.js";
import { menu, setScreen, showLines } from "./screen.js";
import { dropGame, play } from "./session.js";

/** In place of a game's index. */
const SELF_TEST = -1;

/**
 * The module leaves the cache at once, so it lasts only as long as it is in use.
 * @cold
 */
export function load(game: number, isInserting: boolean): Label {
  const name = "qc." + (GAME_IDS[game] || "test");
  host.isInserting = isInserting;
  const label = require(name) as Label;
  Modules.removeCached(name);
  return label;
}

/** @cold */
export function welcome(): void {
  setScreen(host.leave, () => showLines(WELCOME));
}

/** @inline */
export function selfTest(): void {
  dropGame();
  load(SELF_TEST, true);
}

/** @cold */
export function gameMenu(cursor: number): void {
  const toggles = saved[SOUND_KEY] | 0;
  const items = GAME_TITLES.concat("Sound: " + (toggles & 1 ? "off" : "on"), "Self-test");
  menu(ROWS > 1 ? "Games" : "", items, cursor, (choice) => {
    if (choice < 0) {
      welcome();
    } else if (choice < GAME_COUNT) {
      modeMenu(choice, 0);
    } else if (choice > GAME_COUNT) {
      host.selfTest();
    } else {
      save(SOUND_KEY, toggles + 1);
      if (toggles & 1) host.sound(880, 60);
      gameMenu(choice);
    }
  });
}

/**
 * With `isImmediate`, the game's first mode starts at once.
 * @cold
 */
export function modeMenu(game: number, cursor: number, isImmediate?: boolean): void {
  dropGame();
  const label = load(game, false);
  const speedNames = label.speedNames.split("\n");
  const modeNames = label.modeNames.split("\n");
  const title = ROWS > 1 ? GAME_TITLES[game] : "";
  const back = (): void => modeMenu(game, host.mode);
  const playAt = (speed: number): void => {
    if (speed < 0) return back();
    host.speed = speed;
    const keys = new Uint16Array(E.toArrayBuffer(label.scoreKeys));
    const key = keys[host.mode * speedNames.length + speed];
    if (START_GAME < 0) play(game, key);
    else play(game, key, isImmediate);
  };
  const choose = (mode: number): void => {
    host.mode = mode;
    if (mode < 0) gameMenu(game);
    else if (!modeNames[mode]) menu(0, label.helpText.split("\n"), 0, back);
    else if (speedNames[1] && !(START_GAME >= 0 && isImmediate))
      menu(title && "Speed", speedNames, 0, playAt);
    else playAt(0);
  };
  if (START_GAME >= 0 && isImmediate) choose(0);
  else menu(title, modeNames.concat("Help"), cursor, choose);
}
