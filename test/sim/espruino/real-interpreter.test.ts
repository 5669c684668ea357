// Each case runs on the simulator and on the real interpreter, and both must give the same.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bareBoard } from "../support/bare-board.js";

const { ESPRUINO_BIN } = process.env;

async function realOutput(script: string) {
  const folder = mkdtempSync(join(tmpdir(), "quadcade-"));
  try {
    writeFileSync(join(folder, "cases.js"), `${script}\nquit();`);
    const capped = 'ulimit -v 1000000; exec "$0" cases.js';
    // Its stdin stays an open pipe, since at the end of input it floods itself.
    const child = spawn("sh", ["-c", capped, ESPRUINO_BIN!], { cwd: folder, timeout: 60_000 });
    let output = "";
    child.stdout.on("data", (data) => (output += data.toString("latin1")));
    await once(child, "close");
    return output;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each case is the body of a function. Of an error, only that there was one is compared. */
async function expectAgreement(cases: string[]) {
  const results = (output: string) => [...output.matchAll(/@@(.*?)@@/g)].map((match) => match[1]);
  // The interpreter holds a whole script in RAM, so it gets a few at a time.
  for (let first = 0; first < cases.length; first += 40) {
    const batch = cases.slice(first, first + 40);
    const script = [
      'function show(f){var r;try{r=JSON.stringify([f()])}catch(e){r="throws"}print("@"+"@"+r+"@"+"@")}',
      ...batch.map((body) => `show(function(){${body};});`),
    ].join("\n");
    const board = bareBoard({ board: "linux" });
    board.evaluate(script);
    const label = (result: string, index: number) => `${batch[index]} → ${result}`;
    const real = results(await realOutput(script));
    expect(real).toHaveLength(batch.length);
    expect(results(board.consoleOutput()).map(label)).toEqual(real.map(label));
  }
}

const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number) =>
  fc.sample(arbitrary, { seed: 1, numRuns });
const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const bytes = (length: number) =>
  fc.array(between(0, 255), { minLength: length, maxLength: length });
const base64 = (length: number) =>
  bytes(length).map((data) => `atob("${btoa(String.fromCharCode(...data))}")`);
const call = (name: string, ...args: fc.Arbitrary<unknown>[]) =>
  fc.tuple(...args).map((values) => `g.${name}(${values.join(",")})`);

describe.skipIf(!ESPRUINO_BIN)("the real interpreter agrees", () => {
  test("on Graphics", async () => {
    const place = between(-5, 28);
    const image = fc
      .tuple(between(1, 9), between(1, 7), base64(8), fc.constantFrom("", "transparent:0,"))
      .map(
        ([w, h, data, more]) =>
          `{width:${w},height:${h},bpp:1,${more}buffer:E.toArrayBuffer(${data})}`,
      );
    const scale = fc.constantFrom(1, 2, 3, 4, 5, 1.5).map((value) => `{scale:${value}}`);
    const text = fc.string({ unit: fc.constantFrom(...' !"#$%&\n\x1f'), maxLength: 7 });
    const step = fc.oneof(
      ...["fillRect", "clearRect", "drawRect", "setClipRect"].map((name) =>
        call(name, place, place, place, place),
      ),
      call("setPixel", place, place, between(0, 3)),
      call("setRotation", between(0, 3), fc.boolean()),
      fc.constantFrom("g.clear()", "g.setColor(0).setBgColor(1)", "g.setColor(1).setBgColor(0)"),
      {
        weight: 3,
        arbitrary: call(
          "drawString",
          text.map((s) => JSON.stringify(s)),
          place,
          place,
          fc.boolean(),
        ),
      },
      { weight: 2, arbitrary: call("drawImage", image, place, place) },
      { weight: 3, arbitrary: call("drawImage", image, place, place, scale) },
    );
    const font = call(
      "setFontCustom",
      base64(24),
      fc.constant(32),
      fc.constantFrom(3, 4, 6, '"\\2\\5\\1\\4\\3"'),
      fc.constantFrom(3, 4, 5, 8, 512 + 3),
    );
    const layout = fc.constantFrom(
      "msb:true",
      "msb:false",
      "msb:false,vertical_byte:true",
      "msb:true,vertical_byte:true",
    );
    const drawing = fc.tuple(layout, font, fc.array(step, { minLength: 6, maxLength: 6 }));
    await expectAgreement(
      sample(drawing, 400).map(
        ([options, setFont, steps]) =>
          `var g=Graphics.createArrayBuffer(24,16,1,{${options}}),r=[];${setFont};` +
          `function n(){r.push(E.CRC32(g.buffer),g.getModified(true))}` +
          `${steps.map((code) => `${code};n();`).join("")}return r`,
      ),
    );
  });

  test("on E.mapInPlace", async () => {
    const type = fc.constantFrom("Uint8Array", "Uint16Array");
    const map = fc.constantFrom(
      "undefined",
      "function(v,i){return v*3+i}",
      "new Uint16Array([7,300,9,65535])",
      "[5,6,7]",
    );
    const bits = fc.constantFrom(0, 1, 2, 3, 4, 8, 12, 16, -1, -4, -8);
    const mapping = fc.tuple(
      type,
      bytes(5),
      fc.constantFrom("Uint8Array", "Uint32Array"),
      between(1, 14),
      map,
      bits,
    );
    await expectAgreement(
      sample(mapping, 120).map(
        ([from, data, to, length, how, size]) =>
          `var t=new ${to}(${length}).fill(1);E.mapInPlace(new ${from}([${data}]),t,${how},${size});return t`,
      ),
    );
  });

  test("on bytes, typed arrays and strings", async () => {
    const given = 'var t=new Uint8Array([1,2,3,4]),s="abc",a=[1,2];';
    const values = String.raw`
      t[-1] | t[1.5] | t[undefined] | t[true] | t[4] | t[4/2] | t["1"] | t[-1]=0 | t[9]=1,t
      s[-1] | s[3] | s[1] | a[-1] | a.length=0 | a.length-- | t.length=1 | t.buffer[2] | t.buffer.length
      Array.isArray(t.slice(1)) | t.slice(-3,3) | t.set("xyz",2),t | t.set([9,9],3),t | t.set(5)
      t.set(t.subarray(0,3),1),t | t.set(t.subarray(1)),t | t.set([1],9),t | t.fill(7,1,3)
      new Uint8Array(t.buffer,1,0) | new Uint16Array(E.toArrayBuffer("abcde")) | new Uint8Array("ab")
      new Uint32Array(E.toArrayBuffer("abcdefgh"),4,1) | new Uint8Array(-1) | new Uint8Array()
      new Int8Array([200,1.9]) | t instanceof Uint8Array | t.filter(function(v){return v>2})
      E.toString(1,[2,[3]],"a",t,{data:[8,9],count:2}) | E.toUint8Array(1.7,300,-1,true)
      E.toUint8Array(new Uint16Array([258]),t.buffer) | E.toUint8Array([undefined]) | E.toString({})
      E.toArrayBuffer(undefined) | E.reverseByte(0x1e) | E.reverseByte(258) | E.CRC32(s) | E.sum(t)
      btoa(t) | atob("/wAB") | String.fromCharCode(300,65) | "a,b,c".split(",",1) | s.replace("a","$&$&")
      s.replace(/(b)/,"$1$1") | "\1\77" | Math.round(-2.5) | Math.round(2.5) | new TypeError("x")+""
      new Error("x").name | new TypeError("x").type | (function f(){}).name | zz | typeof zz | a.zz()
      typeof a.at | typeof a.lastIndexOf | typeof t.copyWithin | typeof s.trimStart | typeof s.search
      typeof Math.imul | typeof Math.trunc | typeof Array.from | typeof Object.freeze | typeof Map
      typeof Number.isInteger | typeof Symbol | typeof RangeError | typeof B3 | typeof Uint8Array.from
      a[0]+=(function(){a[0]=10;return 1})(),a | (function(){return this===global})()`;
    const cases = values.trim().split(/ \| |\n\s*/);
    await expectAgreement(cases.map((value) => `${given}return (${value})`));
  });

  test("on the order of keys", async () => {
    const given = "var o={z:0},r=[];o[9]=1;o.a=2;o[3]=3;";
    await expectAgreement(
      [
        "for(var k in o)r.push(k);return r",
        "delete o[9];o[9]=4;o[3]=5;return [Object.keys(o),Object.values(o)]",
        "for(var k in [7,8])r.push(k);return r",
      ].map((body) => given + body),
    );
  });

  test("on timer ids", async () => {
    const given = "clearTimeout();function f(){}function t(){return setTimeout(f,1e6)}";
    await expectAgreement(
      [
        "return [t(),t(),t()]",
        "t();clearTimeout(t());return t()",
        "var a=t();t();clearTimeout(a);return t()",
        "clearTimeout(undefined)",
        "clearTimeout(99)",
        "clearWatch(99)",
      ].map((body) => given + body),
    );
  });

  test("on Storage and modules", async () => {
    const given = 'var S=require("Storage");S.eraseAll();var free=S.getFree();';
    await expectAgreement(
      [
        'S.write("a","hello");return [S.read("a"),S.read("a",1,2),S.read("b"),free-S.getFree()]',
        'S.write("a","hello");S.write("a","hello");return free-S.getFree()',
        'S.write("a","hello");S.write("a","hullo");return [free-S.getFree(),S.getStats().fileBytes]',
        'S.write("a","hello");S.erase("a");return [free-S.getFree(),S.list()]',
        'S.write("a","")',
        'S.write("a",[1,2],0,8);S.write("a",new Uint32Array([0x1020304]),4,8);return S.read("a")',
        'S.write("a","xy",0,8);S.write("a","z",1,8)',
        'S.write("a","xy",0,8);S.write("a","xy",2,8);S.write("a","xy",2,8)',
        'S.write("a","xy",0,8);S.write("a","q",0,8);return [S.read("a"),free-S.getFree()]',
        'S.write("a","\\xff",0,8);S.write("a","q",0,8);return [S.read("a"),free-S.getFree()]',
        'S.write("a","xy",0,4);S.write("a","xyz",2,4)',
        'S.write("a","xy",2,4)',
        'S.write("abcdefghijklmnopqrstuvwxyz0123456789","x");return S.list()',
        'S.write("m","var n=0;exports.f=function(){return ++n}");require("m").f();' +
          'var r=[require("m").f(),typeof n];Modules.removeCached("m");return r.concat(require("m").f())',
        'S.write("n","module.exports=[1]");return require("n")',
        'require("absent")',
        'Modules.removeCached("absent")',
      ].map((body) => given + body),
    );
  });
});
