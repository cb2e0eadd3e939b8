/** BASIC's own segment as PEEK and POKE see it. Each byte is worked out when it is asked for. */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { bytesOfWord, signed, wordIn, wordInText } from '#base/words.ts';
import type { Cell } from '#dialects/pc/basic/files/fields.ts';
import type { TypedValue } from '#dialects/pc/basic/macro.ts';
import { DATA_SEGMENT, SEGMENT_BYTES } from '#dialects/pc/basic/segment.ts';
import { INTEGER } from '#dialects/pc/basic/types.ts';
import { addressOf } from '#dialects/pc/hardware/bus.ts';
import { valuesOf } from '#dialects/pc/hardware/modes.ts';
import type { Pc } from '#dialects/pc/hardware/pc.ts';
import { STRING } from '#engine/compile/values.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import type { Variable } from '#engine/runtime/variables.ts';
import { fromBytes, toBytes } from '#numbers/mbf-bytes.ts';
import { widen, type Numeric } from '#numbers/mbf-double.ts';
import { ArrayImage } from '../array-image.ts';
import type { GwBasic } from '../basic.ts';
import { FIRST_ADDRESS } from '../file-format.ts';
import type { GwProgram } from '../program.ts';
import { TYPES_BY_SUFFIX } from '../types.ts';
import { GW_BASIC_FILES } from '../version.ts';
import { fileBlockOf } from './file-block.ts';
import { bytesOf, FILE_BLOCK_BYTES, fileBlockAddress, headerBytes, recordAddress, sizeOf } from './memory-map.ts';
import type { Bank, Holder } from './string-space.ts';

/** The parts whose state lies in the segment. */
type Mapped = CoreParts<Pc, GwProgram> &
  Pick<GwBasic, 'definitions' | 'errorTrap' | 'files' | 'memoryMap' | 'variables' | 'strings'>;

/** The interpreter's own words that programs were known to read. */
const POINTERS: Readonly<Record<number, (parts: Mapped) => number>> = {
  // The first four bytes read as the single 2.25, by which programs told GW-BASIC from QuickBASIC.
  0x02: () => 0x8210,
  0x28: ({ errorTrap }) => errorTrap.code,
  0x2c: ({ memoryMap }) => memoryMap.memoryBytes,
  0x2e: ({ runtime: { lineNumber } }) => lineNumber ?? 0xffff,
  0x30: () => FIRST_ADDRESS,
  0x347: ({ errorTrap }) => errorTrap.line,
  0x358: ({ memoryMap }) => memoryMap.variablesStart,
  0x35a: ({ memoryMap }) => memoryMap.arraysStart,
  0x35c: ({ memoryMap }) => memoryMap.arraysEnd,
};

/** A POKE here was the only way to print in another colour in SCREEN 1. */
const TEXT_COLOUR = 0x4e;

function headerOf(owner: Variable | BasicArray): number[] {
  const [first, second = 0, ...rest] = stringToBytes(owner.name.slice(0, -1));
  const name = [sizeOf(owner.type), first, second, rest.length, ...rest.map((letter) => letter | 0x80)];
  if ('slot' in owner) return name;
  const lengths = owner.bounds.toReversed().flatMap(({ lower, upper }) => bytesOfWord(upper - lower + 1));
  return [...name, ...bytesOfWord(bytesOf(owner) - name.length - 2), owner.bounds.length, ...lengths];
}

/** Such an array may hold a picture, whose bytes are more than its numbers show. */
const isNumericArray = (owner: Variable | BasicArray): owner is BasicArray =>
  !('slot' in owner) && owner.type !== STRING;

const covers = ({ descriptor: { address: start, text } }: Holder, address: number): boolean =>
  address >= start && address < start + text.length;

/** One variable or element. */
interface MappedCell extends Cell {
  readonly owner: Variable | BasicArray;
  readonly address: number;
}

export class DataSegment {
  /** What POKE has left where nothing of BASIC's lives, and in the mantissas of numbers that are zero. */
  private poked: Uint8Array | undefined;

  constructor(private readonly parts: Mapped) {
    const { bus, text, video } = parts.machine;
    for (const [offset, valueIn] of Object.entries(POINTERS)) {
      bus.mapMemory(addressOf(DATA_SEGMENT, Number(offset)), 2, {
        read: (index) => bytesOfWord(valueIn(parts))[index],
      });
    }
    for (let number = 1; number <= GW_BASIC_FILES.files; number++) {
      bus.mapMemory(addressOf(DATA_SEGMENT, fileBlockAddress(number)), FILE_BLOCK_BYTES, {
        read: (offset) => fileBlockOf(parts.files, number)[offset],
      });
      bus.mapMemory(addressOf(DATA_SEGMENT, recordAddress(number)), GW_BASIC_FILES.recordLength, {
        read: (offset) => parts.files.fields.recordOf(number).read(offset, 1).charCodeAt(0),
        write: (offset, byte) => parts.files.fields.recordOf(number).overwrite(offset, String.fromCharCode(byte)),
      });
    }
    bus.mapMemory(addressOf(DATA_SEGMENT, TEXT_COLOUR), 1, {
      read: () => text.foreground,
      write(_, byte) {
        if (!video.active.isText) text.foreground = byte % valuesOf(video.mode);
      },
    });
    bus.mapMemory(addressOf(DATA_SEGMENT, FIRST_ADDRESS), SEGMENT_BYTES - FIRST_ADDRESS, {
      read: (offset) => this.read(FIRST_ADDRESS + offset),
      write: (offset, byte) => this.write(FIRST_ADDRESS + offset, byte),
    });
  }

  /** A pointer was never checked: one that has outlived its array gives whatever lies there now. */
  valueAt(pointer: Bytes): TypedValue | undefined {
    const [size, address] = [pointer.charCodeAt(0), wordInText(pointer, 1)];
    const type = Object.values(TYPES_BY_SUFFIX).find((each) => sizeOf(each) === size);
    if (!type) return undefined;
    const cell = this.cellAt(address);
    if (cell?.address === address && cell.owner.type === type) return { type, value: cell.bank[cell.index] };
    const bytes = stringToBytes(this.textAt(address, size));
    if (type === STRING) return { type, value: this.textAt(wordIn(bytes, 1), bytes[0]) };
    return { type, value: type === INTEGER ? signed(wordIn(bytes)) : fromBytes(bytes) };
  }

  private get ram(): Uint8Array {
    return (this.poked ??= new Uint8Array(SEGMENT_BYTES));
  }

  private read(address: number): number {
    const { program, memoryMap } = this.parts;
    if (address < memoryMap.variablesStart) return program.image.charCodeAt(address - FIRST_ADDRESS);
    const cell = this.cellAt(address);
    if (cell && address < cell.address) return headerOf(cell.owner).at(address - cell.address) ?? 0;
    if (cell) return this.bytesIn(cell)[address - cell.address];
    const string = this.holderAt(address)?.descriptor;
    return string ? string.text.charCodeAt(address - string.address) : this.ram[address];
  }

  private write(address: number, byte: number): void {
    const { parts } = this;
    if (address < parts.memoryMap.variablesStart) {
      this.changeStringsAt(address, byte);
      parts.program.poke(address, byte);
      return parts.runtime.programPoked();
    }
    const cell = this.cellAt(address);
    if (!cell) {
      this.ram[address] = byte;
      if (this.holderAt(address)) this.changeStringsAt(address, byte);
    } else if (address >= cell.address) this.store(cell, this.bytesIn(cell).with(address - cell.address, byte));
  }

  /** Several variables may have the same quoted string of the program. */
  private changeStringsAt(address: number, byte: number): void {
    const { strings } = this.parts;
    for (const { bank, index, descriptor } of strings.all().filter((each) => covers(each, address))) {
      const text = bytesToString(stringToBytes(descriptor.text).with(address - descriptor.address, byte));
      strings.describe(bank, index, { ...descriptor, text });
    }
  }

  private holderAt(address: number): Holder | undefined {
    const { strings, memoryMap } = this.parts;
    if (address <= strings.bottom || address > memoryMap.stringsTop) return undefined;
    return strings.all().find((each) => covers(each, address));
  }

  /** For an address in a header, the first value after it. */
  private cellAt(address: number): MappedCell | undefined {
    const { memoryMap, variables } = this.parts;
    const entry = memoryMap.entryAt(address);
    if (!entry) return undefined;
    const [owner, start] = entry;
    const first = start + headerBytes(owner);
    if ('slot' in owner) return { owner, bank: variables[owner.type.bank] as Bank, index: owner.slot, address: first };
    const size = sizeOf(owner.type);
    const index = Math.max(0, Math.floor((address - first) / size));
    return { owner, bank: owner.elements as Bank, index, address: first + index * size };
  }

  private bytesIn({ owner, bank, index, address }: MappedCell): number[] {
    const { type } = owner;
    if (isNumericArray(owner))
      return [...new ArrayImage(this.parts.memoryMap.shadows, owner, index).read(0, sizeOf(type))];
    if (owner.name >= '\x80') return this.definitionOf(owner);
    if (type === INTEGER) return bytesOfWord(bank[index] as number);
    if (type === STRING) {
      const descriptor = this.parts.strings.descriptorAt(bank, index);
      return [descriptor.text.length, ...bytesOfWord(descriptor.address)];
    }
    const value = bank[index] as Numeric;
    // Zero is any mantissa with an exponent of 0, so a number can be POKEd from its lowest byte up.
    return widen(value).head === 0 ? [...this.ram.subarray(address, address + sizeOf(type) - 1), 0] : toBytes(value);
  }

  /** A function's value is the address of what follows its name in DEF FN. */
  private definitionOf({ name, type }: Variable | BasicArray): number[] {
    const { definitions, places, program } = this.parts;
    const place = definitions.places.get(String.fromCharCode(name.charCodeAt(0) & 0x7f) + name.slice(1));
    const address = place ? program.addressOf(place.line, places.statementAt(place)?.operands[0].end ?? 0) : 0;
    return [...bytesOfWord(address), ...new Array<number>(sizeOf(type) - 2).fill(0)];
  }

  private store({ owner, bank, index, address }: MappedCell, bytes: readonly number[]): void {
    const { type } = owner;
    if (isNumericArray(owner)) new ArrayImage(this.parts.memoryMap.shadows, owner, index).write(Uint8Array.from(bytes));
    else if (type === INTEGER) bank[index] = signed(wordIn(bytes));
    else if (type === STRING) {
      const start = wordIn(bytes, 1);
      const isInProgram = start < this.parts.memoryMap.variablesStart;
      this.parts.strings.describe(bank, index, { text: this.textAt(start, bytes[0]), address: start, isInProgram });
    } else {
      bank[index] = fromBytes(bytes);
      const isZero = bytes.at(-1) === 0;
      this.ram.set(isZero ? bytes : bytes.map(() => 0), address);
    }
  }

  private textAt(start: number, length: number): Bytes {
    const { bus } = this.parts.machine;
    return bytesToString(Uint8Array.from({ length }, (_, index) => bus.peek(addressOf(DATA_SEGMENT, start + index))));
  }
}
