// Code that Espruino, left alone, gets wrong or cannot run. Node is the judge of each.
import { RARE_CASES } from "./rare-cases.js";

/** Twelve places, for the functions whose last digit JavaScript leaves open. */
const near = (values: string) => `[${values}].map((x) => Math.round(x * 1e12))`;

const NUMBERS = [
  "Math.floor(Math.sqrt(n(64)))",
  "[0, 1, 2, 3, 49, 125, 1e10, 0.25, 0.1, 1e-7, -1, Infinity].map((x) => Math.sqrt(x))",
  "(n(2) ** 16) | 0",
  "let x = n(3); x **= 10; return [x, n(2) ** 31, n(2) ** -2, n(10) ** 15, n(-2) ** 11, n(81) ** 0.5, Math.pow(n(NaN), 0), n(0) ** -1]",
  "const { sqrt, floor: down } = Math; return [down(sqrt(n(64))), [4, 81].map(Math.sqrt)]",
  "[-2.5, -0.5, 0.5, 2.5, 0.49999999999999994, 1e20, NaN].map((x) => Math.round(x))",
  "[-1.7, 1.7, 3e10 + 0.5, NaN].map((x) => [Math.trunc(x), Math.sign(x)])",
  "[2, 8, 2048, 2 ** 29, 0.125, 0].map((x) => Math.log2(x)).concat([1000, 1e15].map(Math.log10))",
  "[Math.hypot(n(3), 4), Math.hypot(n(5), 12), Math.cbrt(n(-27)), Math.clz32(n(9)), Math.fround(n(0.1))]",
  "[Math.imul(n(0xffffffff), 5), Math.imul(n(0x7fffffff), 0x7fffffff), Math.imul(n(123456789), -987654321)]",
  "[Math.sin(n(Math.PI / 2)), Math.cos(n(0)), Math.cos(n(Math.PI)), Math.atan2(n(1), 1), Math.atan2(n(0), 0), Math.atan2(n(0), -1), Math.acos(n(-1))]",
  near(
    "...[Math.PI, -7, -1, 0.3, 0.8, 2, 4, 100].flatMap((x) => [Math.sin(x), Math.cos(x), Math.tan(x), Math.atan(x), Math.atan2(x, -2)])",
  ),
  near("Math.asin(n(0.7)), Math.acos(n(0.7)), n(2.5) ** 1.5, Math.exp(n(1)), Math.log(n(7))"),
  "[0.3, 0.7, 1.1, 0.001, 123.456, 1e-7, 1e23, 1.7976931348623157e308, 5e-324, 0.1 + 0.2, n(3) / 10 === 0.3]",
  "(n(7.5)).toFixed(0)",
  "[0.5, 1.005, 2.5, 9.995, 99.99, -1.45, 0, 1234.5678, -0.001].map((x) => x.toFixed(0) + x.toFixed(1) + x.toFixed(2))",
  "[0.1 + 0.2, 1 / 3, -2 / 3, 100.1, 0.99999999, 123456.789, 0.00001234].map((x) => `${x}`)",
  '["" + n(1 / 7), String(n(22 / 7)), n(1 / 9).toString(), n(255).toString(16), [n(1 / 3), null].join()]',
  '["010", " 12 ", "", "0.3", "1e3", "-.5", "0x1f", "1x", "1e", "-Infinity", "."].map((x) => [+x, Number(x), parseFloat(x)])',
  '[["010", "7"].map(Number), parseInt(s("010")), Number.parseInt(s("12px")), Number(any(true)), Number(any(null))]',
  "[Number.isInteger(n(2)), Number.isInteger(n(2.5)), Number.isNaN(any('x')), Number.isFinite(n(1)), Number.MAX_SAFE_INTEGER, Number.EPSILON]",
  "[(n(4e9) * 2654435761) >>> 0, (n(4e9) * 0x9e3779b9 + 1) | 0, (n(4e9) * 1103515245 + 12345) & 0x7fffffff]",
  "[32, 33, -1].map((by) => [1 << by, -8 >> by, -8 >>> by])",
  "const many = Array.from({ length: 300 }, (_, at) => at); return [Math.max(...many), Math.min(5, ...many)]",
  "[1e-7, 0.1 + 0.2 - 0.3, -1.5e-10, 2 ** 53 + 2, 2 ** 64, 2 ** 70, 1e21, 1e23, 123456789e12, 1.2345e40].map((x) => `${x}`)",
  "let f = 1; for (let i = 1; i < 22; i++) f *= i; return [`${f}`, f.toFixed(1), n(1e21).toFixed(2)]",
  '["0.30000000000000004", "3.141592653589793", "12345678901234567890", "1.5e-30", "1e999", "0e999"].map(Number)',
  'let h = 7; for (const letter of s("a long enough")) h = h * 31 + letter.charCodeAt(0); return [h | 0, ~h, 5 ^ h, h << 1, (n(3) ** 40) >>> 0]',
  "const a = [1], at = n(5), p = a[at], q = a[at + 1]; let r = p; r += q; return [p + q, p - q, p * q, p / q, p % q, p | q, p & q, p >> q, p < q, p >= q, r, any(p) + any(q), any(p) * any(q)]",
];

const ARRAYS = [
  "const a = [1, 2, 3]; a.splice(0, n(-2)); return a.length",
  "const a = [1, 2, 3, 4]; return [a.splice(n(-1)), a.splice(1, n(Infinity), 8, 9), a.splice(1, undefined), a]",
  "const a = [0, 0, 5]; a.forEach((v, i) => v || a.splice(i, 1)); return a.length",
  "const a = [0, 0, 5]; function drop(i) { a.splice(i, 1); } a.forEach((v, i) => v || drop(i)); return a",
  "const a = [1, 2]; a.forEach((v) => a.push(v)); return [a.map((v) => a.pop()), a]",
  "const a = [1, 2, 3, 4]; return [a.filter(() => a.shift()), a.some(() => !a.pop()), a]",
  "const a = new Array(9); a[0] = 1; return [a.findIndex((v) => !v), a.find((v, i) => i === 3)]",
  "const q = [1, 2, 3]; q[q.length - 1] = q.shift(); return q",
  "const q = any([1, 2, 3]), last = q.length - 1; const first = q.shift(); q[last] = first; return q",
  "const q = [1, 2, 3]; function take() { return q.shift(); } q[1] += take(); q[0] = take(); return q",
  "const t = [1, 2]; let calls = 0; const g = () => calls++, f = () => (t[0] = 10); t[g()] += f(); return [t, calls]",
  "const o = { k: 1 }; const g = () => any(o), f = () => (o.k = 10); g().k -= f(); return o",
  "const a = [1, 2, 3, 4]; a.length = 3; const was = a.length--; a.length -= 1; const b = any([1]); b.length = 0; return [was, a, b]",
  "const a = [1]; a.length = 3; a.push(2); const o = any({ length: 1 }); o.length = 5; return [a, o]",
  "[[1, 2, 3].at(n(-1)), [1].at(n(3)), s('abc').at(-2), any([4, 5]).at(-1), any({ at: (x) => x }).at(7), any(null)?.at(0)]",
  "[[1, [2, [3, [4]]]].flat(), [[[[1]]]].flat(Infinity), [1, 2].flatMap((x) => [x, x * 2])]",
  "[[1, 2, 1].lastIndexOf(n(1)), [1, 2, 1].lastIndexOf(1, n(-2)), [1, 2, 1].indexOf(1, n(-1)), any([1, 2]).lastIndexOf(2)]",
  "[[1, 2, 3].findLast((x) => x < 3), [1, 2, 3].findLastIndex((x) => x > 5), ['a', 'b'].reduceRight((a, b) => a + b)]",
  "[[1, 2].reduce((a, b) => [a, b] as any, undefined), ([] as number[]).reduce((a) => a, undefined)]",
  "[3, 1, 2, 1, 3, 2, 1, 2, 3, 1, 2, 3].map((key, at) => ({ key, at })).sort((a, b) => a.key - b.key).map((x) => x.at)",
  "[[10, 9, undefined, 1].sort(), [3, 1].toSorted(), [1, 2].toReversed(), [1, 2].with(-1, 5), [1, 2, 3].toSpliced(1, 1, 7, 8)]",
  "const a = new Array(3); a[0] = 1; return [a.concat([2], undefined, 3), a.reverse(), [...a], [1, 2, 3].reverse()]",
  "[[1, 2, 3].fill(0, n(-9), n(2)), [1, 2, 3].slice(1, n(Infinity)), [1, 2, 3, 4].copyWithin(1, 0, 2)]",
  "[[...Array(3)].map((_, i) => i), [...Array(3).keys()], Array.from({ length: 2 }, () => Array(2).fill(0)), Array.from(s('ab')), Array.of(7)]",
  "const a = [1]; a.push(...s('ab').split('').map(() => 2), 3); a.unshift(...a); a.splice(1, 1, ...[8, 9]); return a",
  "const t = new Uint8Array([5, 6]); t[n(-1)] = 1; t[n(0.5)] = 1; return [t[n(-1)], t[n(1.5)], t[n(NaN)], t[n(2)], t[n(1)], s('ab')[n(-1)], t]",
  "const t = new Int16Array([5, -6, 7]), c = t.slice(1); c[0] = 70000; return [c, t, t.filter((x) => x > 0), t.subarray(n(-9), n(9)), t.toSorted(), t.at(-1)]",
  "const t = Uint8Array.of(0, 1, 1); return [t.indexOf(n(1.5)), t.indexOf(undefined), t.lastIndexOf(1), Uint8Array.from([1, 2], (x) => x * 200), new Uint8Array(new Set([3]))]",
  "const t = new Uint8Array(2); return [(t[0] = n(300)), (t[1] -= 1), ++t[1], t[0]++, t]",
  "const t = new Uint8Array(2); function put(x: number) { t[0] = x; return t[0]; } function add(at: number) { t[at] += 200; return t[at]; } return [put(n(300)), put(n(-1)), add(n(0)), add(n(1))]",
  "const memo = any({}); function count(k: string) { memo[k] = 1; return 2; } memo.a = count('a'); memo[s('b')] = count('b'); return [memo, Object.keys(memo)]",
  "const a = new Uint8Array(1), b = new Uint8Array(1); return [a === b, a !== b, a === a]",
  "let c = 0; const make = () => { c++; return [c]; }; let list = [0]; const swap = () => { list = [5]; return 0; }; return [list[swap()], make()[0]]",
  "new Uint8Array(2).set([1, 2], n(1))",
  "const a = new Uint8Array(1), b = new Uint8Array(1), all = [a, b, a]; return [all.indexOf(b), [a].includes(b), all.lastIndexOf(b), new Set(all).size, new Map([[a, 1]]).get(b), a.subarray(0) === a]",
  "const t = new Int16Array(n(0)), u = new Float64Array([1, 2]); return [t[0], t.length, u.slice(2)[0], u.subarray(1, 1)[1], u.filter((x) => x > 5)[0], t.map((x) => x)[0], t instanceof Int16Array]",
  'const t = any(new Uint8Array([7])), at = n(-1); t[at] = 1; return [t[at], t[at + 1], any("ab")[at], any("ab")[at + 2], any({ "-1": 4 })[at], any([5])[at + 1], t[any("length")]]',
];

const TEXT = [
  'class P { toString() { return "P"; } valueOf() { return 2; } } return [`${new P()}`, "" + new P()]',
  "[`${any(undefined)}|${any(null)}|${[1, [2]]}|${n(1)}${n(2)}`]",
  "[s(' a ').trimStart(), s(' a ').trimEnd(), s('a').padStart(3, s('')), s('a').padEnd(4, s('xy')), s('a').codePointAt(1)]",
  "[s('a,b,c').split(',', 2), s('a1b22c').split(/\\d+/), s('a1b').split(/(\\d)/), s('ab').split(''), s('').split(','), s('a').split(', or ')]",
  "[s('abab').replace('a', '$&$&'), s('abab').replace(/(a)b/g, '$1$$'), s('ab').replace('b', (x) => x + x), s('aXa').replaceAll('a', ''), s('ab').replaceAll('', '-')]",
  "[s('abc').match(/x/g), s('a1b2').match(/\\d/g), s('abc').search(/c/), [...s('a1b2').matchAll(/\\d/g)].map((m) => m.index), s('aB').replace(/b/i, 'x')]",
  "[s('').includes(s('')), s('ab').indexOf(s(''), 5), s('ab').startsWith('a', n(-1)), s('ab').endsWith('b', n(9)), s('abc').slice(1, n(Infinity)), s('abc').substring(n(Infinity), 1)]",
  "[s('abc').indexOf('cd'), s('abc').includes('cd'), s('010').indexOf('010', 1), s('abc').replace('cd', '-')]",
  "const tag = (parts: TemplateStringsArray, x) => parts[0] + x + parts.raw[1]; return tag`a${1}\\n`",
  '[s("stra\\xdfe").toUpperCase(), any("x") + any(0.1 + 0.2), any(1) + n(0.5), [1, 2].includes(1, n(Infinity)), new Uint8Array(1).includes(0, n(Infinity))]',
  'let w = s("ab"); w += "c"; const more = () => (w += "d"), now = () => w; return [w + more(), now() + more(), w.concat(more()), (w += w += "e")]',
];

const PATTERNS = [
  '[/(a|b)c/.exec(s("xac bc")), /^a|b/.test(s("cb")), /a+a/.test(s("a")), /a.+/.test(s("a")), /((a)b)(c)?/.exec(s("ab")), /[|]x|y/.test(s("x")), s("ab").replace(/$/, "!")]',
  '[s("12-345").match(/^(\\d{2})-(\\d{1,3})$/), s("aaa").match(/a+?/), s("a cat").search(/\\bcat/), s("xaay").replace(/(.)\\1/g, "<$1>"), s("A\\nb").match(/^b|a/gim), s("ab").replace(/(x)?b/, (all, x, at) => `${x}${at}`)]',
  'const pattern = new RegExp(s("[a-c-]") + "(?!x)", "g"), all = []; for (let found; (found = pattern.exec("ax-c")); ) all.push(found.index, pattern.lastIndex); return [all, pattern instanceof RegExp, s("a.b").search("."), s("abab").split(/(?:)/), /(a*)*b/.exec(s("aab"))]',
  'const digit = /\\d/g; return [digit.test(s("a1")), digit.lastIndex, digit.test(s("a1")), digit.lastIndex, /\\d+/.exec(s("a12")), /[a-z]/i.test(s("Q")), /\\s/.test(s("")), s("a b").match(/\\w+/).index]',
];

const JSON_TEXTS = [
  '[JSON.stringify({ a: [1, { b: 0.1 }, []], c: {} }, null, 2), JSON.stringify({ a: 1, b: 2 }, ["b"]), JSON.stringify({ a: 1, b: [2] }, (key, x) => (x === 1 ? undefined : x), "-"), JSON.stringify(s(\'\\xe9"\\\\\\n\\x1b\')).split("").map((c) => c.charCodeAt(0))]',
  '[JSON.parse(s(\' {"a": [0.3, -1e-7, true, null], "b\\\\n": "x\\\\"", "2": {}} \')), JSON.parse(s("[1,[2]]"), (key, x) => (typeof x === "number" ? x * 2 : x))]',
  '["", "[1,]", "{a:1}", "\'a\'", "1 2", "01", "1.", \'"a\', "[1 2]", "nul"].map((text) => { try { return JSON.parse(text); } catch { return "no"; } })',
];

const OBJECTS = [
  "const lamp: { on?: boolean; clone?: number } = any({}); const { on = 5 } = any(lamp); return [lamp.on, lamp.clone, on, 'on' in lamp, lamp['emit']]",
  "const counts: Record<string, number> = {}; for (const word of ['on', 'on']) counts[word] = (counts[word] ?? 0) + 1; return counts",
  "const o = any({ a: 1, b: 2, c: 3 }); for (const k in o) delete o[k]; return o",
  "const o = any({ a: 1, b: 2, c: 3 }), seen = []; for (const k in o) { seen.push(() => k); delete o.b; } return seen.map((f) => f())",
  "const o = any({ z: 0 }); o[9] = 1; o[3] = 2; return [Object.keys(o), Object.values(o), Object.entries(o), JSON.stringify(o)]",
  "const { a, ...rest } = { a: n(1), b: 2, c: 3 }; return [a, rest, { ...rest, ...any(null), d: 4 }]",
  "[Object.fromEntries(new Map([['a', 1]])), Object.is(n(NaN), NaN), Object.freeze([1]), Object.hasOwn({ a: 1 }, 'a'), Object.assign({}, any(undefined), { a: 1 })]",
  "[JSON.stringify([n(1 / 3), undefined, NaN, { a: undefined, b: 'x' }]), JSON.parse(s('[1,{\"a\":null}]'))]",
  `class Thing { static count = 0; static make() { return 7; } constructor(public x: number) { Thing.count++; }
     get double() { return this.x * 2; } set double(to) { this.x = to / 2; } name() { return "thing"; } }
   class Ball extends Thing { speed = 2; constructor(x: number) { super(x + 1); } name() { return super.name() + "!"; } }
   class Fast extends Ball {}
   const ball = new Fast(n(1)); ball.double = 10; const keys = []; for (const key in ball) keys.push(key);
   return [ball.x, ball.double, ball.name(), ball instanceof Thing, new Thing(1) instanceof Ball, Fast.make(), Thing.count, keys, new Ball(...([1] as [number])).x]`,
  `class A { #n = 1; static #all = 5; #twice() { return this.#n * 2; } get n() { return this.#twice() + A.#all; } static is(x: object) { return #n in x; } }
   class B extends A { #n = 10; both() { this.#n++; return [this.#n, this.n]; } }
   return [new B().both(), Object.keys(new B()), JSON.stringify(new B()), A.is(new B()), A.is({})]`,
  `const map = new Map<unknown, number>([[1, 1], ["1", 2], [NaN, 3]]), key = {}; map.set(key, 4).set(1, 5);
   return [map.size, map.get(1), map.get("1"), map.get(NaN), map.get(key), map.get({}), map.delete(1), map.delete(1), map.has(1), [...map.values()], map.keys().next().value]`,
  "const seen = new Set([1]); for (const x of seen) { if (x < 6) seen.add(x + 1).add(x + 2); seen.delete(x - 1); if (x === 2) seen.delete(4); } return [...seen]",
  "const set = new Set(s('hello')), all = []; set.forEach((x) => { all.push(x); if (x === 'e') set.clear(); }); return [all, set.size, set instanceof Set]",
  "const all = []; for (const [key, value] of new Map([['a', 1], ['b', 2]])) all.push(() => key + value); return all.map((f) => f())",
  "const all = []; for (const [i, x] of ['a', 'b'].entries()) { if (!i) continue; all.push(i + x); } for (const x of new Uint8Array([7])) all.push(x); for (const x of any(new Set([8]))) all.push(x); for (const x of s('cd')) all.push(x); return all",
  "const [a, b] = new Set([1, 2, 3]), [c, ...d] = s('xyz'); return [a, b, c, d, [...s('ab'), ...new Uint8Array(1)], Array.from(new Map([[1, 2]]), ([k, v]) => k + v)]",
  `function* count(to: number) { for (let i = 0; i < to; i++) yield i; }
   class Both { *[Symbol.iterator]() { yield* count(2); for (const x of new Set([8, 9])) if (x > 8) yield x; yield* [5]; } }
   function* echo() { const got = yield 1; return got; } const it = echo(); it.next();
   return [[...new Both()], it.next(4).value, it.next().done, [1][Symbol.iterator]().next().value]`,
];

const STATEMENTS = [
  "const o = { a: 1, b: { c: 2 } }, get = () => o; delete any(o).a; delete get().b.c; return [delete any(o).none, delete any([1])[n(3)], o, JSON.stringify([new Set([1]), { size: 1 }])]",
  "const a = n(0) ? [1, , 2] : [, n(3), , , n(4), ,]; return [a, 0 in a, a.length, Object.keys(a)]",
  `const log = []; rows: for (let y = 0; y < 4; y++) { for (let x = 0; x < 4; x++) { switch (x + y) { case 2: continue rows; case 3: if (y) break rows; } log.push(() => x + y * 4); } log.push(() => -1); }
   found: { if (n(1)) break found; log.push(() => -2); } return log.map((f) => f())`,
  "const pick = (x: number) => { let r = ''; switch (x) { case 1: r += 'a'; default: r += 'b'; case 2: r += 'c'; break; case 3: r += 'd'; } return r; }; return [0, 1, 2, 3].map(pick)",
  "const pick = (p) => { switch (true) { case !p: return 0; case p.x > 1: return 1; } return 2; }; return [undefined, { x: 2 }, { x: 0 }].map(pick)",
  "function f(a, b = 2, ...rest) { return [a, b, rest]; } return [f(1), f(1, undefined, undefined), f(1, 2, 3, undefined)]",
  "const o = any({ a: 0 }); o.a ||= 1; o.b ??= 2; o.a &&= 3; return o",
  "const log = []; for (const x of [0, 1]) { try { if (x) throw new Error('no'); log.push(1); continue; } catch (e) { log.push(e.message, e instanceof Error); } finally { log.push(3); } } return log",
  "const pick = (x: number) => { let r = 0; switch (x) { case 0: r = 1; break; case 1: do r += 2; while (r < 3); case 2: for (;;) if (++r > 5) break; case 3: r += 10; } return r; }; return [0, 1, 2, 3].map(pick)",
];

const ERRORS = [
  `class Oops extends Error { name = "Oops"; constructor(public code: number) { super("no " + code); } twice() { return this.code * 2; } }
   class Bare extends TypeError {}
   try { throw new Oops(n(2)); } catch (e) { const bare = new Bare(); return [e.name, e.message, \`\${e}\`, e.twice(), e instanceof Oops, e instanceof Error, bare instanceof Oops, bare instanceof Error, bare instanceof TypeError, bare.name, bare.message, "" + bare]; }`,
  'const all = [new RangeError("r"), RangeError("c"), new TypeError("t"), new Error(), new Error("e", { cause: 5 }), new SyntaxError("s")]; return all.map((e) => [e.name, e.message, e.cause, String(e), e instanceof Error, e instanceof RangeError])',
  'const e = new Error("m"); e.name = "Mine"; try { JSON.parse(s("{")); } catch (bad) { return [e.name, String(e), bad.name, bad instanceof Error]; }',
  `const log = []; function pick(x: number) { try { if (x === 1) return 1; if (x === 2) throw 2; } finally { log.push(x); if (x > 1) return 9; } return 0; }
   const fail = () => { throw 7; };
   rows: for (let y = 0; y < 4; y++) { for (let x = 0; x < 3; x++) try { if (x) continue; if (y === 2) throw 1; } finally { log.push(y * 10 + x); if (x) break; if (y === 2) continue rows; if (y === 3) break rows; } }
   try { try { log.push(0); } finally { fail(); } } catch (e) { log.push(e); }
   try { try { throw 3; } catch (e) { throw e + 1; } finally { log.push(-1); } } catch (e) { log.push(e); }
   return [[0, 1, 2, 3].map(pick), log]`,
];

const CLASSES_AND_FUNCTIONS = [
  `class A { k = 1; get x() { return this.k; } set x(to) { this.k = to; } static get kind() { return "a"; } }
   class B extends A {} class C extends B { get x() { return super.x * 2; } set x(to) { super.x = to + 1; } more() { super.x += 10; return super.x; } static get kind() { return super.kind + "c"; } }
   const c = new C(); c.x = n(4); return [c.x, c.more(), C.kind, B.kind]`,
  `class A { static count = 0; static size = 3; static up() { return ++this.count; } static get double() { return this.count * 2; } } class B extends A {} class C extends B {}
   A.count = n(5); const log = [B.count, C.count, C.double, C.size]; B.up(); A.count = 1; return [log, A.count, B.count, C.count, A.double, C.double]`,
  `class Thing { what() { return this.constructor.name; } } class Ball extends Thing {} function jump() {} const hop = () => 1, Bat = class extends Thing {};
   return [new Ball().what(), new Bat().what(), [Thing, Ball].map((Kind) => Kind.name), Ball.name, jump.name, hop.name]`,
  "class Tally extends Map<string, number> { bump(key: string) { return this.set(key, (this.get(key) ?? 0) + 1); } } const t = new Tally([['a', 1]]).bump('a').bump('b'); return [[...t], t.size, t instanceof Map]",
  "function count(a?, b = 2, c?) { return [arguments.length, a, b, c]; } class K { n: number; constructor(public a?, b?) { this.n = arguments.length; } m(a?, b?) { return arguments.length; } } return [count(), count(1), count(1, undefined), new K(7).n, new K(7).a, new K().m(1)]",
  `const log = []; function* safe() { try { try { yield 1; yield 2; } catch (e) { log.push(e); yield 3; } finally { log.push("end"); } yield 4; } finally { log.push("all"); } }
   function* outer() { try { yield* safe(); } finally { yield 8; } }
   const a = safe(), b = safe(), c = outer(), d = safe(); a.next(); b.next(); c.next();
   log.push(a.throw("x"), a.next(), a.next(), b.return(5 as any), b.next(), c.throw("y"), c.return(6 as any), c.next(), [...outer()]);
   try { d.throw("z"); } catch (e) { log.push(e, d.next()); } return log`,
  `const log = []; function* count() { try { for (let i = 0; ; i++) yield i; } finally { log.push("closed"); } }
   const it = count(); for (const x of it) if (x) break; const [first] = count();
   const own = { [Symbol.iterator]: () => ({ next: () => ({ value: 1, done: false }), return() { log.push("own"); return { value: 0, done: true }; } }) };
   rows: for (const y of count()) { for (const x of own) if (y) break rows; else continue rows; }
   const find = () => { for (const x of own) return x; }; return [it.next().done, first, find(), log]`,
];

const MORE_NUMBERS = [
  '[n(5) % Math.max(...([] as number[])), +any(" "), +any("010"), s("\\xa0 a\\xa0b\\xa0").trim().length, s("\\xa0").trimStart(), s(" \\xa0").trimEnd()]',
  "const o: Record<number, number> = {}, at = Math.floor(n(-0.5)); o[n(-1)] = 1; o[at - 1] = 2; return [o[at], o[n(-2)], at in o, Object.keys(o)]",
  "const c = new Uint8ClampedArray([300, -5, 1.5, 2.5, NaN, 254.9]); c[0] = n(0.6); c[1] += n(7.5); return [c, c.map((x) => x / 2), new Uint8ClampedArray(2).fill(n(3.5))]",
  "const o = Object.create(Object.create({ p: 1, q: 1 })), seen = []; o.q = 2; class K { k = 1; m() {} } for (const one of [o, new K(), [5], {}]) for (const key in one) seen.push(key); return seen",
  "[0, 1, 25, 105, 0.000123, 1.005, 9.995, 999.96, -123.456, 1e21, 1e-7, 2 ** 60, NaN].map((x) => [x.toPrecision(1), x.toPrecision(3), x.toExponential(1), x.toExponential()])",
  "[n(0.1).toPrecision(30), n(1 / 3).toPrecision(), n(1234.5).toPrecision(4), n(1e-6).toPrecision(2), n(120).toExponential(n(0.5)), any(5).toPrecision(2)]",
  near(
    "...[-3, -0.5, 0, 1e-9, 0.9, 1, 2].flatMap((x) => [Math.sinh(x), Math.cosh(x), Math.tanh(x), Math.asinh(x), Math.acosh(x), Math.atanh(x), Math.expm1(x), Math.log1p(x)]), Math.expm1(n(1e-13)) * 1e13, Math.tanh(n(900)), Math.asinh(n(1e200))",
  ),
  "const list = [n(1e19), -3e25]; function low(x: number) { return [x | 0, x >>> 0, ~x, 1 << x]; } let h = list[0]; h ^= 1; const o = { h: list[1] }; o.h >>= 1; const big = n(3e9), large = n(4000000001); return [list.map(low), h, o.h, (big * large) | 0, Math.imul(list[0], 3), Math.clz32(list[0])]",
  "const huge = n(1e19), t = new Int32Array(4), c = new Uint8ClampedArray(1); t[0] = huge; t[1] += huge; t.set([huge], 2); c[0] = huge; return [(t[3] = huge), t, c, new Int32Array([huge]), Int32Array.of(huge), new Int32Array(1).fill(huge), new Int32Array(1).map(() => huge)]",
  "let h = n(1e19); h = 400; h >>= n(2); h <<= n(33); const c = new Uint8ClampedArray([20]), t = new Int32Array([20, 3]), a = [1, 2, 3, 4]; c[0] <<= n(2); a.length >>= n(33); return [h, c, a, (t[0] <<= n(33)), (t[1] **= n(21)), t, (c[0] += n(1.5)), c[0]]",
  'let text = any("x"), none = any(undefined); text += n(0.1) + 0.2; none += any(undefined); const o = any({ k: "y" }); o.k += any(1 / 3); return [text, none, o]',
  "let a = 1, b = 1; for (let i = 0; i < 93; i++) [a, b] = [b, a + b]; return [b | 0, `${b}`]",
  '[n(5) % n(-Infinity), s("ab").charAt(n(Infinity)), s("ab").charCodeAt(n(2 ** 32)), Int16Array.BYTES_PER_ELEMENT, new Float64Array(1).BYTES_PER_ELEMENT, String.fromCodePoint(n(65))]',
  '[[], [0], "", "010", 10, false, true, "1", null, undefined, {}].map((a: any, _, all) => all.map((b: any) => +(a == b)).join(""))',
  "const a = [1, 2], at = Math.floor(n(-0.5)); a[at] = 7; a[n(1.5)] = 8; return [a[at], a[-1], a.join(), a.slice(), [...a], a.concat([3]), a.filter(() => true), a.shift(), a]",
  '[s("$12 #34").match(/(?<=\\$)\\d+/), s("ab cb").replace(/(?<!a)b/g, "-"), /(?<=(\\d+)(\\d+))$/.exec(s("1053")), /(?<x>\\d),(?<y>\\d)?/.exec(s("1,")).groups, s("aab").replace(/(?<c>.)\\k<c>/, "[$<c>]"), /\\cJ/.test(s("\\n"))]',
];

/** They are a game of their own, since one of them changes how the whole game's numbers are guarded. */
const ZEROS = [
  "const zero = api.random(1), minus = zero - 1; return [-zero, zero * minus, (minus * 4) % 2, -0, zero * 2, -zero * minus, -zero + -zero, -zero + zero, -zero - zero].map((x) => 1 / x)",
  "const dy = api.random(1), dx = dy - 1; return [Math.atan2(-dy, dx), Math.atan2(dy, dx), Math.atan2(dy, -dy), 1 / Math.atan2(-dy, 1), Object.is(-dy, 0), Object.is(dx * dy, -0), (-dy) ** dx]",
  "const ball = { vx: api.random(1) }, speeds = [ball.vx]; function turn(v: number) { return -v; } ball.vx *= -1; speeds[0] = turn(speeds[0]); return [1 / ball.vx, 1 / speeds[0]]",
  'const z = -n(0); return [Math.round(n(-0.2)), Math.trunc(n(-0.2)), Math.ceil(n(-0.2)), Math.sign(z), Math.sqrt(z), Math.abs(z), Math.min(0, z), Math.max(z, 0), Math.sin(z), Math.tan(z), Math.asin(z), Math.atan(z), Math.sinh(z), Math.cbrt(z), z ** 3, z ** 0.5, Number(s("-0")), parseInt(s("-0")), JSON.parse(s("-0")), [...new Set([z])][0]].map((x) => 1 / x)',
  "const z = -n(0); return [`${z}`, z === 0, [7][z], [0].indexOf(z), z.toFixed(1), JSON.stringify(z), new Map([[0, 1]]).get(z)]",
];

/** Text and objects where numbers are wanted, and the other way round. */
const CONVERSIONS = [
  'const x = any("010"); let y = x, z = x, w = x; const o = { k: x }; y *= 1; z++; o.k <<= 1; return [x * 1, x - 0, -x, x | 0, ~x, x > 9, 9 < x, x ** 1, y, z, w--, w, o.k, --o.k]',
  'const t = new Uint8Array(1); t[0] = any("010"); return [t, t.includes(any("10")), Math.abs(any("010")), Math.max(1, any("09"), any("010")), s("abc").slice(any(" 1"), any(undefined)), any("0.3") * 1 === 0.3, any("") * 1, any(["010"]) * 1]',
  '[9, "10", "9", "010", [10], null, undefined, true, "a", Infinity].map((a: any, _, all) => all.map((b: any) => +(a < b) + 2 * +(a >= b)).join(""))',
  'const o = { valueOf() { return 5; } }, p = { toString() { return "7"; } }; return [any(o) + 1, any(o) * 2, `${o}`, any(p) * 2, any(p) + 1, "" + o, any(o) > 4, +o, +p, Number(p)]',
  'const a = [3, , undefined, 1]; a.sort(); return [a, 2 in a, 3 in a, [0.1 + 0.2, 0.3, 1e21, 5].sort(), [0.1 + 0.2, 0.3].toSorted(), [true, null, "b"].sort()]',
  '[[1, [2, 0.1 + 0.2]].toString(), new Float32Array([0.1]).toString(), `${new Float64Array([1 / 3])}`, any([1 / 3]).toString(), any(255).toString(16), s("a").concat(any(undefined), any(1 / 3)), new Uint8Array([1, 2]).with(n(-1), 257)]',
];

/** What a program can learn of its own objects, functions, patterns and errors. */
const REFLECTION = [
  'const o = { a: 1, d: 4 }; Object.defineProperty(o, "b", { value: 2 }); Object.defineProperties(o, { c: { get: () => 3, enumerable: true }, d: { enumerable: false } }); return [Object.keys(o), JSON.stringify(o), Object.getOwnPropertyNames(o), Object.keys({ ...o }), o.d]',
  "const p = Object.create({ k: 1 }, { q: { value: 2, writable: true } }), o = Object.create(p); o.q = 3; return [o.k, p.q, Object.keys(p), Object.keys(o), Object.getPrototypeOf(o) === p]",
  'const o: Record<string, number> = Object.create(null); o.a = 1; return [Object.keys(o), s("toString") in o, o[s("constructor")], Object.getPrototypeOf(o), JSON.stringify(o)]',
  '[Object.getOwnPropertyDescriptor({ a: 1 }, "a"), Object.getOwnPropertyDescriptor({}, "a"), Object.getOwnPropertyNames([1]), Object.getOwnPropertyNames({ 9: 1, 3: 1 }), Object.hasOwn([], "length")]',
  "class A { k = 1; m() {} get g() { return 1; } static s = 1; static t() {} } class B extends A { static u = 2; } return [Object.keys(A.prototype), Object.values(A), Object.keys(B), Object.keys(new B())]",
  '[String(new Map()), `${new Set()}`, String(/a/g), `${/a|b/ig}`, [[], null, undefined, 1, "", {}, () => 1, /a/].map((x) => Object.prototype.toString.call(x)), Object.keys(new Error("a")), JSON.stringify([new TypeError("a"), new RangeError("b"), /a|b/])]',
  "function f() { return typeof this; } class A { take() { return typeof this; } } const { take } = new A(); return [f(), take(), new A().take(), [1].map(f), f.call(undefined), f.call(null), f.call(5), f instanceof Function, any({}) instanceof Function]",
  "function f(a, b = 1, c?) { return [a, b, c]; } const g = (a, b) => a, h = (a, ...rest) => a; const all: Function[] = [f, g, h, g.bind(null, 1)]; return [all.map((x) => x.length), f(5), f(5, 6, 7)]",
  "const join = (...first) => (...second) => [first, second, ((...third) => third)(9)]; function outer(a?) { return [arguments.length, (function (b?, c?) { return arguments[1]; })(7, 8), arguments[0]]; } return [join(1, 2)(3), join()(4, 5), outer(6)]",
  "function f(a?, ...rest) { const g = () => arguments[0], all = []; for (let i = 0; i < 2; i++) all.push(() => arguments[i]); return [g(), all.map((h) => h()), [3].map(function () { return (() => arguments.length)(); })]; } return f(1, 2)",
  "const o: Record<number, number> = { [n(1 / 3)]: 5 }; o[n(0.1) + 0.2] = 1; o[n(1e21)] = 2; o[n(-0.5)] = 3; o[n(6) / 2]++; return [Object.keys(o), o[n(0.3)], n(0.3) in o, n(1 / 3) in o, JSON.stringify(/a/), { .../a/g }]",
  'const o: Record<string, number[]> = {}; for (const word of ["on", "off", "on"]) (o[s(word)] ??= []).push(1); o[s("emit")] ||= [2]; o[s("clone")] &&= [3]; return o',
  "function f(a, b) { return [this, a, b]; } const g = f.bind(1, 2); class A { constructor(public k) {} } const B = A.bind(null, 4); return [g(3), g.call(5, 4), g.bind(7, 8)(), new B().k, new B() instanceof A]",
  `const wrongs = [() => any(undefined).x, () => any(null).x, () => any(1)(), () => any({}).f(), () => new (any(1))(), () => new Array(n(-1)), () => new Uint8Array(n(-1)), () => s("a").repeat(n(-1)), () => n(1).toPrecision(0), () => [1].with(n(3), 1), () => ([1].length = n(-1)), () => new Uint8Array(1).set([1, 2]), () => { throw new Error("Invalid move"); }];
   return wrongs.map((wrong) => { try { return [any(wrong)()]; } catch (e) { return [e.name, e instanceof TypeError, e instanceof RangeError, Object.keys(e)]; } })`,
  '[encodeURIComponent(s("a b\xe9/_~")), decodeURIComponent(s("a%20b%C3%A9%2f")).split("").map((c) => c.charCodeAt(0))]',
  'const word = /[a-z]+/y, all = /a/g; word.lastIndex = 1; const log: unknown[] = [word.exec(s("1ab c")), word.lastIndex, word.test(s("1ab c")), word.lastIndex, s("aab a").replace(/a/gy, "-"), s("ba").search(/a/y), s("b,c").split(/,/y), s("ba").match(/a/y)]; all.lastIndex = 1; return [log, [...s("aa").matchAll(all)].length, s("aa").match(all), all.lastIndex]',
  'const found = /(?<x>b)(z)?/d.exec(s("ab")); return [found.indices, found.indices.groups, /\\u{41}/u.test(s("A")), /a/gi.flags, /a/.flags, /a/.global, /a/my.sticky]',
];

/** They name the locale, since Node would take the computer's. */
const LOCALE = [
  '[0, -0.0001, 12, 1234, 1234567.891, -9876.5, 1.0005, 0.0005, 999.9996, 1e21, 1.5e25, 2 / 3, NaN, 1e15 + 0.5, 1e-9].map((x) => x.toLocaleString("en-US"))',
  '["bob", "Bob", "alice", "Zed", "al", "a b", "a_b", "a1", "a10", "a2", "", "\\xe9a", "eb", "ea", "\\xc9a", "z"].sort((a, b) => a.localeCompare(b, "en")).map((word) => [...word].map((c) => c.charCodeAt(0)).join())',
  'const all = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)); return all.sort((a, b) => a.localeCompare(b, "en")).map((c) => c.charCodeAt(0))',
  '[any("a").toLocaleUpperCase("en"), s("B").toLocaleLowerCase("en"), s("a").localeCompare("a")]',
];

/** Where Espruino's parser, which runs code as it reads it, loses its way. */
const PARSING = [
  "let x = n(3), y = 0; do { if (x === 3) break; n(1); } while (++x < 10); outer: for (let i = 0; i < 2; i++) do { if (n(1)) continue outer; } while (++y < 3); let z = 0; do { if (++z === 1) continue; if (z > 2) break; } while (z < 9); return [x, y, z]",
  "let tests = 0; function f() { try { do { if (n(1)) return 1; } while (++tests); } finally { n(0); } } const all = []; do { const k = all.length; all.push(() => k); if (k) break; } while (n(1)); return [f(), tests, all.map((g) => g())]",
  'function load(text: string) { try { return { data: JSON.parse(text), isRead: true }; } catch { return { data: null, isRead: false }; } } return [load(s("{")), load(s("1"))]',
  'function fail(): any { throw new Error("no"); } const list = [], log = []; try { list.push(fail(), { x: 1 }); } catch { log.push(1); } try { try { if (Math.max(Math.min(fail(), 1), 2)) { list.push(1); } } finally { log.push(2); } } catch { log.push(3); } return [list, log]',
  "class A { k = 2; f(a?) { try { return { first: arguments[0].x, k: this.k }; } catch { return this.k; } } } return [new A().f(), new A().f({ x: 1 })]",
  'const log = []; function f(a: number, k: string) { switch (a) { case 1: if (/[a-z]/.test(k)) log.push(1); break; case 2: if (k === "up") log.push(2); } if (k === "up") log.push(3); for (const c of k) { if (a > 5) { for (const d of k) log.push(d); } if (c === "u") log.push(4); } } f(n(1), s("1")); f(n(2), s("up")); return log',
  'let hp = 10; function hit(kind: string) { if (kind === "ram") hp -= 5; } function jump(kind: string) { if (kind === "jit") hp--; } for (const kind of ["ram", "jit", "bow"]) { hit(s(kind)); jump(s(kind)); } return hp',
  'let texts = 0; const list = any([{ toString() { return "" + texts++; } }]), word = s("null"), o = any({ word }); return [word ?? "none", o.word == null, null != o.none, any("undefined") == undefined, list?.length, texts]',
  "function size() { return n(1); } const all = []; if (n(1)) { function size() { return n(2); } all.push(size, size); } if (n(1)) { all.push({ size }.size); function size() { return n(3); } } return [size(), size(), all.map((f) => f())]",
  'const memo: Record<string, number[]> = {}; function go(k: string, d: number): number[] { return (memo[k] = d ? [1, 2].map(() => go(k, d - 1).length) : [0]); } go(s("a"), 1); return memo',
  'class Deck { cards = [1, 2]; next() { this.cards = [7, 8]; return n(0); } draw() { return this.cards[this.next()]; } } return [new Deck().draw(), s("word").endsWith("d", 25)]',
  'type Enemy = { hp: number; isBoss?: true }; function hit(e: Enemy) { let shots = "isBoss" in e ? 3 : 1; while (shots-- > 0) e.hp--; return e.hp; } const all = [], bag = { items: [n(1)] }; for (const item of "items" in bag ? bag.items : []) all.push(item); return [hit({ hp: n(5) }), hit({ hp: 9, isBoss: true }), all]',
  'const text = s("abc"), words = [s("m")]; let at = 0; while (at < 9 && text[at] >= "a" && text[at] <= "z") at++; return [at, words[0] <= words[1], words[1] < words[2], s("x").concat(words[5])]',
  'class U { state?: string; run(act: (u: U) => string) { this.state = act(this); return this.state; } } class A { k?: string; f() { this.k = "a"; return "b"; } } class B extends A { g() { this.k = super.f(); return this.k; } } return [new U().run((u) => ((u.state = "busy"), "done")), new B().g()]',
  "class Scene { constructor(owner: Play) { owner.scene = null; } } class Play { scene?: Scene; go() { this.scene = new Scene(this); return this; } } const queue = [1, 2, 3], acts = [() => queue.shift()]; queue[0] = acts[n(0)](); return [new Play().go(), queue]",
  'const make = (kind?: string) => ({ kind }); let now = make(), count = 0; function turn() { switch (now.kind) { case undefined: now = make("x"); break; case "x": count++; now = make(); } } turn(); turn(); turn(); return count',
  'let log = s("a") + "b"; const after = (add: () => string) => log + add(); return [after(() => ((log += "!"), "x")), after(() => "y")]',
  "function* steps() { try { yield 1; } finally { n(0); } } function* bad() { try { yield 1; } finally { throw 2; } } return [steps, bad].map((all) => { try { for (const k of all()) if (n(k)) throw 7; } catch (e) { return e; } })",
  'const seen: Record<string, number> = {}, key = new Array(n(42)).fill(1).join(""), all = []; seen[key] = 1; seen[key]++; any(seen)[key] += 1; for (const k in seen) all.push(k); return [seen[key], key in seen, seen.hasOwnProperty(key), Object.entries(seen), all, { [key]: 1 }[key], delete seen[key], seen[key]]',
  '[Array.from({ length: n(5) / 2 }, (_, at) => at), Array.from(any({ length: 1.5 })), s("a\\n\\n\\nb").split("\\n\\n"), s("a--b----c--").split("--"), s("a-").split("--"), s("").split(s("")), s("").split(s(",")), new Uint8Array(n(130)).fill(1, 127).toReversed().slice(0, 4)]',
  "const rows = [[n(1), 2, 3]]; let count = 0; rows[0].forEach((cell, x) => { rows[0][5 - x] = cell; count++; }); return [count, rows]",
  'function fail(): number { throw new Error("mine"); } function fill() { const all = []; let turn = 0; do { for (let k = 0; k < 2; k++) { all.push(Math.max(fail(), n(8))); if (n(1)) throw 2; } for (let k = 0; k < 2; k++) if (n(k)) all.push(2); } while (turn++ < 1); return all; } try { return [fill(), fill()]; } catch (e) { return e.message; }',
  'const columns: Record<number, string> = {}, k = Math.floor(n(-5) / 16); columns[k] = "a"; return [columns.hasOwnProperty(k), Object.hasOwn(columns, k), Object.fromEntries([[k, "b"]])[-1]]',
  'const key = new Array(n(42)).fill(1).join(""), seen = { [key]: 1 }, all = []; for (const at in any("ab")) all.push(at); return [Object.values({ ...seen }), JSON.stringify(JSON.parse(JSON.stringify(seen))), all]',
  `const rows = { ${"w".repeat(70)}: 1 }; return [rows["w".repeat(n(70))], any(rows).${"w".repeat(70)}]`,
  'const words = [s("a")], word = s("abc"); let t: string, u = words[n(3)], all = ""; t += n(1); u += word[n(6)]; for (let at = 0; at <= 4; at += 2) all += word[at] + word[at + 1]; return [word[n(5)] + n(1), n(0.5) + words[n(2)], words[0] + n(0.1) * 3, words[n(5)] + words[n(6)], t, u, all]',
  // RAM would run out, if these were never freed.
  "const pool = []; for (let turn = 0; turn < 60; turn++) { pool.push({}); pool.pop().cells = new Uint8Array(n(2000)); new Uint8Array(n(2000)).subarray(0, 128).reverse(); } return pool",
];

const CASES: Record<string, string[]> = {
  "numbers and text": [...NUMBERS, ...TEXT, ...PATTERNS, ...JSON_TEXTS],
  "arrays, objects and statements": [...ARRAYS, ...OBJECTS, ...STATEMENTS],
  "errors, classes and functions": [...ERRORS, ...CLASSES_AND_FUNCTIONS],
  "digits, and large numbers": MORE_NUMBERS,
  conversions: CONVERSIONS,
  "looks at objects and functions": REFLECTION,
  "the signs of zeros": ZEROS,
  "the locale methods": LOCALE,
  "jumps, errors and code that is passed over": PARSING,
};

/** Each is built as one game. The checker would refuse some of the rare cases. */
export const BATCHES = Object.fromEntries([
  ...Object.entries(CASES).map(([name, cases]) => [name, { cases }]),
  ...Object.entries(RARE_CASES).map(([name, cases]) => [
    name,
    { cases, header: "// @ts-nocheck\n" },
  ]),
]);
