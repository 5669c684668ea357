// A module of its own: a lopsided picture, a scale on the buzzer, and each button in turn.
import { CANVAS_HEIGHT, CANVAS_WIDTH, COLUMNS, DISPLAY, ROWS } from "quadcade:config";
import { host } from "quadcade:look";
import { Button } from "../contracts.js";

const SCALE = [523, 587, 659, 698, 784, 880, 988, 1047];
const STROKE = (CANVAS_WIDTH < CANVAS_HEIGHT ? CANVAS_WIDTH : CANVAS_HEIGHT) >> 3;
const NOTE_MS = 350;
const PATIENCE_MS = 10000;

/** An F in the top left corner, and a floor that climbs to the right. */
function drawPicture(): void {
  if (DISPLAY === "lcd" || DISPLAY === "terminal") {
    const lines = ["F top left"];
    lines[ROWS - 1] = "bottom right".padStart(COLUMNS);
    return host.showLines(lines);
  }
  host.forgetLines();
  host.wipe();
  for (let x = 0; x < CANVAS_WIDTH; x += 2) {
    const rise = ((x * CANVAS_HEIGHT) / CANVAS_WIDTH) | 0;
    host.canvas.fillRect(x, CANVAS_HEIGHT - 1 - rise, x, CANVAS_HEIGHT - 1);
  }
  host.canvas.fillRect(0, 0, STROKE - 1, 4 * STROKE - 1);
  host.canvas.fillRect(0, 0, 3 * STROKE - 1, STROKE - 1);
  host.canvas.fillRect(0, 2 * STROKE, 2 * STROKE - 1, 3 * STROKE - 1);
  if (DISPLAY === "oled") for (let page = 0; page < 8; page++) host.sendSpan(0, page, CANVAS_WIDTH);
}

function show(text: string, onPress: (button: Button) => void, next: () => void, ms: number): void {
  host.setScreen(onPress, () => host.showLines(ROWS > 1 ? ["Self-test", text] : [text]));
  host.after(next, ms);
}

function askFor(button: Button): void {
  const report = (text: string): void => show(text, host.leave, host.leave, PATIENCE_MS);
  if (button > Button.Right) return report("All 4 work");
  show(
    "Press " + button,
    (pressed) =>
      pressed === button ? askFor(button + 1) : report("Got " + pressed + ", not " + button),
    () => report("No button " + button),
    PATIENCE_MS,
  );
}

function playScale(note: number): void {
  host.sound(SCALE[note], NOTE_MS - 50);
  host.after(
    () => (SCALE[note + 1] ? playScale(note + 1) : askFor(Button.Left)),
    SCALE[note + 1] ? NOTE_MS : 2000,
  );
}

host.setScreen(() => askFor(Button.Left), drawPicture);
playScale(0);
