import { HAS_BUTTONS } from "quadcade:config";
import { startDisplay } from "quadcade:display";
import { startButtons } from "./drivers/buttons.js";
import { startBuzzer } from "./drivers/buzzer.js";
import { startShell } from "./shell/start.js";

startShell();
startBuzzer();
if (HAS_BUTTONS) startButtons();
// The display calls the shell back when it is ready, and that brings up the first screen.
startDisplay();
