// What to ask of someone who watches the console's self-test, and the fix for each wrong answer.
import type { DisplayId, Setup } from "../setup.js";
import { checkedLine, type Wire } from "./wire.js";

export interface Question {
  topic: string;
  text: string;
  /** The first is the right one. */
  answers: { text: string; fix?: string }[];
}

/** The console finds an I2C display within this time, and then shows its welcome screen. */
const FIRST_SCREEN_MS = 700;
const AGAIN = "in quadcade.json, and flash again.";

const BLANK_LCD = "Turn the contrast trimmer slowly, end to end. Check that the LCD has 5 V.";
const LCD_FAULTS = [
  { text: "Blank, or rows of solid blocks", fix: BLANK_LCD },
  { text: "Odd characters", fix: `Check the wires, and "backpack" under "lcd" ${AGAIN}` },
  { text: "Words are missing or out of place", fix: `Set "display" to the LCD's size ${AGAIN}` },
];
const MOUNTING = { text: "Turned or mirrored", fix: `Set "rotation" or "mirror" ${AGAIN}` };
const PICTURE_FAULTS: Record<DisplayId, Question["answers"]> = {
  lcd2004: LCD_FAULTS,
  lcd1602: LCD_FAULTS,
  max7219: [
    MOUNTING,
    { text: "In pieces", fix: `Set "module", "turn", "input" or "zigzag" under "matrix" ${AGAIN}` },
    {
      text: "Dark, or all lit",
      fix: "Check DIN, CLK and CS at the chain's input end, and its 5 V.",
    },
  ],
  ssd1306: [
    MOUNTING,
    { text: "Shifted, noisy or dark", fix: `Try the other "controller" under "oled" ${AGAIN}` },
  ],
  pixl: [MOUNTING, { text: "Too faint or too dark", fix: `Set "contrast" ${AGAIN}` }],
  terminal: [],
};

export function selfTestQuestions({ display, buzzer, pins }: Setup): Question[] {
  const picture = display.startsWith("lcd")
    ? '"F top left" and "bottom right", each in its corner'
    : "An F at the top left, and a floor that climbs to the right";
  const silence = {
    text: "Nothing",
    fix: `Check the buzzer's wires, to ${pins.buzzer} and ground, and that Sound is on in the menu.`,
  };
  const sounds =
    buzzer === "passive"
      ? [
          { text: "A rising scale" },
          silence,
          {
            text: "Beeps of one pitch",
            fix: `It is an active buzzer. Set "buzzer" to "active" ${AGAIN}`,
          },
        ]
      : [
          { text: "Eight beeps" },
          silence,
          {
            text: "Only clicks",
            fix: `It is a passive buzzer. Set "buzzer" to "passive" ${AGAIN}`,
          },
        ];
  const wires = pins.buttons.map((pin, index) => `${index + 1} to ${pin}`).join(", ");
  return [
    {
      topic: "Picture",
      text: "What was the first picture?",
      answers: [{ text: picture }, ...PICTURE_FAULTS[display]],
    },
    ...(buzzer === "none"
      ? []
      : [{ topic: "Buzzer", text: "What did you hear?", answers: sounds }]),
    {
      topic: "Presses",
      text: "What did it say after the buttons?",
      answers: [
        { text: "All 4 work" },
        {
          text: "Got one button, not another",
          fix: `Two wires are exchanged. They should go ${wires}.`,
        },
        { text: "No button", fix: `Check both wires of the button that it named: ${wires}.` },
        {
          text: "I could not read it",
          fix: "Mend the picture first, and run quadcade doctor again.",
        },
      ],
    },
  ];
}

/** Starts the self-test of a running console. False if the console did not say that it had. */
export async function startSelfTest(wire: Wire): Promise<boolean> {
  await wire.pause(FIRST_SCREEN_MS);
  for (let attempt = 0; attempt < 3; attempt++) {
    await wire.sendLine(checkedLine('QC.selfTest();print("<self"+"-test>")'));
    if (await wire.expect(/<self-test>/, 1500)) return true;
  }
  return false;
}
