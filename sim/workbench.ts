// The simulated board with its back off, for our own tests and front ends. None of it is public.
// Times are virtual milliseconds since power-on. In a string of bytes, a character is one byte.

import type { Setup } from "../board/setup.js";
import type { LadderCircuit } from "./chips/key-ladder.js";
import type { TerminalCell } from "./chips/vt100.js";
import type { BlockCount } from "./espruino/blocks.js";
import type { AnyButton, Board, BoardStorage, BootOptions } from "./types.js";

export interface WiringFaults {
  /** Neither I2C line has a pull-up resistor, so only the chip's weak ones hold them high. */
  noPullUps?: boolean;
  /** An I2C line is shorted to ground, or the two to each other. */
  short?: "sda" | "scl" | "sda-scl";
  /** SDA and SCL are swapped. */
  swapped?: boolean;
  /** The display starts unplugged. */
  displayMissing?: boolean;
  stuckButton?: AnyButton;
  /** Nothing is on the pins of a keypad or a joystick. */
  inputMissing?: boolean;
  /** How the part really is, where the config has it wrong. */
  keypad?: Partial<Setup["keypad"]>;
  ladder?: Partial<LadderCircuit>;
  joystick?: Partial<Setup["joystick"]>;
  /** The most that an analogue sample is out. With more than is usual, there are spikes too. */
  noiseVolts?: number;
  /** A press of a polled input ends on time, though the console has not seen it. */
  hastyThumb?: boolean;
}

/** For either engine. */
export interface WiringOptions extends BootOptions {
  /** Seeds the board's `Math.random`, and what its chips hold at power-on. By default 1. */
  randomSeed?: number;
  /** What the board's `getTime` counts for each true second. By default 1. */
  clockRate?: number;
  /** Where the display really answers. By default the setup's address, or 0x27 or 0x3C. */
  displayAddress?: number;
  faults?: WiringFaults;
  /** If false, the payload is not written: the board boots from `storage` alone, or is empty. */
  install?: boolean;
  /** If false, `press` and `release` make one clean edge each. */
  bounce?: boolean;
  /** How long to run before returning. By default, enough for the first screen. */
  bootMs?: number;
  /** Hears each `console.log`. */
  onLog?(line: string): void;
  /** Hears the marks of a timed build. On the fast engine `us` has the code's estimated time in it. */
  onTrace?(port: number, value: number, us: number): void;
  /** If given, the blocks in use are counted often. */
  onRam?(count: BlockCount): void;
  /** On the fast engine, it hears of each call that would keep some RAM from ever being freed. */
  onLeak?(warning: Error): void;
}

export interface WorkbenchOptions extends WiringOptions {
  /** A Pixl.js with nothing connected, whose console starts on its own LCD. */
  consoleOnLcd?: boolean;
  /** Keep `busLog()` from power-on. */
  logBus?: boolean;
}

export interface EdgeOptions {
  /** How long from now the contact first moves. */
  after?: number;
  /** When it bounces, in ms after it first moves. Each entry flips it, so give an even number. */
  bounce?: number[];
}

/** An edge as a watch's callback got it. */
export interface PinEdge {
  /** When the interrupt stamped it. */
  at: number;
  pin: string;
  level: 0 | 1;
}

export interface BusTransfer {
  /** When the call began. */
  at: number;
  /** `pins` is a `digitalWrite` of several pins, with its value as the one byte. `flip` has its box. */
  kind: "i2c" | "i2c-read" | "spi" | "neopixel" | "pins" | "serial" | "flip";
  /** On I2C. */
  address?: number;
  bytes: number[];
}

export type { TerminalCell };

export interface BoardStats {
  timers: number;
  watches: number;
  /** The names that `require` has cached. */
  modules: string[];
  /** Characters, matrix rows or OLED bytes that were sent what they already showed. */
  redundantWrites: number;
  /** Calls that changed Storage, since power-on. */
  storageWrites: number;
  compactions: number;
  storageFreeBytes: number;
}

/** What reads the console port while the interpreter has it. */
export interface Repl {
  /** Bytes from the host. It is called only while JavaScript is idle. */
  receive(bytes: string): void;
  /** The interpreter has started afresh, after `reset()`, `load()` or a restart. */
  restarted?(): void;
}

/** The wired console: `setup.board.consolePort`. */
export interface ConsolePort {
  /** Bytes from the host. They go to the REPL, or to `on("data")` once the console has moved. */
  send(bytes: string): void;
  /** Hears each byte that the board sends from now on. Returns a function that stops that. */
  listen(listener: (bytes: string) => void): () => void;
  attach(repl: Repl): void;
  /** Sends bytes to the host as the interpreter's own, if the console is on this port. */
  print(bytes: string): void;
  /** Whether the interpreter's console is on this port. */
  readonly isConsole: boolean;
  /** Set by `echo()`, and on again after a restart. */
  echo: boolean;
}

/** What a board offers on either engine. */
export interface WiredBoard extends Omit<Board, "png"> {
  readonly setup: Setup;
  readonly now: number;
  /** False after `powerOff()`, or a power cut. */
  readonly powered: boolean;

  /** Lets time pass as if code were running: edges queue, and timers fall due, but nothing runs. */
  stall(ms: number): void;
  /** Schedules a button's contact, and runs no code. To press within a stall, call this first. */
  edge(button: AnyButton, pressed: boolean, options?: EdgeOptions): void;
  /** Types at the console port, and runs the console's reaction. */
  type(keys: string): void;

  /** The dots of `pixels()` as 0xRRGGBB, on a display that has more than one colour. */
  colours(): number[][] | undefined;
  /** The pitch that the buzzer is sounding, or 0. */
  note(): number;
  /** Whether the LCD's or the Pixl.js's backlight is lit. Other displays give true. */
  backlight(): boolean;
  /** A number that changes whenever the picture may have. */
  readonly frame: number;
  /** The terminal's 24 rows of 80. */
  cells(): TerminalCell[][];
  /** The bytes that the console port has sent since the last call. */
  takeOutput(): string;
  /** All that the interpreter has printed, wherever its console was. */
  consoleOutput(): string;

  /** The display loses power and its wires. */
  unplugDisplay(): void;
  plugDisplay(): void;
  /** The reset button: the chip boots again while the display keeps power. Runs for `bootMs`. */
  restart(): void;

  /** Storage as it is now. */
  storage(): BoardStorage;
  /** A number that grows whenever Storage changes. */
  readonly storageWrites: number;
}

/** What only the fast engine can show and do, since it is the interpreter. */
export interface Internals {
  edgeLog(): PinEdge[];
  logBus(on: boolean): void;
  /** The transfers since the last call. */
  busLog(): BusTransfer[];
  stats(): BoardStats;

  /** While on, each write to Storage throws and changes nothing. */
  failStorageWrites(on: boolean): void;
  /** Cuts the power once this many more bytes have reached flash. An erase or a header is one. */
  cutPowerAfter(bytes: number): void;

  /** Runs code in the board's global scope. Returns its value, and throws what it throws. */
  evaluate(code: string): unknown;
  /** As the interpreter's `reset()`: it starts afresh without `.bootcde`. */
  reset(): void;
  /** As the interpreter's `load()`: it starts afresh and boots. */
  load(): void;
  readonly port: ConsolePort;
}

export type Workbench = WiredBoard & Internals;
