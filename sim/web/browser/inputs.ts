// Keys and fingers, as buttons going down and up.
import { buttonsOfKey, CONTROLS } from "../../front/controls.js";
import type { Button } from "../../types.js";

export interface Hands {
  press(buttons: Button[], isRepeat: boolean): void;
  release(button: Button): void;
  toggleMute(): void;
}

export function switchOf(button: Button): HTMLElement {
  return document.getElementById(`button${button}`) as HTMLElement;
}

export function listenTo(hands: Hands): void {
  /** By the key or the finger that holds them. */
  const held = new Map<string | number, Button[]>();

  function down(holder: string | number, buttons: Button[], isRepeat = false): void {
    held.set(holder, buttons);
    hands.press(buttons, isRepeat);
  }

  function up(holder: string | number): void {
    const buttons = held.get(holder) ?? [];
    held.delete(holder);
    const stillHeld = [...held.values()].flat();
    for (const button of buttons) if (!stillHeld.includes(button)) hands.release(button);
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase().replace("arrow", "");
    if (key === "m" && !event.repeat) hands.toggleMute();
    const buttons = buttonsOfKey(key);
    if (!buttons.length) return;
    event.preventDefault();
    down(event.code, buttons, event.repeat);
  });
  addEventListener("keyup", ({ code }) => up(code));
  // The key-up will go to another window.
  addEventListener("blur", () => [...held.keys()].forEach(up));

  for (const { button } of CONTROLS) {
    const element = switchOf(button);
    element.onpointerdown = ({ pointerId }) => down(pointerId, [button]);
    element.oncontextmenu = (event) => event.preventDefault();
    // Enter, Space and screen readers click with no pointer.
    element.onclick = ({ detail }) => {
      if (detail) return;
      down("click", [button]);
      up("click");
    };
  }
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => up(pointerId));
  }
}
