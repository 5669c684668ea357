// `E.nativeCall`. This engine has no CPU, so it runs only the machine code that it recognises: the
// console's own routines. The exact engine runs those very bytes.

import {
  FAST_SPEED,
  i2cRoutine,
  type I2cSpeed,
  STANDARD_SPEED,
} from "../../board/parts/i2c-routine.js";
import type { Level } from "../chips/chip.js";
import type { I2cDevice } from "../chips/i2c-bus.js";
import { bytesOf, byteString, flatten } from "./bytes.js";
import { changedRuns, type RunModel, runModelsFor } from "./changed-runs.js";
import type { Hardware } from "./hardware.js";
import { recogniseChain, sendRows } from "./matrix-routine.js";
import { isTypedArray } from "./members.js";
import { NotSimulated } from "../not-simulated.js";
import type { Pin } from "./pins.js";
import type { Globals } from "./runtime.js";
import { recogniseWindows } from "./tft-routine.js";
import { I2C_BITS_PER_BYTE, routineBitUs } from "./timing.js";

/** Where the first three things that are asked about are said to lie. Later ones take turns there. */
const ADDRESSES = [0x2000_1000, 0x2000_2000, 0x2000_3000];
const NOT_ACKNOWLEDGED = 1;

const places = new WeakMap<object, number>();
let placesGiven = 0;

/** A number that tells an object from all others, and points at nothing. */
function placeOf(object: object): number {
  if (!places.has(object)) places.set(object, ++placesGiven);
  return places.get(object)!;
}

interface Routine {
  sda: Pin;
  scl: Pin;
  speed: I2cSpeed;
  runs?: RunModel;
}

function recognise({ board, i2c }: Hardware, code: unknown): Routine | undefined {
  const { gpio, megahertz } = board;
  if (!gpio || !i2c || typeof code !== "string") return undefined;
  const formats = [...runModelsFor(flatten(code)), undefined];
  // The wires may be swapped.
  const candidates = [i2c, { sda: i2c.scl, scl: i2c.sda }].flatMap(({ sda, scl }) =>
    formats.flatMap((runs) =>
      [STANDARD_SPEED, FAST_SPEED].map((speed) => ({ sda, scl, speed, runs })),
    ),
  );
  return candidates.find(({ sda, scl, speed, runs }) => {
    const pins = { sda: sda.name, scl: scl.name };
    return code === byteString(i2cRoutine({ gpio, megahertz }, pins, speed, runs?.format));
  });
}

/** On a sound bus at rest, whole bytes can go straight to the display. */
function sendBytes(
  { clock }: Hardware,
  { speed }: Routine,
  device: I2cDevice | undefined,
  [addressByte, ...data]: number[],
): number {
  const bitUs = routineBitUs(speed);
  const byteUs = Math.ceil(bitUs * I2C_BITS_PER_BYTE);
  let listener = device?.address === addressByte >> 1 ? device : undefined;
  let carried = (addressByte << 1) | (listener ? 0 : NOT_ACKNOWLEDGED);
  clock.spend(Math.ceil(bitUs) + byteUs);
  listener?.start(bitUs);
  for (const byte of data) {
    clock.spend(byteUs);
    if (listener && addressByte & 1) {
      // The routine acknowledges nothing, so the device sends one byte only.
      carried = ((byte & listener.read()) << 1) | NOT_ACKNOWLEDGED;
      listener = undefined;
    } else {
      listener?.write(byte);
      carried = (byte << 1) | (listener ? 0 : NOT_ACKNOWLEDGED);
    }
  }
  clock.spend(Math.ceil(bitUs));
  return carried;
}

function sendEdges({ clock }: Hardware, { sda, scl, speed }: Routine, bytes: number[]): number {
  const drive = (pin: Pin, level: number, thenUs: number): void => {
    pin.setOutput(level as Level);
    clock.spend(Math.ceil(thenUs));
  };
  const clockOut = (bit: number): Level => {
    drive(scl, 0, speed.hold);
    drive(sda, bit, speed.setUp);
    drive(scl, 1, speed.high);
    return sda.level;
  };
  let carried = 0;
  drive(sda, 0, speed.high);
  for (const byte of bytes) {
    carried = 0;
    for (let bit = 8; bit >= 0; bit--) {
      carried = (carried << 1) | clockOut((((byte << 1) | 1) >> bit) & 1);
    }
  }
  clockOut(0);
  sda.setOutput(1);
  return carried;
}

function transfer(hardware: Hardware, routine: Routine, bytes: number[]): number {
  const { bus, sda } = hardware.i2c!;
  const [addressByte, ...data] = bytes;
  const isRead = addressByte & 1;
  const logged =
    data.length > 0 && hardware.log(isRead ? "i2c-read" : "i2c", data, addressByte >> 1);
  const isAtRest = [routine.sda, routine.scl].every(
    (pin) => pin.mode.startsWith("opendrain") && pin.level && !pin.isFloating,
  );
  const carried =
    isAtRest && !bus.short && sda === routine.sda
      ? sendBytes(hardware, routine, bus.device, bytes)
      : sendEdges(hardware, routine, bytes);
  if (logged && isRead) logged.bytes = [carried >> 1];
  return carried;
}

/** An array's own bytes, or a copy of a string's. */
function memoryOf(value: unknown): Uint8Array {
  if (typeof value === "string") return bytesOf(value);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (isTypedArray(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw new NotSimulated("the address of anything but the bytes of a string or a typed array");
}

/** These are members of `E`. */
export function nativeCalls(hardware: Hardware): Globals {
  const pointedAt = new Map<unknown, Uint8Array>();
  let asked = 0;

  function whole(pointer: unknown, count: unknown): Uint8Array {
    const bytes = pointedAt.get(pointer);
    if (count && bytes?.length === count) return bytes;
    throw new NotSimulated("machine code on anything but a whole string or array");
  }

  function firstOf(pointer: unknown, count: number): Uint8Array {
    const bytes = count ? pointedAt.get(pointer) : new Uint8Array();
    if (bytes && count <= bytes.length) return bytes.subarray(0, count);
    throw new NotSimulated("machine code that reads past the end of a string or array");
  }

  return {
    getAddressOf(value: unknown, ofItsBytes?: boolean): number {
      // Each `null` is a variable of its own.
      if (!ofItsBytes && (value === null || Object(value) === value)) return placeOf(value ?? {});
      const address = ADDRESSES[asked++ % ADDRESSES.length];
      pointedAt.set(address, memoryOf(ofItsBytes && value));
      return address;
    },
    nativeCall(entry: unknown, signature: unknown, code: unknown): unknown {
      const routine = recognise(hardware, code);
      if (routine && entry === 1 && signature === "int(int,int)") {
        return (pointer: unknown, count: unknown): number =>
          transfer(hardware, routine, [...whole(pointer, count)]);
      }
      const runs = routine?.runs;
      if (runs && entry === 3 && signature === "void(int,int,int,int)") {
        return (picture: unknown, shown: unknown, size: unknown, address: number): void => {
          const transfers = changedRuns(runs, whole(picture, size), whole(shown, size), address);
          for (const bytes of transfers) transfer(hardware, routine, bytes);
        };
      }
      const chain = typeof code === "string" && recogniseChain(hardware, code);
      if (chain && entry === 1 && signature === "void(int,int,int,int)") {
        const size = chain.modules * 8;
        return (canvas: unknown, places: unknown, shown: unknown, extent: number): void => {
          const memory = [whole(canvas, size), whole(places, 2 * size), whole(shown, size)];
          sendRows(hardware, chain, memory, extent);
        };
      }
      const sendWindow = typeof code === "string" && recogniseWindows(hardware, code);
      if (sendWindow && entry === 1 && signature === "void(int,int,int,int)") {
        return (rows: number, columns: number, pixels: unknown, count: number): void =>
          sendWindow(rows, columns, firstOf(pixels, count));
      }
      throw new NotSimulated("machine code, but for the console's own routines");
    },
  };
}
