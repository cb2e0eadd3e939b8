import { PROGRAM_POINTER, ROM_START } from '../hardware/addresses.ts';
import type { OricBasic } from './basic.ts';
import { TRACE_FLAG } from './pointers.ts';

/** Memory as PEEK and POKE see it. The variables' bytes are written only when something is about to look at them. */
export class Ram {
  constructor(
    private readonly parts: Pick<OricBasic, 'machine' | 'program' | 'runtime' | 'storage' | 'machineCode' | 'romReads'>,
  ) {}

  peek(address: number): number {
    const { storage, machine, romReads } = this.parts;
    if (address >= ROM_START) romReads.note(address);
    else if (storage.covers(address)) storage.layOut(address, address);
    return machine.peek(address);
  }

  poke(address: number, byte: number): void {
    const { storage, machine, program, runtime } = this.parts;
    const wasTracing = machine.memory[TRACE_FLAG] >= 0x80;
    if (program.holds(address) || storage.covers(address)) storage.poke(address, byte);
    else machine.bus.write(address, byte);
    const switchesTracing = address === TRACE_FLAG && wasTracing !== byte >= 0x80;
    if (switchesTracing || address >> 1 === PROGRAM_POINTER >> 1) runtime.invalidateCode();
  }

  /** The whole address space, brought up to date. */
  image(): Uint8Array {
    const { storage, machine, machineCode } = this.parts;
    machine.ticks.updateCounters();
    if (machineCode.isRunning) machineCode.layOut();
    else storage.layOut();
    return machine.memory;
  }
}
