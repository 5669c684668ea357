import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Speaker } from "../../../sim/terminal/speaker.js";
import { scratchFolder } from "../front/support.js";

/** A desktop whose only players are these shell scripts. They put what they get in $HEARD. */
function desktop(players: Record<string, string>, isMuted = false) {
  const folder = scratchFolder(onTestFinished);
  const heard = join(folder, "heard");
  for (const [name, script] of Object.entries(players)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  vi.stubEnv("PATH", folder).stubEnv("HEARD", heard).stubEnv("XDG_STATE_HOME", folder);
  const speaker = new Speaker(isMuted);
  onTestFinished(() => speaker.close());
  const read = () => (existsSync(heard) ? readFileSync(heard) : Buffer.alloc(0));
  /** Sounds a pitch until the player has had this many bytes, or for so many turns. */
  async function hear(hz: number, bytes: number, turns = 3000) {
    for (let turn = 0; turn < turns && read().length < bytes; turn++) {
      speaker.sound(hz, 10);
      await sleep(2);
    }
    return read();
  }
  return hear;
}

/** The cycles in the first second. */
function pitchOf(sample: (index: number) => number) {
  let falls = 0;
  for (let at = 1; at < 22050; at++) if (sample(at - 1) > 0 && sample(at) < 0) falls++;
  return falls;
}

describe.skipIf(process.platform === "win32")("the speaker", () => {
  const record = 'exec /bin/cat > "$HEARD"';

  test("passes over a player that fails, and streams the pitch to the next", async () => {
    const sound = await desktop({ pacat: "exit 1", aplay: record })(440, 44100);
    expect(Math.abs(pitchOf((at) => sound.readInt16LE(2 * at)) - 440)).toBeLessThan(2);
  });

  test("gives a file to a player that takes no stream", async () => {
    const sound = await desktop({ afplay: '/bin/cp "$1" "$HEARD"' })(660, 88228);
    expect(sound.toString("latin1", 0, 4)).toBe(".snd");
    expect(pitchOf((at) => sound.readInt16BE(28 + 2 * at))).toBe(660);
  });

  test("starts no player while muted", async () => {
    expect(await desktop({ pacat: record }, true)(440, 1, 100)).toHaveLength(0);
  });

  test.each([{}, { pacat: "exec /bin/sleep 60" }])(
    "goes on with the players %j",
    async (players) => {
      await expect(desktop(players)(440, 1, 300)).resolves.toHaveLength(0);
    },
  );
});
