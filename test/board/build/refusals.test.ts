// What Espruino lacks is refused at its line in the user's source.
import { describe, expect, test } from "vitest";
import { findRefusal } from "../../../board/build/passes/refuse.js";
import { MEMBERS } from "../../../board/build/user/built-ins.js";
import { ESPRUINO_BIN } from "../../interpreter/run.js";
import { gameOf, realValues, refusalOf, rulesWith } from "./support.js";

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
  Symbol: "Symbol(text)",
  RangeError: "new RangeError(text)",
};

const OTHERS: [statement: string, reason: string][] = [
  [shown("new Map().size"), "Map does not exist on Espruino"],
  ["out: for (;;) for (;;) if (api.random(3)) break out;", "no labels"],
  ["switch (n) { default: n++; break; case 1: n = api.random(2); }", "`default` must be the last"],
  ["class A {} class B extends A {} list.push(new B() as number);", "`extends` does not work"],
  [shown('text + "█"'), "strings hold only bytes"],
  [shown('{ "█": 1, a: 2 }[text]'), "strings hold only bytes"],
  ["list.length = 0;", "length cannot be set"],
  ["list.length--;", "length cannot be set"],
  [shown("/ab?/.test(text)"), "regular expressions have no"],
  [shown("/(ab)+/.test(text)"), "regular expressions have no"],
  [shown('new RegExp("a{2}").test(text)'), "regular expressions have no"],
  ["for (const byte of bytes) n += byte;", "only on a plain array"],
  ["const { a, ...rest } = { a: 1, b: n }; n = rest.b + a;", "rest of an object"],
  ["(async () => n++)();", "cannot wait"],
  ["setTimeout(step, 100);", "Count the calls of step()"],
  ["console.log(n);", "would block a board"],
  ["n = Date.now();", "Use playTime(stamp)"],
  ["n = getTime();", "getTime belongs to the console"],
  ['require("fs");', "require belongs to the console"],
  ["document.title = text;", "Cannot find name 'document'. A game cannot use it on Espruino."],
  // With its type hidden, only the check of the built code is left to find each of these.
  [shown("(Math as any).trunc(n / 2)"), "no Math.trunc"],
  [shown("(list as any).at(-1)"), "no at()"],
  [shown("(list as any).lastIndexOf(1)"), "no Array.lastIndexOf"],
  ["(list as any).length = 0;", "length cannot be set"],
  ["/** @ts-ignore */ alert(n);", "alert"],
];

test.each(Object.entries(MISSING))("%s is refused at its line", async (name, value) => {
  const message = await refusalOf(gameOf({ "rules.ts": rulesAround(shown(value)) }));
  expect(message).toContain(`rules.ts:7: Espruino has no ${name}.`);
});

test.each(OTHERS)("%s is refused at its line", async (statement, reason) => {
  const message = await refusalOf(gameOf({ "rules.ts": rulesAround(statement) }));
  expect(message).toMatch(/^rules\.ts:7: /);
  expect(message).toContain(reason);
});

test.each([
  ["from its types", "Math.trunc(n)"],
  ["from the built code", "(Math as any).trunc(n)"],
])("a fault in an imported file with CRLF and a BOM is placed %s", async (_, value) => {
  const files = {
    "rules.ts": rulesWith(
      'import { half } from "./lib/maths.js";\nexport function step() { api.addScore(half(api.random(9))); }',
    ),
    "lib/maths.ts": `\ufeff// Maths.\r\n\r\nexport function half(n: number) {\r\n  n /= 2;\r\n  return ${value};\r\n}\r\n`,
  };
  expect(await refusalOf(gameOf(files))).toMatch(/^lib\/maths\.ts:5: Espruino has no Math\.trunc/);
});

test.each([
  "var o={length:1};o.length=2",
  "function A(){this.length=1}",
  "var o={at:function(){}};o.at()",
  "/[?{]\\?\\\\b[\\]?]/.test('')",
  "try{}catch(e){e}",
])("the check of the built code accepts %s", (code) => {
  expect(findRefusal(code, [], {})).toBeUndefined();
});

describe.skipIf(!ESPRUINO_BIN)("the real interpreter", () => {
  test("lacks each built-in that is refused", async () => {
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
    };
    const members = Object.entries(MEMBERS).flatMap(([owner, names]) =>
      names.map((name) => `(${samples[owner] ?? owner.replace("Constructor", "")}).${name}`),
    );
    const found = await realValues(members.map((member) => `${member}!==undefined`));
    expect(found).toHaveLength(members.length);
    expect(members.filter((_, index) => found[index] !== "true")).toEqual([]);
  });
});
