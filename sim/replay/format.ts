// The replay file, version 1. docs/playing.md describes it. Every later release must open it.
import { z } from "zod";
import { keyName, type KeyPath, printable } from "../../board/config/messages.js";
import type { SetupOptions } from "../../board/config/resolve.js";
import { UserError } from "../../board/errors.js";
import { isScores, type Scores } from "../front/scores.js";
import type { Button } from "../types.js";

export const FORMAT = "quadcade-replay";
export const LONGEST_HOURS = 2;
export const LONGEST_MS = LONGEST_HOURS * 3_600_000;

/** What the display showed at one moment, and what the player then pressed, if anything. */
export interface Step {
  at: number;
  /** The picture's checksum, when the board began to draw it, and how long that took. */
  saw: string;
  since: number;
  took: number;
  press?: Button[];
  hold?: number;
}

export interface Replay {
  options: SetupOptions;
  boardSeed: number;
  scores: Scores;
  /** The last is the end. */
  steps: Step[];
}

const time = z
  .number()
  .min(0)
  .max(LONGEST_MS + 60_000, `a replay may last ${LONGEST_HOURS} hours`);
const stepSchema = z
  .object({
    at: time,
    saw: z.string().regex(/^[0-9a-f]{8}$/),
    since: time,
    took: time,
    press: z
      .array(z.literal([1, 2, 3, 4]))
      .min(1)
      .max(4)
      .optional(),
    hold: time.optional(),
  })
  .refine(({ at, since }) => since <= at, "since is later than at")
  .refine(({ press, hold }) => !press === (hold === undefined), "press and hold go together");
const replaySchema = z.object({
  options: z.looseObject({}),
  boardSeed: z.int(),
  scores: z.custom<Scores>(isScores, "must give a whole number for each key"),
  steps: z
    .array(stepSchema)
    .min(1)
    .refine(
      (steps) => steps.every(({ at }, index) => !index || at >= steps[index - 1].at),
      "they are not in order of time",
    ),
});

/** JSON with one step to a line, so that it can be read and compared. */
export function replayText({ steps, ...head }: Replay): string {
  const fields = Object.entries({ format: FORMAT, version: 1, ...head }).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`,
  );
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`);
  return `{\n${fields.join("")}  "steps": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

export function parseReplay(text: string, name: string): Replay {
  const refuse = (problem: string): never => {
    throw new UserError(printable(`${name} ${problem}`));
  };
  const notOurs = 'is not a replay. "quadcade play --record FILE" makes one.';
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    refuse(text.includes(FORMAT) ? "is cut short or damaged. Copy the whole file again." : notOurs);
  }
  if (data?.format !== FORMAT) refuse(notOurs);
  if (data.version > 1) refuse(`is a replay of version ${data.version}. Update Quadcade.`);
  const result = replaySchema.extend({ version: z.literal(1) }).safeParse(data);
  if (result.success) return result.data as Replay;
  const [{ path, message }] = result.error.issues;
  return refuse(`is damaged at ${keyName(path as KeyPath)}: ${message}. Record it again.`);
}
