import { expect, test } from "vitest";
import { decodeScores } from "../../../board/protocol/scores.js";
import { Vt100 } from "../../../sim/chips/vt100.js";
import { scoreLog } from "../../board/support/rig.js";
import { ESPRUINO_BIN, runScripts, writeFileScript } from "../../interpreter/run.js";
import { build, PROBE } from "../support/console.js";

/** A port and a virtual clock, which shadow the interpreter's own. Storage is the real one. */
const STAND_INS = `
  var S = require("Storage"), now = 0, timers = [0], onKeys, sent = "";
  var USB = { on: function (_, f) { onKeys = f; }, write: function (text) { sent += text; } };
  function getTime() { return now / 1000; }
  function setTimeout(f, ms) { return timers.push({ f: f, at: now + ms }) - 1; }
  function setInterval(f, ms) { return timers.push({ f: f, at: now + ms, ms: ms }) - 1; }
  function clearTimeout(id) { timers[id] = 0; }
  function advance(ms) {
    for (var end = now + ms; now < end; now += 10) {
      timers.forEach(function (timer, id) {
        if (!timer || timer.at > now) return;
        if (timer.ms) timer.at += timer.ms; else timers[id] = 0;
        timer.f();
      });
    }
  }
  function play(keys, ms) {
    onKeys(keys); advance(3000 + ms); onKeys("2"); advance(600);
    var screen = btoa(sent);
    onKeys("2");
    return screen;
  }`;

function textOf(base64: string) {
  const terminal = new Vt100();
  terminal.write(Buffer.from(base64, "base64"));
  return terminal.text().join(" ").replace(/ +/g, " ");
}

test.skipIf(!ESPRUINO_BIN)(
  "on the real interpreter, a save that compacts Storage keeps the score, the menu and the next game",
  async () => {
    const { files, scores, scoreLogBytes } = await build({ board: "linux", games: [PROBE] });
    const { key } = scores.find(({ label }) => label.endsWith("Jackpot"))!;
    const records = Array.from({ length: scoreLogBytes / 8 }, (_, index): [number, number] => [
      key,
      index + 1,
    ]);
    // The erased file lies first, so compaction moves the code that is running.
    const install = `
      var S = require("Storage");
      S.write("erased", "x", 0, 10000);
      ${files.map(({ name, code }) => writeFileScript(name, Buffer.from(code))).join("\n")}
      ${writeFileScript("qc.1a", Buffer.from(scoreLog(records, scoreLogBytes), "latin1"))}
      S.write("theirs", "x", 0, S.getFree() - 200);
      S.erase("erased");
      S.erase(".bootcde")`;
    const play = `${STAND_INS}
      var freeBefore = S.getFree();
      var wired = E.getConsole();
      require("qc.main");
      E.setConsole(wired);
      var first = play("4434", 2000), second = play("4", 500);
      print("@" + JSON.stringify({ first: first, second: second, freed: S.getFree() - freeBefore,
        logs: S.list(/^qc.1/).map(function (name) { return btoa(S.read(name)); }) }))`;

    const output = await runScripts([install, play], { seconds: 60 });
    const { first, second, freed, logs } = JSON.parse(/@(\{.*\})/.exec(output)![1]);
    expect(freed).toBeGreaterThan(5000);
    const best = Number(/New best (\d+)/.exec(textOf(first))![1]);
    expect(best).toBeCloseTo(2000, -2);
    expect(textOf(second)).toContain(`Best ${best}`);
    expect(decodeScores(logs.map(atob)).get(key)).toBe(best);
  },
);
