import { COLUMNS, HAS_ART, HAS_MOVED_SCORES, ROWS, START_GAME, VERSION } from "quadcade:config";
import { host } from "../host.js";
import { dropGame, freeGame, insertSelfTest, offerRandom } from "./cartridge-slot.js";
import { offerClock } from "./clock.js";
import { DEAF_MS, notice } from "./dialogs.js";
import { gameMenu, playFirstMode, welcome } from "./menus.js";
import { moveScores } from "./moved-scores.js";
import { setStat } from "./panel.js";
import {
  addArt,
  dropArt,
  present,
  redraw,
  setFirstPicture,
  showLines,
  showPicture,
} from "./picture.js";
import { loadSaved } from "./scores.js";
import { after, ignore, setScreen } from "./screen.js";
import { offerSession } from "./session.js";

const ERROR_MS = 15000;

function showError(error: unknown): void {
  // With its stack full, the interpreter may have no room to make the error.
  let text = "" + (error || "Too much recursion");
  const lines = ROWS > 1 ? [] : [text];
  for (; ROWS > 1 && text; text = text.substr(COLUMNS)) lines.push(text.substr(0, COLUMNS));
  host.sound(0);
  dropGame();
  freeGame();
  notice(lines, host.leave, () => after(host.leave, ERROR_MS - DEAF_MS));
}

/** The interpreter has stopped the code that ran out of RAM, and there is room for little else. */
function onErrorFlags(flags: string[]): void {
  if (!flags.includes("MEMORY")) return;
  // A flag is reported only when it is newly set.
  E.getErrorFlags();
  dropGame();
  showError("Out of memory");
}

/** @inline */
export function startShell(): void {
  // This costs a step nothing, unlike try and catch.
  process.on("uncaughtException", showError);
  E.on("errorFlag", onErrorFlags);
  // An object is searched from its first key on, so those that a step or a press uses come first.
  host.stepDue = Infinity;
  host.onStep = host.isInputWaiting = host.onButton = host.onPress = ignore;
  host.selfTest = () => insertSelfTest();
  host.version = VERSION;
  global.QC = host;
  loadSaved();
  if (HAS_MOVED_SCORES) moveScores();
  offerClock();
  offerRandom();
  offerSession();
  host.setStat = setStat;
  host.redraw = () => redraw();
  host.setScreen = setScreen;
  host.showLines = showLines;
  host.showPicture = (draw) => showPicture(draw);
  host.after = after;
  host.leave = () => gameMenu(0);
  if (HAS_ART) {
    host.showArt = (art) => {
      if (art) addArt(art);
      else dropArt();
      present();
    };
  }
  setFirstPicture(START_GAME < 0 ? welcome : () => playFirstMode(START_GAME));
}
