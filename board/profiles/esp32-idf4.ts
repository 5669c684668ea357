// The ESP32s that Espruino builds on ESP-IDF 4. From its boards/ESP32C3_IDF4.py, ESP32S3_IDF4.py and
// targets/esp32/jshardware.c at 2v29, and ESP-IDF's guides to each chip's GPIO and ADC.
import { ESP32 } from "./esp32.js";
import { type BoardDescription, pinList, pinTable } from "./profile.js";

const {
  family,
  variables,
  stackBytes,
  storageBytes,
  storagePageBytes,
  transmitBufferBytes,
  power,
} = ESP32;

const IDF4 = {
  ...{ family, variables, stackBytes, storageBytes, storagePageBytes, transmitBufferBytes, power },
  // With ESPR_USE_USB_SERIAL_JTAG, Serial1 is the chip's own USB port, and its UART is not read.
  consolePort: "Serial1",
  usbIds: [{ vendor: "303a", product: "1001" }],
  portAdvice:
    "Espruino listens only on the chip's own USB port: of two sockets, take the one marked USB.",
  neopixel: {},
};

// `jshSleep` is a `vTaskDelay` of up to 50 ms, which no edge cuts short.
const QUIRKS = { compactionBreaksCode: true, watchPullsUp: true, sleepsThroughEvents: true };

const recovery = (chip: string): string =>
  "It cannot skip its program: hold BOOT as you plug it in, run " +
  `esptool.py --chip ${chip} erase_flash, and install Espruino again.`;

const label = (pin: string): string => `GPIO${pin.slice(1)}`;

export const ESP32C3: BoardDescription = {
  ...IDF4,
  id: "esp32c3",
  name: "ESP32-C3",
  espruinoName: "ESP32C3_IDF4",
  quirks: { ...QUIRKS, oldestFirmware: "2v27", unwatchablePins: pinList("D18 D19") },
  recovery: recovery("esp32c3"),
  megahertz: 160,
  hardwareI2c: { I2C1: "any" },
  hardwareSpi: [{ name: "SPI1", claims: "D2" }],
  adc: { zeroVolts: 0, spanVolts: 2.5, mostVolts: 2.5 },
  defaultPins: {
    buttons: ["D0", "D1", "D3", "D4"],
    buzzer: "D10",
    analogue: { vrx: "D0", vry: "D1", sw: "D3" },
    i2c: { sda: "D5", scl: "D6" },
    spi: { din: "D7", clk: "D6", cs: "D5" },
    tft: { din: "D7", clk: "D6", dc: "D5", rst: "D20", cs: "D21" },
    shield: { rs: "D1", e: "D3", d4: "D4", d5: "D5", d6: "D6", d7: "D7" },
  },
  pins: pinTable({
    // D20 and D21 are the UART, which the console can spare.
    free: "D0 D1 D3-D7 D10 D20 D21",
    reserved: {
      "decides how the chip boots": "D2 D8 D9",
      "is wired to the flash memory": "D11-D17",
      "belongs to the USB port": "D18 D19",
    },
    pwm: "D0-D21",
    analogue: "D0-D4",
    label,
  }),
};

// It has no `adc`: its board file gives no pin a channel, so `analogRead` returns NaN.
export const ESP32S3: BoardDescription = {
  ...IDF4,
  id: "esp32s3",
  name: "ESP32-S3",
  espruinoName: "ESP32S3_IDF4",
  // `jshCanWatch` refuses the pins that hold the flash on the first ESP32, though here they are free.
  quirks: { ...QUIRKS, oldestFirmware: "2v29", unwatchablePins: pinList("D6-D12") },
  recovery: recovery("esp32s3"),
  megahertz: 240,
  hardwareI2c: { I2C1: "any", I2C2: "any" },
  hardwareSpi: [{ name: "SPI1", claims: "D13" }],
  defaultPins: {
    buttons: ["D4", "D5", "D15", "D16"],
    buzzer: "D17",
    i2c: { sda: "D8", scl: "D9" },
    spi: { din: "D11", clk: "D12", cs: "D10" },
    tft: { din: "D11", clk: "D12", dc: "D9", rst: "D8", cs: "D10" },
    parallel: { rs: "D8", e: "D9", d4: "D10", d5: "D11", d6: "D12", d7: "D13" },
  },
  pins: pinTable({
    free: "D1 D2 D4-D18 D21 D38 D39",
    reserved: {
      "decides how the chip boots": "D0 D3",
      "belongs to the USB port": "D19 D20",
      "is not a pin of the chip": "D22-D25",
      "is wired to the flash memory": "D26-D32",
      "is wired to the PSRAM on some modules": "D33-D37",
      // See `pinToESP32Pin`.
      "is past D39, the last pin that Espruino can drive": "D40-D48",
    },
    pwm: "D0-D21 D38 D39",
    label,
  }),
};
