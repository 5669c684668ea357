// A game that makes the shell's work easy to see. rules.ts says what each mode does.
import type { GameInfo } from "quadcade/game";

const probe: GameInfo = {
  title: "Probe",
  modes: ["Echo", "Jackpot", "1 start", "2 draw", "3 step", "4 press", "Corners"].map((name) => ({
    name,
  })),
  help: ["For tests."],
  width: 20,
  height: 4,
  field: { kind: "tiles", plainText: true, tiles: { A: {}, B: {} } },
};

export default probe;
