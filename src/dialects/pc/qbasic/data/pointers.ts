/** Addresses as a program sees them: a segment and an offset, each a signed INTEGER. */
import { signed } from '#base/words.ts';
import type { TypedValue } from '#dialects/pc/basic/macro.ts';
import type { Bus } from '#dialects/pc/hardware/bus.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { DATA_START, PARAGRAPH, VARIABLES_START, WORD, type DataMemory } from './memory.ts';

/** What VARPTR$ starts with. */
const TYPE_CODES: Readonly<Record<string, number>> = { integer: 2, string: 3, single: 4, double: 8, long: 20 };
/** Below the variables, and above what programs POKE in the hope of reaching GW-BASIC's settings. */
const COPIES_START = DATA_START + 0x200;

/** Where SADD put the characters of the variable at `address`. */
interface Copy {
  readonly start: number;
  readonly address: number;
  text: Bytes;
}

export class Pointers {
  private readonly named = new Map<Bytes, () => TypedValue>();
  private nextCopy = COPIES_START;
  private copies: Copy[] = [];

  constructor(
    private readonly memory: DataMemory,
    bus: Bus,
  ) {
    const write = (offset: number, byte: number): void => this.poke(COPIES_START + offset, byte);
    bus.mapMemory(COPIES_START, VARIABLES_START - COPIES_START, { write });
  }

  segmentOf(address: number): number {
    return signed(this.memory.segmentStart(address) / PARAGRAPH);
  }

  offsetOf(address: number): number {
    return signed(address - this.memory.segmentStart(address));
  }

  /** For VARPTR$. Three bytes cannot hold a whole address, so the way to the value is remembered. */
  name(address: number, type: ValueType, read: (address: number) => unknown): Bytes {
    const pointer = String.fromCharCode(TYPE_CODES[type.name], address & 0xff, (address >> 8) & 0xff);
    this.named.set(pointer, () => ({ type, value: read(address) }));
    return pointer;
  }

  valueAt(pointer: Bytes): TypedValue | undefined {
    return this.named.get(pointer)?.();
  }

  /** For SADD. A string's characters are not in the memory, so PEEK is given a copy, and POKE changes both. */
  offsetOfCopy(text: Bytes, address?: number): number {
    const known = this.copies.find((copy) => copy.address === address && copy.text === text);
    if (known) return known.start - DATA_START;
    if (this.nextCopy + text.length > VARIABLES_START) [this.nextCopy, this.copies] = [COPIES_START, []];
    const start = this.nextCopy;
    const length = Math.min(text.length, VARIABLES_START - start);
    this.memory.writeText(start, length, text);
    this.nextCopy += length;
    if (address !== undefined && length > 0) this.copies.push({ start, address, text });
    return start - DATA_START;
  }

  private poke(at: number, byte: number): void {
    const { bytes, objects } = this.memory;
    bytes[at] = byte;
    const copy = this.copies.find(({ start, text }) => at >= start && at < start + text.length);
    if (!copy || objects[copy.address / WORD] !== copy.text) return;
    const { start, address, text } = copy;
    objects[address / WORD] = copy.text =
      text.slice(0, at - start) + String.fromCharCode(byte) + text.slice(at - start + 1);
  }
}
