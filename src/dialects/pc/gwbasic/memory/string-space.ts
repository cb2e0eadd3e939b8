/**
 * The accounts of string space. The strings themselves are JavaScript's; this knows where the original
 * would have put each, and how much rubbish lay between them. It is kept string by string only for a
 * program that can look, with FRE, VARPTR or machine code. For any other it is made up when it is needed.
 */
import { fail } from '#base/errors.ts';
import { OUT_OF_STRING_SPACE } from '#dialects/pc/basic/errors.ts';
import type { Cell } from '#dialects/pc/basic/files/fields.ts';
import { STRING } from '#engine/compile/values.ts';
import type { Bytes, Line } from '#engine/program/line-store.ts';
import type { Part } from '#engine/runtime/part.ts';
import type { GwBasic } from '../basic.ts';
import { FIRST_ADDRESS } from '../file-format.ts';
import { recordAddress } from './memory-map.ts';

const ONLOOKERS = ['FRE', 'VARPTR', 'CALL', 'CALLS', 'USR'];
/** Keeps a program that has nearly filled the space from counting it at every assignment. */
const LEAST_BETWEEN_COUNTS = 2048;

/** The slots of the string variables, or the elements of an array. */
export type Bank = unknown[];

export interface Descriptor {
  readonly text: Bytes;
  address: number;
  /** A string that was written in the program stayed there, and took no space. Nor did a field. */
  isInProgram: boolean;
}

export interface Holder extends Cell {
  readonly descriptor: Descriptor;
}

export class StringSpace implements Part {
  /** With the rubbish. */
  private usedBytes = 0;
  private readonly descriptors = new WeakMap<Bank, Descriptor[]>();
  /** Results that wait for the rest of their expression. */
  private readonly operands: Descriptor[] = [];
  /** The string that was last worked out, if it is in the program. */
  private borrowed: Descriptor | undefined = undefined;
  private verdict: { readonly lines: readonly Line[]; readonly isWatched: boolean } | undefined = undefined;
  private bytesUntilCount = 0;

  constructor(private readonly parts: Pick<GwBasic, 'program' | 'runtime' | 'files' | 'memoryMap' | 'variables'>) {}

  get isWatched(): boolean {
    const { program } = this.parts;
    const { lines } = program;
    if (this.verdict?.lines !== lines)
      this.verdict = { lines, isWatched: ONLOOKERS.some((word) => program.uses(word)) };
    return this.verdict.isWatched;
  }

  /** The byte below the lowest string. */
  get bottom(): number {
    return this.parts.memoryMap.stringsTop - this.usedBytes;
  }

  get freeBytes(): number {
    return this.bottom - this.parts.memoryMap.arraysEnd;
  }

  clear(): void {
    this.usedBytes = this.bytesUntilCount = this.operands.length = 0;
    this.borrowed = undefined;
  }

  /** Starts to keep exact accounts, if it has not already. */
  watch(): void {
    if (this.isWatched) return;
    this.verdict = { lines: this.parts.program.lines, isWatched: true };
    this.parts.runtime.invalidateCode();
    this.collect();
  }

  hasRoomFor(bytes: number): boolean {
    if (bytes > this.freeBytes) this.collect();
    return bytes <= this.freeBytes;
  }

  /**
   * Closes up the strings that are still wanted, in their order.
   * @param takesFromProgram For CHAIN, after which the program is another.
   */
  collect(takesFromProgram: boolean = false): void {
    const descriptors = [...this.operands, ...this.all().map(({ descriptor }) => descriptor)];
    const wanted = descriptors.filter(({ isInProgram }) => takesFromProgram || !isInProgram);
    this.usedBytes = 0;
    for (const descriptor of wanted.sort((a, b) => b.address - a.address)) this.place(descriptor);
  }

  /** All the variables and elements that hold any text. */
  all(): Holder[] {
    const { objects, created, dimensioned } = this.parts.variables;
    const holders: Holder[] = [];
    const add = (bank: Bank, index: number): void => {
      if (bank[index] !== '') holders.push({ bank, index, descriptor: this.descriptorAt(bank, index) });
    };
    for (const { type, slot } of created) if (type === STRING) add(objects, slot);
    for (const { type, elements } of dimensioned) {
      if (type === STRING) for (let index = 0; index < elements.length; index++) add(elements as Bank, index);
    }
    return holders;
  }

  /** A string that was stored while nobody watched is taken to be in the program if its text is. */
  descriptorAt(bank: Bank, index: number): Descriptor {
    const text = bank[index] as Bytes;
    const field = this.parts.files.fields.positionOf({ bank, index });
    if (field) return { text, address: recordAddress(field.number) + field.offset, isInProgram: true };
    const known = this.descriptors.get(bank)?.[index];
    if (known?.text === text) return known;
    if (text === '') return { text, address: 0, isInProgram: false };
    const offset = this.parts.program.image.indexOf(text);
    const descriptor = { text, address: FIRST_ADDRESS + offset, isInProgram: true };
    return this.describe(bank, index, offset < 0 ? this.place(descriptor) : descriptor);
  }

  describe(bank: Bank, index: number, descriptor: Descriptor): Descriptor {
    const descriptors = this.descriptors.get(bank) ?? [];
    this.descriptors.set(bank, descriptors);
    bank[index] = descriptor.text;
    return (descriptors[index] = descriptor);
  }

  /** Compiled code calls this for a string in quotes, or in DATA. */
  borrow(text: Bytes, address: number): Bytes {
    this.borrowed = { text, address, isInProgram: true };
    return text;
  }

  /** Compiled code calls this to read a variable. */
  load(bank: Bank, index: number): Bytes {
    const descriptor = this.descriptorAt(bank, index);
    this.borrowed = descriptor.isInProgram && descriptor.address >= FIRST_ADDRESS ? descriptor : undefined;
    return descriptor.text;
  }

  /**
   * Compiled code calls this for the result of `+` or a function. Only the lowest string could be given
   * back, so results that it was made from stay as rubbish.
   */
  make(text: Bytes, operandCount: number, isOperand: boolean): Bytes {
    const { operands } = this;
    const descriptor = this.allocate(text);
    operands.length = isOperand ? Math.max(0, operands.length - operandCount) : 0;
    if (isOperand) operands.push(descriptor);
    else this.usedBytes -= text.length;
    this.borrowed = undefined;
    return text;
  }

  /** Compiled code calls this to assign. */
  store(bank: Bank, index: number, text: Bytes): void {
    const { borrowed } = this;
    this.describe(bank, index, borrowed?.text === text ? { ...borrowed } : this.allocate(text));
  }

  /** MID$ and LSET wrote over a string where it lay, unless that was in the program. */
  noteChange(bank: Bank, index: number): void {
    if (this.parts.files.fields.positionOf({ bank, index })) return;
    const text = bank[index] as Bytes;
    const old = this.descriptors.get(bank)?.[index];
    if (!old || text === '') return;
    bank[index] = old.text;
    this.describe(bank, index, old.isInProgram ? this.allocate(text) : { ...old, text });
  }

  /** Compiled code that is not watched calls this to fill an array, which is how the space runs out. */
  count(text: Bytes): Bytes {
    if ((this.bytesUntilCount -= text.length) < 0) this.recount();
    return text;
  }

  private recount(): void {
    let bytes = 0;
    for (const { type, elements } of this.parts.variables.dimensioned) {
      if (type === STRING) for (const text of elements as Bytes[]) bytes += text.length;
    }
    const room = this.parts.memoryMap.stringsTop - this.parts.memoryMap.arraysEnd - bytes;
    this.bytesUntilCount = Math.max(room, LEAST_BETWEEN_COUNTS);
    if (room < 0) this.watch();
  }

  private allocate(text: Bytes): Descriptor {
    if (text !== '' && !this.hasRoomFor(text.length)) fail(OUT_OF_STRING_SPACE);
    return this.place({ text, address: 0, isInProgram: false });
  }

  private place(descriptor: Descriptor): Descriptor {
    this.usedBytes += descriptor.text.length;
    descriptor.address = this.bottom + 1;
    descriptor.isInProgram = false;
    return descriptor;
  }
}
