/** Between a tape's parts and the machine's memory. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { describePart, isArray, readTape, type PartKind, type TapePart } from '#dialects/oric/formats/tap.ts';
import { VARIABLES_POINTER } from '#dialects/oric/hardware/addresses.ts';
import { STRING } from '#engine/compile/values.ts';
import type { ProgramFile } from '#engine/computer.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import type { OricBasic } from '../basic.ts';
import { HEADER_BYTES } from '../program.ts';
import { arrayBytes, headerBytes, valueBytes } from '../storage.ts';
import { INTEGER } from '../types.ts';
import { headerIn, noteHeader } from './header.ts';

export const isLoadable = (part: TapePart): boolean => !isArray(part);

export const kindOfArray = ({ type }: BasicArray): PartKind =>
  type === STRING ? 'strings' : type === INTEGER ? 'integers' : 'reals';

export function blockPart(basic: OricBasic, name: string, start: number, end: number): TapePart {
  return {
    kind: 'block',
    name,
    autoruns: false,
    start,
    data: basic.ram.image().slice(start, Math.max(start, end) + 1),
  };
}

/** It takes in one byte past the program's end, as the ROM's did. */
export function programPart(basic: OricBasic, name: string): TapePart {
  return { ...blockPart(basic, name, basic.program.start, basic.program.end), kind: 'program' };
}

/** The elements as they are in RAM, and then the texts of any strings. */
export function arrayPart(basic: OricBasic, name: string, array: BasicArray): TapePart {
  const { type, elements } = array;
  const start = basic.storage.addressOfElements(array);
  const stored = bytesToString(basic.ram.image().subarray(start, start + elements.length * valueBytes(type)));
  const data = stringToBytes(type === STRING ? stored + elements.join('') : stored);
  return { kind: kindOfArray(array), name, autoruns: false, start: arrayBytes(array) - 1, data };
}

function noteIfCutShort({ environment }: OricBasic, part: TapePart): void {
  const { kind, missing = 0 } = part;
  if (missing > (kind === 'program' ? 1 : 0)) {
    environment.notice(`the tape is cut short: ${missing} bytes are missing from ${describePart(part)}`);
  }
}

/** It is written as machine code writes, so BASIC sees what changed only at `machineCode.settle`. */
export function loadBlock(basic: OricBasic, part: TapePart): void {
  part.data.forEach((byte, offset) => basic.machineCode.write(part.start + offset, byte));
  noteIfCutShort(basic, part);
}

export function relink({ machine, program }: OricBasic): void {
  for (let line = program.start; line < program.limit && machine.memory[line + 1] !== 0;) {
    const next = machine.memory.indexOf(0, line + HEADER_BYTES) + 1;
    if (next === 0) return;
    machine.setWord(line, next);
    line = next;
  }
}

/** The bytes go in as they are, so lines stay in the tape's order and what lies after them is kept. */
export function loadProgram(basic: OricBasic, part: TapePart, start: number = part.start): void {
  part.data.forEach((byte, offset) => basic.machine.bus.write(start + offset, byte));
  noteIfCutShort(basic, part);
  adoptProgram(basic, start + part.data.length - 1);
}

/** Takes the bytes that have been loaded, up to this address, for the program. */
export function adoptProgram(basic: OricBasic, end: number): void {
  basic.machine.setWord(VARIABLES_POINTER, end);
  basic.program.followPointer();
  if (basic.version.hasNewerTapeCommands) relink(basic);
  basic.program.reread();
  basic.runtime.programReplaced();
}

/** The array may be larger than the one that was stored, but not smaller. */
export function loadArray(basic: OricBasic, { start: lastByte, data }: TapePart, array: BasicArray): void {
  const { storage, machine } = basic;
  if (lastByte >= arrayBytes(array)) fail('outOfMemory');
  const length = Math.max(0, lastByte + 1 - headerBytes(array.bounds.length));
  if (data.length < length) basic.environment.notice('the tape is cut short: the end of the array is missing');
  if (array.type !== STRING) {
    const start = storage.addressOfElements(array);
    storage.layOut(start, start + length);
    machine.memory.set(data.subarray(0, length), start);
    return storage.readBack(start, start + length - 1);
  }
  const size = valueBytes(STRING);
  for (let index = 0, textAt = length; (index + 1) * size <= Math.min(length, data.length); index++) {
    const text = bytesToString(data.subarray(textAt, (textAt += data[index * size])));
    storage.heap.addressesOf(array)[index] = storage.heap.allocate(text);
    (array.elements as Bytes[])[index] = text;
  }
}

/**
 * Loads a tape up to its first program, and leaves the rest for that to load.
 * Gives the address to start at, if the program is machine code.
 */
export function openTape(basic: OricBasic, file: ProgramFile): number | undefined {
  const { cassette } = basic;
  cassette.insert(readTape(file));
  for (let part = cassette.next(isLoadable); part; part = cassette.next(isLoadable)) {
    if (part.diskEntry !== undefined) basic.sedoric.install();
    noteHeader(basic.machine, part);
    if (part.kind === 'program') return void loadProgram(basic, part);
    loadBlock(basic, part);
    basic.machineCode.settle();
    const { autoruns, start } = headerIn(basic.machine);
    if (autoruns) return part.diskEntry || start;
  }
  basic.environment.notice(`${file.name} has only data on it, and no program to run`);
  return undefined;
}
