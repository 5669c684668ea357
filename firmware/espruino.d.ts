// The part of Espruino's API that the firmware uses.

interface Pin {
  readonly isPin: true;
}
type OutputPin = Pin & { set(): void; reset(): void };
type Bytes =
  | number
  | string
  | ArrayBuffer
  | Uint8Array
  | { data: Bytes; count: number }
  | { callback: () => void }
  | Bytes[];
type IntegerArray = Uint8Array | Uint16Array | Int32Array;
/** Something whose bytes lie together in RAM. */
type Flat = string | ArrayBuffer | IntegerArray;

interface Edge {
  /** In seconds, stamped in the interrupt. */
  time: number;
  state: boolean;
}

declare function pinMode(pin: Pin, mode: string): void;
declare function digitalRead(pins: Pin | Pin[]): number;
declare function digitalWrite(pins: Pin | Pin[], value: number): void;
declare function analogRead(pin: Pin): number;
declare function analogWrite(pin: Pin, duty: number, options: { freq: number }): void;
declare function setWatch(
  callback: (edge: Edge) => void,
  pin: Pin,
  options: { repeat: boolean; edge: "both"; debounce: number },
): number;
declare function clearWatch(): void;
declare function getTime(): number;
declare function setTimeout<Args extends unknown[]>(
  callback: (...args: Args) => void,
  ms: number,
  ...args: Args
): number;
declare function setTimeout(code: string, ms: number): number;
declare function setInterval<Args extends unknown[]>(
  callback: (...args: Args) => void,
  ms: number,
  ...args: Args
): number;
/** With no id, it clears every timer. */
declare function clearTimeout(id?: number): void;
declare function atob(base64: string): string;

declare class I2C {
  setup(options: { scl: Pin; sda: Pin; bitrate: number }): void;
  writeTo(address: number, ...data: Bytes[]): void;
  readFrom(address: number, count: number): Uint8Array;
}

declare class SPI {
  setup(options: { sck: Pin; mosi: Pin; baud?: number; mode?: number }): void;
  /** A pin at the end is low while the data is sent. */
  write(...data: (Bytes | Pin)[]): void;
}

interface Serial {
  write(data: string): void;
  on(event: "data", listener: (data: string) => void): void;
  removeAllListeners(event: "data"): void;
  setConsole(): void;
}

interface GraphicsImage {
  width: number;
  height: number;
}

interface Graphics {
  buffer: ArrayBuffer;
  clear(): Graphics;
  clearRect(x1: number, y1: number, x2: number, y2: number): void;
  fillRect(x1: number, y1: number, x2: number, y2: number): void;
  drawRect(x1: number, y1: number, x2: number, y2: number): void;
  setPixel(x: number, y: number, colour: number): void;
  setColor(colour: number): void;
  setClipRect(x1: number, y1: number, x2: number, y2: number): void;
  /** Whether anything was drawn since the last call. */
  getModified(reset: true): object | undefined;
  setRotation(quarterTurns: number, mirror?: boolean): void;
  setFontCustom(bitmap: string, firstChar: number, width: number, height: number): void;
  drawString(text: string, x: number, y: number, solid?: boolean | 1): void;
  drawImage(image: GraphicsImage, x: number, y: number): void;
  /** Only on the Pixl.js's own `g`. */
  flip(): void;
}

declare const Graphics: {
  createArrayBuffer(
    width: number,
    height: number,
    bpp: 1 | 16 | 24,
    options: { msb: boolean; vertical_byte?: boolean; zigzag?: boolean },
  ): Graphics;
};

declare const E: {
  toString(...data: Bytes[]): string;
  /** A string whose bytes lie together in RAM. */
  toFlatString(...data: Bytes[]): string;
  getAddressOf(flat: Flat, ofItsBytes: 1): number;
  getAddressOf(value: object): number;
  /** Makes a function of machine code. */
  nativeCall(entry: number, signature: string, code: string): (...values: number[]) => number;
  toUint8Array(...data: Bytes[]): Uint8Array;
  toArrayBuffer(text: string): ArrayBuffer;
  CRC32(bytes: Uint8Array): number;
  sum(values: IntegerArray): number;
  reverseByte(byte: number): number;
  /** Reads `from` as fields of `bits` bits, the highest first, and maps each into `to`. */
  mapInPlace(
    from: IntegerArray,
    to: IntegerArray,
    map: IntegerArray | ((value: number) => number),
    bits?: number,
  ): void;
  /** It hears a flag, such as "MEMORY", when that is newly set. */
  on(event: "errorFlag", listener: (flags: string[]) => void): void;
  /** It also clears them. */
  getErrorFlags(): string[];
  getConsole(): string | null;
  setConsole(port: null, options: { force: boolean }): void;
};

interface EspruinoStorage {
  read(name: string): string | undefined;
  write(name: string, data: Bytes, offset: number, fileSize: number): void;
  erase(name: string): void;
  getFree(): number;
  getStats(): { trashBytes: number };
  compact(): void;
}

/** The native tasks of 2v29 and later. */
interface EspruinoTimer {
  add(task: { type: "SET"; pin: Pin; value: number; interval: number }): number;
  remove(id: number): void;
}

declare function require(name: "Storage"): EspruinoStorage;
declare function require(name: "timer"): EspruinoTimer;
declare function require(name: "neopixel"): { write(pin: Pin, bytes: Uint8Array): void };
declare function require(name: string): unknown;
declare const Modules: { removeCached(name: string): void };
declare const global: Record<string, unknown>;
declare const BTN1: Pin;
declare const process: {
  /** The built-in modules, joined by commas. */
  env: { MODULES: string };
  /** It also collects garbage. */
  memory(): unknown;
  on(event: "uncaughtException", listener: (error: unknown) => void): void;
  removeAllListeners(event: "uncaughtException"): void;
};
/** A game's are left out of a flashed build, unless it is asked for with `--log`. */
declare const console: Record<
  "log" | "info" | "warn" | "error" | "debug",
  (...values: unknown[]) => void
>;
declare function poke32(address: number, value: number): void;

// Later than ES5, but Espruino has them.
interface String {
  padStart(length: number, filler?: string): string;
  padEnd(length: number, filler?: string): string;
  repeat(count: number): string;
  includes(text: string): boolean;
}
interface Array<T> {
  fill(value: T, start?: number, end?: number): this;
  find(test: (value: T, index: number) => unknown): T | undefined;
  includes(value: T): boolean;
}
interface ObjectConstructor {
  setPrototypeOf<Target>(object: Target, parent: object | null): Target;
}

// The Pixl.js's own.
declare const g: Graphics;
declare const LED1: Pin;
declare const Pixl: { setContrast(contrast: number): void };
declare const Bluetooth: { setConsole(force: boolean): void };
