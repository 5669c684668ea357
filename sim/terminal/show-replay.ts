// `quadcade replay` in a terminal window.
import type { OpenReplay } from "../replay/file.js";
import { Playback } from "../replay/playback.js";
import { Speaker } from "./speaker.js";
import { showInWindow } from "./window.js";

function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export async function showReplay({ payload, replay }: OpenReplay, mute?: boolean): Promise<void> {
  const speaker = new Speaker(mute);
  let problem: string | undefined;
  const playback = new Playback(payload, replay, { onError: (error) => (problem = String(error)) });
  const { machine, endsAt } = playback;
  let time = 0;
  let isPaused = false;
  try {
    await showInWindow({
      run(ms) {
        if (!isPaused) playback.runUntil((time = Math.min(time + ms, endsAt)));
        speaker.sound(isPaused || playback.isOver ? 0 : machine.note, ms);
      },
      onKey(key) {
        if (key === "p" || key === "space") isPaused = !isPaused;
        if (key === "m") speaker.isMuted = !speaker.isMuted;
      },
      scene() {
        const place = playback.isOver ? "The end" : `${clock(time)}/${clock(endsAt)}`;
        const keys = `p ${isPaused ? "go on" : "pause"}  m ${speaker.isMuted ? "unmute" : "mute"}  q quit`;
        return {
          machine,
          help: [`Replay: ${place}   ${keys}`, `${place}  ${keys}`],
          notes: [],
          problem,
        };
      },
    });
  } finally {
    speaker.close();
  }
}
