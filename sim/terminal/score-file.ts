// The best scores of `quadcade play`. A display has its own, since it decides the size of a field.
import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { DisplayId } from "../../board/setup.js";
import { stateFolder } from "../../board/state-folder.js";
import { fileError } from "../../board/text-file.js";
import { writeWhole } from "../../board/whole-file.js";
import { bestOf, parseScores, type Scores, scoresText } from "../front/scores.js";

/** No fault of the file stops play: `tell` hears of it. */
export class ScoreFile {
  private readonly path: string;
  private scores: Scores = {};

  constructor(
    display: DisplayId,
    private readonly tell: (note: string) => void,
  ) {
    this.path = join(stateFolder(), "play", `${display}.json`);
  }

  load(): Scores {
    try {
      this.merge();
    } catch (error) {
      this.tell(fileError("read the best scores in", this.path, error).message);
    }
    return this.scores;
  }

  save(scores: Scores): void {
    this.scores = bestOf(this.scores, scores);
    try {
      // Another window may have saved meanwhile.
      this.merge();
      writeWhole(this.path, scoresText(this.scores));
    } catch (error) {
      this.tell(fileError("save the best scores in", this.path, error).message);
    }
  }

  private merge(): void {
    if (!existsSync(this.path)) return;
    const saved = parseScores(new TextDecoder().decode(readFileSync(this.path)));
    if (saved) {
      this.scores = bestOf(this.scores, saved);
      return;
    }
    const aside = `${this.path}.${Date.now()}.unread`;
    renameSync(this.path, aside);
    this.tell(`The best scores could not be read. Their file is kept as ${aside}`);
  }
}
