/** The EGA's four planes share their addresses. Its registers decide which of them a read or a write reaches. */
import type { Bus, Device } from './bus.ts';

export const PLANES = 4;

const SEQUENCER_PORT = 0x3c4;
const CONTROLLER_PORT = 0x3ce;
/** The sequencer's register of the planes that may be written. */
const MAP_MASK = 2;
/** Its register of the memory's layout, and the bit that makes SCREEN 13's four planes look like one. */
const [MEMORY_MODE, CHAIN_4] = [4, 8];
/** The graphics controller's registers. */
const [SET_RESET, ENABLE_SET_RESET, COMPARE, FUNCTION, READ_MAP, MODE, DONT_CARE, BIT_MASK] = [0, 1, 2, 3, 4, 5, 7, 8];
const COMPARING = 8;
const WRITE_MODES = { latches: 1, colour: 2 };

const COMBINATIONS: readonly ((byte: number, latch: number) => number)[] = [
  (byte) => byte,
  (byte, latch) => byte & latch,
  (byte, latch) => byte | latch,
  (byte, latch) => byte ^ latch,
];

/** A byte that is all ones if the colour has this plane's bit, and all zeros if not. */
const spread = (colour: number, plane: number): number => ((colour >> plane) & 1) * 0xff;

/** One port chooses a register, and the next reads or writes it. */
export class IndexedPorts implements Device {
  private index = 0;

  constructor(
    private readonly registers: Uint8Array,
    private readonly onWrite?: (index: number) => void,
  ) {}

  read(port: number): number {
    return port === 0 ? this.index : this.registers[this.index];
  }

  write(port: number, byte: number): void {
    if (port === 0) this.index = byte % this.registers.length;
    else this.registers[this.index] = byte;
    if (port !== 0) this.onWrite?.(this.index);
  }
}

export class PlaneRegisters {
  /** Every read leaves each plane's byte here, and a write may use it. */
  readonly latches = new Uint8Array(PLANES);
  private readonly sequencer = new Uint8Array(8);
  private readonly controller = new Uint8Array(16);

  constructor(bus: Bus) {
    bus.mapPorts(SEQUENCER_PORT, 2, new IndexedPorts(this.sequencer));
    bus.mapPorts(CONTROLLER_PORT, 2, new IndexedPorts(this.controller));
    this.reset();
  }

  reset(): void {
    const { sequencer, controller } = this;
    controller.fill(0);
    sequencer[MAP_MASK] = controller[DONT_CARE] = 15;
    sequencer[MEMORY_MODE] = 0x0e;
    controller[BIT_MASK] = 0xff;
  }

  get isChained(): boolean {
    return (this.sequencer[MEMORY_MODE] & CHAIN_4) !== 0;
  }

  /** What a read gives, once the latches are loaded: one plane, or the dots that have one colour. */
  read(): number {
    const { controller, latches } = this;
    if (!(controller[MODE] & COMPARING)) return latches[controller[READ_MAP] % PLANES];
    const differences = (latch: number, plane: number): number =>
      (latch ^ spread(controller[COMPARE], plane)) & spread(controller[DONT_CARE], plane);
    return latches.reduce((same, latch, plane) => same & ~differences(latch, plane), 0xff);
  }

  isWritable(plane: number): boolean {
    return spread(this.sequencer[MAP_MASK], plane) !== 0;
  }

  /** What a write of this byte puts into a plane. */
  written(plane: number, byte: number): number {
    const { controller } = this;
    const latch = this.latches[plane];
    const mode = controller[MODE] & 3;
    if (mode === WRITE_MODES.latches) return latch;
    let source = ((byte * 0x101) >> (controller[FUNCTION] & 7)) & 0xff;
    if (mode === WRITE_MODES.colour) source = spread(byte, plane);
    else if (spread(controller[ENABLE_SET_RESET], plane)) source = spread(controller[SET_RESET], plane);
    const combined = COMBINATIONS[(controller[FUNCTION] >> 3) & 3](source, latch);
    return (combined & controller[BIT_MASK]) | (latch & ~controller[BIT_MASK]);
  }
}
