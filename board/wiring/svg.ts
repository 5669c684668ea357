// The board is on the left and each part on the right. Every wire has a row of its own, so none cross.
import type { WiringPlan } from "./plan.js";
import type { Wire, WiredPart } from "./planner.js";
import { box, dot, escaped, group, line, PICTURE_WIDTH, text } from "./shapes.js";
import { wrap } from "./wrap.js";

const WIDTH = 900;
const MARGIN = 24;
const TOP = 84;
const BOARD_EDGE = 214;
const PART_EDGE = 516;
const ROW = 28;
const PART_HEADING = 32;
const PART_SPACING = 14;
const TEXT_LINE = 19;

const INK = "#1c2128";
const FAINT = "#57606a";
const SUPPLY_COLOURS = { ground: "#24292f", "5 V": "#d1242f", "3.3 V": "#e16f00" };
const SIGNAL_COLOURS = ["#0969da", "#1a7f37", "#8250df", "#9a6700", "#0a8a8a", "#bf3989"];
const BOLD = { "font-weight": "bold" };
const SMALL = { "font-size": 11.5 };
const RIGHT = { "text-anchor": "end" };

/** The plan as an SVG file. */
export function wiringSvg(plan: WiringPlan): string {
  const shapes = [text(MARGIN, 34, plan.title, { ...BOLD, "font-size": 22 })];
  let y = 48;
  if (plan.parts.length) {
    y = TOP;
    const parts = plan.parts.flatMap((part) => {
      const drawn = drawPart(part, y);
      y += heightOf(part) + PART_SPACING;
      return drawn;
    });
    const caption =
      "Pins are grouped by part, not as they lie on the board. One pin may be drawn more than once.";
    shapes.push(
      text(MARGIN, 60, caption, { fill: FAINT }),
      box(MARGIN, TOP, BOARD_EDGE - MARGIN, y - TOP - PART_SPACING, "#14503c", { rx: 12 }),
      text(MARGIN + 14, TOP + 20, plan.board, { ...BOLD, fill: "#fff", "font-size": 15 }),
      ...parts,
    );
  }

  for (const warning of plan.warnings) {
    const lines = wrap(`Warning: ${warning}`, 100);
    const height = lines.length * TEXT_LINE + 16;
    shapes.push(
      box(MARGIN, y, WIDTH - 2 * MARGIN, height, "#fff4d6", { stroke: "#d4a72c" }),
      ...lines.map((words, index) => text(MARGIN + 14, y + 18 + index * TEXT_LINE, words, BOLD)),
    );
    y += height + 8;
  }
  for (const note of plan.notes) {
    shapes.push(dot(MARGIN + 4, y + TEXT_LINE, 2, FAINT));
    for (const words of wrap(note, 120)) shapes.push(text(MARGIN + 14, (y += TEXT_LINE), words));
    y += 3;
  }

  const height = y + MARGIN;
  const font = { "font-family": "Helvetica, Arial, sans-serif", "font-size": 13, fill: INK };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>Wiring: ${escaped(plan.title)}</title>`,
    box(0, 0, WIDTH, height, "#fff", { rx: 0 }),
    group(font, shapes),
    "</svg>\n",
  ].join("\n");
}

function heightOf({ wires }: WiredPart): number {
  return PART_HEADING + wires.length * ROW + 8;
}

function drawPart(part: WiredPart, top: number): string[] {
  const { name, picture, wires } = part;
  const middle = top + PART_HEADING + (wires.length * ROW) / 2;
  const offsets = wires.map((_, index) => (index - (wires.length - 1) / 2) * ROW);
  const pictureX = WIDTH - MARGIN - 16 - PICTURE_WIDTH / 2;
  const signals = wires.filter(({ carries }) => carries === "signal");
  const colourOf = (wire: Wire): string =>
    wire.carries === "signal"
      ? SIGNAL_COLOURS[signals.indexOf(wire) % SIGNAL_COLOURS.length]
      : SUPPLY_COLOURS[wire.carries];
  return [
    box(PART_EDGE, top, WIDTH - MARGIN - PART_EDGE, heightOf(part), "#f3f5f8", {
      rx: 10,
      stroke: "#c9d1d9",
    }),
    text(PART_EDGE + 16, top + 18, name, { ...BOLD, "font-size": 15 }),
    group({ transform: `translate(${pictureX} ${middle})` }, picture(offsets)),
    ...wires.flatMap((wire, index) => drawWire(wire, middle + offsets[index], colourOf(wire))),
  ];
}

function drawWire(wire: Wire, y: number, colour: string): string[] {
  const { from, to, label, carries, offBoard, shifted, shifterPins = ["LV", "HV"], remark } = wire;
  const start = offBoard ? BOARD_EDGE + 140 : BOARD_EDGE;
  const pad = (x: number): string => dot(x, y, 5, "#f2cc60", { stroke: colour, "stroke-width": 2 });
  const shapes = [
    line(`M${start} ${y}H${PART_EDGE}`, colour, 3),
    pad(start),
    pad(PART_EDGE),
    text(PART_EDGE + 16, y, from, BOLD),
    text(start - 14, y, label ?? to, { ...BOLD, ...RIGHT, fill: offBoard ? colour : "#fff" }),
  ];
  // The board's own print is what a user looks for. Espruino's name is what the config takes.
  const aside = label ? to : carries.endsWith("V") && !offBoard && carries;
  if (aside) shapes.push(text(MARGIN + 14, y, aside, { ...SMALL, fill: "#a5d6c1" }));
  if (remark)
    shapes.push(text(PART_EDGE - 14, y - 10, remark, { ...SMALL, ...RIGHT, fill: FAINT }));
  if (shifted) {
    const style = { ...SMALL, "text-anchor": "middle", fill: "#fff" };
    shapes.push(
      box(BOARD_EDGE + 24, y - 11, 120, 22, "#1d4f91", { rx: 4 }),
      text(BOARD_EDGE + 84, y, shifterPins.join(" · shifter · "), style),
    );
  }
  return shapes;
}
