import { compileFirmware } from "../dist/board/build/compile.js";
import { storeFirmware } from "../dist/board/build/firmware.js";

storeFirmware(compileFirmware());
