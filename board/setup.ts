// A Setup is the config with every default filled in and every check passed. It is plain data,
// and the build, the simulator, the wiring and the flasher all work from the same one.
import type { PartPin, ResolvedSections } from "./parts/index.js";
import type { SongChoice } from "./songs/choice.js";

/** The id of one of the displays in parts/list.ts. */
export type DisplayId = string;
export type Family = "stm32" | "nrf52" | "esp32" | "rp2" | "linux";
export type QuarterTurn = 0 | 90 | 180 | 270;

export interface PinProfile {
  /** What is printed on the board, where that is not the Espruino name. */
  label?: string;
  /** It can play a tone with `analogWrite`. */
  pwm: boolean;
  /** As a digital pin. No board's ADC takes 5 V. */
  fiveVoltTolerant: boolean;
  /** `analogRead` works on it. */
  analogue?: boolean;
  /** Why users may not choose it. The pin still exists for the interpreter. */
  reserved?: string;
  /** It is reserved only because it has no output and no pull, which `analogRead` does not need. */
  isOnlyAnalogue?: boolean;
  /** A button on the board itself: its mode is already set, and it reads 1 when pressed. */
  builtInButton?: boolean;
}

/** How Espruino on a board departs from the usual. Code asks for these, and never compares a board's id. */
export interface Quirks {
  /** The release that mended the last fault that we would meet: see docs/flashing.md. */
  oldestFirmware: string;
  /** A timer may fire late if the board sleeps before it. */
  oversleeps?: boolean;
  /** While it sleeps until a timer, it may not notice an edge or its USB port. */
  sleepsThroughEvents?: boolean;
  /** Code is read at another address than flash is written, so a compaction does not mend functions. */
  compactionBreaksCode?: boolean;
  /** Of the pins with one number, such as A5 and B5, only one can be watched. */
  watchesByNumber?: boolean;
  /** `setWatch` turns on the pin's pull-up. */
  watchPullsUp?: boolean;
  unwatchablePins?: string[];
  mostWatchedPins?: number;
  /** How many events wait to be handled before more are lost. By default 170. */
  eventQueueLength?: number;
  /** `drawImage` cannot scale, or has an exact path for whole scales. By default it scales unevenly. */
  imageScaling?: "none" | "exact";
  /** The flasher has to leave the console's echo on. */
  needsEcho?: boolean;
}

/** An STM32's ports, for machine code that drives the pins itself. */
export interface Gpio {
  /** The address of port A's input register, IDR. */
  portAInput: number;
  /** An open-drain output can have the chip's own pull-up. */
  pullsUpOpenDrain: boolean;
}

/** What `analogRead` makes of a voltage. */
export interface AdcRange {
  /** It reads 0 up to here, and 1 this much higher. */
  zeroVolts: number;
  spanVolts: number;
  /** Above this its readings are out of proportion. */
  mostVolts: number;
}

/** One of the chip's own SPI ports. */
export interface SpiPort {
  /** Its global. */
  name: string;
  /** The pins that it can use. Without these, any. */
  sck?: string[];
  mosi?: string[];
  /** Espruino takes this pin for MISO, though none is asked for. */
  claims?: string;
}

/** What Espruino's `neopixel` module can do on a board. */
export interface Neopixel {
  /** Without these, any. */
  pins?: string[];
  /** Where it makes the whole waveform on the C stack: the most LEDs that fit there. */
  mostLeds?: number;
}

export interface BoardProfile {
  id: string;
  name: string;
  /** `process.env.BOARD` on the board. */
  espruinoName: string;
  family: Family;
  megahertz: number;
  /** RAM, in the interpreter's blocks. */
  variables: number;
  /** The interpreter's C stack, where known. On an ARM chip it is the RAM above the firmware's `_end`. */
  stackBytes?: number;
  storageBytes: number;
  storagePageBytes: number;
  /** The global that is the wired console: `USB`, `Serial1` or `Serial2`. */
  consolePort: string;
  /** Absent on a true USB console, which has no baud rate. */
  consoleBaud?: number;
  /** Output blocks once this many bytes are waiting. */
  transmitBufferBytes: number;
  /** The pin pairs of each hardware I2C, by its global's name. */
  hardwareI2c: Record<string, "any" | { scl: string; sda: string }[]>;
  hardwareSpi?: SpiPort[];
  /** Absent where the firmware lacks the module. */
  neopixel?: Neopixel;
  /** Absent where Espruino can read no analogue pin. */
  adc?: AdcRange;
  /** Where it is set, I2C is driven through it, since Espruino's software I2C is slow there. */
  gpio?: Gpio;
  /** The id of a display that is built in. */
  ownDisplay?: string;
  /** The global for the pin of that display's backlight. */
  backlightPin?: string;
  quirks: Quirks;
  /** No release of Espruino runs on it, but a build of the default branch does. */
  isUnreleased?: boolean;
  /** How to get past a program that Ctrl-C does not stop, if not by holding BTN1. */
  recovery?: string;
  /** What to try when its port is missing or silent. */
  portAdvice?: string;
  /** By Espruino name. */
  pins: Record<string, PinProfile>;
}

/** Only the pins in use. With no pins at all, `buttons` is empty. */
export type Pins = { buttons: string[]; buzzer?: string } & { [pin in PartPin]?: string };

export interface GameChoice {
  /** A built-in game's id, or the name of the user's game folder. */
  id: string;
  /** The absolute path of a user's game. */
  folder?: string;
}

/** It also has each part's section, such as `lcd`. */
export interface Setup extends ResolvedSections {
  board: BoardProfile;
  display: DisplayId;
  /** The id of one of the inputs in parts/list.ts. */
  input: string;
  games: GameChoice[];
  /** Their paths are absolute. */
  songs: SongChoice[];
  /** A new best score asks for three letters. */
  initials?: true;
  seed?: number;
  /** The id of one of `games`. */
  start?: string;
  pins: Pins;
  /** What a pressed button reads. At 0 the pins pull up, and at 1 they pull down. */
  pressedLevel: 0 | 1;
  buzzer: "passive" | "active" | "none";
  /** The display's I2C address. Without it the console tries the usual ones. */
  address?: number;
  /** 0 to 100. It sets the LED matrix's intensity; a backlight is off at 0 and on above. */
  brightness: number;
  /** 0 to 100, for the OLED and the Pixl.js. Without it they keep their usual contrast. */
  contrast?: number;
  /** How far clockwise the display is mounted. The console draws so that it looks upright. */
  rotation: QuarterTurn;
  /** The mounted display is seen mirrored left to right, and the console undoes that. */
  mirror: boolean;
}
