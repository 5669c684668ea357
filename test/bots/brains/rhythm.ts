// Presses a lane's button when a note reaches the leftmost column.
import type { Button } from "../../../sim/types.js";
import type { Field } from "../readers/reader.js";
import type { Brain } from "./brain.js";

function dueButton(field: Field): Button | undefined {
  const edge = field.map((row) => row[0]).join("");
  const lane = field.length < 4 ? Number(/\d/.exec(edge) ?? 0) : edge.indexOf("#") + 1;
  return (lane as Button) || undefined;
}

export function rhythmBrain(): Brain {
  let due: Button | undefined;
  let played = 0;
  return {
    // The quickest notes of Endless are 80 ms apart.
    pressGapMs: 70,
    see: (field) => void (due = dueButton(field)),
    choose() {
      const button = due;
      due = undefined;
      if (button) played++;
      return button;
    },
    progress: () => played,
  };
}
