import { hex } from "../../board/hex.js";
import { Unmodelled } from "./cpu/cpu.js";

interface Behaviour {
  /** Its value after a reset. By default 0. */
  reset?: number;
  /** The bits that may be written as 1. The others would turn on something that is not modelled. */
  modelled?: number;
  /** In place of the value that it holds. Only the bits that are `wanted` have to be right. */
  read?(wanted: number): number;
  /** In place of keeping the value. */
  write?(value: number): void;
  /** After it has kept a value. */
  changed?(before: number): void;
}

/** A word of a peripheral. By itself it keeps what is written. */
export class Register {
  value: number;

  constructor(private readonly behaviour: Behaviour = {}) {
    this.value = behaviour.reset ?? 0;
  }

  read(wanted = -1): number {
    return this.behaviour.read ? this.behaviour.read(wanted) : this.value;
  }

  write(value: number): void {
    const { behaviour, value: before } = this;
    const unmodelled = value & ~(behaviour.modelled ?? -1);
    if (unmodelled) throw new Unmodelled(`bits ${hex(unmodelled, 8)}`);
    if (behaviour.write) return behaviour.write(value);
    this.value = value;
    behaviour.changed?.(before);
  }
}

/** By offset from the peripheral's base. */
export type Registers = Record<number, Register>;

export interface Peripheral {
  readonly registers: Registers;
}

/** Registers in a row. */
export function row(offset: number, registers: Register[], stride = 4): Registers {
  return Object.fromEntries(
    registers.map((register, index) => [offset + index * stride, register]),
  );
}

export function several(count: number, behaviour?: (index: number) => Behaviour): Register[] {
  return Array.from({ length: count }, (_, index) => new Register(behaviour?.(index)));
}

/** A peripheral's interrupt request, which stays high until its cause is cleared. */
export type InterruptLine = (isHigh: boolean) => void;
