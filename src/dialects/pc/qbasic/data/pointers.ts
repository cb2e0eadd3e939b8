/** Addresses as a program sees them: a segment and an offset, each a signed INTEGER. */
import { signed, textOfWord } from '#base/words.ts';
import type { TypedValue } from '#dialects/pc/basic/macro.ts';
import { DATA_SEGMENT } from '#dialects/pc/basic/segment.ts';
import type { ValueType } from '#engine/compile/values.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { VARIABLE_STRING, type DataLayout } from './layouts.ts';
import { PARAGRAPH, STACK_START, type DataMemory } from './memory.ts';
import type { NearData } from './near-data.ts';

/** What VARPTR$ starts with. */
const TYPE_CODES: Readonly<Record<string, number>> = { integer: 2, string: 3, single: 4, double: 8, long: 20 };

export class Pointers {
  private readonly named = new Map<Bytes, () => TypedValue>();

  constructor(
    private readonly memory: DataMemory,
    private readonly nearData: NearData,
  ) {}

  /** A string's is that of its descriptor, which is always in BASIC's own segment. */
  segmentOf(address: number, layout: DataLayout): number {
    const isNear = layout === VARIABLE_STRING || this.stackedOffset(address, layout) !== undefined;
    return isNear ? DATA_SEGMENT : signed(this.memory.segmentStart(address) / PARAGRAPH);
  }

  offsetOf(address: number, layout: DataLayout): number {
    if (layout === VARIABLE_STRING) return signed(this.nearData.offsetOfDescriptor(address));
    return signed(this.stackedOffset(address, layout) ?? address - this.memory.segmentStart(address));
  }

  /** For VARPTR$. Three bytes cannot hold a whole address, so the way to the value is remembered. */
  name(address: number, type: ValueType, read: (address: number) => unknown): Bytes {
    const pointer = String.fromCharCode(TYPE_CODES[type.name]) + textOfWord(address);
    this.named.set(pointer, () => ({ type, value: read(address) }));
    return pointer;
  }

  valueAt(pointer: Bytes): TypedValue | undefined {
    return this.named.get(pointer)?.();
  }

  private stackedOffset(address: number, { bytes }: DataLayout): number | undefined {
    return address >= STACK_START ? this.nearData.offsetOf(address, bytes) : undefined;
  }
}
