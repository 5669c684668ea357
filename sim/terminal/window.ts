// Takes over the terminal, and gives it back as it was however the run ends.
import { constants } from "node:os";
import { emitKeypressEvents, type Key } from "node:readline";
import { LONGEST_FRAME_MS } from "../front/machine.js";
import { type Scene, viewOf } from "./view.js";

const TICK_MS = 10;
const DRAW_MS = 25;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
// The alternate screen, no cursor and no wrapping; and back.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[m\x1b[?7h\x1b[?25h\x1b[?1049l";

export interface Show {
  scene(): Scene;
  /** This much time has passed. It stands still while the window is too small. */
  run(ms: number): void;
  /** A letter in lower case, a digit, or a name such as "left". */
  onKey(key: string): void;
}

/** Runs until the user quits. After a signal, the process's exit code is set to say so. */
export async function showInWindow(show: Show): Promise<void> {
  const { stdin, stdout } = process;
  const undo: (() => void)[] = [];
  const restore = (): void => undo.splice(0).forEach((step) => step());
  let shown: string[] = [];
  let fits = true;
  let ranAt = performance.now();

  function run(): void {
    const now = performance.now();
    if (fits) show.run(Math.min(now - ranAt, LONGEST_FRAME_MS));
    ranAt = now;
  }

  function draw(): void {
    // A slow link gets fewer frames, and no backlog.
    if (stdout.writableNeedDrain) return;
    const view = viewOf(show.scene(), { columns: stdout.columns || 80, rows: stdout.rows || 24 });
    const isFresh = view.rows.length !== shown.length;
    const changes = view.rows.map((row, y) =>
      !isFresh && row === shown[y] ? "" : `\x1b[${y + 1}H\x1b[2K${row}`,
    );
    const text = (isFresh ? "\x1b[2J" : "") + changes.join("");
    // Terminals that know mode 2026 show the frame in one piece.
    if (text) stdout.write(`\x1b[?2026h${text}\x1b[?2026l`);
    ({ rows: shown, fits } = view);
  }

  try {
    await new Promise<void>((quit, fail) => {
      function guarded<Args extends unknown[]>(work: (...args: Args) => void): typeof work {
        return (...args: Args): void => {
          try {
            work(...args);
          } catch (error) {
            fail(error);
          }
        };
      }
      function on(
        source: NodeJS.EventEmitter,
        event: string,
        work: (...args: never[]) => void,
      ): void {
        const listener = guarded(work) as () => void;
        source.on(event, listener);
        undo.push(() => source.off(event, listener));
      }

      // A closed window fails every write, the restoring ones too, so these two stay.
      stdin.on("error", () => quit()).on("end", quit);
      stdout.on("error", () => quit());
      // Its hang-up may come after that, and must not end the process before a recording is saved.
      process.on("SIGHUP", () => {});
      stdin.setRawMode(true);
      stdout.write(ENTER);
      undo.push(() => {
        stdout.write(LEAVE);
        stdin.setRawMode(false).pause();
      });
      on(process, "exit", restore);
      for (const signal of SIGNALS) {
        on(process, signal, () => {
          process.exitCode = 128 + constants.signals[signal];
          quit();
        });
      }
      on(stdout, "resize", () => (shown = []));
      emitKeypressEvents(stdin);
      on(stdin, "keypress", (_: string, { name = "", ctrl }: Key) => {
        if (ctrl ? name === "c" : name === "q") quit();
        else if (ctrl && name === "l") shown = [];
        else if (!ctrl && fits) {
          run();
          show.onKey(name);
        }
      });
      const timers = [setInterval(guarded(run), TICK_MS), setInterval(guarded(draw), DRAW_MS)];
      undo.push(() => timers.forEach(clearInterval));
    });
  } finally {
    restore();
  }
}
