// From Espruino's boards/PICO_R1_3.py, ESPRUINOWIFI.py, ESPRUINOBOARD.py and NUCLEOF4*.py.
import type { PinProfile, Quirks } from "../setup.js";
import {
  type DefaultPins,
  type BoardDescription,
  pinList,
  pinTable,
  SUPPLY_RANGE,
} from "./profile.js";

const ESPRUINO_USB = [{ vendor: "0483", product: "5740" }];

const STM32_QUIRKS: Quirks = { oldestFirmware: "2v25", oversleeps: true, watchesByNumber: true };

/** By each port's global, its SCK pins and its MOSI pins. */
function spiPorts(
  ports: Record<string, [string, string]>,
): Pick<BoardDescription, "hardwareSpi" | "neopixel"> {
  const hardwareSpi = Object.entries(ports).map(([name, [sck, mosi]]) => ({
    name,
    sck: pinList(sck),
    mosi: pinList(mosi),
  }));
  return { hardwareSpi, neopixel: { pins: hardwareSpi.flatMap(({ mosi }) => mosi) } };
}

const ANALOGUE = "A0-A7 B0 B1 C0-C5";
const F4_PWM = "A0-A3 A5-A11 A15 B0 B1 B3-B10 B13-B15 C6-C9";
const F401_TOLERANT = "A0-A15 B0-B15 C0-C15 D2";
// Espruino gives the F411 the F401's pin table, but ST excepts its A0 and B5.
const F411_TOLERANT = "A1-A15 B0-B4 B6-B15 C0-C15 D2";
const I2C1 = [
  { scl: "B6", sda: "B7" },
  { scl: "B8", sda: "B9" },
];
const F4_I2C = { I2C1, I2C2: [{ scl: "B10", sda: "B3" }], I2C3: [{ scl: "A8", sda: "B4" }] };
// From boards/pins/stm32f401.csv and stm32f103xe.csv. The neopixel module takes any MOSI pin.
const F4_SPI = spiPorts({
  SPI1: ["A5 B3", "A7 B5"],
  SPI2: ["B10 B13", "B15 C3"],
  SPI3: ["B3 C10", "B5 C12"],
});
const F1_SPI = spiPorts({ SPI1: ["A5", "A7"] });
const F1_GPIO = { portAInput: 0x4001_0808, pullsUpOpenDrain: false };
const F4_GPIO = { portAInput: 0x4002_0010, pullsUpOpenDrain: true };

const PICO_PINS: DefaultPins = {
  buttons: ["B1", "A7", "A6", "A5"],
  buzzer: "B4",
  analogue: { vrx: "A5", vry: "A6", sw: "A7" },
  i2c: { sda: "B3", scl: "B10" },
  spi: { din: "B15", clk: "B13", cs: "B14" },
  tft: { din: "B15", clk: "B13", dc: "B10", rst: "B3", cs: "B14" },
  parallel: { rs: "B3", e: "B5", d4: "B10", d5: "B13", d6: "B14", d7: "B15" },
};

export const PICO: BoardDescription = {
  id: "pico",
  name: "Espruino Pico",
  espruinoName: "PICO_R1_3",
  family: "stm32",
  quirks: STM32_QUIRKS,
  megahertz: 84,
  variables: 5100,
  stackBytes: 26_632,
  storageBytes: 48 * 1024,
  storagePageBytes: 16 * 1024,
  consolePort: "USB",
  transmitBufferBytes: 128,
  usbIds: ESPRUINO_USB,
  hardwareI2c: F4_I2C,
  ...F4_SPI,
  adc: SUPPLY_RANGE,
  gpio: F4_GPIO,
  defaultPins: PICO_PINS,
  power: {
    ground: "GND",
    threeVolts: "3.3",
    fiveVolts: "VBAT",
    fiveVoltNote:
      "VBAT lies between GND and 3.3, and may be marked VCC, 5V or V_OUT. The pin marked Bat is another.",
  },
  pins: pinTable({
    free: "A0-A8 A10 B1 B3-B5 B8-B10 B13-B15",
    reserved: {
      "is the console when USB is unplugged": "B6 B7",
      "belongs to the USB port": "A9 A11 A12",
      "switches the battery FET": "B0",
      "drives an LED on the board": "B2 B12",
      "is the board's own button": "C13",
      "is not on the board's edge": "A13-A15 C14 C15 H0 H1",
    },
    pwm: F4_PWM,
    analogue: ANALOGUE,
    fiveVoltTolerant: F401_TOLERANT,
  }),
};

export const WIFI: BoardDescription = {
  ...PICO,
  id: "wifi",
  name: "Espruino WiFi",
  espruinoName: "ESPRUINOWIFI",
  megahertz: 100,
  variables: 8190,
  stackBytes: 18_220,
  storageBytes: 64 * 1024,
  storagePageBytes: 64 * 1024,
  transmitBufferBytes: 256,
  power: { ground: "GND", threeVolts: "3.3", fiveVolts: "VUSB" },
  pins: pinTable({
    free: "A0 A1 A4-A8 A10 B0 B1 B3-B5 B8-B10 B13-B15",
    reserved: {
      "is the console when USB is unplugged": "B6 B7",
      "belongs to the USB port": "A9 A11 A12",
      "is wired to the WiFi module": "A2 A3 A13-A15",
      "drives an LED on the board": "B2 B12",
      "is the board's own button": "C13",
      "is not on the board's edge": "C14 C15 H0 H1",
    },
    pwm: F4_PWM,
    analogue: ANALOGUE,
    fiveVoltTolerant: F411_TOLERANT,
  }),
};

export const ORIGINAL: BoardDescription = {
  id: "original",
  name: "Original Espruino",
  espruinoName: "ESPRUINOBOARD",
  family: "stm32",
  quirks: { ...STM32_QUIRKS, eventQueueLength: 85, imageScaling: "none" },
  megahertz: 72,
  variables: 2756,
  stackBytes: 10_780,
  storageBytes: 20 * 1024,
  storagePageBytes: 2 * 1024,
  consolePort: "USB",
  transmitBufferBytes: 128,
  usbIds: ESPRUINO_USB,
  hardwareI2c: { I2C1, I2C2: [{ scl: "B10", sda: "B11" }] },
  ...F1_SPI,
  adc: SUPPLY_RANGE,
  gpio: F1_GPIO,
  defaultPins: {
    buttons: ["C0", "C1", "C2", "C3"],
    buzzer: "A8",
    analogue: { vrx: "C0", vry: "C1", sw: "C2" },
    i2c: { sda: "B7", scl: "B6" },
    spi: { din: "A7", clk: "A5", cs: "A6" },
    tft: { din: "A7", clk: "A5", dc: "B0", rst: "B1", cs: "A6" },
    parallel: { rs: "B6", e: "B7", d4: "C6", d5: "C7", d6: "C8", d7: "C9" },
  },
  power: { ground: "GND", threeVolts: "3.3", fiveVolts: "VBAT" },
  pins: pinTable({
    free: "A0-A8 B0-B11 C0-C12",
    reserved: {
      "is the console when USB is unplugged": "A9 A10",
      "belongs to the USB port": "A11 A12 C13",
      "drives an LED on the board": "A13-A15",
      "is the board's own button": "B12",
      "is wired to the SD card slot": "B13-B15 D2",
      "belongs to a crystal": "C14 C15 D0 D1",
    },
    pwm: "A0-A3 A6-A11 B0 B1 B3-B11 B13-B15 C6-C9",
    analogue: ANALOGUE,
    fiveVoltTolerant: "A8-A15 B2-B4 B6-B15 C6-C12 D2",
  }),
};

// Espruino uses ST's pin names, while the board prints Arduino's beside its sockets.
const DIGITAL_SOCKETS = "A3 A2 A10 B3 B5 B4 B10 A8 A9 C7 B6 A7 A6 A5 B9 B8".split(" ");
const ANALOG_SOCKETS = "A0 A1 A4 B0 C1 C0".split(" ");

function nucleoSocket(pin: string): string | undefined {
  if (DIGITAL_SOCKETS.includes(pin)) return `D${DIGITAL_SOCKETS.indexOf(pin)}`;
  if (ANALOG_SOCKETS.includes(pin)) return `A${ANALOG_SOCKETS.indexOf(pin)}`;
  return `morpho P${pin}`;
}

function nucleoPins(fiveVoltTolerant: string): Record<string, PinProfile> {
  return pinTable({
    free: "A0 A1 A4-A12 A15 B0-B10 B12-B15 C0-C12 D2",
    reserved: {
      "is the console": "A2 A3",
      "is wired to the debugger": "A13 A14",
      "is the board's own button": "C13",
      "belongs to a crystal": "C14 C15 H0 H1",
    },
    pwm: F4_PWM,
    analogue: ANALOGUE,
    fiveVoltTolerant,
    label: nucleoSocket,
  });
}

export const NUCLEO_F401RE: BoardDescription = {
  id: "nucleo-f401re",
  name: "Nucleo-F401RE",
  aliases: ["nucleo", "nucleo-f401"],
  espruinoName: "NUCLEOF401RE",
  family: "stm32",
  quirks: STM32_QUIRKS,
  megahertz: 84,
  variables: 5376,
  stackBytes: 26_180,
  storageBytes: 128 * 1024,
  storagePageBytes: 128 * 1024,
  consolePort: "Serial2",
  consoleBaud: 9600,
  transmitBufferBytes: 128,
  usbIds: [{ vendor: "0483", product: "374b" }],
  hardwareI2c: F4_I2C,
  ...F4_SPI,
  adc: SUPPLY_RANGE,
  gpio: F4_GPIO,
  defaultPins: {
    buttons: ["A10", "B3", "B5", "B4"],
    buzzer: "B10",
    analogue: { vrx: "A0", vry: "A1", sw: "A10" },
    i2c: { sda: "B9", scl: "B8" },
    spi: { din: "A7", clk: "A5", cs: "B6" },
    tft: { din: "A7", clk: "A5", dc: "C7", rst: "A9", cs: "B6" },
    parallel: { rs: "A8", e: "A9", d4: "C7", d5: "B6", d6: "A7", d7: "A6" },
    shield: { rs: "A9", e: "C7", d4: "B5", d5: "B4", d6: "B10", d7: "A8" },
  },
  shieldBuzzerPin: "B3",
  power: { ground: "GND", threeVolts: "3V3", fiveVolts: "5V" },
  pins: nucleoPins(F401_TOLERANT),
};

export const NUCLEO_F411RE: BoardDescription = {
  ...NUCLEO_F401RE,
  id: "nucleo-f411re",
  name: "Nucleo-F411RE",
  aliases: ["nucleo", "nucleo-f411"],
  espruinoName: "NUCLEOF411RE",
  megahertz: 100,
  variables: 7423,
  stackBytes: 32_076,
  transmitBufferBytes: 256,
  pins: nucleoPins(F411_TOLERANT),
};
