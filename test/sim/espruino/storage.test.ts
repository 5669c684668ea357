import { expect, test } from "vitest";
import { bootBoard } from "../../../sim/board.js";
import { bareBoard, payloadOf } from "../support/bare-board.js";

function original() {
  const board = bareBoard({ board: "original" });
  board.evaluate('var S = require("Storage")');
  return board;
}

test("a file takes a header and whole words, and only a change takes more", () => {
  const board = original();
  board.evaluate('S.write("a", "hello"); S.write("a", "hello")');
  expect(board.stats().storageFreeBytes).toBe(20_480 - 40);
  board.evaluate('S.write("a", "hullo")');
  expect(board.stats().storageFreeBytes).toBe(20_480 - 80);
});

test("blank bytes can be written once, and take no new space", () => {
  const board = original();
  board.evaluate('S.write("log", "ab", 0, 6); S.write("log", "cd", 2, 6)');
  expect(board.storage()).toEqual({ files: { log: "abcd\xff\xff" }, erasedBytes: 0 });
  expect(() => board.evaluate('S.write("log", "x", 3, 6)')).toThrow("already written");
});

test("Storage compacts when it must, and says so", () => {
  const board = original();
  board.evaluate('for (var i = 0; i < 3; i++) S.write("a", [{ data: i, count: 8000 }])');
  expect(board.stats().compactions).toBe(1);
  expect(board.consoleOutput()).toContain("Compacting");
});

test("a write that does not fit has already erased the old file", () => {
  const board = original();
  board.evaluate('S.write("a", "old")');
  expect(() => board.evaluate('S.write("a", "x", 0, 30000)')).toThrow("Unable to find or create");
  expect(board.storage().files).toEqual({});
});

test("a power cut leaves the old file, none, or one that ends in blanks", () => {
  const outcomes = [0, 1, 2, 3, 4, 5].map((bytes) => {
    const board = original();
    board.evaluate('S.write("a", "old")');
    board.cutPowerAfter(bytes);
    board.evaluate('try { S.write("a", "new") } catch (e) {} S.write("b", "after")');
    expect(board.powered).toBe(false);
    return board.powerOff().files;
  });
  expect(outcomes.map(({ a }) => a)).toEqual([
    "old",
    undefined,
    "\xff\xff\xff",
    "n\xff\xff",
    "ne\xff",
    "new",
  ]);
  expect(outcomes.filter(({ b }) => b)).toEqual([]);
});

test("failing writes throw and change nothing", () => {
  const board = original();
  board.failStorageWrites(true);
  expect(() => board.evaluate('S.write("a", "x")')).toThrow();
  expect(board.storage().files).toEqual({});
});

test("a function dies with its file", () => {
  const board = original();
  board.evaluate('S.write("m", "exports.f = function () {}"); var f = require("m").f; f()');
  expect(board.stats().modules).toEqual(["m"]);
  expect(() => board.evaluate('S.erase("m"); f()')).toThrow("after m was erased");
});

test("the next power-on replaces our code, and keeps scores and other files", () => {
  const files = { "qc.main": "old", "qc.gone": "old", "qc.1a": "\x01\xff", notes: "mine" };
  const storage = JSON.parse(JSON.stringify({ files }));
  const board = bootBoard(payloadOf({ "qc.main": "fresh" }), { storage });
  expect(board.powerOff().files).toEqual({
    "qc.main": "fresh",
    "qc.1a": "\x01\xff",
    notes: "mine",
  });
  expect(storage).toEqual({ files });
});

test("storage of another shape is refused", () => {
  expect(() => bareBoard({}, { storage: { a: "b" } as never })).toThrow("what powerOff() returned");
});
