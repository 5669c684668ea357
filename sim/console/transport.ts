import { linkLost, type Transport } from "../../board/protocol/transport.js";
import type { Workbench } from "../workbench.js";
import { LineEditor } from "./repl.js";

export interface LineOptions {
  /** The rate of the board's UART. By default its profile's; a USB console has none. */
  baud?: number;
  inputBufferBytes?: number;
  /** How fast the interpreter empties that buffer. */
  readBytesPerMs?: number;
  /** Hears what the simulator raises, such as a chip's refusal. Without it, `read` rejects. */
  onFault?(error: unknown): void;
}

/** The Original's, which is the smallest of our boards'. */
const INPUT_BUFFER_BYTES = 512;
const READ_BYTES_PER_MS = 20;
const TICK_MS = 4;
const IDLE_TICK_MS = 20;

/** What a UART at the wrong rate makes of a byte: no text, and no line end. */
const misread = (bytes: string): string => bytes.replace(/[^]/g, "\xf8");

/**
 * The simulated board's console port, on the board's virtual clock. USB holds back what the input
 * buffer has no room for. A UART has no flow control, and loses it.
 */
export function simTransport(name: string, board: Workbench, line: LineOptions = {}): Transport {
  const { baud = board.setup.board.consoleBaud } = line;
  const { inputBufferBytes = INPUT_BUFFER_BYTES, readBytesPerMs = READ_BYTES_PER_MS } = line;
  let hostBaud = 9600;
  let onWire = "";
  let buffer = "";
  let unread = "";
  let lastTick = board.now;
  const carry = (bytes: string): string => (baud && baud !== hostBaud ? misread(bytes) : bytes);

  const editor = new LineEditor(board);
  board.port.attach(editor);
  const stopListening = board.port.listen((bytes) => (unread += carry(bytes)));

  function tick(): void {
    board.advance(onWire || buffer ? TICK_MS : IDLE_TICK_MS);
    // Bytes kept arriving while the last line ran, and nothing read them.
    const room = inputBufferBytes - buffer.length;
    const arriving = baud ? Math.round(((board.now - lastTick) * hostBaud) / 10_000) : room;
    lastTick = board.now;
    buffer += onWire.slice(0, Math.min(arriving, room));
    onWire = onWire.slice(arriving);

    const taken = buffer.slice(0, Math.ceil(readBytesPerMs * TICK_MS));
    buffer = buffer.slice(taken.length);
    // One line at a time, since a line may restart the board or move its console.
    for (const part of taken.split(/(?<=\n)/)) if (part && board.powered) board.port.send(part);
    if (board.powered) editor.idle();
  }

  function guardedTick(): void {
    try {
      tick();
    } catch (error) {
      if (!line.onFault) throw error;
      line.onFault(error);
    }
  }

  function requirePower(): void {
    if (!board.powered) throw linkLost(name);
  }

  return {
    name,
    now: () => board.now,
    async write(bytes) {
      requirePower();
      if (!onWire) lastTick = board.now;
      onWire += carry(bytes);
    },
    async read(timeoutMs) {
      const end = board.now + timeoutMs;
      while (board.powered && !unread && board.now < end) guardedTick();
      requirePower();
      const bytes = unread;
      unread = "";
      return bytes;
    },
    async setBaud(rate) {
      hostBaud = rate;
    },
    async close() {
      while (board.powered && (onWire || buffer)) guardedTick();
      stopListening();
    },
  };
}
