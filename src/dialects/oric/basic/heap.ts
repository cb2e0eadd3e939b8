/**
 * Where each string lies. Programs work with JavaScript's strings, and only their addresses are
 * kept here: a literal stays in its line, and computed strings grow down from HIMEM.
 */
import type { Clock } from '#base/clock.ts';
import { fail } from '#base/errors.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import type { BasicArray } from '#engine/runtime/basic-array.ts';
import { HIMEM_POINTER } from '../hardware/addresses.ts';
import type { OricBasic } from './basic.ts';
import { COSTS } from './costs.ts';
import { ARRAYS_END_POINTER, STRINGS_POINTER } from './pointers.ts';

/** A string variable or element: `texts[index]` lies at `addresses[index]`. */
type StringVisitor = (texts: Bytes[], addresses: number[], index: number) => void;

export class Heap {
  /** By the variable's slot. */
  readonly scalarAddresses: number[] = [];
  private readonly elementAddresses = new Map<BasicArray, number[]>();
  private lastAbandoned = 0;
  private readonly memory: DataView;
  private readonly clock: Clock;

  constructor(private readonly parts: Pick<OricBasic, 'machine' | 'timing' | 'variables'>) {
    this.memory = new DataView(parts.machine.memory.buffer);
    this.clock = parts.machine.clock;
  }

  get bottom(): number {
    return this.memory.getUint16(STRINGS_POINTER, true);
  }

  private set bottom(address: number) {
    this.memory.setUint16(STRINGS_POINTER, address, true);
  }

  get freeBytes(): number {
    return this.bottom - this.memory.getUint16(ARRAYS_END_POINTER, true);
  }

  addressesOf(array: BasicArray): number[] {
    const addresses = this.elementAddresses.get(array) ?? [];
    this.elementAddresses.set(array, addresses);
    return addresses;
  }

  clear(): void {
    this.bottom = this.parts.machine.wordAt(HIMEM_POINTER);
  }

  /** Makes sure that so many bytes are free, between the arrays and the strings. */
  require(bytes: number): void {
    if (bytes <= this.freeBytes) return;
    this.collectGarbage();
    if (bytes > this.freeBytes) fail('outOfMemory');
  }

  /** Gives a computed string its address. */
  allocate({ length }: Bytes): number {
    if (length > this.freeBytes) this.require(length);
    this.clock.spend(COSTS.copyByte * length);
    return (this.bottom -= length);
  }

  /** For a string that another is made from. The new one goes below it, so its room is lost. */
  abandon(text: Bytes): Bytes {
    this.allocate(text);
    this.lastAbandoned = text.length;
    return text;
  }

  /** For a part of an abandoned string. An empty one takes no room, so the ROM gets the other's back. */
  settle(part: Bytes): Bytes {
    if (part === '') this.bottom += this.lastAbandoned;
    this.lastAbandoned = 0;
    return part;
  }

  /** The address for a variable's copy of a string. Text in the program is shared. */
  copy(text: Bytes, address: number): number {
    return address >= this.bottom ? this.allocate(text) : address;
  }

  forEachString(visit: StringVisitor): void {
    const { variables } = this.parts;
    for (const { type, slot } of variables.created) {
      if (type === STRING) visit(variables.objects as Bytes[], this.scalarAddresses, slot);
    }
    for (const array of variables.dimensioned) {
      if (array.type !== STRING) continue;
      const addresses = this.addressesOf(array);
      for (let index = 0; index < addresses.length; index++) visit(array.elements as Bytes[], addresses, index);
    }
  }

  /** Packs the strings in use against HIMEM. The ROM searched all of them for each one that it moved. */
  collectGarbage(): void {
    const { bottom } = this;
    const { machine, variables, timing } = this.parts;
    this.lastAbandoned = 0;
    let top = machine.wordAt(HIMEM_POINTER);
    let searched = variables.created.length;
    const kept: { addresses: number[]; index: number; length: number }[] = [];
    this.forEachString((texts, addresses, index) => {
      const { length } = texts[index];
      searched++;
      if (length > 0 && addresses[index] >= bottom && addresses[index] < top) kept.push({ addresses, index, length });
    });
    kept.sort((a, b) => b.addresses[b.index] - a.addresses[a.index]);
    for (const { addresses, index, length } of kept) addresses[index] = top -= length;
    this.bottom = top;
    timing.spend(COSTS.passString * searched * (kept.length + 1));
  }
}
