/**
 * The table of interrupt vectors, and the little code that they point to. Each interrupt has an entry of its own
 * there, at which typein answers in place of the BIOS or DOS. So a program can hook a vector, and chain to the old one.
 */
import type { Clock } from '#base/clock.ts';
import { bytesOfWord, wordIn } from '#base/words.ts';
import { addressOf, type Bus } from './bus.ts';

export interface FarPointer {
  readonly segment: number;
  readonly offset: number;
}

/** DOS and its drivers lay low in memory, and programs keep their addresses in integers. */
export const SYSTEM_SEGMENT = 0x70;
/** The entry of an interrupt is so many bytes on from here. */
export const FIRST_ENTRY = 0x200;
export const VECTORS = 256;
export const MOUSE_INTERRUPT = 0x33;
/** From here on the vectors are 0, which tells a program that no driver has taken them. */
const FIRST_FREE = 0x60;
const IRET = 0xcf;
/** Every BIOS had an IRET here, and programs point a vector at it to turn Ctrl+Break or the tick off. */
const BIOS_IRET = 0xfff53;
export const FIRST_ROM = 0xc0000;
/** BASIC takes four POKEs to change a vector, so one counts as whole only after so many cycles. */
const SETTLING_CYCLES = 30_000;

const MOUSE_DRIVER = 0x400;
/**
 * Microsoft's driver had a second entry, two bytes after its first, for BASIC's `CALL MOUSE(M1%, M2%, M3%, M4%)`. It
 * loads AX, BX, CX and DX from the four variables, raises the interrupt, and stores them again.
 */
// prettier-ignore
const MOUSE_CODE = [
  0xeb, 0x31, 0x55, 0x89, 0xe5, // JMP past the rest; PUSH BP; MOV BP,SP
  0x8b, 0x76, 12, 0x8b, 0x04, 0x8b, 0x76, 10, 0x8b, 0x1c, 0x8b, 0x76, 8, 0x8b, 0x0c, 0x8b, 0x76, 6, 0x8b, 0x14,
  0xcd, MOUSE_INTERRUPT,
  0x8b, 0x76, 12, 0x89, 0x04, 0x8b, 0x76, 10, 0x89, 0x1c, 0x8b, 0x76, 8, 0x89, 0x0c, 0x8b, 0x76, 6, 0x89, 0x14,
  0x5d, 0xca, 8, 0, // POP BP; RETF 8
  0xea, ...bytesOfWord(FIRST_ENTRY + MOUSE_INTERRUPT), ...bytesOfWord(SYSTEM_SEGMENT), // JMP to the interrupt's entry
];

function firstByteAt(address: number): number {
  const type = address >> 2;
  if (type >= FIRST_FREE) return 0;
  const word = address & 2 ? SYSTEM_SEGMENT : type === MOUSE_INTERRUPT ? MOUSE_DRIVER : FIRST_ENTRY + type;
  return bytesOfWord(word)[address & 1];
}

export class Vectors {
  /** The bytes that differ from those that the machine started with, by address. */
  private readonly changes = new Map<number, number>();
  private changedAt = -Infinity;

  constructor(
    bus: Bus,
    private readonly clock: Clock,
  ) {
    bus.mapMemory(0, 4 * VECTORS, { read: (address) => this.read(address), write: (at, byte) => this.write(at, byte) });
    bus.mapMemory(addressOf(SYSTEM_SEGMENT, FIRST_ENTRY), VECTORS, { read: () => IRET });
    bus.mapMemory(BIOS_IRET, 1, { read: () => IRET });
    bus.mapMemory(addressOf(SYSTEM_SEGMENT, MOUSE_DRIVER), MOUSE_CODE.length, { read: (offset) => MOUSE_CODE[offset] });
  }

  get isSettled(): boolean {
    return this.clock.cycles - this.changedAt >= SETTLING_CYCLES;
  }

  get(type: number): FarPointer {
    const bytes = [0, 1, 2, 3].map((index) => this.read(4 * type + index));
    return { offset: wordIn(bytes), segment: wordIn(bytes, 2) };
  }

  set(type: number, { segment, offset }: FarPointer): void {
    [offset, segment].flatMap(bytesOfWord).forEach((byte, index) => this.write(4 * type + index, byte));
  }

  /** Whether a vector leads to a program's own code. */
  isHooked(type: number): boolean {
    if (this.changes.size === 0) return false;
    const { segment, offset } = this.get(type);
    return segment !== SYSTEM_SEGMENT && addressOf(segment, offset) < FIRST_ROM;
  }

  restore(type: number): void {
    for (let index = 0; index < 4; index++) this.changes.delete(4 * type + index);
  }

  private read(address: number): number {
    return this.changes.get(address) ?? firstByteAt(address);
  }

  /** The interpreter looks again at when it must next call a handler. */
  private write(address: number, byte: number): void {
    if (byte === firstByteAt(address)) this.changes.delete(address);
    else this.changes.set(address, byte);
    this.changedAt = this.clock.cycles;
    this.clock.interrupt();
  }
}
