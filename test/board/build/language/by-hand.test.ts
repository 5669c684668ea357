import { expect, test } from "vitest";
import { differences } from "./answers.js";
import { BATCHES } from "./cases.js";

test.each(Object.entries(BATCHES))("%s give JavaScript's answers", async (_, batch) => {
  expect(await differences(batch)).toEqual([]);
});
