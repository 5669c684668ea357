// What to connect to what, as data. The table and the diagram both show this one plan.
import { isLcd } from "../config/pins.js";
import { type KnownBoard, boardById } from "../profiles/index.js";
import type { DisplayPin, MatrixSetup, Setup } from "../setup.js";

export interface Wire {
  /** What is printed on the part. */
  from: string;
  /** The board's pin: Espruino's name, or for power what is printed. */
  to: string;
  /** What is printed on the board, where that differs from `to`. */
  label?: string;
  carries: "ground" | "3.3 V" | "5 V" | "signal";
  /** `to` is not on the board. */
  offBoard?: boolean;
  /** It passes through the level shifter. */
  shifted?: boolean;
  /** A resistor that belongs to this wire. */
  remark?: string;
}

export type Picture =
  | { kind: "lcd"; columns: number; rows: number }
  | { kind: "matrix"; matrix: MatrixSetup }
  | { kind: "oled" | "buttons" | "buzzer" | "trimmer" | "shifter" | "adapter" };

export interface Part {
  name: string;
  picture: Picture;
  wires: Wire[];
}

export interface WiringPlan {
  title: string;
  board: string;
  parts: Part[];
  /** What could damage the board. */
  warnings: string[];
  notes: string[];
}

const DIRECTIONS = ["left", "up", "down", "right"];
const PULL_UP = "4.7 kΩ pull-up to VCC";
/** More modules than this can draw more than a USB port gives, even when dim. */
const MODULES_ON_USB = 4;

export function planWiring(setup: Setup): WiringPlan {
  return new Planner(setup).plan();
}

class Planner {
  private readonly board: KnownBoard;
  private readonly parts: Part[] = [];
  private readonly warnings: string[] = [];
  private readonly notes: string[] = [];

  constructor(private readonly setup: Setup) {
    this.board = boardById(setup.board.id);
  }

  plan(): WiringPlan {
    const { board, parts, warnings, notes, setup } = this;
    if (board.power) {
      this.addDisplay();
      this.addButtons();
      this.addBuzzer();
      this.explainBoard();
    } else {
      notes.push("It has no pins. The terminal is its display, and the keys are its buttons.");
    }
    return {
      title: `${board.name} with ${setup.display}`,
      board: board.name,
      parts,
      warnings,
      notes,
    };
  }

  private ground(from: string): Wire {
    return { from, to: this.board.power!.ground, carries: "ground" };
  }

  private threeVolts(from: string): Wire {
    return { from, to: this.board.power!.threeVolts, carries: "3.3 V" };
  }

  private fiveVolts(from: string, fromBoard = true): Wire {
    const to = fromBoard && this.board.power!.fiveVolts;
    return to
      ? { from, to, carries: "5 V" }
      : { from, to: "5 V supply", carries: "5 V", offBoard: true };
  }

  private signal(from: string, pin: string, extras?: Partial<Wire>): Wire {
    const { label } = this.board.pins[pin];
    return { from, to: pin, carries: "signal", ...(label && { label }), ...extras };
  }

  private displayWire(pin: DisplayPin, extras?: Partial<Wire>): Wire {
    return this.signal(pin.toUpperCase(), this.setup.pins[pin]!, extras);
  }

  /** The start of a warning, if any of these pins would be harmed by 5 V. */
  private intolerance(pins: DisplayPin[]): string | undefined {
    const names = pins.map((pin) => this.setup.pins[pin]!);
    const weak = names.filter((name) => !this.board.pins[name].fiveVoltTolerant);
    return weak.length ? `${weak.join(", ")} cannot take 5 V` : undefined;
  }

  private addDisplay(): void {
    const { display, lcd } = this.setup;
    if (isLcd(display)) {
      const [columns, rows] = display === "lcd2004" ? [20, 4] : [16, 2];
      const picture: Picture = { kind: "lcd", columns, rows };
      if (lcd.wiring === "i2c") this.addBackpack(`${columns}×${rows} LCD backpack`, picture);
      else this.addParallelLcd(`${columns}×${rows} LCD`, picture);
    } else if (display === "max7219") this.addMatrix();
    else if (display === "ssd1306") this.addOled();
    else if (display === "terminal") this.addTerminal();
    else this.notes.push("The display is the board's own, and needs no wires.");
  }

  private addBackpack(name: string, picture: Picture): void {
    const danger = this.intolerance(["sda", "scl"]);
    const extras = { remark: PULL_UP, ...(danger && { shifted: true }) };
    const bus = [this.displayWire("sda", extras), this.displayWire("scl", extras)];
    this.parts.push({ name, picture, wires: [this.ground("GND"), this.fiveVolts("VCC"), ...bus] });
    this.notes.push(
      "Most backpacks carry the two pull-ups. Add them only if yours does not.",
      "If the LCD is blank or shows only blocks, turn the trimmer on its backpack.",
    );
    if (!danger) return;
    const wires = [this.ground("GND"), this.threeVolts("LV"), this.fiveVolts("HV")];
    this.parts.push({ name: "I2C level shifter", picture: { kind: "shifter" }, wires });
    this.warnings.push(
      `${danger}, and the backpack pulls SDA and SCL up to 5 V. Pass both through an I2C level shifter, with its LV side to the board.`,
    );
  }

  private addParallelLcd(name: string, picture: Picture): void {
    const data: DisplayPin[] = ["d4", "d5", "d6", "d7"];
    const wires: Wire[] = [
      this.ground("1 VSS"),
      this.fiveVolts("2 VDD"),
      { from: "3 V0", to: "trimmer's middle", carries: "signal", offBoard: true },
      this.displayWire("rs", { from: "4 RS" }),
      this.ground("5 R/W"),
      this.displayWire("e", { from: "6 E" }),
      ...data.map((pin, index) => this.displayWire(pin, { from: `${11 + index} D${4 + index}` })),
      { ...this.fiveVolts("15 A"), remark: "220 Ω in series" },
      this.ground("16 K"),
    ];
    const ends = [this.fiveVolts("one end"), this.ground("other end")];
    this.parts.push(
      { name, picture, wires },
      { name: "10 kΩ trimmer", picture: { kind: "trimmer" }, wires: ends },
    );
    this.notes.push(
      "Leave the LCD's D0 to D3 unconnected. If it is blank or shows only blocks, turn the trimmer.",
    );
    const danger = this.intolerance(data);
    if (danger) {
      this.warnings.push(
        `${danger}, and the LCD drives D4 to D7 at 5 V unless R/W is low. Tie R/W to ground before you power it.`,
      );
    }
  }

  private addMatrix(): void {
    const { matrix } = this.setup;
    const bus: DisplayPin[] = ["din", "cs", "clk"];
    const power = this.fiveVolts("VCC", matrix.across * matrix.down <= MODULES_ON_USB);
    this.parts.push({
      name: `MAX7219 matrix, ${matrix.across}×${matrix.down}`,
      picture: { kind: "matrix", matrix },
      wires: [power, this.ground("GND"), ...bus.map((pin) => this.displayWire(pin))],
    });
    this.notes.push(
      `The wires go to the ${matrix.input} module, seen from the front. Each DOUT feeds the next DIN.`,
      "A module can draw 300 mA at full brightness. Never feed it from the 3.3 V pin.",
      "The MAX7219 often works on 3.3 V signals, but asks for 3.5 V. If it flickers, add a level shifter.",
    );
    const danger = this.intolerance(bus);
    if (danger) {
      this.warnings.push(
        `${danger}, and the matrix runs on 5 V. Connect only the chain's DIN end: DOUT, at the other end, drives 5 V.`,
      );
    }
  }

  private addOled(): void {
    const bus = (["scl", "sda"] as const).map((pin) => this.displayWire(pin, { remark: PULL_UP }));
    this.parts.push({
      name: `${this.setup.oled.controller.toUpperCase()} OLED`,
      picture: { kind: "oled" },
      wires: [this.ground("GND"), this.threeVolts("VCC"), ...bus],
    });
    this.notes.push(
      "Most OLED modules carry the two pull-ups. Add them only if yours does not.",
      "Go by what is printed on the OLED: some have VCC and GND the other way round.",
    );
  }

  private addTerminal(): void {
    const { serialPins, consoleBaud } = this.board;
    const speed = consoleBaud ? `, at ${consoleBaud} baud` : "";
    this.notes.push(
      `Open an 80×24 terminal on the board's port${speed}. Its keys are buttons too.`,
    );
    if (!serialPins) return;
    this.parts.push({
      name: "3.3 V serial adapter",
      picture: { kind: "adapter" },
      wires: [
        this.ground("GND"),
        this.signal("TX", serialPins.rx),
        this.signal("RX", serialPins.tx),
      ],
    });
    this.warnings.push(`${serialPins.rx} cannot take 5 V. Set the adapter to 3.3 V.`);
  }

  private addButtons(): void {
    const { pins, pressedLevel } = this.setup;
    if (!pins.buttons.length) return;
    if (this.board.pins[pins.buttons[0]].builtInButton) {
      const jobs = pins.buttons.map((pin, index) => `${pin} is ${DIRECTIONS[index]}`);
      this.notes.push(`The buttons are the board's own: ${jobs.join(", ")}.`);
      return;
    }
    const remark = `internal pull-${pressedLevel ? "down" : "up"}`;
    const wires = pins.buttons.map((pin, index) =>
      this.signal(`${index + 1} ${DIRECTIONS[index]}`, pin, { remark }),
    );
    const common = pressedLevel ? this.threeVolts("other legs") : this.ground("other legs");
    this.parts.push({ name: "Buttons", picture: { kind: "buttons" }, wires: [...wires, common] });
    this.notes.push(
      `Each button joins its pin to ${pressedLevel ? "3.3 V" : "ground"}, and needs no resistor. On a four-legged one, use opposite corners.`,
    );
  }

  private addBuzzer(): void {
    const { pins, buzzer } = this.setup;
    if (!pins.buzzer) return;
    if (pins.buzzer === this.board.speakerPin) {
      this.notes.push("The sound comes from the board's own speaker.");
      return;
    }
    this.parts.push({
      name: buzzer === "active" ? "Active buzzer" : "Passive buzzer",
      picture: { kind: "buzzer" },
      wires: [this.signal("+", pins.buzzer), this.ground("-")],
    });
    this.notes.push(
      "A piezo buzzer can go straight to its pin. A magnetic one needs 150 Ω or more in series, or a transistor.",
    );
  }

  private explainBoard(): void {
    const { power, serialPins } = this.board;
    const wires = this.parts.flatMap((part) => part.wires);
    const supplies = wires.filter(({ carries }) => carries === "5 V");
    if (supplies.some(({ offBoard }) => offBoard)) {
      this.notes.push("The display needs a 5 V supply of its own. Join its ground to the board's.");
    } else if (supplies.length && power?.fiveVoltNote) {
      this.notes.push(power.fiveVoltNote);
    }
    if (wires.some(({ label }) => label)) {
      this.notes.push(
        "Wire by what is marked on the board. The config takes each pin's other name.",
      );
    }
    if (wires.some(({ label }) => label?.startsWith("morpho"))) {
      this.notes.push("The morpho pins are the two double rows outside the Arduino sockets.");
    }
    if (serialPins) {
      const { rx, tx } = serialPins;
      this.notes.push(
        this.setup.display === "terminal"
          ? "Connect the adapter before you power the board, or the board will not use it."
          : `To flash by wire, connect a 3.3 V serial adapter before power-on: its TX to ${rx}, its RX to ${tx}, and ground.`,
      );
    }
  }
}
