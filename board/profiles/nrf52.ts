// From Espruino's boards/PIXLJS.py, MDBT42Q.py and MICROBIT2.py.
import type { PinProfile } from "../setup.js";
import { type BoardDescription, pinTable, SUPPLY_RANGE } from "./profile.js";

const NRF52 = {
  family: "nrf52",
  quirks: { oldestFirmware: "2v26", mostWatchedPins: 8 },
  megahertz: 64,
  storagePageBytes: 4096,
  consolePort: "Serial1",
  consoleBaud: 9600,
  hardwareI2c: { I2C1: "any" },
  adc: SUPPLY_RANGE,
} as const;

const HARDWARE_SPI = [{ name: "SPI1" }];
/**
 * `i2s_ws2812b_drive_xfer` takes 12 bytes of C stack for each LED, and on an nRF52832 the console
 * leaves about 1,500.
 */
const NRF52832_NEOPIXEL = { mostLeds: 120 };

const OWN_BUTTON: PinProfile = { pwm: false, fiveVoltTolerant: false, builtInButton: true };

export const PIXLJS: BoardDescription = {
  ...NRF52,
  id: "pixljs",
  name: "Pixl.js",
  aliases: ["pixl"],
  espruinoName: "PIXLJS",
  variables: 2950,
  stackBytes: 7720,
  storageBytes: 36 * 1024,
  transmitBufferBytes: 128,
  usbIds: [],
  serialPins: { tx: "D1", rx: "D0" },
  hardwareSpi: HARDWARE_SPI,
  neopixel: NRF52832_NEOPIXEL,
  ownDisplay: "pixl",
  backlightPin: "LED1",
  defaultPins: {
    // BTN1 is top left and they count clockwise, so this puts each direction on its own side.
    buttons: ["BTN1", "BTN2", "BTN4", "BTN3"],
    buzzer: "D3",
    analogue: { vrx: "A0", vry: "A1", sw: "D2" },
    i2c: { sda: "A4", scl: "A5" },
    spi: { din: "D11", clk: "D13", cs: "D10" },
    tft: { din: "D11", clk: "D13", dc: "D9", rst: "D8", cs: "D10" },
    parallel: { rs: "D8", e: "D9", d4: "D10", d5: "D11", d6: "D12", d7: "D13" },
    shield: { rs: "D8", e: "D9", d4: "D4", d5: "D5", d6: "D6", d7: "D7" },
  },
  shieldBuzzerPin: "D3",
  power: {
    ground: "GND",
    threeVolts: "3.3V",
    fiveVolts: "5V",
    fiveVoltNote:
      "The Pixl.js's 5V pin is unconnected until you solder its jumper to Vin. Then power the board with 5 V.",
  },
  pins: {
    ...pinTable({
      free: "D2-D13 A0-A5",
      reserved: {
        "is the serial console": "D0 D1",
        "is the backlight": "H0",
        "is one of the board's own buttons, which are named BTN1 to BTN4": "H1-H4",
        "is wired to the board's own LCD": "H5-H9",
      },
      pwm: "D0-D13 A0-A5 H0",
      analogue: "A0-A5 D3 D4",
    }),
    BTN1: OWN_BUTTON,
    BTN2: OWN_BUTTON,
    BTN3: OWN_BUTTON,
    BTN4: OWN_BUTTON,
  },
};

export const MDBT42Q: BoardDescription = {
  ...NRF52,
  id: "mdbt42q",
  name: "MDBT42Q breakout",
  espruinoName: "MDBT42Q",
  variables: 2950,
  stackBytes: 7720,
  storageBytes: 40 * 1024,
  transmitBufferBytes: 128,
  usbIds: [],
  serialPins: { tx: "D6", rx: "D8" },
  hardwareSpi: HARDWARE_SPI,
  neopixel: NRF52832_NEOPIXEL,
  defaultPins: {
    buttons: ["D25", "D26", "D27", "D28"],
    buzzer: "D22",
    analogue: { vrx: "D28", vry: "D29", sw: "D27" },
    i2c: { sda: "D14", scl: "D15" },
    spi: { din: "D14", clk: "D15", cs: "D16" },
    tft: { din: "D14", clk: "D15", dc: "D17", rst: "D18", cs: "D16" },
    parallel: { rs: "D14", e: "D15", d4: "D16", d5: "D17", d6: "D18", d7: "D19" },
  },
  power: {
    ground: "GND",
    threeVolts: "3.3",
    fiveVolts: "Vin",
    fiveVoltNote: "Vin is the board's supply, so power the board with 5 V and no more.",
  },
  pins: pinTable({
    free: "D3-D5 D7 D11 D14-D20 D22 D25-D31",
    reserved: {
      "is the board's own button": "D0",
      "drives an LED on the board": "D1 D2",
      "is the serial console": "D6 D8",
      "is an NFC antenna pin": "D9 D10",
      "is the reset pin": "D21",
      "is not on the breakout's edge": "D12 D13 D23 D24",
    },
    pwm: "D0-D31",
    analogue: "D2-D5 D28-D31",
  }),
};

export const MICROBIT2: BoardDescription = {
  ...NRF52,
  id: "microbit2",
  name: "micro:bit V2",
  aliases: ["micro:bit 2", "micro:bit v2", "microbit v2"],
  espruinoName: "MICROBIT2",
  variables: 6000,
  storageBytes: 40 * 1024,
  transmitBufferBytes: 256,
  usbIds: [{ vendor: "0d28", product: "0204" }],
  hardwareSpi: HARDWARE_SPI,
  neopixel: {},
  defaultPins: {
    buttons: ["D0", "D1", "D2", "D12"],
    buzzer: "H3",
    analogue: { vrx: "D0", vry: "D1", sw: "D2" },
    i2c: { sda: "D15", scl: "D13" },
    spi: { din: "D15", clk: "D13", cs: "D14" },
    tft: { din: "D15", clk: "D13", dc: "D14", rst: "D19" },
  },
  speakerPin: "H3",
  power: { ground: "GND", threeVolts: "3V" },
  pins: pinTable({
    free: "D0-D2 D12-D15 D19 H3",
    reserved: {
      "is on the chip's second port, where Espruino cannot set a pin's mode": "D6 D16 D20",
      "drives the LED matrix": "D3 D4 D7 D10",
      "is button A or B": "D5 D11",
      "is an NFC antenna pin": "D8 D9",
      "is a power pad": "D17 D18",
      "is the console": "H0 H1",
      "is wired to a sensor on the board": "H2 H4-H8",
    },
    pwm: "D0-D20 H3",
    analogue: "D0-D2",
    label: (pin) => (pin.startsWith("D") ? `P${pin.slice(1)}` : undefined),
  }),
};
