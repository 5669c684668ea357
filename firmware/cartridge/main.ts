// Wires a game to its painter. This is the body of a cartridge's `insert`.
import { host, SLOTS } from "quadcade:look";
import { drawBackdrop } from "quadcade:painter";
import { draw, pause, press, start, step } from "quadcade:rules";

start();
host.game = {
  slots: SLOTS,
  onStep: step,
  onButton: press,
  onPause: pause,
  onDraw: () => {
    drawBackdrop();
    draw();
  },
};
