import { BUZZER, BUZZER_PIN } from "quadcade:config";
import { host } from "../host.js";

let timer = 0;

// The buzzer's pin never gets a pinMode: after one, digitalWrite no longer stops the PWM.
function sound(hz: number, ms?: number, more?: number, rise?: number): void {
  if (BUZZER === "none") return;
  if (BUZZER === "active") digitalWrite(BUZZER_PIN, hz ? 1 : 0);
  else if (hz > 0) analogWrite(BUZZER_PIN, 0.5, { freq: hz });
  else digitalWrite(BUZZER_PIN, 0);
  if (timer) clearTimeout(timer);
  timer =
    hz &&
    setTimeout(() => {
      timer = 0;
      sound(more ? hz + (rise as number) : 0, ms, (more as number) - 1, rise);
    }, ms as number);
}

/** @inline */
export function startBuzzer(): void {
  host.sound = sound;
  sound(0);
}
