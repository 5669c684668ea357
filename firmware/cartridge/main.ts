// Wires a game to its painter. This is the body of a cartridge's `insert`.
import { host, SLOTS } from "quadcade:look";
import { drawBackdrop } from "quadcade:painter";
import { draw, pause, press, start, step } from "quadcade:rules";

start();
host.onStep = step;
host.onButton = press;
host.onPause = pause;
host.slots = SLOTS;
host.onDraw = () => {
  drawBackdrop();
  draw();
};
