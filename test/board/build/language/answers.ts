// Puts many cases into one game, and gets their answers from Node and from each engine.
import { runInNewContext } from "node:vm";
import ts from "typescript";
import { loadFirmware } from "../../../../board/build/node/firmware.js";
import type { Payload } from "../../../../board/payload.js";
import { bootBoard } from "../../../../sim/board.js";
import { bootFirmware } from "../../../../sim/emulator/board.js";
import { firmware } from "../../../emulator/support.js";
import { ESPRUINO_BIN, runScripts, writeFileScript } from "../../../interpreter/run.js";
import { build, gameOf, rulesWith } from "../support.js";

/**
 * `n`, `s` and `any` hide a value from the minifier, and from the checker. `bytesOf` hides that
 * floats are read as bytes, for which every number would get the guards for -0.
 */
const PRELUDE = `
  function any(value): any { return [value][api.random(1)]; }
  function n(value: number): number { return any(value); }
  function s(value: string): string { return any(value); }
  const bytesOf = (list) => list["buf" + "fer"];
  const bits = new Float64Array(1), halves = new Int32Array(bytesOf(bits));
  function show(value): string {
    if (typeof value === "number") {
      if (value !== value) return "NaN";
      if (value === (value | 0)) return "" + (value | 0);
      bits[0] = value;
      return (Math.abs(value) < 1e6 ? value * 1000 | 0 : "big") + "/" + (halves[0] | 0) + "/" + (halves[1] | 0);
    }
    if (typeof value === "string") return "'" + value + "'";
    if (typeof value === "boolean") return value ? "true" : "false";
    if (typeof value !== "object") return typeof value;
    if (!value) return "null";
    let text = Array.isArray(value) ? "[" : bytesOf(value) ? "typed[" : "{";
    if (text === "{") for (const key in value) text += key + ":" + show(value[key]) + " ";
    else for (let at = 0; at < value.length; at++) text += show(value[at]) + " ";
    return text + "]";
  }
  let answers = "";
  function answer(run: () => unknown) {
    let text = "throws";
    try { text = show(run()); } catch {}
    answers += text + "~;";
  }`;

/** A case is an expression, or statements that return. */
const bodyOf = (code: string) =>
  /\breturn\b/.test(code) && !code.startsWith("[") ? `{${code}}` : `(${code})`;

export interface Batch {
  cases: string[];
  /** What the file begins with. */
  header?: string;
  /** A second file, which the cases know as `other`. */
  other?: string;
  /** Node too is to assign a class's fields, and not define them. */
  assignsFields?: boolean;
}

const programOf = ({ cases, header = "" }: Batch) =>
  `${header}${PRELUDE}\nfunction all() {\n${cases.map((code) => `answer(() => ${bodyOf(code)});`).join("\n")}\nreturn "<<" + answers + ">>"; }`;

export const filesOf = (batch: Batch) => ({
  "rules.ts": rulesWith(`${programOf(batch)}
    import * as other from "./other.js";
    export function start() { throw new Error(all()); }`),
  "other.ts": batch.other ?? "export {};",
});

function split(output: string) {
  const [, answers] = /<<([^]*)>>/.exec(output.replaceAll("\r\n", "\n")) ?? [];
  if (answers === undefined) throw new Error(`It gave no answers: ${output}`);
  return answers.split("~;").slice(0, -1);
}

function inNode(batch: Batch) {
  const code = ts.transpile(programOf(batch), {
    target: ts.ScriptTarget.ES2022,
    useDefineForClassFields: !batch.assignsFields,
  });
  const other = {};
  const module = ts.transpile(batch.other ?? "", {
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.CommonJS,
  });
  runInNewContext(module, { exports: other });
  return split(runInNewContext(`"use strict";${code};all()`, { api: { random: () => 0 }, other }));
}

function onBoard(boot: () => { advance(ms: number): void }) {
  try {
    boot().advance(120_000);
  } catch (error) {
    return split((error as Error).message);
  }
  throw new Error("The game did not end.");
}

async function onInterpreter({ files }: Payload) {
  const { code } = files.find(({ name }) => name === "qc.mine")!;
  // Every member of this host gives 0, and the maker of cold ones gives such a member.
  const members = Object.values(loadFirmware().shortNames).map((name) => `${name}:nothing`);
  const host = `{${members},$:function(){return nothing}}`;
  // Code in Storage takes no RAM.
  const install = writeFileScript("game", Buffer.from(code));
  const play = `function nothing(){return 0}var QC=${host};try{require("game")}catch(e){print(e.message)}`;
  return split(await runScripts([install, play]));
}

const ENGINES = {
  "the fast engine": (payload) => onBoard(() => bootBoard(payload)),
  ...(ESPRUINO_BIN && { "the real interpreter": onInterpreter }),
  ...(process.env.ESPRUINO_FIRMWARE && {
    "the chip's firmware": (payload) => onBoard(() => bootFirmware(payload, firmware())),
  }),
};

/** The cases whose answers differ from Node's, on each engine that is at hand. */
export async function differences(batch: Batch) {
  const payload = await build(gameOf(filesOf(batch)));
  const right = inNode(batch);
  const found: string[] = [];
  for (const [engine, run] of Object.entries(ENGINES)) {
    const answers = await run(payload);
    for (const [at, code] of batch.cases.entries())
      if (answers[at] !== right[at])
        found.push(`On ${engine}, ${code} gives ${answers[at]}, and not ${right[at]}`);
  }
  return found;
}
