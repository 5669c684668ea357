// A Cortex-M4, as the ARMv7-M Architecture Reference Manual (ARM DDI 0403) describes it. It has no
// faults: whatever would cause one stops the emulator instead.

import { hex } from "../../../board/hex.js";
import { NotSimulated } from "../../not-simulated.js";
import { Dispatcher } from "./dispatcher.js";
import { isExceptionReturn, returnFromException } from "./exceptions.js";
import { isSram, type Memory, type Size } from "./memory.js";
import { Registers } from "./registers.js";
import { LR, SP } from "./site.js";
import type { Translations } from "./translate.js";

/** Memory throws this, and the processor adds the instruction that asked. */
export class Unmodelled extends Error {}

/** Calls that never return pile up on the host's stack until the end of a slice. */
const LONGEST_SLICE = 20_000;

export class Cpu extends Registers {
  /** The next instruction's address. Bit 0 is the Thumb state, and is always set in working code. */
  pc = 0;
  isAsleep = false;
  /** Hears the number of each exception that returns. */
  onExceptionReturn: (number: number) => void = () => {};

  private sliceEnd = 0;
  /** The address of the last instruction that reached outside SRAM. */
  private accessing = 0;
  private readonly dispatcher: Dispatcher;

  constructor(
    readonly memory: Memory,
    translations: Translations,
  ) {
    super(memory.workspace);
    const { flashWait } = translations.model;
    this.dispatcher = new Dispatcher(memory, translations, {
      read: (instruction, address, size) => {
        this.accessing = instruction;
        if (memory.isFlash(address)) this.budget -= flashWait;
        return memory.read(address, size as Size);
      },
      write: (instruction, address, size, value) => {
        this.accessing = instruction;
        memory.write(address, size as Size, value);
        return 0;
      },
      yieldToInterrupts: (sleeps) => {
        this.isAsleep = sleeps === 1;
        this.interrupt();
        return 0;
      },
      unaligned: (instruction) => lacks("the fault of an unaligned access", instruction),
      lacks: (instruction, opcode) =>
        lacks(`the instruction ${hex(opcode, opcode >>> 16 ? 8 : 4)}`, instruction),
    });
  }

  get cycles(): number {
    return this.sliceEnd - this.budget;
  }

  /** Takes the stack and the first instruction from a vector table. */
  reset(vectorTable: number): void {
    this.lowestSp = this.r[SP] = this.memory.read(vectorTable, 4);
    this.r[LR] = -1;
    this.pc = this.memory.read(vectorTable + 4, 4) | 0;
  }

  /**
   * Runs for one slice of time, which ends at the count of cycles `end` or sooner. It stops only at
   * a call, a return or a branch backwards, so it may go a microsecond or so over.
   */
  run(end: number): void {
    const { cycles } = this;
    this.budget = Math.ceil(Math.min(end - cycles, LONGEST_SLICE));
    this.sliceEnd = cycles + this.budget;
    try {
      while (this.budget > 0) {
        this.pc = this.dispatcher.runListed(this.pc);
        if (this.budget > 0 && !isExceptionReturn(this, this.pc)) this.pc = this.runUnlisted();
        if (isExceptionReturn(this, this.pc)) this.pc = returnFromException(this, this.pc);
      }
    } catch (error) {
      if (error instanceof Unmodelled) lacks(error.message, this.accessing);
      throw error;
    }
  }

  /** Lets time pass without running code. */
  spend(cycles: number): void {
    this.sliceEnd += cycles;
  }

  /** Ends this slice of time. */
  interrupt(): void {
    this.sliceEnd -= this.budget;
    this.budget = 0;
  }

  private runUnlisted(): number {
    const address = (this.accessing = this.pc & ~1);
    if (!(this.pc & 1)) lacks("a branch out of the Thumb state", address);
    if (!this.memory.isConstant(address) && !isSram(address, 2)) {
      lacks("code outside the firmware and SRAM", address);
    }
    return this.dispatcher.runUnlisted(address);
  }
}

function lacks(what: string, instruction: number): never {
  throw new NotSimulated(`${what}, which the firmware reached at ${hex(instruction, 8)}`);
}
