import { type Tune, parseRtttl } from "./rtttl.js";

/** One string is one bar. */
function tune(title: string, settings: string, bars: string[]): Tune {
  return parseRtttl(`${title}:${settings}:${bars.join(",")}`, title);
}

const TWINKLE = ["c,c,g,g", "a,a,2g", "f,f,e,e", "d,d,2c"];
const UP_ABOVE = ["g,g,f,f", "e,e,2d"];

const ALAS = ["4c6,d6,e6.,16f6,e6", "4d6,b,g.,16a,b"];

/** Traditional tunes, the easiest first. */
export const SHIPPED_TUNES: Tune[] = [
  tune("Little Star", "d=4,o=5,b=110", [...TWINKLE, ...UP_ABOVE, ...UP_ABOVE, ...TWINKLE]),
  tune("Korobeiniki", "d=4,o=5,b=130", [
    "e6,8b,8c6,d6,8c6,8b",
    "a,8a,8c6,e6,8d6,8c6",
    "b.,8c6,d6,e6",
    "c6,a,2a",
    "d6.,8f6,a6,8g6,8f6",
    "e6.,8c6,e6,8d6,8c6",
    "b,8b,8c6,d6,e6",
    "c6,a,2a",
  ]),
  tune("Greensleeves", "d=8,o=5,b=90", [
    "a",
    ...ALAS,
    "4c6,a,a.,16g#,a",
    "4b,g#,4e,a",
    ...ALAS,
    "c6.,16b,a,g#.,16f#,g#",
    "4a.,4a",
  ]),
];
