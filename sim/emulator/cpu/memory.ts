export const SRAM_BASE = 0x2000_0000;
export const SRAM_BYTES = 96 * 1024;

/** In bytes. */
export type Size = 1 | 2 | 4;

/** What the processor is connected to. Addresses and values are 32-bit integers, signed or not. */
export interface Memory {
  /** From `createWorkspace`. It begins with SRAM, which translated code reaches by itself. */
  readonly workspace: WebAssembly.Memory;
  /** Gives the bytes, with zeros above them. */
  read(address: number, size: Size): number;
  write(address: number, size: Size, value: number): void;
  isFlash(address: number): boolean;
  /** Whether the address always holds the same, so that a translation may rely on it. */
  isConstant(address: number): boolean;
}

export function isSram(address: number, size: Size): boolean {
  return (address - SRAM_BASE) >>> 0 <= SRAM_BYTES - size;
}
