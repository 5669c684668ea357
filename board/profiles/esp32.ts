// From Espruino's boards/ESP32.py and ESP-IDF's GPIO guide.
import { type BoardDescription, pinList, pinTable } from "./profile.js";

export const ESP32: BoardDescription = {
  id: "esp32",
  name: "ESP32",
  espruinoName: "ESP32",
  family: "esp32",
  quirks: {
    oldestFirmware: "2v27",
    compactionBreaksCode: true,
    watchPullsUp: true,
    unwatchablePins: pinList("D6-D12"),
  },
  recovery: "It cannot skip its program: erase its flash, and install Espruino again.",
  megahertz: 240,
  // The most that it can have. The real count is what its heap allows at start-up.
  variables: 16383,
  stackBytes: 25_000,
  storageBytes: 896 * 1024,
  storagePageBytes: 4096,
  consolePort: "Serial1",
  consoleBaud: 115200,
  transmitBufferBytes: 256,
  usbIds: [
    { vendor: "10c4", product: "ea60", bridge: true }, // CP210x
    { vendor: "1a86", product: "7523", bridge: true }, // CH340
    { vendor: "1a86", product: "55d4", bridge: true }, // CH9102
  ],
  hardwareI2c: { I2C1: "any", I2C2: "any" },
  // SPI2 would claim D19, which is one of the few free pins.
  hardwareSpi: [{ name: "SPI1", claims: "D12" }],
  neopixel: {},
  // At 11 dB, by ESP-IDF's ADC guide and the line that its esp_adc_cal fits.
  adc: { zeroVolts: 0.14, spanVolts: 3.3, mostVolts: 2.45 },
  defaultPins: {
    buttons: ["D25", "D26", "D27", "D13"],
    buzzer: "D4",
    analogue: { vrx: "D34", vry: "D35", sw: "D25" },
    i2c: { sda: "D21", scl: "D22" },
    spi: { din: "D23", clk: "D18", cs: "D19" },
    tft: { din: "D23", clk: "D18", dc: "D21", rst: "D22", cs: "D19" },
    parallel: { rs: "D21", e: "D22", d4: "D18", d5: "D19", d6: "D23", d7: "D32" },
  },
  power: {
    ground: "GND",
    threeVolts: "3V3",
    fiveVolts: "5V",
    fiveVoltNote: "Some ESP32 boards mark their 5 V pin VIN.",
  },
  pins: pinTable({
    free: "D4 D13 D14 D18 D19 D21-D23 D25-D27 D32 D33",
    reserved: {
      "decides how the chip boots": "D0 D2 D5 D12 D15",
      "is the console": "D1 D3",
      "is wired to the flash memory": "D6-D11",
      "is wired to the PSRAM on some modules": "D16 D17",
      "is only an input, and has no pull-up": "D34-D39",
      "is not a pin of the module": "D20 D24 D28-D31",
    },
    // On D25 and D26 analogWrite drives a DAC, which gives a steady voltage and no tone.
    pwm: "D0-D24 D27-D33",
    // Espruino has no ADC2.
    analogue: "D32-D39",
    onlyAnalogue: "D34-D36 D39",
    label: (pin) => `GPIO${pin.slice(1)}`,
  }),
};
