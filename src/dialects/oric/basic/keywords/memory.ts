/** How much memory BASIC has. */
import { fail } from '#base/errors.ts';
import { HIMEM_POINTER, HIRES_FONT, PROGRAM_START, TEXT_FONT } from '#dialects/oric/hardware/addresses.ts';
import type { Keyword } from '#engine/compile/keyword.ts';
import { define, type OricBasic } from '../basic.ts';
import { DISP_TYPE_MISMATCH } from '../errors.ts';
import { HIMEM_AT_BOOT } from '../pointers.ts';
import { address, numberOrString, REAL } from '../types.ts';

function highestHimem({ machine }: OricBasic): number {
  return machine.wordAt(HIMEM_AT_BOOT) - 1 + (machine.modes.isGrabbed ? TEXT_FONT - HIRES_FONT : 0);
}

function setHimem(basic: OricBasic, top: number): void {
  basic.machine.setWord(HIMEM_POINTER, top);
  basic.runtime.clear();
}

function setGrabbed(basic: OricBasic, isGrabbed: boolean): void {
  basic.machine.modes.isGrabbed = isGrabbed;
  setHimem(basic, highestHimem(basic));
}

export const memoryKeywords: Keyword<OricBasic>[] = [
  define.function({
    name: 'FRE',
    syntax: 'FRE(0)',
    help: 'The number of free bytes, once the strings that are no longer used have been cleared away.',
    example: '10 PRINT FRE(0)',
    cost: 2000,
    takes: [numberOrString],
    gives: REAL,
    run({ storage: { heap } }) {
      heap.collectGarbage();
      return heap.freeBytes & 0xffff;
    },
  }),
  define.statement({
    name: 'HIMEM',
    syntax: 'HIMEM address',
    help: 'Keeps BASIC below an address, to leave room for machine code or data. It forgets all variables.',
    example: '10 HIMEM #8000:PRINT FRE(0)',
    cost: 500,
    takes: [address],
    run(basic, top) {
      if (top >> 8 < PROGRAM_START >> 8 || top > highestHimem(basic)) fail('outOfMemory');
      setHimem(basic, top);
    },
  }),
  define.statement({
    name: 'GRAB',
    help: "Gives the picture's memory to BASIC, so that HIRES cannot be used. It forgets all variables.",
    example: '10 GRAB:PRINT FRE(0)',
    cost: 400,
    run: (basic) => (basic.machine.modes.allowsDrawing ? fail(DISP_TYPE_MISMATCH) : setGrabbed(basic, true)),
  }),
  define.statement({
    name: 'RELEASE',
    help: 'Gives back the memory that GRAB took. It forgets all variables.',
    example: '10 GRAB:RELEASE:HIRES',
    cost: 400,
    run: (basic) => setGrabbed(basic, false),
  }),
];
