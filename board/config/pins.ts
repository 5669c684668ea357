import type { KnownBoard } from "../profiles/index.js";
import type { DisplayId, LcdSetup, Pins, Setup } from "../setup.js";
import { type KeyPath, SettingError, anyOf, folded, keyName, quoted } from "./messages.js";
import type { Settings } from "./schema.js";

export type Bus = "i2c" | "spi" | "parallel";

export function isLcd(display: DisplayId): boolean {
  return display === "lcd2004" || display === "lcd1602";
}

/** How a display is connected, if it needs wires at all. */
export function busOf(display: DisplayId, lcdWiring: LcdSetup["wiring"]): Bus | undefined {
  if (isLcd(display)) return lcdWiring;
  if (display === "ssd1306") return "i2c";
  return display === "max7219" ? "spi" : undefined;
}

/** One job, and the pin that does it. */
interface Use {
  path: KeyPath;
  job: string;
  pin: string;
  isDefault: boolean;
}

type Wiring = Pick<Setup, "pins" | "pressedLevel" | "buzzer">;

/** Fills in the board's default pins, and refuses any that would not work on the real chip. */
export function resolvePins(board: KnownBoard, bus: Bus | undefined, settings: Settings): Wiring {
  const given = settings.pins ?? {};
  const defaults = board.defaultPins;
  if (!defaults) {
    if (Object.values(given).some((pin) => pin?.length)) {
      throw new SettingError(["pins"], `${board.name} has no pins. Remove this key.`);
    }
    return { pins: { buttons: [] }, pressedLevel: 0, buzzer: "none" };
  }
  const busPins = bus ? defaults[bus] : {};
  if (!busPins) {
    const problem = `the ${board.name} has too few free pins for a parallel LCD. Use an I2C backpack.`;
    throw new SettingError(["lcd", "wiring"], problem);
  }

  const buzzer = settings.buzzer ?? "passive";
  const buttons = given.buttons ?? defaults.buttons;
  const keysOnly = buttons.length === 0 && settings.display === "terminal";
  if (buttons.length !== 4 && !keysOnly) {
    const problem = `needs 4 pins (left, up, down, right), not ${buttons.length}.`;
    throw new SettingError(["pins", "buttons"], problem);
  }

  const buttonUses = buttons.map((pin, index): Use => {
    const path = ["pins", "buttons", index];
    return { path, job: "buttons", pin: pinName(pin), isDefault: !given.buttons };
  });
  const otherDefaults = { ...(buzzer !== "none" && { buzzer: defaults.buzzer }), ...busPins };
  const otherUses = Object.entries(otherDefaults).map(([job, fallback]): Use => {
    const pin = given[job as Exclude<keyof Pins, "buttons">];
    return {
      path: ["pins", job],
      job,
      pin: pinName(pin ?? fallback),
      isDefault: pin === undefined,
    };
  });
  const uses = [...buttonUses, ...otherUses];

  const checker = new PinChecker(board, uses, buzzer);
  // Defaults come first, so that a clash is blamed on the key that the user wrote.
  for (const use of uses.toSorted((a, b) => Number(b.isDefault) - Number(a.isDefault))) {
    checker.take(use);
  }
  const pins = {
    buttons: buttonUses.map(({ pin }) => pin),
    ...Object.fromEntries(otherUses.map(({ job, pin }) => [job, pin])),
  };
  return { pins, buzzer, pressedLevel: pressedLevel(board, pins.buttons, settings.buttonPull) };
}

function pinName(given: string): string {
  return folded(given).replace(/\s/g, "").toUpperCase();
}

class PinChecker {
  private readonly taken: Use[] = [];

  constructor(
    private readonly board: KnownBoard,
    private readonly uses: Use[],
    private readonly buzzer: Setup["buzzer"],
  ) {}

  take(use: Use): void {
    const problem = this.unfit(use) ?? this.clash(use, this.taken);
    if (problem) throw new SettingError(use.path, `${problem} ${this.alternatives(use)}`);
    this.taken.push(use);
  }

  private unfit({ pin, job }: Use): string | undefined {
    const { board } = this;
    if (!Object.hasOwn(board.pins, pin)) {
      return `the ${board.name} has no pin ${quoted(pin)}.${this.byLabel(pin)}`;
    }
    const { reserved, builtInButton, pwm } = board.pins[pin];
    if (reserved) return `${pin} ${reserved}.${this.byLabel(pin)}`;
    if (builtInButton && job !== "buttons") return `${pin} is one of the board's own buttons.`;
    if (pin === board.speakerPin && job !== "buzzer") return `${pin} is the board's own speaker.`;
    if (job !== "buzzer") return undefined;
    if (this.buzzer === "passive" && !pwm) {
      return `${pin} has no PWM, so it cannot play tones on a passive buzzer.`;
    }
    if (this.buzzer === "active" && pin === board.speakerPin) {
      return `${pin} is the board's own speaker, which is not an active buzzer.`;
    }
    return undefined;
  }

  private clash({ pin, job }: Use, others: Use[]): string | undefined {
    const twin = others.find((other) => other.pin === pin);
    if (twin) {
      return `${pin} is already ${twin.isDefault ? "the default" : "used"} for ${keyName(twin.path)}.`;
    }
    if (this.board.family !== "stm32" || job !== "buttons") return undefined;
    const rival = others.find((other) => other.job === job && other.pin.slice(1) === pin.slice(1));
    return (
      rival &&
      `${pin} and ${rival.pin} cannot both be buttons: an STM32 watches one pin of each number.`
    );
  }

  /** Users copy what is printed on the board, which is not always Espruino's name. */
  private byLabel(given: string): string {
    const bare = given.replace(/^(NUCLEO\.|GPIO|IO|PIN|P)/, "");
    for (const [pin, { label, reserved }] of Object.entries(this.board.pins)) {
      if (reserved || pin === given) continue;
      if (label === given || label === bare) return ` The pin marked ${label} is called ${pin}.`;
      if (pin === bare || pin === `D${bare}`) return ` Did you mean ${pin}?`;
    }
    return "";
  }

  private alternatives(use: Use): string {
    const others = this.uses.filter((other) => other !== use);
    const free = Object.keys(this.board.pins).filter(
      (pin) => !this.unfit({ ...use, pin }) && !this.clash({ ...use, pin }, others),
    );
    return free.length ? `Use ${anyOf(free)}.` : "No other pin is free, so move one of the others.";
  }
}

function pressedLevel(board: KnownBoard, buttons: string[], pull: Settings["buttonPull"]): 0 | 1 {
  const own = buttons.filter((pin) => board.pins[pin].builtInButton).length;
  if (own > 0 && own < buttons.length) {
    const problem = "mixes the board's own buttons with wired ones. Use four of one kind.";
    throw new SettingError(["pins", "buttons"], problem);
  }
  // Espruino has already set up a board's own buttons, and they read 1 when pressed.
  if (own > 0) return 1;
  if (pull === "down" && board.family === "esp32") {
    const problem =
      'the ESP32 turns on the pull-up of every pin that it watches. Wire the buttons to GND, and use "up".';
    throw new SettingError(["buttonPull"], problem);
  }
  return pull === "down" ? 1 : 0;
}
