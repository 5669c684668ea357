// Programming and erasing flash: chapter 3 of RM0368. The times are the datasheet's typical ones.
// Code runs from the same flash, so the processor stands still meanwhile, and takes no interrupt.

import { hex } from "../../../board/hex.js";
import { Unmodelled } from "../cpu/cpu.js";
import type { Size } from "../cpu/memory.js";
import { ERASED, FLASH_BASE, type FlashMemory } from "../flash-memory.js";
import { type Peripheral, Register } from "../register.js";

const KEYS = [0x4567_0123, 0xcdef_89ab | 0];
const SR_PGPERR = 1 << 6;
const SR_PGSERR = 1 << 7;
const CR_PG = 1 << 0;
const CR_SER = 1 << 1;
const CR_SNB = 0xf << 3;
const CR_PSIZE = 3 << 8;
const CR_STRT = 1 << 16;
const CR_LOCK = 1 << 31;

const SECTOR_KB = [16, 16, 16, 16, 64, 128, 128, 128];
const ERASE_US_BY_KB: Record<number, number> = { 16: 250_000, 64: 550_000, 128: 1_000_000 };
const PROGRAM_US = 16;

export class FlashInterface implements Peripheral {
  private keysSeen = 0;

  private readonly keyr = new Register({
    write: (key) => {
      if (key !== KEYS[this.keysSeen]) throw new Unmodelled("a wrong key, in a write");
      this.keysSeen = (this.keysSeen + 1) % KEYS.length;
      if (!this.keysSeen) this.cr.value &= ~CR_LOCK;
    },
  });
  private readonly sr: Register = new Register({ write: (ones) => (this.sr.value &= ~ones) });
  private readonly cr: Register = new Register({
    reset: CR_LOCK,
    modelled: CR_PG | CR_SER | CR_SNB | CR_PSIZE | CR_STRT | CR_LOCK,
    write: (value) => {
      if (this.cr.value & CR_LOCK) return;
      this.cr.value = value & ~CR_STRT;
      if (value & CR_STRT && value & CR_SER) this.erase((value & CR_SNB) >> 3);
    },
  });

  readonly registers = { 0x00: new Register(), 0x04: this.keyr, 0x0c: this.sr, 0x10: this.cr };

  constructor(
    private readonly flash: FlashMemory,
    private readonly stall: (microseconds: number) => void,
  ) {}

  /** Programming can only clear bits, and must be as wide as PSIZE says. */
  program(offset: number, size: Size, value: number): void {
    if (!(this.cr.value & CR_PG)) return void (this.sr.value |= SR_PGSERR);
    if (size !== 1 << ((this.cr.value & CR_PSIZE) >> 8)) return void (this.sr.value |= SR_PGPERR);
    this.begin(offset, PROGRAM_US);
    for (let byte = 0; byte < size; byte++) this.flash.bytes[offset + byte] &= value >> (byte * 8);
  }

  private erase(sector: number): void {
    const start = SECTOR_KB.slice(0, sector).reduce((sum, kb) => sum + kb * 1024, 0);
    this.begin(start, ERASE_US_BY_KB[SECTOR_KB[sector]]);
    this.flash.bytes.fill(ERASED, start, start + SECTOR_KB[sector] * 1024);
  }

  private begin(offset: number, microseconds: number): void {
    if (!this.flash.isStorage(offset)) {
      throw new Unmodelled(`a change to flash outside Storage, at ${hex(FLASH_BASE + offset, 8)}`);
    }
    this.flash.writes++;
    this.stall(microseconds);
  }
}
