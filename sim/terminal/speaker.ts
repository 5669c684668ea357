// The buzzer, through whichever sound player the desktop has. With none, it is silent.
import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { stateFolder } from "../../board/state-folder.js";
import { writeWhole } from "../../board/whole-file.js";

const RATE = 22050;
const VOLUME = 2500;
/** What a player has not taken is heard late for ever after, so a long frame is cut short. */
const LONGEST_CHUNK_MS = 50;

/** PulseAudio or PipeWire, ALSA, SoX and FFmpeg. Each plays 16-bit samples from its input. */
const STREAM_PLAYERS = [
  `pacat --format=s16le --channels=1 --rate=${RATE} --latency-msec=40`,
  `aplay -q -t raw -f S16_LE -c 1 -r ${RATE} --buffer-time=80000`,
  `play -q --buffer 1024 -t raw -e signed -b 16 -L -c 1 -r ${RATE} -`,
  `ffplay -nodisp -autoexit -probesize 32 -fflags nobuffer -f s16le -sample_rate ${RATE} -i -`,
];

/** macOS's player takes only files, and needs a moment to start. */
const FILE_PLAYER = "afplay";
const FILE_PLAYER_LAG_MS = 120;

function squareWave(hz: number, count: number, from = 0): Buffer {
  const samples = Buffer.alloc(2 * count);
  for (let index = 0; hz && index < count; index++) {
    samples.writeInt16LE((((from + index) * hz) / RATE) % 1 < 0.5 ? VOLUME : -VOLUME, 2 * index);
  }
  return samples;
}

/** Sun's AU format: a header of six words, and big-endian samples. */
function toneFile(hz: number): Buffer {
  const samples = squareWave(hz, 2 * RATE).swap16();
  const header = Buffer.alloc(28);
  const words = [0x2e736e64, header.length, samples.length, 3, RATE, 1];
  words.forEach((word, index) => header.writeUInt32BE(word, 4 * index));
  return Buffer.concat([header, samples]);
}

export class Speaker {
  private readonly untried = [...STREAM_PLAYERS];
  private stream: ChildProcess | undefined;
  private hasFilePlayer = true;
  private tone: { hz: number; player: ChildProcess } | undefined;
  private samplesDue = 0;

  constructor(public isMuted = false) {}

  /** Sounds this pitch for the time that has just passed. 0 is silence. */
  sound(pitch: number, ms: number): void {
    const hz = this.isMuted ? 0 : Math.round(pitch);
    if (!this.stream && this.untried.length && !this.isMuted) this.startStream();
    if (this.stream) this.feed(hz, ms);
    else if (hz !== (this.tone?.hz ?? 0)) this.playFile(hz);
  }

  close(): void {
    this.stream?.stdin?.destroy();
    this.stream?.kill("SIGKILL");
    this.tone?.player.kill();
  }

  private startStream(): void {
    const [program, ...args] = (this.untried.shift() as string).split(" ");
    const player = spawn(program, args, { stdio: ["pipe", "ignore", "ignore"] });
    // It is not installed, or it found no sound card. The next one gets its turn.
    const drop = (): void => void (this.stream === player && (this.stream = undefined));
    player.on("error", drop).on("exit", drop);
    player.stdin.on("error", () => {});
    this.stream = player;
  }

  private feed(hz: number, ms: number): void {
    const from = Math.floor(this.samplesDue);
    this.samplesDue += (Math.min(ms, LONGEST_CHUNK_MS) * RATE) / 1000;
    const input = this.stream?.stdin;
    if (!input?.writable || input.writableLength) return;
    input.write(squareWave(hz, Math.floor(this.samplesDue) - from, from));
  }

  private playFile(hz: number): void {
    const last = this.tone?.player;
    if (last) setTimeout(() => last.kill(), FILE_PLAYER_LAG_MS);
    this.tone = undefined;
    if (!hz || !this.hasFilePlayer) return;
    const giveUp = (): void => void (this.hasFilePlayer = false);
    const path = join(stateFolder(), "play", "tone.au");
    try {
      writeWhole(path, toneFile(hz));
    } catch {
      return giveUp();
    }
    this.tone = { hz, player: spawn(FILE_PLAYER, [path], { stdio: "ignore" }).on("error", giveUp) };
  }
}
