/**
 * QBasic's variables are bytes in the PC's memory, so a reference is an address, a record is copied as a block, and
 * PEEK and BSAVE see what the original's did. From the bottom up come the variables, the arrays and the stack.
 */
import { bytesToString } from '#base/charset.ts';
import { fail } from '#base/errors.ts';
import { OUT_OF_STRING_SPACE } from '#dialects/pc/basic/errors.ts';
import { DATA_SEGMENT, SEGMENT_BYTES } from '#dialects/pc/basic/segment.ts';

export const WORD = 4;
export const PARAGRAPH = 16;
export const DATA_START = DATA_SEGMENT * PARAGRAPH;
/** The interpreter's own data came first. */
export const VARIABLES_START = DATA_START + 0x1000;
export const STACK_START = 0x80000;
export const STACK_END = 0xa0000;
/** A caller puts arguments above the stack's top before it knows whether there is room. */
export const WORDS = (STACK_END + SEGMENT_BYTES) / WORD;

/** QBasic had under 64 KB. V8 may take 32 bytes for each character of a string that was built one at a time. */
const STRING_SPACE = 4 * 2 ** 20;
/** Up to this length a string counts as new, which is quicker than looking at the one that it replaces. */
const SHORT_STRING = 255;

export const roundedUp = (bytes: number, unit: number): number => Math.ceil(bytes / unit) * unit;

/** Some addresses, up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export class DataMemory {
  readonly view: DataView;
  /** The same bytes again. After a store through a DataView, V8 forgets every field that it has read. */
  readonly cells: { Int16: Int16Array; Int32: Int32Array; Float32: Float32Array; Float64: Float64Array };
  /** The string, or the array, whose descriptor is at each word. */
  readonly objects: unknown[] = new Array<unknown>(WORDS).fill('');
  /** Where the next procedure's frame goes. */
  stackTop = STACK_START;
  /** Never less than the characters in all strings: it grows with them, and is put right when it reaches the limit. */
  private stringBytes = 0;
  private variablesEnd = VARIABLES_START;
  /** From the highest down. */
  private blocks: Span[] = [];

  constructor(readonly bytes: Uint8Array) {
    const { buffer } = bytes;
    this.view = new DataView(buffer);
    this.cells = {
      Int16: new Int16Array(buffer),
      Int32: new Int32Array(buffer),
      Float32: new Float32Array(buffer),
      Float64: new Float64Array(buffer),
    };
  }

  get usedBytes(): number {
    return this.blocks.reduce((used, { start, end }) => used + end - start, this.variablesEnd - VARIABLES_START);
  }

  get freeBytes(): number {
    return STACK_START - VARIABLES_START - this.usedBytes;
  }

  /** What lies free between the variables and the lowest array. */
  get gap(): Span {
    return { start: this.variablesEnd, end: this.blocks.at(-1)?.start ?? STACK_START };
  }

  /** Room for a variable, for as long as the program stays the same. */
  reserve(bytes: number): number {
    const start = this.variablesEnd;
    const end = start + roundedUp(bytes, WORD);
    if (end > (this.blocks.at(-1)?.start ?? STACK_START)) fail('outOfMemory');
    this.variablesEnd = end;
    this.wipe(start, end);
    return start;
  }

  /** Room for an array, at the start of a segment. */
  allocate(bytes: number): number {
    const size = roundedUp(bytes, PARAGRAPH);
    let end = STACK_START;
    let index = 0;
    while (index < this.blocks.length && end - this.blocks[index].end < size) end = this.blocks[index++].start;
    const start = end - size;
    if (start < this.variablesEnd) fail('outOfMemory');
    this.blocks.splice(index, 0, { start, end });
    this.wipe(start, end);
    return start;
  }

  release(address: number): void {
    this.blocks = this.blocks.filter(({ start }) => start !== address);
  }

  wipe(start: number, end: number): void {
    this.bytes.fill(0, start, end);
    this.objects.fill('', start / WORD, Math.ceil(end / WORD));
  }

  wipeVariables(): void {
    this.wipe(VARIABLES_START, this.variablesEnd);
  }

  /** For another program. */
  releaseAll(): void {
    this.variablesEnd = VARIABLES_START;
    this.blocks = [];
  }

  setString(address: number, text: string): void {
    const word = address >> 2;
    this.stringBytes += text.length <= SHORT_STRING ? text.length : Math.max(0, text.length - this.lengthAt(word));
    if (this.stringBytes > STRING_SPACE) this.countStrings(text.length - this.lengthAt(word));
    this.objects[word] = text;
  }

  readText(address: number, length: number): string {
    return bytesToString(this.bytes.subarray(address, address + length));
  }

  /** Cuts the text to the length, or pads it with spaces. */
  writeText(address: number, length: number, text: string): void {
    const padded = text.padEnd(length);
    for (let index = 0; index < length; index++) this.bytes[address + index] = padded.charCodeAt(index);
  }

  /** A short record is copied sooner by a loop than by `copyWithin`. */
  copy(to: number, from: number, length: number): void {
    const { bytes } = this;
    for (let index = 0; index < length; index++) bytes[to + index] = bytes[from + index];
  }

  exchange(first: number, second: number, length: number): void {
    const { bytes } = this;
    for (let index = 0; index < length; index++) {
      const byte = bytes[first + index];
      bytes[first + index] = bytes[second + index];
      bytes[second + index] = byte;
    }
  }

  /** Where the segment starts that VARSEG names for an address. */
  segmentStart(address: number): number {
    const block = this.blocks.find(({ start, end }) => address >= start && address < end);
    if (block) return block.start;
    const origin = address < STACK_START ? DATA_START : STACK_START;
    return address - ((address - origin) % SEGMENT_BYTES);
  }

  private lengthAt(word: number): number {
    const value = this.objects[word];
    return typeof value === 'string' ? value.length : 0;
  }

  private countStrings(growth: number): void {
    const variables = { start: VARIABLES_START, end: this.variablesEnd };
    this.stringBytes = growth;
    for (const { start, end } of [variables, ...this.blocks, { start: STACK_START, end: this.stackTop }]) {
      for (let word = start / WORD; word < end / WORD; word++) this.stringBytes += this.lengthAt(word);
    }
    if (this.stringBytes > STRING_SPACE) fail(OUT_OF_STRING_SPACE);
  }
}
