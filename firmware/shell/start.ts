import { COLUMNS, ROWS, START_GAME, VERSION } from "quadcade:config";
import { host } from "../host.js";
import { gameMenu, modeMenu, selfTest, welcome } from "./menus.js";
import { loadSaved } from "./scores.js";
import { after, ignore, notice, redrawScreen } from "./screen.js";
import { dropGame, offerSession } from "./session.js";

const ERROR_MS = 15000;

function showError(error: unknown): void {
  let text = "" + error;
  const lines = ROWS > 1 ? [] : [text];
  for (; ROWS > 1 && text; text = text.substr(COLUMNS)) lines.push(text.substr(0, COLUMNS));
  const leave = (): void => gameMenu(0);
  host.sound(0);
  dropGame();
  notice(lines, leave);
  after(leave, ERROR_MS);
}

/** @inline */
export function startShell(): void {
  global.QC = { version: VERSION, selfTest };
  // This costs a step nothing, unlike try and catch.
  process.on("uncaughtException", showError);
  loadSaved();
  offerSession();
  host.onPress = ignore;
  host.redraw = () => {
    host.redraw = () => {
      redrawScreen();
    };
    if (START_GAME < 0) welcome();
    else modeMenu(START_GAME, 0, true);
  };
}
