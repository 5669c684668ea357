import { readFileSync } from "node:fs";
import { tokenizer } from "acorn";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plainTextWarning, storageNeeded } from "../../board/build/fit.js";
import { storedForm } from "../../board/payload.js";
import { detokenise, tokenise } from "../../board/tokenise.js";
import { build } from "../firmware/support/console.js";
import { ESPRUINO_BIN, runScripts, writeFileScript } from "../interpreter/run.js";

/** Each is an expression that a careless tokeniser changes. */
const TRAPS = [
  "(function(a,b){return[a- -b,a+ +b,a+ ++b,a-- - --b]})(5,2)",
  "(function(){var o={if:1,default:2,undefined:3,catch:4};return[o,o.if,o.default,o.catch]})()",
  '(function(){return"a string that ends its function"})()',
  '["if(a==b)","\\0\\xd1\\x05\\x8a\\xff\\"\'".split("").map(function(c){return c.charCodeAt(0)})]',
  '({"a key too long for one block":1})["a key too long for one block"]',
  '(function(){var s="a string that stays in flash";s+="!";return s})()',
  '[typeof"",""in{"":1},1 in[0,0],void 0==null,"ab".length/2]',
  '[atob("AAHR/w==").length,atob(""),{atob:function(s){return s}}.atob("QQ==")]',
  `"${"long ".repeat(70)}".length`,
  '[/"==in/.test(\'"==in\'),typeof"x"]',
];
const evaluate = (code: string) => new Function(`return JSON.stringify(${code})`)();

test("every keyword and operator has the code that EspruinoTools gives it", () => {
  const source = readFileSync("node_modules/espruino-tools/plugins/pretokenise.js", "utf8");
  const first = Number(/LEX_OPERATOR_START = (\d+)/.exec(source)![1]);
  const words: string[] = JSON.parse(evaluate(/TOKENS = +(\[[^\]]+\])/.exec(source)![1]));
  expect(words).toHaveLength(61);
  expect(words.map((word) => tokenise(`a ${word} b`))).toEqual(
    words.map((_, index) => `a${String.fromCharCode(first + index)}b`),
  );
});

test.each(TRAPS.map((code) => [code.slice(0, 60), code]))("%s keeps its value", (_, code) => {
  expect(evaluate(detokenise(tokenise(code)))).toBe(evaluate(code));
});

test("any string keeps its value", () => {
  const unit = fc.integer({ min: 0, max: 256 }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 300, size: "max" }), (text) => {
      const literal = JSON.stringify(text);
      const code = `[${literal},typeof ${literal}]`;
      expect(evaluate(detokenise(tokenise(code)))).toBe(evaluate(code));
    }),
    { seed: 1 },
  );
});

test("another program's text is left alone, whatever its strings and comments hold", () => {
  const code = "print(\"gr\xc3\xbc\xc3\x9f\",'\xa3',`\xb0`) // \xc3\xa9\n/* \xa9 */";
  expect(detokenise(code)).toBe(code);
});

test("the console's files lose an eighth of their bytes, and none of their tokens", async () => {
  const payload = await build({ board: "original", display: "ssd1306" });
  const tokensOf = (code: string) =>
    [...tokenizer(code, { ecmaVersion: 5 })].map((token) => [
      token.type.label,
      (token as { value?: unknown }).value,
    ]);
  const decoded = (_: string, base64: string) => JSON.stringify(atob(base64));
  for (const file of payload.files) {
    const source = file.code.replace(/atob\("([^"]+)"\)/g, decoded);
    expect(tokensOf(detokenise(storedForm(file)))).toEqual(tokensOf(source));
  }
  const bytes = payload.files.map(storedForm).join("").length;
  expect(bytes).toBeLessThan((payload.files.map(({ code }) => code).join("").length * 7) / 8);
});

test("a build that fits only when it is tokenised says how to install it", async () => {
  const payload = await build();
  expect(plainTextWarning(payload)).toBeUndefined();
  const board = { ...payload.setup.board, storageBytes: storageNeeded(payload) };
  expect(plainTextWarning({ ...payload, setup: { ...payload.setup, board } })).toMatch(
    /need \d+ bytes of Storage.* Use quadcade flash or install.js/,
  );
});

test.skipIf(!ESPRUINO_BIN)("the real interpreter gives the same values", async () => {
  const module = tokenise(`exports.run=function(){return[${TRAPS}]}`);
  const output = await runScripts([
    writeFileScript("traps", Buffer.from(module, "latin1")),
    'print("@"+JSON.stringify(require("traps").run()))',
  ]);
  expect(JSON.parse(/@(\[.*\])/.exec(output)![1])).toEqual(JSON.parse(evaluate(`[${TRAPS}]`)));
});

test("stored code that is cut at any byte still comes back", () => {
  const stored = tokenise(`f("a","${"b".repeat(300)}")`);
  for (let end = 2; end < stored.length; end++)
    expect(detokenise(stored.slice(0, end))).toMatch(/^f\(/);
});
