// The stock tool opens only ports that serialport lists, and that lists no pseudo-terminal.
import { createRequire } from "node:module";

const { SerialPort } = createRequire(import.meta.resolve("espruino-tools"))("serialport");
SerialPort.list = async () => [{ path: process.env.BENCH_PORT }];
