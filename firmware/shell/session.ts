// One game from its countdown to its end screen, with the pause.
import { COLUMNS, DISPLAY, ROWS, SEED, START_GAME } from "quadcade:config";
import { Button, Stat } from "../contracts.js";
import { host } from "../host.js";
import {
  isRunning,
  keepPace,
  offerClock,
  playSeconds,
  resetClock,
  startClock,
  stopClock,
} from "./clock.js";
import { load, modeMenu } from "./menus.js";
import {
  drawField,
  hideField,
  resetStats,
  drawStat,
  setStat,
  slotOf,
  status,
  timeText,
} from "./panel.js";
import { save, saved, SOUND_KEY } from "./scores.js";
import { after, ignore, menu, notice, present, setScreen, showLines } from "./screen.js";

/** In seconds. Half a millisecond is added, for the rounding of stamps. */
const CHORD = 0.0805;
const CHORD_MS = 82;
const STATUS_MS = 2500;
const LEHMER_MODULUS = 2147483647;

/** The last stamps of buttons 1 and 4, under each other's number. */
let chordStamps: number[];
/** What the last press will do, unless it turns out to be half of the chord. */
let deferred: (() => void) | 0;

let seed: number;
let scoreKey: number;
let gameIndex: number;

/**
 * The timer lets the calls so far free their RAM. A terminal has enough without, and its replays
 * depend on its exact timing.
 * @inline
 */
function soon(action: () => void): void {
  if (DISPLAY === "terminal") action();
  else after(action, 0);
}

/** @cold */
function run(): void {
  chordStamps = [];
  setScreen(pressInPlay, 0, host.gameRepeating);
  startClock();
}

/**
 * Stops the clock, and goes on to another screen when the game's code has returned.
 * @cold
 */
function halt(next: () => void): void {
  stopClock();
  deferred = 0;
  setScreen(ignore);
  after(() => {
    hideField();
    next();
  }, 0);
}

/** @cold */
function count(seconds: number): void {
  setStat(Stat.Countdown, seconds);
  host.stats[Stat.Countdown] = seconds || -1;
  if (seconds) {
    after(() => count(seconds - 1), 1000);
  } else {
    // With no panel the digit was drawn over the field.
    if (slotOf(Stat.Countdown + 1)) drawField();
    run();
  }
  present();
}

/** @cold */
function resume(): void {
  setScreen(ignore, drawField);
  count(3);
}

/** @cold */
function leaveGame(): void {
  modeMenu(gameIndex, host.mode);
}

/** @cold */
function keepBest(): void {
  const score = host.stats[Stat.Score];
  if (score > (saved[scoreKey] | 0)) save(scoreKey, score);
}

/**
 * Opens a screen once the menu's calls have freed their RAM, or sooner if a press is waiting for it.
 * @cold
 */
function openSoon(open: () => void): void {
  if (DISPLAY !== "terminal") {
    setScreen((button, stamp) => {
      open();
      host.onPress(button, stamp);
    });
  }
  soon(open);
}

/** @cold */
function confirmQuit(): void {
  menu("Quit?", ["No", "Yes"], 0, (isYes) => {
    if (isYes < 1) return openSoon(pauseMenu);
    keepBest();
    leaveGame();
  });
}

/** @cold */
function pauseMenu(): void {
  const title = (ROWS > 2 ? "Paused " : "") + status();
  menu(title, ["Continue", "Replay", "Quit"], 0, (choice) => {
    if (choice === 1) {
      keepBest();
      play(gameIndex, scoreKey);
    } else {
      openSoon(choice === 2 ? confirmQuit : resume);
    }
  });
}

/** @cold */
function settle(): void {
  const action = deferred as () => void;
  deferred = 0;
  keepPace(0);
  action();
  present();
}

function pressInPlay(button: Button, stamp: number): void {
  if (stamp - chordStamps[button] < CHORD || (DISPLAY === "terminal" && button === Button.Pause)) {
    pause();
  } else if (deferred) {
    settle();
    if (isRunning) pressInPlay(button, stamp);
  } else {
    host.onButton(button, stamp);
    if (button === Button.Left || button === Button.Right) chordStamps[5 - button] = stamp;
    present();
  }
}

/** @inline */
function pause(): void {
  host.sound(0);
  host.onPause();
  halt(pauseMenu);
}

/** @inline */
function showEnd(won: boolean): void {
  const heading = won ? "You win!" : "Game over";
  const score = host.stats[Stat.Score];
  const best = host.stats[Stat.Best];
  if (ROWS === 2) {
    const both = score + " Best " + Math.max(score, best);
    notice(
      [heading + " " + timeText(playSeconds()), both.length > COLUMNS - 6 ? both : "Score " + both],
      leaveGame,
    );
  } else {
    const record = score > best ? "New best " + score : "Best " + best;
    notice([heading, "Score " + score, record, "Time " + timeText(playSeconds())], leaveGame);
  }
  keepBest();
}

/**
 * A game's functions and their scope point at each other, so only a collection frees them.
 * @cold
 */
export function dropGame(): void {
  host.onStep = deferred = 0;
  host.onButton = host.onDraw = host.onPause = ignore;
  if (DISPLAY !== "lcd" && DISPLAY !== "terminal") host.afterText = host.animate = 0;
  stopClock();
  hideField();
  process.memory();
}

/** @inline */
function insertGame(): void {
  dropGame();
  // The ESP32 never seeds Math.random, so the time of the press is mixed in.
  seed = SEED || ((((Math.random() + getTime()) * 1e6) % 1e9) | 0) + 1;
  resetStats(saved[scoreKey] | 0);
  resetClock();
  host.gameRepeating = 0;
  host.tone = saved[SOUND_KEY] & 1 ? ignore : host.sound;
  load(gameIndex, true);
}

/**
 * Plays `host.mode` at `host.speed`. It waits for the menu's code to return, which frees the menu.
 * @cold
 */
export function play(game: number, key: number, isImmediate?: boolean): void {
  gameIndex = game;
  scoreKey = key;
  setScreen(ignore, ignore);
  after(() => {
    insertGame();
    if (START_GAME >= 0 && isImmediate) {
      setScreen(ignore, drawField);
      run();
    } else {
      soon(resume);
    }
  }, 0);
}

/** @inline */
export function offerSession(): void {
  offerClock();
  host.setStat = setStat;
  if (DISPLAY !== "lcd") host.drawStat = drawStat;
  host.randomBelow = (limit) => ((seed = (seed * 16807) % LEHMER_MODULUS) % limit) | 0;
  // No step comes between the press and its action, so the wait cannot change the game.
  host.unlessChord = (action) => {
    deferred = action;
    after(settle, CHORD_MS);
  };
  host.countdown = (prepare) =>
    halt(() => {
      if (prepare) prepare();
      if (ROWS === 1) {
        setScreen(ignore, () => showLines([status()]));
        after(resume, STATUS_MS);
      } else {
        soon(resume);
      }
    });
  host.finish = (won) => halt(() => showEnd(won));
}
