// What Espruino lacks is refused at its line in the user's source.
import { describe, expect, test } from "vitest";
import { findRefusals } from "../../../board/build/passes/refuse.js";
import { MEMBERS } from "../../../board/build/user/built-ins.js";
import { ESPRUINO_BIN } from "../../interpreter/run.js";
import { gameOf, realValues, refusalOf, refusalsOf, rulesWith } from "./support.js";

/** The statement is on line 7, between others that the minifier would join to it. */
const rulesAround = (statement: string) =>
  rulesWith(`// A comment, and a blank line.

const list = [1, 2], bytes = new Uint8Array(4), text = "a" + api.random(9);
export function step() {
  let n = api.random(9); list.push(n);
  api.setLevel(n);
  ${statement}
  api.setLives(n + list[0]);
}`);

const shown = (value: string) => `api.addScore(+String(${value}));`;

const MISSING: Record<string, string> = {
  "Math.imul": "Math.imul(n, 2)",
  "Math.trunc": "Math.trunc(n / 2)",
  "Math.clz32": "Math.clz32(n)",
  "Math.log2": "Math.log2(n)",
  "Math.hypot": "Math.hypot(n, 2)",
  "Array.copyWithin": "list.copyWithin(0, 1)",
  "Uint8Array.copyWithin": "bytes.copyWithin(0, 1)",
  "Array.lastIndexOf": "list.lastIndexOf(n)",
  "Uint8Array.lastIndexOf": "bytes.lastIndexOf(n)",
  "Array.from": "Array.from(list)",
  "Array.of": "Array.of(n)",
  "Uint8Array.from": "Uint8Array.from(list)",
  "Uint8Array.of": "Uint8Array.of(n)",
  "Array.reduceRight": "list.reduceRight(function (a, b) { return a + b; })",
  "Array.flat": "[list].flat()",
  "Array.at": "list.at(-1)",
  "String.at": "text.at(-1)",
  "String.trimStart": "text.trimStart()",
  "String.trimEnd": "text.trimEnd()",
  "String.search": "text.search(/a/)",
  "Object.freeze": "Object.freeze(list)",
  "Object.is": "Object.is(n, 1)",
  "Number.isInteger": "Number.isInteger(n)",
  "Error.name": "new Error(text).name.length",
  "Math.sinh": "Math.sinh(n)",
  "Number.toPrecision": "n.toPrecision(2)",
  Symbol: "Symbol(text)",
  RangeError: "new RangeError(text)",
};

/** What the library cannot stand in for. */
const REFUSED: [statement: string, reason: string][] = [
  [shown("Symbol.toPrimitive"), "Espruino has no Symbol.toPrimitive."],
  [shown("new Proxy({}, {})"), "Espruino has no Proxy. Use getters"],
  [shown("text.normalize()"), "Espruino has no String.normalize."],
  [shown('n.toLocaleString("de")'), 'only the locale "en-US"'],
  [shown('text.localeCompare("a", "en", { numeric: true })'), "no options"],
  [shown("2n"), "Espruino has no BigInt."],
  ["class Stack extends Array {}", "cannot extend Array"],
  [shown("/█/.test(text)"), "hold only bytes"],
  [shown("/\\p{Nothing}/u.test(text)"), "Unknown Unicode property"],
  ["(async () => n++)();", "cannot wait"],
  ["setTimeout(step, 100);", "Count the calls of step()"],
  ["n = Date.now();", "Use playTime(stamp)"],
  ["n = getTime();", "getTime belongs to the console"],
  ['require("fs");', "require belongs to the console"],
  ["document.title = text;", "Cannot find name 'document'. A game cannot use it on Espruino."],
];

/** Only the check of the built code is left to find each of these. */
const REFUSED_WHEN_BUILT: [statement: string, reason: string][] = [
  [shown('text + "█"'), "strings hold only bytes"],
  [`${shown('{ "█": 1, a: 2 }[text]')} /* @ts-ignore */`, "strings hold only bytes"],
  [`${shown("[text].localeCompare(text)")} /* @ts-ignore */`, "no localeCompare()"],
  ["alert(n);", "alert"],
];

test.each([
  ["source", REFUSED],
  ["built code", REFUSED_WHEN_BUILT],
])("all that is wrong in the %s is refused at once, each at its line", async (_, refused) => {
  const rules = rulesAround(refused.map(([statement]) => `{ ${statement} }`).join("\n"));
  const lines = await refusalsOf(gameOf({ "rules.ts": rules }));
  expect(lines).toEqual(refused.map(([, reason]) => expect.stringContaining(reason)));
  expect(lines.map((line) => line.split(": ")[0])).toEqual(
    refused.map((_, at) => `rules.ts:${7 + at}`),
  );
});

test("a word that is not one of the choices is told with them", async () => {
  const info = `import type { GameInfo } from "quadcade/game";
    const game: GameInfo = { title: "A", modes: [{ name: "A" }], help: [], width: 4, height: 4,
      field: { kind: "tiles", tiles: { X: { colour: "purple" } } } };
    export default game;`;
  expect(await refusalOf(gameOf({ "game.ts": info }))).toMatch(
    /^game.ts:3: "purple" is not one of .*"red", .*"cyan"/,
  );
});

test.each([
  "function* g() { return class { [yield]() {} }; }",
  "function* g([inner = function* () {}]) { yield inner; }",
  "const o = { get a() { return 1; }, a: 2 };",
])("what TypeScript cannot lower is refused at its line: %s", async (code) => {
  const rules = rulesWith(`// @ts-nocheck\nlet before;\n${code}\nlet after;`);
  expect(await refusalOf(gameOf({ "rules.ts": rules }))).toMatch(/^rules.ts:3: .*a plainer way/);
});

test("a long list of errors is cut short", async () => {
  const lines = await refusalsOf(gameOf({ "rules.ts": rulesWith("oops();\n".repeat(30)) }));
  expect(lines.slice(19)).toEqual(["rules.ts:20: Cannot find name 'oops'.", "And 10 more."]);
});

test.each([
  ["from its types", "String(n).normalize()", "Espruino has no String.normalize"],
  ["from the built code", '(n + "█")', "Espruino's strings hold only bytes"],
])("a fault in an imported file with CRLF and a BOM is placed %s", async (_, value, reason) => {
  const files = {
    "rules.ts": rulesWith(
      'import { half } from "./lib/maths.js";\nexport function step() { api.addScore(half(api.random(9))); }',
    ),
    "lib/maths.ts": `\ufeff// Maths.\r\n\r\nexport function half(n: number) {\r\n  n /= 2;\r\n  return +${value};\r\n}\r\n`,
  };
  expect(await refusalOf(gameOf(files))).toMatch(new RegExp(`^lib/maths\\.ts:5: ${reason}`));
});

test.each([
  "var o={length:1};o.length=2",
  "function A(){this.length=1}",
  "var o={at:function(){}};o.at()",
  "/[?{]\\?\\\\b[\\]?]/.test('')",
  "try{}catch(e){e}",
])("the check of the built code accepts %s", (code) => {
  expect(findRefusals(code, [], {})).toEqual([]);
});

describe.skipIf(!ESPRUINO_BIN)("the real interpreter", () => {
  test("lacks each built-in that the library supplies, or that is refused", async () => {
    const values = Object.values(MISSING).map(
      (value) => `var n=3,list=[1,2],bytes=new Uint8Array(4),text="a";String(${value})`,
    );
    expect(await realValues(values)).toEqual(values.map(() => "throws"));
  });

  test("fails on a label, a case after default, a length that is set, and a pattern with ?", async () => {
    const values = await realValues([
      "(function(){a:for(;;)break a;return 1})()",
      "(function(){switch(2){default:break;case 2:return 1}})()",
      "[1].length=0",
      '/ab?c/.test("ac")',
    ]);
    expect(values).toEqual(["throws", "throws", "throws", "false"]);
  });

  test("has each built-in that is allowed", async () => {
    const samples: Record<string, string> = {
      Array: "[]",
      TypedArray: "new Uint8Array(1)",
      String: '"a"',
      Number: "1",
      Object: "{}",
      Function: "function(){}",
      Error: '(function(){try{throw new Error("a")}catch(e){return e}})()',
      RegExp: "/a/",
      ArrayBuffer: "new ArrayBuffer(1)",
      DataView: "new DataView(new ArrayBuffer(1))",
      TypedArrayConstructor: "Uint8Array",
    };
    const members = Object.entries(MEMBERS).flatMap(([owner, names]) =>
      names.map((name) => `(${samples[owner] ?? owner.replace("Constructor", "")}).${name}`),
    );
    const found = await realValues(members.map((member) => `${member}!==undefined`));
    expect(found).toHaveLength(members.length);
    expect(members.filter((_, index) => found[index] !== "true")).toEqual([]);
  });
});
