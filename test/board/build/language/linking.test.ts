// The fast engine is kinder than the chip in places, so without firmware a lost mend might pass.
// The snapshot holds what each case needs, as the chip's firmware has proved it.
import { expect, test } from "vitest";
import { rulesWith } from "../support.js";
import { filesOf } from "./answers.js";
import { BATCHES } from "./cases.js";
import { compiled, mendsIn } from "./compiled.js";

test("each case gets its mends", async () => {
  const lines: string[] = [];
  for (const batch of Object.values(BATCHES)) {
    const [, ...parts] = (await compiled(filesOf(batch))).split(/^ +answer\(/m);
    for (const [at, code] of batch.cases.entries())
      lines.push(
        `${code.slice(0, 60).replace(/\s+/g, " ")}  →  ${mendsIn(parts[at]).join(" ")}`.trim(),
      );
  }
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("mends.txt");
});

const LISTS = "const list = [1, 2], names = ['a'], bytes = new Uint8Array(9), text = names[0];";

test("what Espruino gets right is left alone", async () => {
  const code = await compiled({
    "rules.ts": rulesWith(`${LISTS} const SIDE = 3;
      function show(at: number) { api.put(at, "X"); names.push("b"); }
      export function step() {
        for (let y = 0; y < SIDE; y++) for (let x = 0; x < SIDE; x++) bytes[y * SIDE + x] = api.random(2) << 3;
        for (const byte of bytes) list.push(byte, bytes[byte & 7]);
        for (let at = 0; at < 9; at++) list.push(bytes[(at * SIDE) >> 3], bytes[at % (SIDE * SIDE)], bytes[at % bytes.length]);
        list.forEach(show);
        list.splice(list.indexOf(1), 1);
        names.push(\`\${text} \${list.length}\`, text[api.random(2)], names.join());
        bytes.fill(Math.floor(Math.abs(Math.max(api.random(9) / 2, 1))));
        list.fill(Math.floor(Math.abs(Math.max(list.map((x) => x * 2).reduce((a, b) => a + b, 0), 1))));
        return text.split("").filter((letter) => text.includes("a") && letter).slice(-1);
      }`),
  });
  expect(mendsIn(code)).toEqual([]);
});

test("@unchecked drops the guards, and keeps the other mends", async () => {
  const code = `${LISTS} export function press(at: number) {
    list.forEach(() => list.splice(at, at));
    return [bytes[at] << at, text + at, Math.sqrt(at), list.at(at)];
  }`;
  const always = ["math.sqrt", "range.at"];
  const guards = ["& 31", "array.forEach", "array.splice", "number.joinNumber", "range.index"];
  expect(mendsIn(await compiled({ "rules.ts": rulesWith(code) }))).toEqual(
    [...guards, ...always].sort(),
  );
  expect(mendsIn(await compiled({ "rules.ts": rulesWith(`/** @unchecked */ ${code}`) }))).toEqual(
    always,
  );
});

test.each<[use: string, code: string, mends: string[]]>([
  [
    "a frozen table",
    "const TABLE = Object.freeze({ x: 1 }); const move = (ball) => (ball.x = TABLE.x);",
    ["object.same"],
  ],
  [
    "a filled array",
    "return [...Array(2), ...Array(3).fill(0)].map((x) => x).slice(1);",
    ["syntax.spread"],
  ],
  [
    "fields named like methods",
    "const level = { map: 1, at: 2 }; return (o) => [o.map, o.at];",
    [],
  ],
  ["an iterable class", "class A { [Symbol.iterator]() { return this; } } return typeof api;", []],
  ["a digit", "return parseInt(String(api.random(9)).charAt(0));", []],
  [
    "a field with no declaration",
    "class A { constructor() { (this as any).x = 1; } } return class extends A {};",
    ["syntax.extend"],
  ],
  [
    "text that is surely there",
    'let row = ""; row += String(api.random(2)).charAt(0); return row + row < row;',
    [],
  ],
  ["patterns with no types", "return ([x, [y]]) => [x, y];", []],
])("%s pays for no rare mend", async (_, code, mends) => {
  const rules = rulesWith(`export function step() { ${code} }`);
  expect(mendsIn(await compiled({ "rules.ts": rules }))).toEqual(mends);
});

const [LOW_BITS, AS_FLOAT, AS_KEY] = ["% 4294967296", "/ -1", "range.itemKey"];

// Each is a game of its own, since a number may come from anywhere in its game.
test.each<[way: string, code: string, guards: string[]]>([
  [
    "counts, cells and speeds that never reach an edge",
    `const ball = { x: 0, vx: 1 }, cells = [0]; let steps = 0;
     const cell = (x: number, y: number) => y * api.WIDTH + x;
     ball.x += ball.vx; ball.vx *= -1; cells[cell(ball.x, steps++)] = steps * 2;
     return [ball.x | 0, cell(1, steps) >> 1, (cells[0] / api.WIDTH) | 0, steps % cells.length, ball.vx / 2];`,
    [],
  ],
  ["a parameter", "const low = (x: number) => x | 0; return low(1e19);", [LOW_BITS]],
  ["a callback", "return [1e19].map((x) => x | 0);", [LOW_BITS]],
  [
    "a field with a computed name",
    'const o = { k: 0 }; o["k" as string] = 1e19; return o.k | 0;',
    [LOW_BITS],
  ],
  ["slow growth", "let x = 1; api.onDemo(() => (x *= 1.01)); return x | 0;", [LOW_BITS]],
  ["a sum with itself", "const o = { k: 1 }; o.k += o.k; return o.k | 0;", [LOW_BITS]],
  [
    "a constructor and a getter",
    "class A { constructor(public k: number) {} get it() { return this.k; } } return 1 / new A(-api.random(2)).it;",
    [AS_FLOAT],
  ],
  [
    "a pattern",
    "const k = -api.random(2), { it } = { it: k }; let b = 1; [b] = [it]; return 1 / b;",
    [AS_FLOAT],
  ],
  [
    "variables with no types, beside tiles",
    'let x, tile; const twice = (k) => k * 2; x = 1; tile = "#"; x++; return [twice(x), -x < x, tile < 1];',
    [],
  ],
  [
    "text with no type",
    'let x; const low = (k) => k < 9; x = "010"; return low(x);',
    ["number.toNumber"],
  ],
  ["a rounded index", "return [1][Math.floor(api.random(2) - 0.5)];", [AS_KEY]],
])("numbers are followed through %s", async (_, code, guards) => {
  const rules = rulesWith(`export function step() { ${code} }`);
  expect(mendsIn(await compiled({ "rules.ts": rules }))).toEqual(guards);
});
