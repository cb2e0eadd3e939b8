/** Where things are in BASIC's one segment: program, variables and arrays from the bottom, strings from the top. */
import { fail } from '#base/errors.ts';
import { INTEGER, SINGLE } from '#dialects/pc/basic/types.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { BasicArray, Bounds } from '#engine/runtime/basic-array.ts';
import type { Part } from '#engine/runtime/part.ts';
import { Variables, type Storage, type Variable } from '#engine/runtime/variables.ts';
import type { Shadows } from '../array-image.ts';
import { FIRST_ADDRESS } from '../file-format.ts';
import type { GwProgram } from '../program.ts';

export const HIGHEST_MEMORY = 65534;
const USUAL_STACK_BYTES = 512;
/** The empty link that ends the program. */
const LINK_BYTES = 2;

/** Below the program is a block for each file number, and one before them for LOAD and SAVE. */
export const fileBlockAddress = (number: number): number => 3435 + 322 * number;

/** Up to the record that FIELD divides, with which a block ends. */
export const FILE_BLOCK_BYTES = 188;

export const recordAddress = (number: number): number => fileBlockAddress(number) + FILE_BLOCK_BYTES;

/** Also the byte that tells the types apart in memory. A string has a length and an address. */
export const sizeOf = (type: ValueType): number =>
  type === INTEGER ? 2 : type === STRING ? 3 : type === SINGLE ? 4 : 8;

/** The type, two letters, and a count of the letters that follow. Our names end in their suffix. */
const nameBytes = (name: string): number => 4 + Math.max(0, name.length - 3);

/** After its name come its size, a count of its dimensions, and the length of each. */
const arrayHeaderBytes = (name: string, dimensions: number): number => nameBytes(name) + 3 + 2 * dimensions;

export const headerBytes = (owner: Variable | BasicArray): number =>
  'slot' in owner ? nameBytes(owner.name) : arrayHeaderBytes(owner.name, owner.bounds.length);

export const bytesOf = (owner: Variable | BasicArray): number =>
  headerBytes(owner) + sizeOf(owner.type) * ('slot' in owner ? 1 : owner.elements.length);

export class MemoryMap implements Storage, Part {
  readonly variables: Variables = new Variables(this);
  readonly shadows: Shadows = new WeakMap();
  /** CLEAR sets these two. */
  memoryBytes = HIGHEST_MEMORY;
  stackBytes = USUAL_STACK_BYTES;
  /** A running total, since variables are only added until all are cleared. */
  private counted = { variables: [] as readonly Variable[], count: 0, bytes: 0 };

  /** @param hasRoomFor Whether so many bytes lie free between the arrays and the strings. */
  constructor(
    private readonly program: GwProgram,
    private readonly hasRoomFor: (bytes: number) => boolean,
  ) {}

  get variablesStart(): number {
    return FIRST_ADDRESS + this.program.bytes + LINK_BYTES;
  }

  get arraysStart(): number {
    const { created } = this.variables;
    if (this.counted.variables !== created) this.counted = { variables: created, count: 0, bytes: 0 };
    const { counted } = this;
    while (counted.count < created.length) counted.bytes += bytesOf(created[counted.count++]);
    return this.variablesStart + counted.bytes;
  }

  get arraysEnd(): number {
    let end = this.arraysStart;
    for (const array of this.variables.dimensioned) end += bytesOf(array);
    return end;
  }

  /** The last byte that a string can have. */
  get stringsTop(): number {
    return this.memoryBytes - this.stackBytes - 2;
  }

  /** The variable or array that an address lies in, with the address of its header. */
  entryAt(address: number): [Variable | BasicArray, number] | undefined {
    const { arraysStart, variables } = this;
    const isArray = address >= arraysStart;
    let start = isArray ? arraysStart : this.variablesStart;
    for (const owner of isArray ? variables.dimensioned : variables.created) {
      const end = start + bytesOf(owner);
      if (address >= start && address < end) return [owner, start];
      start = end;
    }
    return undefined;
  }

  /** Where a value is. A variable that was never set is nowhere. */
  addressOf(wanted: Variable | BasicArray, index: number): number {
    const isArray = !('slot' in wanted);
    let address = isArray ? this.arraysStart : this.variablesStart;
    for (const owner of isArray ? this.variables.dimensioned : this.variables.created) {
      if (owner === wanted) return address + headerBytes(owner) + index * sizeOf(owner.type);
      address += bytesOf(owner);
    }
    return fail('illegalQuantity');
  }

  /** CLEAR also forgot OPTION BASE. */
  clear(): void {
    this.variables.arrayBase = 0;
    this.variables.isBaseDeclared = false;
  }

  makeRoomForVariable(variable: Variable): void {
    this.require(bytesOf(variable));
  }

  makeRoomForArray({ name, type }: BasicArray, bounds: readonly Bounds[], elements: number): void {
    this.require(arrayHeaderBytes(name, bounds.length) + elements * sizeOf(type));
  }

  private require(bytes: number): void {
    if (!this.hasRoomFor(bytes)) fail('outOfMemory');
  }
}
