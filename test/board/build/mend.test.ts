import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mend } from "../../../board/build/passes/mend.js";
import { asEspruinoReads } from "../../../board/build/passes/numerals.js";
import { ESPRUINO_BIN } from "../../interpreter/run.js";
import { realValues } from "./support.js";

/** Bodies of functions that Espruino gets wrong, each with its mended text. */
const FORMS: [name: string, before: string, after: string][] = [
  [
    "a write before its var has run",
    "var x=7;(function(a){if(a){var x=1}else{x=2}})(0);return x",
    "var x=7;(function(a){var x;if(a){var x=1}else{x=2}})(0);return x",
  ],
  [
    "a var after the return",
    "var e=0;(function(r){return r[e=1];var e})([]);return e",
    "var e=0;(function(r){var e;return r[e=1];var e})([]);return e",
  ],
  [
    "a string that grows while it is held",
    'var w="a";w+="b";return w+(w+="c")',
    'var w="a";w+="b";return w+(w=w+("c"))',
  ],
  [
    "a loop in the case after a break",
    "var r=0;switch(0){case 0:break;case 1:do{r++}while(0);case 2:r=5}return r",
    "var r=0;switch(0){case 0:break;case 1:{do{r++}while(0);}case 2:r=5}return r",
  ],
  ["a read of a skipped var", "if(!1){var q=1}return[q]", "var q;if(!1){var q=1}return[q]"],
  [
    "a var in another case",
    "switch(2){case 1:var k=1;case 2:return[k]}",
    "var k;switch(2){case 1:var k=1;case 2:return[k]}",
  ],
  [
    "a var that a function reads too early",
    "function f(){return[v]}var w=f(),v=1;return w",
    "var v;function f(){return[v]}var w=f(),v=1;return w",
  ],
  [
    "a var that a later function reads too early",
    "var w=f(),v=1;function f(){return[v]}return w",
    "var v;function f(){return[v]}var w=f(),v=1;return w",
  ],
  [
    "a function used above its declaration",
    "return f()+g();function f(){return 1}function g(){return 2}",
    "function f(){return 1}function g(){return 2}return f()+g();",
  ],
  [
    "the same in a block",
    "if(1){return f();function f(){return 1}}",
    "if(1){function f(){return 1}return f();}",
  ],
  [
    "a bare return at the end",
    "function f(i){if(i)return}f(1);return 1",
    "function f(i){if(i)return;}f(1);return 1",
  ],
  [
    "arguments within a function that has read its own",
    "function f(){arguments;return(function(){return arguments[0]})(2)}return f(1)",
    "function f(){arguments;return(function(){global.arguments;return arguments[0]})(2)}return f(1)",
  ],
  ["a comma in an index", "var i=0;return[4,5][i++,i]", "var i=0;return[4,5][(i++,i)]"],
  [
    "a comma in a case",
    "var i=0;switch(1){case i++,i:return 5}",
    "var i=0;switch(1){case (i++,i):return 5}",
  ],
  ["i++/2", "var i=4;return i++/2/1", "var i=4;return (i++)/2/1"],
  ["i--/2", "var i=4;return i--/2", "var i=4;return (i--)/2"],
  ["o.default/2", "var o={default:6};return o.default/2", "var o={default:6};return (o.default)/2"],
  ["o.of/=2", "var o={of:6};o.of/=2;return o", "var o={of:6};(o.of)/=2;return o"],
  [
    "this/2",
    "return function(){return this/2}.call(4)",
    "return function(){return (this)/2}.call(4)",
  ],
  [
    "a regular expression after a bracket",
    'var x=1;if(x)/a/.test("a")&&x++;return x',
    'var x=1;if(x)(/a/).test("a")&&x++;return x',
  ],
  [
    "a method of Array.prototype",
    "return Array.prototype.slice.call([1,2],1)",
    "return ([]).slice.call([1,2],1)",
  ],
  [
    "a method of String.prototype",
    'return String.prototype.charAt.call("ab",1)',
    'return ("").charAt.call("ab",1)',
  ],
  [
    "x+=f()",
    "function f(){return x=5}var x=1;x+=f();return x",
    "function f(){return x=5}var x=1;x=x+f();return x",
  ],
  [
    "x-=o.f()+1",
    "var x=1,o={f:function(){return x=5}};x-=o.f()+1;return x",
    "var x=1,o={f:function(){return x=5}};x=x-(o.f()+1);return x",
  ],
  ["an escape in a name", "var o={};return o.h\\u00f6he=1", 'var o={};return o["h\\xf6he"]=1'],
  ["a variable called of", "var of={of:1};return of.of", "var of$$={of:1};return of$$.of"],
  [
    "a getter whose value is not used",
    "var n=0,o={get g(){n++}};o.g,n&&o.g;return n",
    "var n=0,o={get g(){n++}};!o.g,n&&!o.g;return n",
  ],
  [
    "x+= a getter that changes x",
    "var x=1,o={get g(){return x=5}};x+=o.g;return x",
    "var x=1,o={get g(){return x=5}};x=x+(o.g);return x",
  ],
  [
    "t[g()]+=f()",
    "function f(){return t[0]=5}var i=0,t=[1];t[i++]+=f();return t",
    "var $$0,$$1,$$2;function f(){return t[0]=5}var i=0,t=[1];($$0=t,$$2=i++,$$1=($$0[$$2])+(f()),$$0[$$2]=$$1);return t",
  ],
  [
    "an item that moves while its value is found",
    "var q=[1,2,3];q[2]=q.shift();return q",
    "var $$0,$$1,$$2;var q=[1,2,3];($$0=q,$$2=2,$$1=q.shift(),$$0[$$2]=$$1);return q",
  ],
  [
    "a key that its own value makes",
    "function f(){o.k=1;return 2}var o={};o.k=f();return o.k",
    "var $$0,$$1;function f(){o.k=1;return 2}var o={};($$0=o,$$1=f(),$$0.k=$$1);return o.k",
  ],
  [
    "an array that its index replaces",
    "var a=[1];return a[a=[2],0]",
    "var a=[1];return (a||0)[(a=[2],0)]",
  ],
  [
    "one of those within another",
    "var x=1,q=[1,2];q[1]=x+=q.shift()+x++;return q",
    "var $$0,$$1,$$2;var x=1,q=[1,2];($$0=q,$$2=1,$$1=x=x+(q.shift()+x++),$$0[$$2]=$$1);return q",
  ],
  ["a numeral that is misread", "return .3===3/10", "return (3/1e1)===3/10"],
  ["x+=x++", "var x=1;x+=x++;return x", "var x=1;x=x+(x++);return x"],
  [
    "o.in/=f()",
    "function f(){return o.in=2}var o={in:8};o.in/=f();return o",
    "var $$0,$$1;function f(){return o.in=2}var o={in:8};($$0=o,$$1=($$0.in)/(f()),$$0.in=$$1);return o",
  ],
];

/** Mending these would only cost bytes and time. */
const SOUND = [
  "var a=1;for(var i=0;i<3;i++)a+=i;return a+i",
  "function f(){return v}var v=1;return f()",
  'var s="";s+="ab".charAt(0);return s',
  "var i=4;return++i/2+i.toFixed/2",
  "Array.prototype.last=function(){return 1};return[].last()",
];

const called = (body: string) => `(function(){${body}})()`;
const mended = (body: string) => mend(called(body)).toString();
const nodeValue = (code: string) => String(JSON.stringify(new Function(`return ${code}`)()));

test.each(FORMS)("mends %s, and keeps its meaning", (_, before, after) => {
  expect(mended(before)).toBe(called(after));
  expect(nodeValue(mended(before))).toBe(nodeValue(called(before)));
});

test.each(SOUND)("leaves %s alone", (body) => {
  expect(mended(body)).toBe(called(body));
});

test("every numeral is written so that Espruino reads its exact value", () => {
  const asRead = (sum: string) =>
    sum.replace(/[\d.]+(e[-+]?\d+)?/g, (part) => `${asEspruinoReads(part)}`);
  const positive = fc.oneof(
    fc.double({ min: 0, noNaN: true }),
    fc.nat().map((n) => n / 1000),
  );
  fc.assert(
    fc.property(positive, (value) => {
      fc.pre(Number.isFinite(value) && !Number.isInteger(value));
      expect(nodeValue(asRead(mend(`${value}`).toString()))).toBe(`${value}`);
    }),
    { seed: 1, numRuns: 200 },
  );
});

/** Functions that declare, shadow, read and write three names in any order, and log the reads. */
const name = fc.constantFrom("a", "b", "c");
const digit = fc.integer({ min: 0, max: 9 });
const { statements } = fc.letrec<{ statement: string; statements: string }>((tie) => {
  const inner = tie("statements");
  return {
    statements: fc.array(tie("statement"), { maxLength: 5 }).map((list) => list.join("")),
    statement: fc.oneof(
      { maxDepth: 3 },
      name.map((x) => `log.push(""+${x});`),
      fc.tuple(name, digit).map(([x, n]) => `${x}=${n};`),
      fc.tuple(name, name).map(([x, y]) => `var ${x}=${y}|1;`),
      fc.tuple(digit, inner, inner).map(([n, yes, no]) => `if(${n}>4){${yes}}else{${no}}`),
      fc.tuple(name, digit).map(([x, n]) => `for(var ${x} in ${n > 4 ? "{k:1}" : "{}"});`),
      fc.tuple(inner, inner).map(([one, two]) => `switch(2){case 1:${one}case 2:${two}}`),
      inner.map((body) => `(function(){${body}})();`),
      fc
        .tuple(inner, inner)
        .map(([out, body]) => `(function(){f();${out}function f(){${body}}})();`),
    ),
  };
});

describe.skipIf(!ESPRUINO_BIN)("the real interpreter", () => {
  test.each(FORMS)("gets %s wrong, and its mended form right", async (_, before) => {
    const [wrong] = await realValues([called(before)]);
    const [right] = await realValues([mended(before)]);
    expect(wrong).not.toBe(nodeValue(called(before)));
    expect(right).toBe(nodeValue(called(before)));
  });

  test("agrees with Node on random declarations, once they are mended", async () => {
    const bodies = fc
      .sample(statements, { seed: 1, numRuns: 200 })
      .map((code) => `var log=[],a=1,b=2,c=3;(function(){${code}})();return[log,""+a,""+b,""+c]`);
    const expected = bodies.map((body) => nodeValue(called(body)));
    expect(await realValues(bodies.map(mended))).toEqual(expected);
    expect(await realValues(bodies.map(called))).not.toEqual(expected);
  });
});
