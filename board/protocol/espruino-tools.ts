// The two parts of EspruinoTools that we use, loaded without its init(), which adds globals, scans
// Bluetooth and goes to the web. They are internals, so package.json pins the version.

/** One board's queue of bytes to send, and what it has sent back. */
export interface Connection {
  chunkSize: number;
  received: string;
  writeLowLevel(bytes: string): Promise<void>;
  closeLowLevel(): void;
  rxDataHandler(bytes: ArrayBuffer): void;
  openHandler(): void;
  write(bytes: string): Promise<void>;
}

export interface EspruinoTools {
  newConnection(): Connection;
  /** The statements that write a file to Storage, in order. */
  uploadStatements(name: string, content: string): string[];
}

/** Takes the text of `core/utils.js` and of `core/serial.js`. */
export function loadEspruinoTools(sources: string[]): EspruinoTools {
  const ignore = (): void => {};
  const quietConsole = { log: ignore, warn: ignore, error: ignore };
  const espruino = { Core: { Status: { incrementProgress: ignore } }, Plugins: {}, Config: {} };
  for (const source of sources) new Function("Espruino", "console", source)(espruino, quietConsole);
  const { Serial, Utils } = espruino.Core as unknown as {
    Serial: { connection: { constructor: new () => Connection } };
    Utils: { getUploadFileCode(name: string, content: string): string };
  };
  return {
    newConnection: () => new Serial.connection.constructor(),
    uploadStatements: (name, content) => Utils.getUploadFileCode(name, content).split("\n"),
  };
}
