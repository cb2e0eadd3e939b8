/**
 * The variables in RAM, between the program and HIMEM. Their values live in the engine's slots, so
 * the bytes are written only when something is about to look, and read back after it may have written.
 */
import { bytesToString, stringToBytes } from '#base/charset.ts';
import { signed } from '#base/words.ts';
import { STRING, type ValueType } from '#engine/compile/values.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { BasicArray, Bounds } from '#engine/runtime/basic-array.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { Frame } from '#engine/runtime/stack.ts';
import { Variables, type Storage, type Variable } from '#engine/runtime/variables.ts';
import { fromBytes, toBytes } from '#numbers/oric-real.ts';
import type { Oric } from '../firmware/oric.ts';
import { HIMEM_POINTER, PROGRAM_START, ROM_START } from '../hardware/addresses.ts';
import type { OricBasic } from './basic.ts';
import { COSTS } from './costs.ts';
import { Heap } from './heap.ts';
import { ARRAYS_END_POINTER, ARRAYS_POINTER, CURRENT_LINE, DIRECT_MODE, TEXT_POINTER } from './pointers.ts';
import type { OricProgram } from './program.ts';
import { FUNCTION, INTEGER } from './types.ts';

const NAME_BYTES = 2;
const VARIABLE_BYTES = 7;

export const valueBytes = (type: ValueType): number => (type === STRING ? 3 : type === INTEGER ? 2 : 5);

/** An array's name, size and number of dimensions, then each extent. */
export const headerBytes = (dimensions: number): number => 5 + 2 * dimensions;

export const arrayBytes = ({ type, bounds, elements }: BasicArray): number =>
  headerBytes(bounds.length) + elements.length * valueBytes(type);

/** Bit 7 of the two characters tells the types apart. */
function nameBytes({ name, type }: Variable | BasicArray): number[] {
  const [first, second = 0] = stringToBytes(name.replace(/^FN |[$%]$/g, ''));
  return [
    type === INTEGER || type === FUNCTION ? first | 0x80 : first,
    type === INTEGER || type === STRING ? second | 0x80 : second,
  ];
}

/** A value and its place in RAM: it is `values[index]`, and a string's text is at `addresses[index]`. */
type ValueVisitor = (at: number, type: ValueType, values: unknown[], addresses: number[], index: number) => void;

export class OricStorage implements Storage, Part {
  readonly variables: Variables = new Variables(this);
  readonly heap: Heap;

  constructor(private readonly parts: CoreParts<Oric, OricProgram> & Pick<OricBasic, 'timing' | 'stack'>) {
    this.heap = new Heap({ machine: parts.machine, timing: parts.timing, variables: this.variables });
  }

  clear(): void {
    const { machine, program } = this.parts;
    machine.setWord(ARRAYS_POINTER, program.end);
    machine.setWord(ARRAYS_END_POINTER, program.end);
    this.heap.clear();
  }

  makeRoomForVariable({ slot }: Variable): void {
    const { machine } = this.parts;
    const arrays = machine.wordAt(ARRAYS_POINTER);
    this.parts.timing.spend(COSTS.moveByte * (machine.wordAt(ARRAYS_END_POINTER) - arrays));
    this.grow(VARIABLE_BYTES);
    machine.setWord(ARRAYS_POINTER, arrays + VARIABLE_BYTES);
    this.heap.scalarAddresses[slot] = 0;
  }

  makeRoomForArray(array: BasicArray, bounds: readonly Bounds[], elements: number): void {
    const bytes = headerBytes(bounds.length) + elements * valueBytes(array.type);
    this.grow(bytes);
    this.parts.timing.spend(COSTS.clearByte * bytes);
    if (array.type !== STRING) return;
    const addresses = this.heap.addressesOf(array);
    addresses.length = elements;
    addresses.fill(0);
  }

  /** The address of a variable's value, after its name. */
  addressOfVariable(variable: Variable): number {
    const { variables } = this;
    const { program } = this.parts;
    return program.end + VARIABLE_BYTES * variables.created.indexOf(variable) + NAME_BYTES;
  }

  /** The address of an array's first element. */
  addressOfElements(array: BasicArray): number {
    const { dimensioned } = this.variables;
    let start = this.parts.machine.wordAt(ARRAYS_POINTER);
    for (let index = dimensioned.indexOf(array) - 1; index >= 0; index--) start += arrayBytes(dimensioned[index]);
    return start + headerBytes(array.bounds.length);
  }

  /** Whether a byte may be out of date until `layOut`. */
  covers(address: number): boolean {
    const { machine, program } = this.parts;
    if (address < PROGRAM_START) return address >= CURRENT_LINE && address <= TEXT_POINTER + 1;
    if (address < machine.wordAt(ARRAYS_END_POINTER)) return address >= program.end;
    return address >= this.heap.bottom && address < machine.wordAt(HIMEM_POINTER);
  }

  /** Brings RAM up to date: all of it, or at least the bytes from `first` to `last`. */
  layOut(first: number = 0, last: number = ROM_START): void {
    const { machine, program, places } = this.parts;
    const { place, lineNumber } = this.parts.runtime;
    const { bottom } = this.heap;
    machine.setWord(CURRENT_LINE, lineNumber ?? DIRECT_MODE);
    machine.setWord(TEXT_POINTER, program.addressOf(place.line, places.statementAt(place)?.end ?? 0));
    if (last < PROGRAM_START) return;
    this.writeNames(first, last);
    this.forEachValue(first, last, (at, type, values, addresses, index) => {
      this.write(at, bytesOf(type, values[index], addresses[index]));
    });
    if (last < bottom) return;
    this.heap.forEachString((texts, addresses, index) => {
      const at = addresses[index];
      if (at >= bottom && at <= last && at + texts[index].length > first) this.write(at, stringToBytes(texts[index]));
    });
  }

  /** Takes the program and the variables from RAM again. The same bytes must have been laid out. */
  readBack(first: number = 0, last: number = ROM_START): void {
    const { machine, program } = this.parts;
    const textAt = (at: number, length: number): Bytes => bytesToString(machine.memory.subarray(at, at + length));
    if (first < program.limit && program.reread()) this.parts.runtime.programPoked();
    this.forEachValue(first, last, (at, type, values, addresses, index) => {
      const bytes = machine.memory.subarray(at, at + valueBytes(type));
      if (type === STRING) values[index] = textAt((addresses[index] = machine.wordAt(at + 1)), bytes[0]);
      else if (type === INTEGER) values[index] = signed((bytes[0] << 8) | bytes[1]);
      else if (type !== FUNCTION) values[index] = fromBytes(bytes);
    });
    this.heap.forEachString((texts, addresses, index) => {
      const { length } = texts[index];
      const at = addresses[index];
      if (at <= last && at + length > first) texts[index] = textAt(at, length);
    });
  }

  /** Stores a byte among the program, the variables or the strings. */
  poke(address: number, byte: number): void {
    // A string whose descriptor is changed may be pointed at the text of any other.
    this.layOut(this.heap.bottom);
    this.layOut(address, address);
    this.parts.machine.bus.write(address, byte);
    this.readBack(address, address);
    this.readName(address);
  }

  /** A variable whose name is poked keeps its value and its type. A FOR loop knows it by its address, and goes on. */
  private readName(address: number): void {
    const { variables, heap } = this;
    const { machine, program, runtime, stack } = this.parts;
    const [rank, offset] = [
      Math.floor((address - program.end) / VARIABLE_BYTES),
      (address - program.end) % VARIABLE_BYTES,
    ];
    const old = rank >= 0 && offset < NAME_BYTES ? variables.created.at(rank) : undefined;
    if (!old || old.type === FUNCTION) return;
    const [first, second] = machine.memory
      .subarray(address - offset, address - offset + NAME_BYTES)
      .map((byte) => byte & 0x7f);
    const name = old.name.replace(/^.[^$%]?/s, () => String.fromCharCode(first, ...(second ? [second] : [])));
    const fresh = variables.scalar({ name, type: old.type });
    if (variables.isCreated(fresh)) return;
    variables.rename(old, fresh);
    heap.scalarAddresses[fresh.slot] = heap.scalarAddresses[old.slot];
    for (let index = 0; index < stack.depth; index++) {
      const frame = stack.at(index) as Frame & { slot?: number };
      if (frame.slot === old.slot) frame.slot = fresh.slot;
    }
    runtime.invalidateCode();
  }

  private grow(bytes: number): void {
    const { machine } = this.parts;
    this.heap.require(bytes + 1);
    machine.setWord(ARRAYS_END_POINTER, machine.wordAt(ARRAYS_END_POINTER) + bytes);
  }

  private write(at: number, bytes: ArrayLike<number>): void {
    if (at + bytes.length <= ROM_START) this.parts.machine.memory.set(bytes, at);
  }

  private writeNames(first: number, last: number): void {
    const { variables } = this;
    const { program } = this.parts;
    variables.created.forEach((variable, rank) => {
      const at = program.end + VARIABLE_BYTES * rank;
      if (at > last || at + VARIABLE_BYTES <= first) return;
      const used = NAME_BYTES + valueBytes(variable.type);
      this.write(at, nameBytes(variable));
      this.write(at + used, new Uint8Array(VARIABLE_BYTES - used));
    });
    for (const array of variables.dimensioned) {
      const { bounds } = array;
      const start = this.addressOfElements(array) - headerBytes(bounds.length);
      if (start > last || start + headerBytes(bounds.length) <= first) continue;
      const size = arrayBytes(array);
      const extents = bounds.toReversed().flatMap(({ upper }) => [(upper + 1) >> 8, upper + 1]);
      this.write(start, [...nameBytes(array), size, size >> 8, bounds.length, ...extents]);
    }
  }

  /** Visits each variable and element that has a byte from `first` to `last`. */
  private forEachValue(first: number, last: number, visit: ValueVisitor): void {
    const { variables } = this;
    const { program } = this.parts;
    variables.created.forEach(({ type, slot }, rank) => {
      const at = program.end + VARIABLE_BYTES * rank + NAME_BYTES;
      if (at > last || at + valueBytes(type) <= first) return;
      visit(at, type, variables[type.bank] as unknown[], this.heap.scalarAddresses, slot);
    });
    for (const array of variables.dimensioned) {
      const { type, elements } = array;
      const start = this.addressOfElements(array);
      const size = valueBytes(type);
      const addresses = this.heap.addressesOf(array);
      const end = Math.min(elements.length, (last + 1 - start) / size);
      for (let index = Math.max(0, Math.floor((first - start) / size)); index < end; index++) {
        visit(start + index * size, type, elements as unknown[], addresses, index);
      }
    }
  }
}

/** Integers are the one thing that the Oric stores high byte first. */
function bytesOf(type: ValueType, value: unknown, address: number): number[] {
  if (type === STRING) return [(value as Bytes).length, address, address >> 8];
  if (type === FUNCTION) return value as number[];
  return type === INTEGER ? [(value as number) >> 8, value as number] : toBytes(value as number);
}
