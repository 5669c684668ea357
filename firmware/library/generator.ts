// Runs a generator. TypeScript has made its body a switch on `label`, which returns at each stop.
import type { Step, Steps } from "./iterate.js";

/** The body returns one of these with a value. It gives no `Resume` or `Throw`. */
const enum Stop {
  Resume,
  Throw,
  Return,
  Jump,
  Yield,
  YieldAll,
  EndFinally = 7,
}

type Outcome = [Stop, unknown];

/** The labels of a `try` that has been entered, and the way out that waits for its `finally`. */
type Attempt = [start: number, onError: number, atLast: number, end: number, waiting?: Outcome];

interface Progress {
  label: number;
  trys: Attempt[];
  sent(): unknown;
}

const ENDED = -1;

export function generator(self: unknown, body: (progress: Progress) => Outcome): Steps<unknown> {
  let received: unknown;
  let inner: Steps<unknown> | undefined;
  const progress: Progress = { label: 0, trys: [], sent: () => received };

  /** Sets the label at which a jump, an error or a return goes on. */
  function leave(stop: Stop, value: unknown): void {
    for (; progress.trys.length; progress.trys.pop()) {
      const attempt = progress.trys[progress.trys.length - 1];
      const label = value as number;
      if (stop === Stop.Jump && label > attempt[0] && label < attempt[3]) break;
      const isCaught = stop === Stop.Throw && progress.label < attempt[1];
      if (isCaught || progress.label < attempt[2]) {
        attempt[4] = [stop, value];
        progress.label = attempt[isCaught ? 1 : 2];
        return;
      }
    }
    progress.label = stop === Stop.Jump ? (value as number) : ENDED;
  }

  function resume(stop: Stop, value: unknown): Step<unknown> {
    while (progress.label !== ENDED) {
      if (stop !== Stop.Resume && !inner) leave(stop, value);
      if (progress.label === ENDED) break;
      try {
        if (inner) {
          const pass =
            stop === Stop.Resume ? inner.next : stop === Stop.Throw ? inner.throw : inner.return;
          const step: Step<unknown> = pass ? pass.call(inner, value) : { value, done: true };
          if (!step.done) return step;
          value = step.value;
          if (pass && stop === Stop.Throw) stop = Stop.Resume;
          inner = undefined;
          continue;
        }
        received = value;
        let outcome = body.call(self, progress);
        if (outcome[0] === Stop.EndFinally) outcome = progress.trys.pop()![4]!;
        [stop, value] = outcome;
      } catch (error) {
        inner = undefined;
        stop = Stop.Throw;
        value = error;
      }
      if (stop >= Stop.Yield) progress.label++;
      if (stop === Stop.Yield) return { value, done: false };
      if (stop === Stop.YieldAll) {
        inner = value as Steps<unknown>;
        stop = Stop.Resume;
        value = undefined;
      }
    }
    if (stop === Stop.Throw) throw value;
    return { value: stop === Stop.Return ? value : undefined, done: true };
  }

  return {
    $$tag: "Generator",
    next: (value) => resume(Stop.Resume, value),
    throw: (error) => resume(Stop.Throw, error),
    return: (value) => resume(Stop.Return, value),
  };
}
