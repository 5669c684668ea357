// The current screen: who gets the presses, how it is drawn, and its one timer.
import { COLUMNS, DISPLAY, ROWS } from "quadcade:config";
import { Button, type PressHandler } from "../contracts.js";
import { host } from "../host.js";

const SCROLL_BUTTONS = (1 << Button.Up) | (1 << Button.Down);

let timer = 0;
/** The rows of text on the display. Empty when it shows anything else. */
let shownLines: string[] = [];
let drawScreen: () => void;

export function ignore(): void {}

/** @inline */
export function present(): void {
  if (DISPLAY === "pixl" || DISPLAY === "matrix") host.present();
}

/** Replaces the screen's timer. With no action it only stops it. */
export function after(action?: () => void, ms?: number): void {
  // Ids are reused, so the id of a timer that has fired must never be cleared.
  if (timer) clearTimeout(timer);
  timer = action
    ? setTimeout(() => {
        timer = 0;
        action();
      }, ms as number)
    : 0;
}

/**
 * Only for use inside the action of `after`, when there is no timer.
 * @inline
 */
export function every(action: () => void, ms: number): void {
  timer = setInterval(action, ms);
}

/** @inline */
export function forgetLines(): void {
  shownLines = [];
}

/**
 * It is called when the display is first ready.
 * @inline
 */
export function setFirstScreen(open: () => void): void {
  drawScreen = open;
}

/** @inline */
export function redrawScreen(): void {
  forgetLines();
  drawScreen();
  present();
}

/**
 * Hands over the presses. A button that is held now does nothing until it is pressed again. With
 * nothing to draw, the picture stays.
 */
export function setScreen(
  onPress: PressHandler,
  draw?: (() => void) | 0,
  repeating?: number,
): void {
  after();
  host.onPress = onPress;
  host.repeating = repeating as number;
  host.held = 0;
  if (draw) {
    drawScreen = draw;
    draw();
    present();
  }
}

/** Shows a screen of text, sending only the rows that changed. */
export function showLines(lines: string[]): void {
  for (let row = 0; row < ROWS; row++) {
    const text = ROWS > 1 ? lines[row] || "" : lines.join("  ");
    if (text === shownLines[row]) continue;
    if (DISPLAY === "lcd") host.drawText(0, row, text.padEnd(COLUMNS).substr(0, COLUMNS));
    else host.drawLine(row, text, !shownLines.length);
    shownLines[row] = text;
  }
  present();
}

/**
 * A list to choose from, or with no title, lines to scroll through. Going back chooses -1.
 * @cold
 */
export function menu(
  title: string | 0,
  items: string[],
  cursor: number,
  choose: (index: number) => void,
): void {
  const count = items.length;
  const draw = (): void => {
    if (title === 0) return showLines(items.slice(cursor, cursor + ROWS));
    if (ROWS === 1) return showLines(title ? [items[cursor], title] : [items[cursor]]);
    const place = cursor + 1 + "/" + count;
    const lines = [count < ROWS ? title : title.padEnd(COLUMNS - place.length) + place];
    for (
      let row = 1, index = cursor > ROWS - 2 ? cursor - (ROWS - 2) : 0;
      row < ROWS && index < count;
      index++
    )
      lines[row++] = (index === cursor ? ">" : " ") + items[index];
    showLines(lines);
  };
  const onPress = (button: Button): void => {
    if (button === Button.Up || button === Button.Down) {
      cursor += button * 2 - (Button.Up + Button.Down);
      cursor = title === 0 ? Math.max(0, Math.min(cursor, count - ROWS)) : (cursor + count) % count;
      draw();
    } else if (button !== Button.Pause) {
      choose(button === Button.Right ? cursor : -1);
    }
  };
  setScreen(onPress, draw, SCROLL_BUTTONS);
}

/**
 * Text that waits for any button. It lets half a second pass, in which a late move is lost.
 * @cold
 */
export function notice(lines: string[], next: () => void): void {
  const from = getTime() + 0.5;
  setScreen(
    (_, stamp) => stamp > from && next(),
    () => showLines(lines),
  );
}
