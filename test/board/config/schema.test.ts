import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { resolveSetup } from "../../../board/config/resolve.js";
import { jsonSchema } from "../../../board/config/schema.js";

const manual = readFileSync(new URL("../../../docs/config.md", import.meta.url), "utf8");

test("quadcade.schema.json is current (npx vitest run schema -u rewrites it)", async () => {
  const text = `${JSON.stringify(jsonSchema(), undefined, 2)}\n`;
  await expect(text).toMatchFileSnapshot("../../../quadcade.schema.json");
});

test("the schema offers editors the names, and no stray keys", () => {
  const { properties, additionalProperties, required } = jsonSchema();
  expect(properties.board.enum).toContain("pico");
  expect(properties.matrix.properties.across).toMatchObject({ type: "integer", minimum: 1 });
  expect([additionalProperties, required]).toEqual([false, undefined]);
});

test("the manual has every key", () => {
  const keys = Object.entries(jsonSchema().properties).flatMap(([key, { properties }]) =>
    properties ? Object.keys(properties).map((inner) => `${key}.${inner}`) : key,
  );
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test("the manual's examples are valid", () => {
  const examples = [...manual.matchAll(/```json\n([^]*?)```/g)].map(([, text]) => JSON.parse(text));
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) expect(() => resolveSetup(example)).not.toThrow();
});
