import { COLUMNS, DISPLAY, ROWS, START_GAME, VERSION } from "quadcade:config";
import { host } from "../host.js";
import { gameMenu, modeMenu, selfTest, welcome } from "./menus.js";
import { loadSaved } from "./scores.js";
import {
  after,
  forgetLines,
  ignore,
  notice,
  redrawScreen,
  setFirstScreen,
  setScreen,
  showLines,
} from "./screen.js";
import { dropGame, offerSession } from "./session.js";

const ERROR_MS = 15000;

function showError(error: unknown): void {
  let text = "" + error;
  const lines = ROWS > 1 ? [] : [text];
  for (; ROWS > 1 && text; text = text.substr(COLUMNS)) lines.push(text.substr(0, COLUMNS));
  host.sound(0);
  dropGame();
  notice(lines, host.leave);
  after(host.leave, ERROR_MS);
}

/** @inline */
export function startShell(): void {
  // This costs a step nothing, unlike try and catch.
  process.on("uncaughtException", showError);
  // An object is searched from its first key on, so those that a step or a press uses come first.
  host.onStep = host.onButton = host.onPress = ignore;
  host.selfTest = () => selfTest();
  host.version = VERSION;
  global.QC = host;
  loadSaved();
  offerSession();
  host.redraw = () => redrawScreen();
  host.setScreen = setScreen;
  host.showLines = showLines;
  host.after = after;
  host.leave = () => gameMenu(0);
  if (DISPLAY !== "lcd" && DISPLAY !== "terminal") host.forgetLines = () => forgetLines();
  setFirstScreen(START_GAME < 0 ? welcome : () => modeMenu(START_GAME, 0, true));
}
