const VOLUME = 0.06;
/** A frame reports the notes of the time just past, so they sound this much later, in rhythm. */
const LAG_S = 0.025;

export class Buzzer {
  isMuted = false;
  private audio: { context: AudioContext; pitch: AudioParam; volume: AudioParam } | undefined;
  private lastChange = 0;

  /** A browser allows sound only from a key or a touch on. */
  wake(): void {
    if (!this.audio) {
      const context = new AudioContext();
      const oscillator = new OscillatorNode(context, { type: "square" });
      const gain = new GainNode(context, { gain: 0 });
      oscillator.connect(gain).connect(context.destination);
      oscillator.start();
      this.audio = { context, pitch: oscillator.frequency, volume: gain.gain };
    }
    void this.audio.context.resume();
  }

  /** 0 is silence. */
  sound(hz: number, msAgo = 0): void {
    if (!this.audio) return;
    const { context, pitch, volume } = this.audio;
    const due = context.currentTime + Math.max(0, LAG_S - Math.max(0, msAgo) / 1000);
    // A note's end must never be put before its start.
    const at = (this.lastChange = Math.max(due, this.lastChange));
    if (hz) pitch.setValueAtTime(hz, at);
    volume.setValueAtTime(hz && !this.isMuted ? VOLUME : 0, at);
  }
}
