// Espruino on one board: its globals, its boot, and the loop that runs callbacks.

import type { BoardProfile } from "../../board/setup.js";
import type { PixlLcd } from "../chips/pixl-lcd.js";
import { ITM_BASE } from "../emulator/peripherals/itm.js";
import type { Engine } from "../engine.js";
import type { BoardStorage } from "../types.js";
import type { BusTransfer } from "../workbench.js";
import { BLOCK_BYTES } from "./blocks.js";
import type { CodePlace } from "./calls.js";
import { analogueGlobals } from "./analogue.js";
import { Clock } from "./clock.js";
import { DATA_HELPERS } from "./data-helpers.js";
import { digitalGlobals } from "./digital-io.js";
import { COSTS, FITTED_MEGAHERTZ } from "./effort.js";
import { createEmitter } from "./emitter.js";
import { Graphics } from "./graphics.js";
import type { Hardware } from "./hardware.js";
import { i2cGlobals } from "./i2c.js";
import { addLackingGlobals, refuseLackingModule, withLacking } from "./lacking.js";
import { languageGlobals } from "./language.js";
import { nativeCalls } from "./native-call.js";
import { neopixelModule } from "./neopixel.js";
import { NotSimulated } from "../not-simulated.js";
import { Pins } from "./pins.js";
import { pixlGlobals } from "./pixl.js";
import { printed } from "./printed.js";
import type { Surroundings } from "./ram.js";
import { Runtime, type Globals } from "./runtime.js";
import { Serial } from "./serial.js";
import { Sleep } from "./sleep.js";
import { spiGlobals } from "./spi.js";
import { Flash, storageModule } from "./storage.js";
import { Timers } from "./timers.js";
import { Watches } from "./watches.js";

const VERSION = "2v29";
/** What each timer and watch takes of RAM. */
const [TIMER_BLOCKS, WATCH_BLOCKS] = [8, 10];
const BOOT_CODE = ".bootcde";
/** A board that cannot keep up is never idle, so a run ends this many passes after its time. */
const MOST_LATE_PASSES = 16;
const TRACE_PORTS = 32;
const POWER_CUT = new Error("The power was cut.");

interface InterpreterOptions {
  board: BoardProfile;
  storage?: BoardStorage;
  /** Where the console is at power-on, if not on the wired port. */
  console?: string;
  random(): number;
  /** Hears what the payload did not catch, after the payload's own handler. It may throw. */
  onUncaught(error: Error): void;
  /** Hears where an error came from, before it is thrown or goes to `onUncaught`. */
  onStack(error: Error, stack: CodePlace[], isFatal: boolean): void;
  /** Hears `console.log`. It takes no time, so that a line of debugging changes no game. */
  onLog(line: string): void;
  /** Hears writes to the trace unit. `us` is the clock, with the time that the code would have taken. */
  onTrace?(port: number, value: number, us: number): void;
  onCount?: Surroundings["onCount"];
  onLeak?: Surroundings["onLeak"];
}

export class Interpreter implements Engine, Hardware, Surroundings {
  readonly board: BoardProfile;
  readonly clock = new Clock();
  readonly pins: Pins;
  readonly flash: Flash;
  readonly serial: Serial;
  readonly timers = new Timers(this.clock);
  readonly watches: Watches;
  readonly sleep: Sleep;
  readonly modules = new Map<string, unknown>();
  i2c: Hardware["i2c"];
  readonly spiPorts: Hardware["spiPorts"] = new Map();
  pixlLcd: PixlLcd | undefined;
  /** Undefined while the log is off. */
  busLog: BusTransfer[] | undefined;
  powered = true;
  readonly onCount: Surroundings["onCount"];
  readonly onLeak: Surroundings["onLeak"];

  private runtime: Runtime;
  private events: (() => void)[] = [];
  private isRunning = false;
  /** `reset()` and `load()` take effect once the code that called them returns. */
  private afterwards: (() => void) | undefined;
  private emitOnProcess: (event: string, error: unknown) => boolean = () => false;
  private emitOnE: (event: string) => boolean = () => false;

  constructor(private readonly options: InterpreterOptions) {
    const { board } = options;
    this.board = board;
    this.onCount = options.onCount;
    this.onLeak = options.onLeak;
    this.runtime = new Runtime(this);
    this.pins = new Pins(board, this.clock);
    this.serial = new Serial(this);
    this.sleep = new Sleep(board.quirks.oversleeps ?? false);
    this.flash = new Flash(board.storageBytes, options.storage, {
      compacting: () => this.warn("Compacting..."),
      powerCut: () => {
        this.powerOff();
        return this.halt(POWER_CUT);
      },
    });
    const queueLength = board.quirks.eventQueueLength ?? 170;
    this.watches = new Watches(this, this.timers, (event) => {
      if (this.events.length < queueLength) this.events.push(() => this.call(event));
    });
  }

  // An arrow, since the I/O functions take it off the object.
  readonly warn = (message: string): void => this.serial.print(`${message}\r\n`);

  log(
    kind: BusTransfer["kind"],
    bytes: ArrayLike<number>,
    address?: number,
  ): BusTransfer | undefined {
    if (!this.busLog) return undefined;
    const transfer: BusTransfer = { at: this.clock.now / 1000, kind, bytes: Array.from(bytes) };
    if (address !== undefined) transfer.address = address;
    this.busLog.push(transfer);
    return transfer;
  }

  isInStorage(text: string): boolean {
    return this.flash.holds(text);
  }

  holdings(): ReturnType<Surroundings["holdings"]> {
    const { timers, watches, modules } = this;
    const blocks = timers.count * TIMER_BLOCKS + watches.count * WATCH_BLOCKS;
    return { values: [...timers.holdings, ...modules.values()], blocks };
  }

  halt(reason: Error): never {
    return this.runtime.halt(reason);
  }

  powerOff(): void {
    this.powered = false;
    this.dropProgram();
  }

  /** As the reset button. */
  restart(): void {
    this.serial.console = this.options.console ?? this.board.consolePort;
    this.boot(BOOT_CODE);
  }

  /** Starts afresh, and runs the boot files with `main` in the place of `.bootcde`. */
  boot(main: string | null = BOOT_CODE): void {
    if (this.isRunning) {
      this.afterwards = () => this.boot(main);
      return;
    }
    this.dropProgram();
    this.runtime = new Runtime(this);
    const builtIns = Object.setPrototypeOf(this.createGlobals(), null);
    addLackingGlobals(builtIns, this.board);
    // A program's global only hides a built-in of its name, which is back once that is deleted.
    Object.setPrototypeOf(this.runtime.globals, builtIns);
    this.serial.echo = true;
    this.serial.repl?.restarted?.();

    const { runtime } = this;
    const isUsual = main === BOOT_CODE || main === null;
    const last = isUsual && this.flash.find(".bootrst") ? ".bootrst" : main;
    const steps = [".boot0", ".boot1", ".boot2", ".boot3", last].map((name) => () => {
      const file = name === null ? undefined : this.flash.find(name);
      if (file) runtime.runScript(file.data, file);
    });
    if (main === BOOT_CODE) {
      steps.push(
        () => void this.emitOnE("init"),
        () => void (typeof runtime.globals.onInit === "function" && runtime.globals.onInit()),
      );
    }
    for (const step of steps) if (this.runtime === runtime) this.call(step);
  }

  /** Bytes arrive at the wired port. */
  receive(bytes: string): void {
    this.events.push(() => {
      if (this.serial.isConsole) this.serial.repl?.receive(bytes);
      else this.call(() => this.serial.deliver(bytes));
    });
  }

  evaluate(code: string): unknown {
    return this.enter(() => this.runtime.runScript(code, { name: "the console" }));
  }

  /** The value that these names lead to from the global object. No code runs. */
  peek(path: string[]): unknown {
    return path.reduce((object, key) => object?.[key] as Globals, this.runtime.globals);
  }

  /** Runs until `us` have passed and nothing is waiting. Queued events go before due timers. */
  run(us: number): void {
    if (this.isRunning) return;
    const { clock, timers } = this;
    const end = clock.now + us;
    for (let latePasses = 0; latePasses < MOST_LATE_PASSES;) {
      clock.spend(0);
      const wakeTime = this.events.length ? 0 : this.sleep.wakeTime(clock.now, timers.nextDue);
      if (wakeTime > clock.now) {
        if (clock.now >= end) return;
        clock.spend(Math.min(end, wakeTime, clock.nextEvent) - clock.now);
        continue;
      }
      for (let left = this.events.length; left > 0; left--) this.events.shift()?.();
      timers.runDue((callback) => this.call(callback));
      if (clock.now > end) latePasses++;
    }
  }

  stall(us: number): void {
    this.clock.spend(us);
  }

  private dropProgram(): void {
    this.watches.clear();
    this.timers.clear();
    this.sleep.reset();
    this.modules.clear();
    this.events = [];
    for (const pin of this.pins.all()) pin.reset();
  }

  /** Runs the payload's code, and then raises whatever halted it, even if the code caught that. */
  private enter(code: () => unknown): unknown {
    if (!this.powered) return undefined;
    if (this.isRunning) return code();
    this.sleep.wake(this.clock.now);
    this.isRunning = true;
    let outcome: { value: unknown } | { error: unknown };
    try {
      outcome = { value: code() };
    } catch (error) {
      outcome = { error };
    }
    this.isRunning = false;
    const halted = this.runtime.rest();
    const { afterwards } = this;
    this.afterwards = undefined;
    if (halted === POWER_CUT) {
      this.dropProgram();
      return undefined;
    }
    if (halted) {
      this.options.onStack(halted, this.runtime.takeStackOf(halted), true);
      throw halted;
    }
    afterwards?.();
    if ("error" in outcome) throw outcome.error;
    return outcome.value;
  }

  /** Runs a callback. Its error goes to the payload's handler, or else to the console. */
  private call(callback: () => void): void {
    const uncaught: { thrown: unknown; stack: CodePlace[] }[] = [];
    const attempt = (code: () => void, recover: (error: unknown) => void): void => {
      try {
        code();
      } catch (error) {
        const stack = this.runtime.caught(error);
        uncaught.push({ thrown: error, stack });
        recover(error);
      }
    };
    const print = (error: unknown): void => this.warn(`Uncaught ${error}`);
    this.enter(() =>
      attempt(callback, (error) =>
        attempt(() => this.emitOnProcess("uncaughtException", error) || print(error), print),
      ),
    );
    for (const { thrown, stack } of uncaught) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      this.options.onStack(error, stack, false);
      this.options.onUncaught(error);
    }
  }

  private trace(address: number, value: number): void {
    const port = (address - ITM_BASE) / 4;
    if (!(port >= 0 && port < TRACE_PORTS)) throw new NotSimulated("poke32, but to a trace port");
    const workUs = (this.runtime.work * FITTED_MEGAHERTZ) / this.board.megahertz;
    this.options.onTrace?.(port, value, this.clock.now + workUs);
    this.runtime.countRam();
  }

  private require(name: string): unknown {
    if (!this.modules.has(name)) {
      const file = this.flash.find(name);
      if (!file) refuseLackingModule(name);
      if (!file) throw new Error(`Module "${name}" not found`);
      this.modules.set(name, this.runtime.runModule(file.data, file));
    }
    return this.modules.get(name);
  }

  private createGlobals(): Globals {
    const { board, serial, modules, runtime } = this;
    const builtIn = new Map([
      ["Storage", withLacking("Storage", storageModule(this.flash))],
      ["timer", withLacking("timer", this.sleep.module())],
    ]);
    if (board.neopixel) builtIn.set("neopixel", neopixelModule(this));
    const evaluate = (code: unknown): unknown =>
      typeof code === "string" ? runtime.runScript(code, { name: "eval" }) : code;
    const log = (...values: unknown[]): void => this.options.onLog(printed(values));
    const [processEvents, emitOnProcess] = createEmitter();
    const [eEvents, emitOnE] = createEmitter();
    this.emitOnProcess = emitOnProcess;
    this.emitOnE = emitOnE;

    return {
      ...languageGlobals(this.options.random),
      ...this.timers.globals(evaluate, () => (runtime.work += COSTS.timer)),
      ...this.watches.globals(),
      ...digitalGlobals(this),
      ...analogueGlobals(this),
      ...i2cGlobals(this),
      ...spiGlobals(this),
      ...serial.globals(),
      ...(this.pixlLcd && pixlGlobals(this, this.pixlLcd)),
      console: { log, warn: log, error: log },
      poke32: (address: number, value: number) => this.trace(address, value),
      global: runtime.globals,
      globalThis: runtime.globals,
      eval: evaluate,
      reset: () => this.boot(null),
      load: (name?: string) => this.boot(name),
      require: (name: string) => builtIn.get(name) ?? this.require(name),
      Modules: {
        getCached: () => [...modules.keys()],
        removeAllCached: () => modules.clear(),
        removeCached(name: string): void {
          if (!modules.delete(name)) throw new Error(`Module "${name}" not found`);
        },
      },
      Graphics: {
        createArrayBuffer: (width: number, height: number, bpp: number, layout?: object) =>
          new Graphics(board, width, height, bpp, layout),
      },
      E: {
        ...DATA_HELPERS,
        ...eEvents,
        ...nativeCalls(this),
        setConsole: (device: unknown) => serial.moveConsole(device),
        getConsole: () => serial.console,
        hwRand: () => (this.options.random() * 2 ** 32) | 0,
        reboot: () => this.restart(),
      },
      process: {
        ...processEvents,
        version: VERSION,
        env: withLacking("process.env", {
          VERSION,
          BOARD: board.espruinoName,
          STORAGE: board.storageBytes,
          MODULES: [...builtIn.keys()].join(),
          SERIAL: "simulated",
          CONSOLE: board.consolePort,
        }),
        // The blocks in use are only estimated, so no program may act on them.
        memory: () =>
          withLacking("process.memory()", { total: board.variables, blocksize: BLOCK_BYTES }),
      },
    };
  }
}
