// Cases whose mends depend on what else their game has. So each list is a game of its own.

/** A built-in that is reached by another name, or by a key. */
const ROUTES = [
  'const o = any({}); (o[s("on")] ??= []).push(1); return o',
  'const o = any({}), a = [1, 2], r: Record<string, number> = {}; (o.flat) = 1; (o.flat as any)++; o.flat! += 1; [o.trim] = [5]; ({ k: o.sort } = { k: 6 }); (r[s("k")] as any) = 1; r[s("k")]!++; for (o.find of [7]); return [o, r, (a.at)(-1), (a.at as any)(0), a.at!(0), (o.emit as any)]',
  'const o = any({ k: [1] }), none = any(null); return [o?.constructor.name, none?.constructor.name, o.k?.[n(0)], o?.[s("k")]?.[n(-1)], none?.[n(1)].x, delete o?.[s("j")], o.k?.[s("at")]?.(0), o?.k.at(0), none?.k.at(0)]',
  'const handlers = { up: () => 1, fill: () => 2, map: () => 3 }; const w = s("fill"); const h: any = handlers; const t: Record<string, () => number> = handlers; return [h[w](), h.map(), t[w](), ["up", "map"].map((k) => h[k]()), h[s("on")], s("abc")[s("length")]]',
  'const text = <T>(x: T) => `${x}`, last = <T extends unknown[]>(l: T) => l.at(-1), id = <T>(x: T) => x; class Box<T> { constructor(public v: T) {} show() { return "" + this.v; } } return [text(1 / 3), last([1]), 1 / id(-n(0)), new Box(1 / 3).show(), { ...any(0), ...any(true), ...any(null), ...any("a"), ...any(false) }]',
  'const a: Object = 1 / 3, b: {} = [1 / 3], c: unknown = 1 / 3, d: object = [1 / 3], e: ArrayLike<number> = new Uint8Array(1), f: Iterable<number> = [1], g: ArrayLike<string> = "ab"; return [`${a}`, `${b}`, `${c}`, `${d}`, String(d), e[n(-1)], g[n(-1)], [...f], Array.from(e)]',
  'const count = (o, w) => (o[w] = (o[w] || 0) + 1), o = {}; for (const w of "on off on".split(" ")) count(o, w); return [o, Object.hasOwn({ [n(1 / 3)]: 1 }, n(1 / 3))]',
  '[[1,2]["at"](-1), s("ab")["at"](0), Math["trunc"](n(1.5)), Math["sqrt"](n(64)), Math[n(1) ? "sqrt" : "abs"](n(64)), Math[s("round")](n(-2.5))]',
  "const M = Math, A: any = Math, { sqrt } = M, root = ({ sqrt }: Math) => sqrt(64), o = { Math, Map }; return [M.sqrt(n(64)), A.round(n(-2.5)), sqrt(n(64)), root(Math), typeof Math, typeof M, M === A, Object.keys(M), o.Math.PI, new o.Map().size]",
  'const { keys } = Object, O = Object, N: any = Number; return [keys({9:1,3:1}), O.keys({9:1,3:1}), N.isInteger(1), N.MAX_VALUE, ({}).constructor === O, [Uint8Array, Int8Array].map((Kind: any) => Kind.of(200)), ["010"].map(Number)]',
  '[Array.prototype.slice.call(s("abc"), 1), Array.prototype.map.call(s("ab"), (x) => x + x), [].concat.apply([], [[1],[2]]), Array.prototype.indexOf.call([1,2], 2), Array.prototype.join.call([1/3], "-")]',
  '[Array.prototype.splice.call([1,2,3], 0, -2), String.prototype.trim.call(" a "), Array.prototype.sort.call(new Uint8Array([10,9,1])), Array.prototype.at.call({ length: 1, 0: 5 }, -1), Number.prototype.toFixed.call(7.5, 0)]',
  'const a = any([3, 1]), none = any(undefined), { flat, length } = a, o = any({ at: 4, fill() { return this.at; } }); return [a.at?.(-1), a["includes"](1), a[s("at")], typeof a.flat, a.lastIndexOf(1), none?.at, none?.at?.(1), none?.[s("at")](1), flat.call([[7]]), length, o.at, o.fill?.(), o.flat?.(), a[n(1) ? "push" : "splice"](2), a]',
  '[String.raw`a\\n${1 / 3}b`, s(" a ").trimLeft(), s(" a ").trimRight(), encodeURI(s("a b/?\\xe9")), decodeURI(s("%2f%20")), ArrayBuffer.isView(new Uint8Array(1)), ArrayBuffer.isView([]), Uint8Array.from.call(Uint8Array, [1])]',
  'const name: String = s("ab"), k: Number = n(7.5); return [name.at(-1), k.toFixed(0), `${k}`]',
  'class A {} class B extends A {} const o = { k: 1 }; return [A.prototype.isPrototypeOf(new B()), Object.prototype.isPrototypeOf.call(B.prototype, new A()), o.propertyIsEnumerable("k"), [1].propertyIsEnumerable("length"), Object.getOwnPropertyDescriptors(o), Object.prototype.hasOwnProperty.call(o, "k"), Object.prototype.hasOwnProperty.call([], "length")]',
];

/** Symbols, wrappers, weak collections and objects that have a `valueOf`. */
const KINDS = [
  'const same = <T>(a: T, b: T) => a === b; const t = new Uint8Array(1); return [same(t, new Uint8Array(1)), same(t, t), same(1, 1), same("a", "a"), same(NaN, NaN), same(null, undefined), same(null, null), any(null) == any(undefined), any(t) != any(t)]',
  "let x: number | undefined, o = { valueOf: () => 0 }, p = any(o), n1 = 0; p ||= 5; let q = any(o); q &&= 6; do { n1++; } while (any(n1 < 2 && o)); return [p === o, q, n1, Boolean(o), [o].filter(Boolean).length, [o].filter((v) => v).length, [o].find((v) => v) === o, o ?? 1, [o].some((v) => v)]",
  'const a = Symbol("a"), b = Symbol(), o = { [a]: 1, k: 2, [Symbol.for("x")]: 3 }; o[b] = 4; return [typeof a, a === any(b), a.description, b.description, String(a), a.toString(), o[a], a in o, Object.keys(o), JSON.stringify({ ...o, a }), { ...o }[a], Object.getOwnPropertySymbols(o).map(String), Symbol.for("x") === Symbol.for("x"), Symbol.keyFor(Symbol.for("x")), Symbol.keyFor(a), Object.hasOwn(o, b), o.hasOwnProperty(a), delete o[a], o[any(a)], new Map([[a, 1]]).get(a), typeof Symbol.iterator, typeof any(1)]',
  'const g = (function* () { yield 1; })(); return [g[Symbol.iterator]() === g, typeof any([])[Symbol.iterator], Symbol.iterator in any([]), typeof any("")[Symbol.iterator], any(null)?.[Symbol.iterator], any({})[Symbol.iterator], [1][Symbol.iterator]().next(), Object.keys(g), JSON.stringify(g), `${g}`]',
  'const k = new Number(7.5), t = new String("ab"), no = new Boolean(false); return [typeof k, +k, any(k) + 1, k.toFixed(0), any(k) === 7.5, any(k) == 7.5, k instanceof Number, any(1) instanceof Number, t.length, t[0], t.at(-1), `${t}`, [...t], Object.keys(t), no ? 1 : 2, no && 3, JSON.stringify([k, t, no]), typeof Object(1), k.valueOf(), Object.prototype.toString.call(t)]',
  "class Hp { constructor(public k: number) {} valueOf() { return this.k; } } const a = new Hp(0), b = new Hp(0); let r = 0; if (a) r++; switch (a) { case b: r += 10; break; default: r += 20; case a: r += 100; } return [a === b, a !== a, a ? 1 : 2, (a || b) === a, !a, r, [a].indexOf(b), [a].includes(b), Object.is(a, b), new Set([a, b]).size, a < b, +a]",
  "const k = {}, m = new WeakMap([[k, 1]]), w = new WeakSet([k]); return [m.get(k), w.has(k), any(m).size, m instanceof Map, `${m}`, Object.keys(w), new WeakRef(k).deref() === k, new FinalizationRegistry(() => {}).unregister(k)]",
  'const e = new AggregateError(new Set([1]), "m"); try { throw new TypeError("t"); } catch ({ name, message }) { return [e.errors, e.name, String(e), e instanceof Error, Object.keys(e), name, message]; }',
  'const o: Record<string, number> = { "$$.": 1, $$: 2, $$$: 3 }; return [Object.keys(o), JSON.stringify(o)]',
  'const t = new Uint8Array(1), u = new Uint8Array(1); switch (t) { case u: return "same"; } return [any(t) === any(u), [t].includes(any(u)), Object.is(t, u), new Set([t, u]).size]',
  'const m = new Map([[1, 2]]); return [String(m.keys()), String([].values()), Object.keys(m.keys()), m instanceof WeakMap, Object.prototype.toString.call(m), Object.prototype.toString.call(new Error("a")), Object.prototype.toString.call(new Uint8Array(1)), String(Math), String(new ArrayBuffer(1)), s("aa").matchAll(/a/g).next().done]',
];

/** What is frozen or read-only, and `Reflect`. */
const LOCKS = [
  "const stack = Object.freeze([1, 2]).map((x) => x * 2); stack.push(1); const o = Object.freeze({ inner: { k: 1 }, list: [1] }); o.inner.k++; o.list.push(2); const copy = { ...o, j: 1 }; copy.j++; const child = Object.create(Object.seal({ k: 1 })); child.j = 1; return [stack, o, copy, child.j, JSON.stringify(o)]",
  "class V { constructor(public x: number) { Object.freeze(this); } move() { (this as any).x++; } } const v = new V(1); try { v.move(); } catch (e) { return [e.name, v.x, Object.keys(v), JSON.stringify(v)]; }",
  "const E = Object.freeze({ A: 1, B: 2 }), out = []; for (const k in E) out.push(k); const L = Object.freeze([3, 4]); for (const k in L) out.push(k); return [out, Object.values(E), L.concat([5]), L.indexOf(4), [0, ...L], L.slice(), Array.from(L), JSON.stringify(L), L.reduce((a, b) => a + b), L.join(), Object.isFrozen(L), L.includes(3), L.filter(() => true), L.every((x) => x > 2), L.find((x) => x < 3), [L].flat(), Math.max(...L), new Uint8Array(L)]",
  "const TABLE = Object.freeze({ k: 1 }); try { (TABLE as any).k = 2; } catch (e) { return [e.name, TABLE.k]; }",
  'const o = Object.freeze({ k: 1 }), list = Object.freeze([1]), sealed = Object.seal({ k: 1 }), closed = Object.preventExtensions({ k: 1 }); const tries = [() => (any(o).k = 2), () => any(o).k++, () => delete any(o).k, () => any(list).push(1), () => (any(list)[0] = 2), () => (any(list).length = 0), () => (sealed.k = 2), () => (any(sealed).j = 2), () => delete sealed.k, () => delete closed.k, () => Object.assign(o, { k: 3 }), () => ([any(o).k] = [1]), () => Object.defineProperty(o, "k", { value: 5 })]; return [tries.map((f) => { try { return f(); } catch (e) { return e.name; } }), o, list, [o, sealed, closed, {}, 1].map((x) => [Object.isFrozen(x), Object.isSealed(x), Object.isExtensible(x)]), [...list, 2], { ...o }]',
  'class A { constructor(public k?) {} } const o = { k: 1, get g() { return this.k; } }; return [Reflect.has(o, "k"), Reflect.get(o, "g", { k: 2 }), Reflect.set(o, "k", 3), Reflect.set(o, "g", 3), Reflect.ownKeys(o), Reflect.apply(Math.max, null, [1, 2]), Reflect.construct(A, [4]), Reflect.getPrototypeOf(new A(1)) === A.prototype, Reflect.defineProperty(o, "j", { value: 1 }), Reflect.deleteProperty(o, "j"), Reflect.deleteProperty(o, "k"), Reflect.preventExtensions(o), Reflect.isExtensible(o), Reflect.setPrototypeOf(o, null), typeof Reflect]',
  'const o = { k: 1 }; Object.defineProperty(o, "k", { writable: false }); try { o.k = 2; } catch {} return [o.k, Object.getOwnPropertyDescriptor(o, "k")]',
  'const o: any = Object.setPrototypeOf({}, { k: 1 }); const p = Object.setPrototypeOf({}, null); return [o.k, Object.keys(o), Object.getPrototypeOf({}) === Object.prototype, Object.getPrototypeOf([]) === Array.prototype, Object.getPrototypeOf(Object.prototype), Object.getPrototypeOf(p), Object.getOwnPropertyNames(s("a")), Object.getOwnPropertyNames(o)]',
];

/** Names, prototypes, decorators and `arguments`. */
const FUNCTIONS = [
  'function over(a: number): number; function over(a: string): string; function over(a: any) { return a; } abstract class A { abstract m(): void; get k() { return 1; } } class B extends A { m() {} } const o = any({ over, *gen() { yield 1; }, get z() { return 1; }, "a b"() {}, [s("c")]() {} }); return [o.over.name, o.gen.name, [...o.gen()], any(B).name, o["a b"].name, new B().m.name, o.name]',
  "const f = function named(a, b) { return named.name; }; class A { static t = () => 1; k = function () {}; } const { d = () => 1 } = any({}); return [f(), f.length, A.t.name, new A().k.name, d.name, (() => {}).name, (class Z {}).name, typeof A.name]",
  'class A { static all = []; static #n = 0; id = A.#n++; on = true; clone() { return 1; } static { A.all.push(this.name); } get [s("k")]() { return 2; } 3 = 4; } const a = new A(); return [a.id, a.on, a.clone(), A.all, any(a).k, a, a instanceof A, Object.getOwnPropertyNames(A.prototype)]',
  'function f(a, b = 1) {} const g = () => 1, o = { m(a, b = 2) {}, p: () => 1 }; class A { m() {} static t(a = 1) {} } const B = class {}; let h; h = function () {}; function r(a, b) { return arguments.length; } const all: any[] = [f, g, o.m, o.p, A, new A().m, A.t, B, h, r, f.bind(null), () => 1]; return [all.map((x) => x.name), all.map((x) => x.length), f.name, Object.keys(f), Object.keys(A), Math.max.name, Math.max.length, [[], "", 1, {}, new A(), new Map(), new Uint8Array(1)].map((x) => x.constructor.name), [Math.sqrt].map((x) => x.name)]',
  "class A { static k = 0; get x() { return 1; } } const [B] = [class extends A { get x() { return super.x + 1; } }]; A.k++; const C = class D extends A {}; A.k++; return [new B().x, B.k, C.k]",
  "class A { constructor(public a, public b, public c?, public d?) {} } const args: [number, number] = [1, 2], t: [number] = [2]; return [new A(...args).b, new A(...args, ...args), new Uint8Array(...t), new Array(...args, ...args), new Array(...t).length]",
  'const log = []; function twice(f, c) { log.push(c.kind, c.name, c.static, c.private); return function (...all) { return f.apply(this, all) * 2; }; } function plus(_, c) { c.addInitializer(function () { log.push("made"); }); return (v) => v + 1; } function watch({ get, set }, c) { return { set(v) { set.call(this, v + 10); }, init: (v) => v * 3 }; } function named(K, c) { log.push(c.name); return K; } @named class A { @plus k = 1; @watch accessor j = 2; static accessor n = 5; @twice m(x) { return x + this.#p(); } @twice #p() { return 1; } @twice static get g() { return 4; } } const a = new A(); const j = a.j; a.j = 1; A.n++; return [a.k, j, a.j, a.m(3), A.g, A.n, Object.keys(a), log]',
  'function F() {} F.prototype = { m() {} }; function G() {} G.prototype = Object.create(F.prototype); const t = new Uint8Array(1); return [new F().constructor === Object, new G().constructor === Object, [1, true, "a", []].map((x: any) => x.constructor.name), new Error("a", {}).constructor === Error, new (any(t).constructor)(2), new (t.constructor as any)(1)]',
  "function F() {} function G() {} G.prototype = Object.create(F.prototype); G.prototype.constructor = G; return new G().constructor === G",
  "const f = function () { return [this.k, arguments.length]; }; return [f.apply({ k: 1 }), f.apply({ k: 1 }, any({ length: 2 })), f.apply({ k: 1 }, any(new Uint8Array(2))), f.apply({ k: 1 }, any(null)), f.apply({ k: 1 }, new Array(3)), f.call({ k: 1 }, undefined)]",
  "function f(...all) { return [Array.isArray(arguments), JSON.stringify(arguments), String(arguments), Array.from(arguments), Array.prototype.slice.call(arguments, 1), [].slice.call(arguments)]; } return f(1, 2)",
  "const o = { __proto__: { k: 1 }, m() { return 1; } } as any; const p = { __proto__: o, m() { return super.m() + 1; } }; return [o.k, Object.keys(o), p.m()]",
  "function F() {} F.prototype = { m() {} }; function G() { this.k = 1; } G.prototype.m = 2; const ks = []; for (const k in new G()) ks.push(k); for (const k in new F()) ks.push(k); return [new F().constructor === Object, new G().constructor === G, ks, Object.keys(G), Object.keys(G.prototype), Object.keys(F.prototype)]",
  "class A { static make() { return new this(); } static k = this.name; } class B extends A { static m() { return super.make(); } } return [B.make() instanceof B, B.m() instanceof B, Object.getPrototypeOf(B) === A]",
  "class A { #k = 1; } class B { #k = 2; static has(o) { return #k in o; } } return [B.has(new A()), B.has(new B())]",
];

/** Patterns within patterns, holes and buffers. */
const LISTS = [
  "const t = new Uint8Array([7, 7, 7]), f = new Float32Array([7, 7]); t.set([1, , 2]); f.set(new Array(2)); return [t, f, new Float32Array([, 1]), new Int8Array(new Array(2))]",
  "const [a = 1, [b] = new Set([2]), ...[c, d]] = [undefined, undefined, 3, 4] as any; let p, q; [[p], { k: [q] }] = [new Set([1]), { k: new Map([[1, 2]]) }] as any; for ([p] of [new Set([9])]); try { throw new Set([5]); } catch ([e]) { return [a, b, c, d, p, q, e]; }",
  "const m = new Map([[1, new Set([2])]]); const out = []; for (const [k, [v]] of m) out.push(k, v); const f = ([x]: Set<number>, [y] = new Set([4])) => x + y; return [out, f(new Set([1])), [...m].map(([k, [v]]) => k + v), Object.entries({ a: 1 }).map(([k, v]) => k + v)]",
  "function* g([a, b]: Iterable<number>) { const [c] = yield a; yield b + c; } const it = g(new Set([1, 2])); return [it.next(), it.next(new Set([3]))]",
  'const a = [5, 1, 10]; return [a.toString(), a + "", a.sort() === a, a.reverse() === a, a.fill(0) === a, Array.isArray(a.concat()), a.length, [,].length, [, 1].findIndex((x) => x === undefined), new Array(2).includes(undefined), [NaN].includes(NaN), [0].includes(-0), [, 1].flat(), [, 1].copyWithin(1, 0), Object.keys([, 1].copyWithin(1, 0)), Object.keys([1, , 2].splice(0, 3)), Object.keys([, 1].toReversed()), [, 1].reduce((p, v) => p + v), [, 1, ,].lastIndexOf(undefined), [1, , 2].entries().next()]',
  "const [[a, b], { k: [c] }] = any([new Set([1, 2]), { k: new Set([3]) }]); const f = ([x, y]) => x + y; for (const [p, q] of any([new Set([1, 2])])) return [a, b, c, f(any(new Set([1, 2]))), p, q]",
  "const d = new DataView(new ArrayBuffer(8)); d.setInt16(0, n(-2)); d.setFloat32(4, n(0.1), true); d.setUint8(2, n(300)); return [d.getUint16(0), d.getUint16(0, true), d.getFloat32(4, true), d.getUint32(0), d.getInt8(2), d.byteLength, d.byteOffset, d.buffer.byteLength]",
  "const d = new DataView(new ArrayBuffer(8), 2, 4); return [d.byteLength, d.byteOffset, (() => { try { return d.getInt32(n(2)) } catch (e) { return e.name } })()]",
  'const t = new Uint8Array([1, 2]); return [JSON.stringify(t), String(t), Object.keys(t), t.reduce((a, b) => a + b), t.buffer.byteLength, new Uint8Array(any("3")).length, new Uint8Array(any({length: 1, 0: 5})), new Uint8Array().length, new Uint8Array(n(1.5)).length, new Uint8Array(t.buffer, 1, 0).length]',
  "const fs = []; for (let i = 0; i < 3; i++) { fs.push(() => i); i++; } for (let j = 0, f = () => j; j < 1; j++) fs.push(f); return fs.map((f) => f())",
  'const [a, , b = 5, ...r] = s("xy"); let p, q; const v = ([p, q] = new Set([1, 2])); return [a, b, r, p, q, v instanceof Set]',
  "const a = []; a[n(5)] = 1; return [a.length, a.indexOf(undefined), a.includes(undefined), a.join(), JSON.stringify(a), a.pop(), a.length, a.pop(), a.length, a.shift(), a.length, a.unshift(1), Object.keys(a)]",
  'const a = [1, 2, 3]; delete a[2]; const b = [1, 2, 3]; delete b[0]; return [a.length, a.push(4), b.shift(), b, a.slice(1), 1 in a.slice(1), new Array(n(3)).map((x) => 1), new Array(n(2)).fill(1), new Array(3).join("-"), [1, , 3].every((x) => x)]',
  'const t = new Uint8Array(2); t[s("1")] = 3; t[n(5)] = 1; const f = new Float32Array(1); f[0] = any("1.5"); const g = new Float64Array(2); g[0] = any(undefined); g[1] = -n(0); return [t, t[s("1")], t[s("k")], f, g[0], 1 / g[1], new Uint8Array(g.buffer)[15]]',
  'const b = new Uint8Array([1, 2, 3]).buffer; return [new Uint8Array(b.slice(1)), b.slice(2, 1).byteLength, new Uint8Array(b, 1, 0).length, new Uint8Array(any("3")).length, new Uint8Array({ length: 1, 0: 5 }), new Uint8Array().length, new Int16Array(any(undefined)).length, new DataView(b, 1).byteLength, new DataView(b, 3).byteLength, `${new DataView(b)}`]',
  'const t = new Uint8Array([1, 2]), self = function () { return this; }; return [t.map(self, 5), t.filter(self, 0), t.every(self, 1), t.some(self, "")]',
];

/** Other bases, the rarer escapes, and what is turned into text on its way into a built-in. */
const TEXTS = [
  'const m = new Map<any, any>([[NaN, 1], ["1", 2], [1, 3], [true, 4], [null, 5], [undefined, 6], [1.0, 7]]); const f = () => 1; m.set(f, 8); m.set([], 9); return [m.size, m.get(NaN), m.get("1"), m.get(n(2) / 2), m.get(true), m.get(null), m.get(undefined), m.get(f), m.get([]), m.get(0), [...new Set(s("aab"))], new Map(m).size, Object.fromEntries(new Map([[1 / 3, 1]]))]',
  'const r = /a/g; return [r.test(s("bba")), r.test(s("a")), r.lastIndex, r.test(s("a"))]',
  '[parseInt(s("123456789012345678901")), parseInt(s("9223372036854775809")), parseInt(s("1"), n(37)), parseInt(s("f".repeat(20)), 16), parseInt(s("-0x1f")), parseInt(s("12"), any("3")), Number.parseInt(s("7px")), n(0.7).toString(36), n(2 ** 70).toString(2), n(-1.1).toString(7)]',
  '[/\\p{L}+/u.exec(s("1ab!"))[0].length, /[^\\P{Lu}B]/u.test(s("B")), /[\\w--[a-c]]+/v.exec(s("abde"))[0], /[\\q{ab|c}x]/v.exec(s("ab"))[0], /\\p{Nd}/v.source, /a/v.flags, new RegExp("\\\\p{Ll}", "u").test(s("a")), new RegExp(/\\p{Ll}/u).test(s("a")), /[[a-z]&&[aeiou]]/vi.test(s("E"))]',
  '[parseInt(s("010")), parseInt(s("0x1f")), parseInt(s("0b11")), parseInt(s("0o7")), parseInt(s(" +5")), parseInt(s("1e3")), parseInt(s("z"), 36), parseInt(s("9"), 1), parseInt(s("0x1f"), 16), parseInt(s("0x1f"), 10), parseInt(s("")), parseInt(s("-")), parseInt(any(1e21)), parseInt(any(5e-7)), parseInt(s("12"), 0), parseInt(s("0b11"), 16), parseInt(s("\\xa01")), parseInt(s("- 1")), parseInt(s("0x")), parseInt(s("Infinity"))]',
  "[n(255.5).toString(16), n(0.1).toString(2), n(-255).toString(2), n(2**40).toString(2), n(1e21).toString(36), n(1/3).toString(3), n(4e9).toString(16)]",
  '[s("a").includes(any(undefined)), s("a1").indexOf(any(1)), s("a1").split(any(1)), s("a1").replace(any(1), any(2)), s("a").padEnd(3, any(0)), s("1").startsWith(any(1)), [1].join(any(0)), [1,2].join(any(null)), [1,2].join(undefined)]',
  '[/a/.test(any(undefined)), /\\d/.test(any(1)), /a/.exec(s("ba")).index, /a/.exec(s("ba")).input, /a/.exec(s("ba")).groups, new RegExp("").source, new RegExp("/").source, new RegExp().source, s("abcdefghijk").replace(/(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)/, "$10|$01"), /(a)(b)(c)(d)(e)(f)(g)(h)(i)(j)\\10/.test(s("abcdefghijj")), /\\1/.test(s("a")), /\\xg/.test(s("xg")), /[\\b]/.test(s("\\b")), /\\012/.test(s("\\n")), s("a.").match(any(".")), s("a").search(any("a"))]',
  'const o = {}; o[any(true)] = 1; o[any(null)] = 2; o[any(undefined)] = 3; o[any([1, 2])] = 4; o[any({})] = 5; o[any({ toString: () => "k" })] = 6; o[any(1/3)] = 7; o[any("01")] = 8; o[any("-1")] = 9; o[any(-1)]++; return o',
  'const e = new Error(); const u = new Error(any(1)); return [e.message, String(e), u.message, Error("a").message, typeof e.stack, new TypeError("a") instanceof Error, String(new TypeError("a")), `${new Error("")}`, new RangeError("a").constructor === RangeError, new Error("a", {}).constructor === Error, [new Error("a")].map((x: any) => x.name)]',
  '[s("a1").replace(any([1]), "b"), s("anull").split(any(null)), Number(s("1e1.5")), JSON.parse(any(1)), JSON.stringify({ a: 1, b: 2 }, ["a", "a"])]',
  "[undefined, null].map((x) => [Math.sqrt, Math.cbrt, Math.round, Math.trunc, Math.sign, Math.fround, Math.clz32, Math.log2, Math.log10, Math.hypot, Math.sin, Math.tan, Math.asin, Math.atan, Math.sinh, Math.tanh, Math.asinh, Math.atanh, Math.expm1, Math.log1p].map((f) => f(x)))",
  'const loop: any = {}; loop.k = loop; return [() => JSON.stringify(loop), () => JSON.parse(s(\'"\\\\x41"\')), () => n(1).toFixed(101), () => n(1).toString(n(1)), () => s("a").replaceAll(/a/, ""), () => new WeakSet().add(any(1)), () => String.fromCodePoint(n(-1)), () => new Uint16Array(new ArrayBuffer(4), 1)].map((wrong) => { try { return [wrong()]; } catch (e) { return e.name; } })',
];

/** Where Espruino holds a field's place, and JavaScript its value; and what the minifier puts in a `for`. */
const PLACES = [
  "class M { q = [() => 1, () => 2]; get next() { return this.q.shift(); } get #own() { return this.next; } go() { return this.#own?.(); } } const m = new M(); return [m.next?.(), m.q.length, m.go(), m.next?.()]",
  'const o: Record<string, any> = { a: { b: 1 } }; return [[0, [1, 2], true].map((c) => c?.[0]), any(1)[0], s("a.b.c").split(".").reduce((a, k) => a?.[k], o), any(7.5)[s("toFixed")](0)]',
  "class P { g = 0; h; get s() { this.g++; return 0; } set s(v) { this.h = v; } static g = 0; static get v() { P.g++; return 1; } static set v(x) {} } class B extends P { go() { return (super.s = 9); } } const p = new B(); [p.s] = [1]; ({ x: p.s = 2 } = any({})); for (p.s of [3]); Object.assign(p, { s: 4 }); B.v = 5; return [p.h, p.go(), p.g, P.g]",
  'const memo: Record<string, number> = {}; function put(o, k) { o[k] = 1; return 2; } memo.a = put(memo, s("a")); memo[s("b")] = put(memo, "b"); return memo',
  "const l: number[] = []; function fill() { for (let i = 0; i < 3; i++) l.push(i); } fill(); while (l.length > 1) l.pop(); return l",
  'const log = [], o = { a: () => log.push(1), b: () => log.push("a" in log) }; o[s("b")](); for (let i = 0; i < 2; i++) log.push(i); return log',
  'class A { v; constructor(x?) { this.v = x; } get copy() { return { v: this.v }; } } function hit(l, x) { return { enemy: l.find((e) => e.x === x), x, more: { k: undefined } }; } const q = [{ a: undefined }]; return [new A().v, new A().copy.v, hit([], 2).enemy ? 1 : 2, hit([], 2).enemy?.hp, hit([], 1).more.k, hit([], 3)[s("enemy")], q.pop().a, new Map().keys().next().value, /(?<a>a)(?<b>b)?/.exec(s("a")).groups.b]',
  "function opts(o: any = {}) { return { speed: o.speed, colour: o.colour }; } function* g() { yield; } const { speed = 1 } = opts(); return [speed, opts({ colour: 1 }).speed === opts().colour, g().next().value]",
  'class P { _hp; stats; constructor() { this.hp = 9; this.stats = { max: 5 }; } get hp() { return Math.min(this._hp, this.stats.max); } set hp(v) { this._hp = Math.max(v, 0); } set only(v) {} } const p = new P(), o = any(p); return [p.hp, (p.hp -= 9), --p.hp, p.hp++, (p.only = 3), (o.hp = -2), (o[s("hp")] += 7), p._hp]',
  'class D { c = [3, 2, 1, 0, 0, 7, 8]; get next() { return this.c.pop(); } } const d = new D(), log = [d.next || 5, d.next && 6, d.next ?? 4, d.next ? 1 : 2]; switch (d.next) { case 2: return [log, "two"]; case 1: return [log, "one", d.c]; } return "none"',
  'const c: Record<string, number> = {}, o: any = {}; for (const w of s("aba")) c[w] = ++c[w] || 1; o.k = (o.k ??= 0) + 1; o[s("j")] = (o[s("j")] ||= 2) + 1; return [c, o]',
  'function P() {} P.prototype.a = 1; const a = { r: /a/g, l: [1] }, o: { r?: RegExp; t?: Int16Array; f?: () => number } = {}, m = { k: 1, f() { return this.k; } }; let at = 0; return [Object.keys({}), P?.prototype.a, a?.r.flags.length, Array?.from([1]).length, a?.l[Symbol.iterator]().next(), o.r?.flags, o.r?.global, o.t?.BYTES_PER_ELEMENT, o.t?.[at++], o.f?.(), m.f?.(), (m?.f)(), m?.[s("f")]?.(), m?.f!(), delete o.r?.lastIndex, delete m?.k, m.k, at, o.t?.[0]! + 1]',
];

/** What a game adds to the built-ins, or to its classes from outside. */
const ADDITIONS = [
  'class P { #items = 1; #tag = "orc"; #hides = 2; #keys = [1]; x = 3; } const p = new P(); return [JSON.stringify(p), Object.keys(p), Object.prototype.toString.call(p), Math.max(...[{ valueOf: () => 3 }]), Math.min(...[{ valueOf: () => 3 }])]',
  'class A { static k = 1; static m() { return 1; } static get size() { return 4; } } const M = (X) => class extends X { static m() { return 2; } }, B = M(A); A.k = 5; class C extends A {} A[s("k")]++; function F() {} class G extends F {} F.k = 2; return [B.size, B.k, B.m(), C.k, C.m(), G.k]',
  "const log = [], o = { hp: 1 }; class Q { set v(x) { log.push(x); } } Object.assign(new Q(), { v: 1 }, { v: 2 }); return [log, Object.assign(o, { hp: 5 }, o).hp]",
  'class A { constructor() { this.name = "x"; this.k = 1; } } class B extends A {} return [B.name, new B().constructor.name, Object.keys(B)]',
  'class A {} class B extends A {} class C extends B {} Object.assign(A, { speed: 3 }); A["w"] = 2; class S { constructor() { this.constructor.count = (this.constructor.count || 0) + 1; } } class T extends S {} new S(); new T(); return [C.speed, B.w, T.count, S.count]',
  'Array.prototype.last = function () { return this[this.length - 1]; }; Object.defineProperty(String.prototype, "first", { get() { return this[0]; } }); Number.prototype.twice = function () { return this * 2; }; return [[1, 2, 3].last(), n(2).twice()]',
  "class Q { length = 5; *[Symbol.iterator]() { yield 1; yield 2; } } return Array.from(new Q())",
  "class En {} En.count = 0; class Bat extends En {} En.count++; En.create = function () { return new this(); }; return [Bat.count, Bat.create() instanceof Bat]",
  "class B { static apply(x) { return 1; } static call() { return 3; } k = 2; } class D extends B {} class F extends B { constructor() { super(); } static m() { return super.apply(0); } } return [new D().k, new F().k, D.apply(0), F.m()]",
  "Math.trunc = Math.trunc || ((x) => x); if (!Math.sign) Math.sign = (x) => 0; Math.cbrt = (x) => 7; Math.clamp = (x) => x; const M = Math; return [Math.trunc(n(1.5)), Math.sign(n(-2)), Math.cbrt(n(1)), M.clamp(2), Math.clamp(3)]",
  'class P { constructor(public k) {} } function* g(a?) { yield* arguments; return [[1, 2].includes(yield), s("a,b").split(yield), new P(yield).k]; } const it = g(5); return [it.next(), it.next(), it.next(2), it.next(","), it.next(7)]',
  "const l = []; l.push.bind(l)(1); return [Math.floor.bind(Math)(1.5), l]",
  'class A { get hp() { return 1; } m() { return 2; } } const Mix = (B) => class extends B { get hp() { return super.hp + super[s("hp")] + super.m(); } }; class T extends Map { count() { return super.size; } } return [new (Mix(A))().hp, new T([[1, 2]]).count()]',
  'class V { #x = 1; constructor() { Object.freeze(this); } inc() { return ++this.#x; } static get name() { return "x"; } } return [new V().inc(), V.name]',
  'const { "floor": f, [s("sqrt")]: r } = Math; return [f(1.5), r(64)]',
];

/** Accessors and methods with keys that are not plain names. */
const MEMBERS = [
  'const o = { state: 0, handlers: [() => 5], get handler() { return this.handlers[this.state]; } }; return [o.handler(), o[s("handler")](), o.handler?.()]',
  'class C { static #m() { return 1; } static get m() { return this.#m; } } const o = { f: () => 3 }; Object.defineProperty(o, "g", { get() { return this.f; } }); return [C.m(), o.g()]',
  'const o = Object.create({ 1: "a", b: 2 }); return [o[1], o.b, o[s("1")], o[2]]',
  'enum State { Idle, Run } class C { k = 4; [State.Run]() { return this.k; } get 7() { return this.k; } static [State.Run]() { return 3; } } class D extends C {} const d = new D(); return [d[State.Run](), D[State.Run](), d[s("1")](), d[7], d[0], any([5])[0], any("ab")[1]]',
  'const k = s("a"); class C { get [k]() { return this.z; } set [k](v) { this.z = v; } } const c = new C(), o = { get [k]() { return 1; }, set [k](v) {} }; c.a = 3; return [c.a, o.a, Object.keys(o)]',
  'const o = { get return() { return 1; }, get default() { return 2; }, set default(v) {}, get "a b"() { return 3; }, get 3() { return 4; }, get null() { return 5; } }; return [o.return, o.default, o["a b"], o[3], o.null, Object.keys(o)]',
  "class A { log = []; get v() { return null; } set v(x) { this.log.push(x); } } const a = new A(); return [(a.v ??= 3), (a.v &&= 4), (a.v ||= 5), a.log]",
  "const o = {}; let reads = 0; Object.defineProperties(o, { hp: { get: () => ++reads, set() {} } }); o.hp = 1; return reads",
  "class A { #v; static is(o) { return #v in o; } } return [A.is(new A()), A.is({})]",
  '[[...new Map([[1, 2]])[Symbol.iterator]()], Math[any("round") as "floor" | "round"](-1.5), Math["trunc"](1.5), any([1, 2])[s("at")](-1), Object["keys"]({ b: 1, 1: 2 }), Number[s("EPSILON")] > 0]',
  "const o = any({}); function make() { o.é = 3; return 2; } o.é = any(make)(); return o.é",
];

/** Older and looser ways to write things. */
const IDIOMS = [
  'function T() { this.hp = 1; } T.prototype.valueOf = function () { return this.hp; }; const a = new T(), b = new T(); return [a.hp, a + b, a === b, "t" + a, a * 2, a < 2]',
  'const a = { hp: 1, valueOf() { return this.hp; } }; let t = "x"; t += a; return ["t" + a, `${a}`, t, a + 1]',
  "const p = { alive() { return true; } }; return [p.alive == true, p.alive != 0]",
  'const k = Symbol(); return [{}.toString.call(null), {}.toString.call([]), ({}).toString(), {}.hasOwnProperty.call([1], "length"), Object.prototype.hasOwnProperty.call({ [k]: 1 }, k)]',
  'function E(m) { this.message = m; } E.prototype = Object.create(Error.prototype); const e = new E("b"); return [e.name, "" + e, e instanceof Error, Object.keys(e)]',
  "function c(...r) { return r.length > 2 ? r : c.bind.apply(c, [null].concat(r)); } const o = any({ f(a, b) { return [this.k, a, b]; }, bind: (a) => a }); return [c(1)(2)(3), o.f.bind({ k: 1 }, 2).bind({ k: 3 })(4), o.bind(6)]",
  "function P(x) { this.x = x; return x ? 5 : null; } return [new P(0), new P(1)]",
  "function f([,]) { return 1; } function* g() { yield 1; yield 2; } const it = g(), [,] = it; let x; [...[x]] = [3]; return [f([]), it.next(), x]",
  "const x = n(1), y = 5; function m(a = () => x, { b = y } = {}) { const x = 2; let { y } = { y: 7 }; ({ y = 9 } = {}); return [a(), b, { x }, y]; } return m()",
  'const v = any({ g: n(0.1) * 3 }); return ["{g}".replace(/{g}/g, () => v.g), "a".replace("a", v.g), [1, 2].join(v.g), "".padEnd(20, v.g), [1, 2].join(v.x)]',
  "const y = n(0) / 0, list = [5]; return [[y].indexOf(y), list.splice(), list.toSpliced(), list]",
  "const list = [1, 2], seen = []; list.forEach((item, at) => { seen.push(item); if (!at) list[2] = 3; }); return [seen, list.map((item, at, all) => (all[at + 1] = item))]",
  "const all = new Set([1]), steps = all.values(); steps.next(); steps.next(); all.add(2); return [steps.next(), Math.hypot(n(NaN), -Infinity), n(-Infinity) ** 0.25, Object.seal(new ArrayBuffer(1)).byteLength]",
  'try { return new RegExp(s("[z-a]")).test("b"); } catch (e) { return e.name; }',
  "function F(a) { if (!(this instanceof F)) return any(new F(a)); this.a = a; } function E() {} Object.setPrototypeOf(E.prototype, Error.prototype); return [new F(1).constructor === F, Object.getPrototypeOf(E.prototype) === Error.prototype]",
];

/** What is not there yet, or not at all. */
const ABSENCES = [
  "const none = [1].slice(1), o: { k?: number } = {}, add = (a, b) => (a ?? 10) + b; return [none.reduce((a, b) => Math.max(a, b), none[0]), [1, 2].reduce(add, o.k), new Uint8Array([1, 2]).reduce(add, o.k)]",
  'const sizes = [4], words = (text: string, by?: string) => text.split(by), fail = (why?: string) => new Error(why); return [new Uint8Array(sizes[n(1)]), words("a b"), fail().message]',
  "let a, b; const less = (x, y) => x < y; return [less(a, b), [a].map((x) => x >= b)]",
  'const bare = Object.create(null); return ["toString" in bare, "toString" in {}, bare["valueOf"]]',
  "class C { m() {} } function F() {} return [C.prototype.constructor === C, F.prototype.constructor === F, Object.keys(F.prototype), Object.keys(C.prototype)]",
];

const CORNERS = [
  "class A { static x = 1; static m() { return 2; } } class B extends A { static y; static { B.y = [super.x, super.m(), this === B]; } } return B.y",
  "const seen = []; for (const { K = class Q {} } of [{}] as any[]) seen.push(K.name); for (const K of [class Z { static a = 2; static b = Z.a + this.a; }]) seen.push(K.b); return seen",
  "const floats = new Float32Array([1.5, 300.7, -3.2, 2.5]), bytes = new Uint8ClampedArray(4); bytes.set(floats); return [bytes, new Uint8ClampedArray(floats), new Int32Array(new Float64Array([1e19, -1.5]))]",
  '[s("a\\xa0b").split(/\\s/), s("a\\xa0 ,b").replace(/[\\s,]+/g, "-"), /\\\\s/.test("\\\\s")]',
  'const known = { "12345678901234567890123456789012345": 1 }; return [known["12345678901234567890123456789012345"], Object.keys(known)]',
  'const list = [1, 2, 3]; list["length"] = 2; list.length &&= 1; return list',
  "const bytes = new Uint8Array(1), clamped = new Uint8ClampedArray(1); clamped[0] ||= 1.7; return [(bytes[0] ||= 300), bytes, clamped]",
  "return [[4, 16, 25, 2.25].map((x) => x ** 1.5), [8, 27, 64, 125, 1000].map((x) => x ** (1 / 3)), [16, 81].map((x) => x ** -0.25), n(100) ** -0.5, n(32) ** 0.2, n(9) ** 2.5]",
  "function* walk() { const p = { x: 0 }; while (p.x++ < 3) yield p; } const deck = [1, 2, 3, 4]; return [Array.from(walk(), (p) => p.x), Array.from(deck, () => deck.pop()), Uint8Array.from(deck, () => deck.pop())]",
  "let tries = 0; const move = () => ++tries; switch (true) { case !!n(1): break; case !move(): tries += 10; } return tries",
  "const seen = []; for (const k of [1, 2, 3, 4, 5]) { check: { if (k === 1) continue; if (k === 2) break check; switch (k) { case 3: continue; default: break; } if (k === 4) break; } seen.push(k); } return seen",
  'const rows = ["a".repeat(n(2))], grid = [[1, 2]]; const add = (list) => ((list[0] += "b"), "!"), redo = () => ((grid[0] = [7, 8]), 1); return [rows[0] + add(rows), grid[0][redo()]]',
  'class Log { kept = "a" + s(""); get text() { return this.kept; } add() { this.kept += "b"; return "!"; } } const log = new Log(); return log.text + log.add()',
  "let closed = 0; class Uint8ArrayPool { slice() { return 1; } } class Set { *[Symbol.iterator]() { try { yield 1; } finally { closed++; } } } for (const one of new Set()) break; return [new Uint8ArrayPool().slice(), closed]",
];

export const RARE_CASES: Record<string, string[]> = {
  "built-ins by other routes": ROUTES,
  "symbols and wrappers": KINDS,
  "frozen objects": LOCKS,
  "functions as objects": FUNCTIONS,
  "nested patterns, holes and buffers": LISTS,
  "rare forms of text": TEXTS,
  "fields of passing objects, and accessors": PLACES,
  "additions to built-ins and classes": ADDITIONS,
  "getters that are called, and odd keys": MEMBERS,
  "older idioms": IDIOMS,
  "what is missing": ABSENCES,
  "classes in odd places, and odd items": CORNERS,
};
