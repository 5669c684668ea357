// The STM32F401's memory map: section 2.3 of its reference manual, RM0368.

import { hex } from "../../board/hex.js";
import { Unmodelled } from "./cpu/cpu.js";
import { isSram, type Memory, type Size, SRAM_BASE } from "./cpu/memory.js";
import { createWorkspace } from "./cpu/workspace.js";
import { FLASH_BASE, type FlashMemory } from "./flash-memory.js";
import type { Peripheral, Register } from "./register.js";
import type { Scheduler } from "./scheduler.js";

/** Each word of these stands for one bit of SRAM or of a peripheral. */
const SRAM_BIT_BAND = 0x2200_0000;
const PERIPHERAL_BIT_BAND = 0x4200_0000;
const BIT_BAND_OFFSET = 0x01ff_ffff;

export class Bus implements Memory {
  readonly workspace = createWorkspace();
  private readonly sram = new DataView(this.workspace.buffer);
  /** The flash interface sets it. */
  programFlash: (offset: number, size: Size, value: number) => void = () => {};
  private readonly registers = new Map<number, Register>();

  constructor(
    private readonly flash: FlashMemory,
    private readonly scheduler: Scheduler,
  ) {}

  attach(base: number, { registers }: Peripheral): void {
    for (const [offset, register] of Object.entries(registers)) {
      this.registers.set((base + Number(offset)) | 0, register);
    }
  }

  /** Flash is also seen at address 0. */
  isFlash(address: number): boolean {
    return (address & ~FLASH_BASE) >>> 0 < this.flash.bytes.length;
  }

  isConstant(address: number): boolean {
    return this.isFlash(address) && !this.flash.isStorage(address & ~FLASH_BASE);
  }

  read(address: number, size: Size): number {
    if (this.isFlash(address)) return get(this.flash.view, address & ~FLASH_BASE, size);
    if (isSram(address, size)) return get(this.sram, address - SRAM_BASE, size);
    if (isBitBand(address)) return this.readBit(wordOf(address), bitOf(address));
    return (this.registerAt(address, size).read() >>> shiftOf(address)) & maskOf(size);
  }

  write(address: number, size: Size, value: number): void {
    if (isSram(address, size)) return set(this.sram, address - SRAM_BASE, size, value);
    if (this.isFlash(address)) return this.programFlash(address & ~FLASH_BASE, size, value);
    if (isBitBand(address)) {
      const [word, bit] = [wordOf(address), bitOf(address)];
      return this.write(word, 4, (this.read(word, 4) & ~(1 << bit)) | ((value & 1) << bit));
    }
    const register = this.registerAt(address, size);
    const mask = maskOf(size) << shiftOf(address);
    try {
      register.write((register.value & ~mask) | ((value << shiftOf(address)) & mask));
    } catch (error) {
      if (error instanceof Unmodelled) error.message += ` of the register at ${hex(address, 8)}`;
      throw error;
    }
  }

  private readBit(word: number, bit: number): number {
    const bits = isSram(word, 4) ? this.read(word, 4) : this.registerAt(word, 4).read(1 << bit);
    return (bits >>> bit) & 1;
  }

  private registerAt(address: number, size: Size): Register {
    const register = this.registers.get(address & ~3);
    if (!register || address % size) throw new Unmodelled(`an access to ${hex(address, 8)}`);
    this.scheduler.catchUp();
    return register;
  }
}

function isBitBand(address: number): boolean {
  return (
    (address & ~BIT_BAND_OFFSET) === SRAM_BIT_BAND ||
    (address & ~BIT_BAND_OFFSET) === PERIPHERAL_BIT_BAND
  );
}

function wordOf(alias: number): number {
  return (alias & 0xf000_0000) | (((alias & BIT_BAND_OFFSET) >>> 7) << 2);
}

function bitOf(alias: number): number {
  return (alias >>> 2) & 31;
}

function shiftOf(address: number): number {
  return (address & 3) * 8;
}

function maskOf(size: Size): number {
  return -1 >>> (32 - size * 8);
}

function get(view: DataView, offset: number, size: Size): number {
  if (size === 1) return view.getUint8(offset);
  return size === 2 ? view.getUint16(offset, true) : view.getInt32(offset, true);
}

function set(view: DataView, offset: number, size: Size, value: number): void {
  if (size === 1) view.setUint8(offset, value);
  else if (size === 2) view.setUint16(offset, value, true);
  else view.setInt32(offset, value, true);
}
