// What to ask of someone who watches the console's self-test, and the fix for each wrong answer.
import { displayOf, hasTrait, inputOf } from "../parts/index.js";
import { AND_FLASH, type Answer } from "../parts/part.js";
import type { Setup } from "../setup.js";
import { bootToStillScreen } from "./start.js";
import { checkedLine, type Wire } from "./wire.js";

export interface Question {
  topic: string;
  text: string;
  /** The first is the right one. */
  answers: Answer[];
}

/** The console finds an I2C display within this time, and then shows its welcome screen. */
const FIRST_SCREEN_MS = 700;

export function selfTestQuestions(setup: Setup): Question[] {
  const { buzzer, pins } = setup;
  const picture = hasTrait(setup, "HAS_CANVAS")
    ? "An F at the top left, and a floor that climbs to the right"
    : '"F top left" and "bottom right", each in its corner';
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
            fix: `It is an active buzzer. Set "buzzer" to "active" ${AND_FLASH}`,
          },
        ]
      : [
          { text: "Eight beeps" },
          silence,
          {
            text: "Only clicks",
            fix: `It is a passive buzzer. Set "buzzer" to "passive" ${AND_FLASH}`,
          },
        ];
  return [
    {
      topic: "Picture",
      text: "What was the first picture?",
      answers: [{ text: picture }, ...displayOf(setup).pictureFaults],
    },
    ...(buzzer === "none"
      ? []
      : [{ topic: "Buzzer", text: "What did you hear?", answers: sounds }]),
    {
      topic: "Presses",
      text: "What did it say after the buttons?",
      answers: [
        { text: "All 4 work" },
        ...inputOf(setup).pressFaults(setup),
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
  for (let attempt = 1; attempt <= 4; attempt++) {
    if (attempt > 2) await bootToStillScreen(wire);
    await wire.sendLine(checkedLine('QC.selfTest();print("<self"+"-test>")'));
    if (await wire.expect(/<self-test>/, 1500)) return true;
  }
  return false;
}
