// LANGUAGE_BATCHES=50 makes it ten thousand programs.
import { expect, test } from "vitest";
import { differences } from "./answers.js";
import { programs } from "./grammar.js";

const { LANGUAGE_BATCHES = 1, LANGUAGE_SEED = 1 } = process.env;
const seeds = Array.from(
  { length: Number(LANGUAGE_BATCHES) },
  (_, at) => Number(LANGUAGE_SEED) + at,
);

test.each(seeds)("200 random programs from seed %i give JavaScript's answers", async (seed) => {
  const { header, cases } = programs(seed, 200);
  // The chip's Storage does not hold a whole batch beside the library, nor its RAM half of an even one.
  const casesAGame = process.env.ESPRUINO_FIRMWARE && seed % 2 === 0 ? 50 : 100;
  while (cases.length)
    expect(await differences({ header, cases: cases.splice(0, casesAGame) })).toEqual([]);
});
