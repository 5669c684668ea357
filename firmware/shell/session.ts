// One game from its countdown to its end screen, with the pause.
import {
  ASKS_INITIALS,
  HAS_CHORD,
  HAS_GLYPHS,
  HAS_ROOM,
  HOLDS_PICTURE,
  ROWS,
  START_GAME,
} from "quadcade:config";
import { Button, type PressHandler, Stat } from "../contracts.js";
import { host } from "../host.js";
import { Mark } from "../mark.js";
import { dropGame, freeGame, insertGame, isDemo, load, reseed } from "./cartridge-slot.js";
import { allowForJump, isRunning, startClock, startSteps, stopClock } from "./clock.js";
import { countDown, forgetLevel } from "./countdown.js";
import { continueDemo, endDemo } from "./demo.js";
import { menu } from "./dialogs.js";
import { showEnd } from "./end-screen.js";
import { mark } from "../trace.js";
import { briefStatus, drawField, hideField } from "./panel.js";
import { PauseItem, showPauseMenu } from "./pause-menu.js";
import { present, showLines, showPicture } from "./picture.js";
import { save, savedValue, saveInitials } from "./scores.js";
import { after, ignore, setScreen } from "./screen.js";

/** In seconds. Half a millisecond is added, for the rounding of stamps. */
const CHORD = 0.0805;
const CHORD_MS = 82;
const STATUS_MS = 2500;

/** The last stamps of buttons 1 and 4, under each other's number. */
let chordStamps: number[];
/** What the last press will do, unless it turns out to be half of the chord. */
let deferred: (() => void) | 0;
/** What the game wants done before its next countdown. */
let prepareField: (() => void) | undefined | 0;

let gameIndex: number;
let onLeave: (game: number, mode: number) => void;
let gamesStarted = 0;

/** @cold */
function run(): void {
  setScreen(pressInPlay, host.gameRepeating);
  startClock();
}

/**
 * Stops the clock, and goes on to another screen when the game's code has returned.
 * @cold
 */
function halt(next: () => void, onPress: PressHandler, lingerMs?: number): void {
  stopClock();
  deferred = 0;
  setScreen(onPress);
  after(
    () => {
      const prepare = prepareField;
      prepareField = 0;
      hideField();
      if (prepare) prepare();
      next();
    },
    (HAS_ROOM && lingerMs) || 0,
  );
}

/** @cold */
function resume(wasPaused?: boolean): void {
  showPicture(drawField);
  countDown(gameIndex, run, wasPaused);
}

/** The menu comes first, since the rest takes 10 ms or more. */
function leaveGame(): void {
  if (ASKS_INITIALS && isNewBest()) return askInitials(leaveGame);
  dropGame();
  onLeave(gameIndex, host.mode);
  freeGame();
  keepBest();
  host.scoreKey = 0;
}

/** @inline */
function isNewBest(): boolean {
  return host.stats[Stat.Score] > host.stats[Stat.Best];
}

/**
 * The score is saved first, so a player who walks away loses only the letters.
 * @cold
 */
function askInitials(next: () => void): void {
  host.stats[Stat.Best] = host.stats[Stat.Score];
  host.onInitials = (letters) => {
    openSoon(next);
    saveInitials(host.scoreKey, letters);
  };
  openSoon(() => {
    dropGame();
    load("qc._initials");
    keepBest();
  });
}

/** @cold */
function keepBest(): void {
  const score = host.stats[Stat.Score];
  if (score > savedValue(host.scoreKey)) save(host.scoreKey, score);
}

/**
 * Opens a screen once the menu's calls have freed their RAM and stack, or sooner if a press is
 * waiting for it.
 */
function openSoon(open: () => void): void {
  setScreen((button, stamp) => {
    open();
    host.onPress(button, stamp);
  });
  after(open, 0);
}

/** @cold */
function confirmQuit(): void {
  menu("Quit?", ["No", "Yes"], 0, (choice) => {
    openSoon(choice > 0 ? leaveGame : pauseMenu);
  });
}

/** @cold */
function pauseMenu(): void {
  showPauseMenu((choice) => {
    if (choice === PauseItem.Replay) {
      if (ASKS_INITIALS && isNewBest()) return askInitials(start);
      keepBest();
      start();
    } else if (choice === PauseItem.Quit) {
      openSoon(confirmQuit);
    } else {
      awaitPlay(HAS_GLYPHS ? () => resume(true) : resume);
    }
  });
}

/** @inline */
function pause(): void {
  host.sound(0);
  host.onPause();
  halt(pauseMenu, ignore);
}

/** @cold */
function settle(): void {
  const action = deferred;
  deferred = 0;
  mark(Mark.ActionBegins, 0);
  if (action) action();
  present();
  mark(Mark.ActionEnds, 0);
  // A step that fell due during a long action, such as a hard drop, would be off the beat.
  if (isRunning && !deferred) startSteps();
}

function pressInPlay(button: Button, stamp: number): void {
  if ((HAS_CHORD && Math.abs(stamp - chordStamps[button]) < CHORD) || button === Button.Pause) {
    pause();
    return;
  }
  if (deferred) settle();
  if (isRunning) {
    mark(Mark.PressBegins, (getTime() - stamp) * 1e6);
    allowForJump(stamp);
    host.onButton(button, stamp);
    // A step that has fallen due meanwhile will show this too.
    if (HOLDS_PICTURE && getTime() < host.stepDue) present();
    mark(Mark.PressEnds, 0);
  }
  if (HAS_CHORD && (button === Button.Left || button === Button.Right))
    chordStamps[Button.Left + Button.Right - button] = stamp;
}

/**
 * From here on only the pause is heard, until the clock starts.
 * @cold
 */
function awaitPlay(next: () => void): void {
  chordStamps = [];
  deferred = 0;
  setScreen(pressInPlay);
  after(next, 0);
}

/**
 * It waits for the menu's code to return, which frees the menu.
 * @cold
 */
function start(): void {
  setScreen(ignore);
  after(() => {
    const skipsCountdown = START_GAME >= 0 && !gamesStarted++;
    forgetLevel();
    reseed();
    insertGame(gameIndex, savedValue(host.scoreKey));
    awaitPlay(resume);
    if (skipsCountdown) {
      showPicture(drawField);
      run();
    }
  }, 0);
}

/**
 * Plays `host.mode` at `host.speed` for the best under `host.scoreKey`, until the player leaves.
 * @inline
 */
export function play(game: number, leave: typeof onLeave): void {
  gameIndex = game;
  onLeave = leave;
  start();
}

/** @inline */
export function offerSession(): void {
  // No step comes between the press and its action, so the wait cannot change the game.
  host.unlessChord = (action) => {
    deferred = action;
    after(settle, HAS_CHORD ? CHORD_MS : 0);
  };
  host.countdown = (prepare, lingerMs) => {
    if (isDemo()) return continueDemo(prepare, lingerMs);
    prepareField = prepare;
    halt(
      () => {
        if (ROWS === 1) showLines([briefStatus()]);
        after(resume, ROWS === 1 ? STATUS_MS : 0);
      },
      pressInPlay,
      lingerMs,
    );
  };
  host.finish = (won, lingerMs) => {
    if (isDemo()) return endDemo(lingerMs);
    prepareField = 0;
    halt(
      () => {
        showEnd(won, gameIndex, leaveGame);
        keepBest();
      },
      ignore,
      lingerMs,
    );
  };
}
