import type { Planner } from "../../wiring/planner.js";
import {
  box,
  CENTRED,
  dot,
  line,
  METAL,
  PICTURE_WIDTH,
  PLASTIC,
  text,
} from "../../wiring/shapes.js";
import { type LedPanel, ledPanelOf, USB_MILLIAMPS } from "./settings.js";

export function wireLeds(plan: Planner): void {
  const panel = ledPanelOf(plan.setup);
  const isOnUsb = panel.milliamps <= USB_MILLIAMPS;
  plan.parts.push(
    {
      name: `WS2812 panel, ${panel.width}×${panel.height}`,
      picture: () => drawPanel(panel),
      wires: [
        { ...plan.fiveVolts("5V", isOnUsb), remark: `up to ${panel.milliamps} mA` },
        plan.ground("GND"),
        plan.partWire("din", {
          shifted: true,
          shifterPins: ["1A", "1Y"],
          remark: "330 Ω in series",
        }),
      ],
    },
    {
      name: "74AHCT125 level shifter",
      picture: drawChip,
      wires: [plan.fiveVolts("14 VCC", isOnUsb), plan.ground("7 GND"), plan.ground("1 1OE")],
    },
  );
  plan.notes.push(
    `A WS2812 on 5 V asks for 3.5 V on DIN, and the board gives 3.3. Take ${plan.setup.pins.din} to the shifter's pin 2 (1A), and its pin 3 (1Y) through the resistor to DIN. Many panels work without the shifter; none should go without the resistor.`,
    `DIN is at the ${panel.input} LED, seen from the front. Put 1000 µF across the panel's 5V and GND if it has a supply of its own.`,
  );
  const amps = Math.round((panel.width * panel.height * 60) / 1000);
  plan.warnings.push(
    `Quadcade keeps the panel under ${panel.milliamps} mA, but another program could make it draw ${amps} A. Never feed it from the 3.3 V pin, and connect GND first.`,
  );
}

/** Its 14 legs from above, with a dot at the first. */
function drawChip(): string[] {
  const legs = Array.from({ length: 7 }, (_, leg) =>
    box(leg * 18 - 58, -28, 8, 56, METAL, { rx: 1 }),
  );
  return [
    ...legs,
    box(-66, -20, 132, 40, PLASTIC, { rx: 3 }),
    dot(-54, 11, 3, METAL),
    text(0, 0, "74AHCT125", { ...CENTRED, fill: "#fff" }),
  ];
}

/** The way that the chain goes, from a larger dot at DIN. */
function drawPanel({ width, height, input, along, serpentine }: LedPanel): string[] {
  const pitch = Math.min((PICTURE_WIDTH - 20) / width, 72 / height);
  const [length, count] = along === "rows" ? [width, height] : [height, width];
  const placeOf = (step: number, run: number): number[] => {
    const [x, y] = along === "rows" ? [step, run] : [run, step];
    return [
      (x - (width - 1) / 2) * pitch * (input.endsWith("right") ? -1 : 1),
      (y - (height - 1) / 2) * pitch * (input.startsWith("bottom") ? -1 : 1),
    ];
  };
  const runs = Array.from({ length: count }, (_, run) => {
    const ends = [0, length - 1].map((step) =>
      placeOf(step, run)
        .map((at) => at.toFixed(1))
        .join(" "),
    );
    const [from, to] = serpentine && run % 2 ? ends.reverse() : ends;
    return `${serpentine && run ? "L" : "M"}${from}L${to}`;
  });
  const [wide, high] = [width * pitch + 8, height * pitch + 8];
  const [x, y] = placeOf(0, 0);
  return [
    box(-wide / 2, -high / 2, wide, high, PLASTIC),
    line(runs.join(""), "#4fb3d9", Math.min(2, pitch / 2)),
    dot(x, y, 5, "#ffc933"),
  ];
}
