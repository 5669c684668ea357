import type { MatrixSetup } from "../setup.js";
import type { Picture } from "./plan.js";
import { box, dot, line, text } from "./shapes.js";

/** A picture is drawn about (0, 0), and is at most this wide. */
export const PICTURE_WIDTH = 230;
const METAL = "#9aa3ad";
const PLASTIC = "#23272e";
const CENTRED = { "text-anchor": "middle" };

/** A likeness of a part. `pins` has the y of each of its wires. */
export function drawPicture(picture: Picture, pins: number[]): string[] {
  switch (picture.kind) {
    case "lcd":
      return lcd(picture.columns, picture.rows);
    case "matrix":
      return matrix(picture.matrix);
    case "buttons":
      return buttons(pins);
    case "oled":
      return [
        box(-75, -46, 150, 92, "#1d4f91"),
        box(-66, -32, 132, 68, "#05070c", { rx: 2 }),
        text(0, 2, "QUADCADE", {
          ...CENTRED,
          fill: "#9fe3ff",
          "font-family": "monospace",
          "font-size": 18,
        }),
      ];
    case "buzzer":
      return [
        dot(0, 0, 23, PLASTIC),
        dot(0, 0, 4, METAL),
        text(0, -14, "+", { ...CENTRED, fill: "#fff" }),
      ];
    case "trimmer":
      return [
        box(-21, -21, 42, 42, "#2563c9"),
        dot(0, 0, 13, "#f1f3f5"),
        line("M-7 7L7 -7", PLASTIC, 3),
      ];
    case "shifter":
      return [
        box(-60, -32, 120, 64, "#1d4f91"),
        ...[-14, 14].flatMap((y) => [
          box(-9, y - 7, 18, 14, PLASTIC, { rx: 1 }),
          text(-36, y, y < 0 ? "LV1" : "LV2", { ...CENTRED, fill: "#fff" }),
          text(36, y, y < 0 ? "HV1" : "HV2", { ...CENTRED, fill: "#fff" }),
        ]),
      ];
    case "adapter":
      return [
        box(40, -15, 42, 30, METAL, { rx: 2 }),
        box(-70, -24, 116, 48, "#b3261e"),
        box(-28, -12, 34, 24, PLASTIC, { rx: 1 }),
      ];
  }
}

function lcd(columns: number, rows: number): string[] {
  const [width, height] = [columns * 10, rows * 17];
  const [left, top] = [-width / 2, -height / 2];
  const title = "QUADCADE".padStart(columns / 2 + 4);
  const cells = Array.from({ length: rows }, (_, row) => {
    const y = top + row * 17 + 8.5;
    return `<path d="M${left + 0.5} ${y}h${width - 1}" stroke="#8fb52e" stroke-width="15" stroke-dasharray="9 1"/>`;
  });
  const letters = [...title].flatMap((letter, column) => {
    const style = { ...CENTRED, fill: "#1d2b07", "font-family": "monospace", "font-size": 14 };
    return letter === " " ? [] : text(left + column * 10 + 5, -8.5, letter, style);
  });
  return [
    box(left - 12, top - 12, width + 24, height + 24, PLASTIC),
    box(left - 5, top - 5, width + 10, height + 10, "#a3c93a", { rx: 2 }),
    ...cells,
    ...letters,
  ];
}

/** The modules, numbered in the order of the chain. */
function matrix({ across, down, input, zigzag }: MatrixSetup): string[] {
  const size = Math.min(PICTURE_WIDTH / across, 120 / down, 56);
  return Array.from({ length: across * down }, (_, module) => {
    const [strip, place] = [Math.floor(module / across), module % across];
    const fromRight = input.endsWith("right") !== (zigzag && strip % 2 === 1);
    const x = ((fromRight ? across - 1 - place : place) - across / 2) * size;
    const y = ((input.startsWith("top") ? strip : down - 1 - strip) - down / 2) * size;
    const pitch = (size - 4) / 8;
    const rows = Array.from({ length: 8 }, (_, row) => {
      const start = [x + 2 + pitch / 2, y + 2 + pitch * (row + 0.5)].map((n) => n.toFixed(1));
      return `M${start.join(" ")}h${(pitch * 7.5).toFixed(1)}`;
    });
    const style = { ...CENTRED, fill: "#fff", "font-weight": "bold", "font-size": size * 0.42 };
    return [
      box(x + 0.5, y + 0.5, size - 1, size - 1, PLASTIC, { rx: 2 }),
      `<path d="${rows.join("")}" stroke="${module ? "#6b2a2a" : "#c92f2f"}" stroke-width="${(pitch * 0.7).toFixed(1)}" stroke-linecap="round" stroke-dasharray="0 ${pitch.toFixed(2)}"/>`,
      text(x + size / 2, y + size / 2, module ? String(module + 1) : "IN", style),
    ];
  }).flat();
}

/** Four switches, whose other legs meet and return by the last wire. */
function buttons(pins: number[]): string[] {
  const left = -PICTURE_WIDTH / 2;
  const switches = pins.slice(0, -1);
  return [
    line(`M${left} ${pins.at(-1)}H70V${pins[0]}`, PLASTIC, 2),
    ...switches.flatMap((y, index) => [
      line(`M${left} ${y}H70`, PLASTIC, 2),
      ...(index ? [dot(70, y, 3.5, PLASTIC)] : []),
      box(-12, y - 12, 24, 24, METAL, { rx: 3 }),
      dot(0, y, 9, PLASTIC),
      text(0, y, String(index + 1), { ...CENTRED, fill: "#fff", "font-size": 11 }),
    ]),
  ];
}
