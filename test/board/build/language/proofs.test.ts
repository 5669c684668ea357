// The build leaves a guard out where it can prove that none is needed. Each case here looks safe by its
// types or its form, and is not. Each is a game of its own, so that no other case brings the guard in.
import { expect, test } from "vitest";
import { differences, filesOf } from "./answers.js";
import { compiled, mendsIn } from "./compiled.js";

const KEYS = "const cells = new Uint8Array(36).fill(1), seen: Record<string, number> = {};";
const SEEN = "seen[key] = 1; return seen[key]";

test.each<[trap: string, mend: string, code: string]>([
  [
    "an enum past the end of a list",
    "range.index",
    'enum Tile { Floor, Wall } const map: Tile[] = [Tile.Wall]; return [".#"[map[0]], ".#"[map[5]], map[8] + map[9]]',
  ],
  [
    "a sum that leaves an enum",
    "range.index",
    'enum Dir { N, E } const left = (dir: Dir): Dir => (dir - 1) % 2; return "NE"[left(Dir.N)]',
  ],
  [
    "a number that a call has changed",
    "range.index",
    'let x = 0; const left = () => x--; if (x !== 0) return 1; left(); return "abc"[x]',
  ],
  [
    "a kind that a call has changed",
    "number.toNumber",
    'let v: string | number = 0; const set = () => (v = "010"); set(); return Number(v)',
  ],
  [
    "a remainder by 0",
    "range.index",
    'const text = s(""); return [text[1 % text.length], "a"[1 % text.length]]',
  ],
  ["a change under a cast", "range.index", 'let at = 0; (at as number)--; return "a"[at]'],
  ["a length that is missing", "range.index", 'const o: { k?: 0[] } = {}; return "a"[o.k?.length]'],
  [
    "a read-only typed array",
    "typed.slice",
    "const cells: Readonly<Uint8Array> = new Uint8Array([3]); return [cells[n(-1)], cells.at(-1), cells.slice()]",
  ],
  [
    "a typed array behind an interface",
    "range.keyOf",
    "const at = (cells: { [at: number]: number }) => cells[n(-1)]; return at(new Uint8Array(1))",
  ],
  [
    "a list behind a constraint",
    "array.setLength",
    "function clear<T extends { length: number }>(it: T) { it.length = 0; return it; } return [clear([1]), clear({ length: 1 })]",
  ],
  [
    "a class behind an interface",
    "functions.describe",
    "class Place {} const keyOf = (kind: { name: string }) => kind.name; return keyOf(Place)",
  ],
  [
    "a removal in a generic helper",
    "array.forEach",
    "function drop<T>(list: T[], at: number) { list.splice(at, 1); } const foes = [0, 0, 3]; foes.forEach((hp, at) => hp || drop(foes, at)); return foes",
  ],
  [
    "holes from a generic helper",
    "array.mapToEnd",
    "const blank = <T>(count: number) => new Array<T>(count); return blank<number>(3).map(() => 1).length",
  ],
  [
    "a setter behind a field",
    "classes.setMember",
    "class Foe { hp = 3; } class Boss implements Foe { set hp(v) {} get hp() { return 0; } } const hit = (foe: Foe) => (foe.hp -= 5); return hit(new Boss())",
  ],
  [
    "a missing string beside its name",
    "syntax.isAlike",
    'const same = (a?: string, b?: string) => a == b; return same("undefined")',
  ],
  [
    "a hash that is shifted",
    "range.index",
    'let h = 7; for (let at = 0; at < 6; at++) h = h * 31 + at; return "abc"[(h >> 3) % 3]',
  ],
  ["a mask that is not proved", "range.index", 'const x = n(-2); return "abc"[(x + 1) & x]'],
  [
    "a text that a call has changed",
    "string.includes",
    'let part: "a" | "cd" = "a"; [1].forEach(() => (part = "cd")); return "abc".includes(part)',
  ],
  [
    "a union of typed arrays",
    "number.join",
    "const show = (list: Uint8Array | Float64Array) => list.join(); return show(new Float64Array([1 / 3]))",
  ],
  [
    "a typed array within a list",
    "range.keyOf",
    "const at = (rows: { [at: number]: number }[]) => rows[0][n(-1)], rows = [new Uint8Array(1)]; return at(rows)",
  ],
  [
    "a field of a generic object",
    "number.text",
    'const line = <T>(it: T, key: keyof T) => `${it[key]}`; return line({ v: n(0.1) + 0.2 }, "v")',
  ],
  [
    "holes that are mapped",
    "array.mapToEnd",
    "const all: { hp: number }[] = [{ hp: 1 }]; all.length++; return all.map((one, at, list) => one.hp).map((hp) => `${hp}`)",
  ],
  [
    "a hole below a counted item",
    "array.slice",
    "const marks: number[] = []; marks[3] |= 1; return Object.keys(marks.slice())",
  ],
  [
    "a removal in a setter",
    "array.forEach",
    "class Foe { set hp(v) { foes.splice(foes.indexOf(this), 1); } } const foes = [new Foe(), new Foe()]; foes.forEach((foe) => (foe.hp = 0)); return foes.length",
  ],
  [
    "a missing first item",
    "array.reduceSteady",
    "return [[undefined, 1].reduce((a, b) => a ?? b), [1, 2].reduce((a, b) => a + b)]",
  ],
  [
    "a command that may be there",
    "object.field",
    'const commands: Record<string, () => number> = { go: () => 1 }; return [commands[s("on")]?.(), commands[s("go")]?.()]',
  ],
  [
    "a table that may be a list",
    "number.numberText",
    "const spare: Record<number, number> = [], seen: Record<number, number> = {}; seen[n(1) / 3] = 1; return [spare, Object.keys(seen)]",
  ],
  [
    "a table that may be a typed array",
    "range.keyOf",
    "const bytes: Record<number, number> = new Uint8Array(2), turns: Record<number, number> = { [-1]: 5 }; return [bytes[n(-1)], turns[n(-1)]]",
  ],
  [
    "a toString that only an operator calls",
    "object.same",
    'const place = { x: 1, toString() { return "x" + this.x; } }; return `at ${place}`',
  ],
  [
    "a hole that comes to the end",
    "array.mapToEnd",
    "const slots: number[] = []; slots[3] = 5; slots.pop(); return slots.map((x) => x + 1).length",
  ],
  [
    "a key that is chosen digit by digit",
    "object.textKey",
    `${KEYS} let key = ""; for (const cell of cells) key += cell ? "1" : "0"; ${SEEN}`,
  ],
  [
    "a key that is folded",
    "object.textKey",
    `${KEYS} const key = cells.reduce((text, cell) => \`\${text}\${cell}\`, ""); ${SEEN}`,
  ],
  ["a key that is repeated", "object.textKey", `${KEYS} const key = "1".repeat(n(40)); ${SEEN}`],
])("%s gets its mend, and JavaScript's answer", async (_, mend, code) => {
  const batch = { cases: [code] };
  const [, own] = (await compiled(filesOf(batch))).split(/^ +answer\(/m);
  expect(mendsIn(own)).toContain(mend);
  expect(await differences(batch)).toEqual([]);
});
