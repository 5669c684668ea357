import { expect, test } from "vitest";
import { build, gameOf } from "../support.js";
import { differences, filesOf } from "./answers.js";
import { BATCHES } from "./cases.js";

test.each(Object.entries(BATCHES))("%s give JavaScript's answers", async (_, batch) => {
  expect(await differences(batch)).toEqual([]);
});

test("a module that is imported whole may be used as a value", async () => {
  const other = "export const one = 1; export let two = 2; export const more = () => two++;";
  const cases = [
    'other.more(); return [Object.keys(other).sort(), other[s("two")], { other }.other.one]',
  ];
  expect(await differences({ cases, other })).toEqual([]);
});

test("a static field's value goes through the parent's setter", async () => {
  const cases = [
    "class A { static kept = 1; static set k(v) { this.kept = v; } } class B extends A { static k = 2; } const first = B.kept; B.k = 3; return [first, B.kept, A.kept]",
  ];
  expect(await differences({ cases, header: "// @ts-nocheck\n", assignsFields: true })).toEqual([]);
});

test("a frozen list stays so under a cast", async () => {
  const cases = [
    "const list = Object.freeze([3, 1]) as number[]; try { list.sort(); } catch {} return list",
  ];
  expect(await differences({ cases })).toEqual([]);
});

test.each([
  "function one() { return 1; } const two = 2; export { one, two as deux, one as default };",
  "export default function () { return 1; }\n(() => one())();\nexport function one() { return 1; }",
  'export default { k: 1 }; export * as all from "quadcade/game"; export const one = () => 1;',
  'export default class {} export { random as pick } from "quadcade/game"; export const one = () => 1;',
])("a module may export in any way: %s", async (other) => {
  await expect(build(gameOf(filesOf({ cases: ["other.one()"], other })))).resolves.toBeDefined();
});

test("a result is told apart by a boolean, as strict checks allow", async () => {
  const half =
    "function half(k: number): { ok: true; value: number } | { ok: false; why: string } { return k % 2 ? { ok: false, why: 'odd' } : { ok: true, value: k / 2 }; }";
  const cases = [
    `${half} const result = half(n(3)); return result.ok ? result.value : result.why.at(-1)`,
  ];
  expect(await differences({ cases })).toEqual([]);
  const wrong = { cases: [cases[0].replace("result.why", "result.value")] };
  await expect(build(gameOf(filesOf(wrong)))).rejects.toThrow("'value' does not exist");
});
