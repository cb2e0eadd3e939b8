/**
 * QBasic kept its strings, its stack and its plain variables in one segment, and machine code reaches them all by an
 * offset alone. Here only the variables are really there. So a string is copied in when its address is asked for, and
 * the top of the segment is a window on the start of the stack.
 */
import { fail } from '#base/errors.ts';
import { OUT_OF_STRING_SPACE } from '#dialects/pc/basic/errors.ts';
import { SEGMENT_BYTES } from '#dialects/pc/basic/segment.ts';
import type { Bus } from '#dialects/pc/hardware/bus.ts';
import { STACK, type MachineCode } from '#dialects/pc/machine-code/machine-code.ts';
import type { Bytes } from '#engine/program/line-store.ts';
import { DATA_START, STACK_START, WORD, type DataMemory, type Span } from './memory.ts';

const DATA_END = DATA_START + SEGMENT_BYTES;
const WINDOW_BYTES = 0x1000;
const WINDOW_START = DATA_END - WINDOW_BYTES;
/** For when variables or arrays have filled the segment. It is above what programs POKE for GW-BASIC's settings. */
const LAST_RESORT: Span = { start: DATA_START + 0x200, end: DATA_START + STACK.bottom };

/** Where a variable's characters are. */
interface Copy extends Span {
  /** As they were when the two last agreed. */
  text: Bytes;
  /** Machine code has written to it. It may write thousands of bytes, so the variable hears only at the end. */
  isChanged?: boolean;
}

export class NearData {
  /** By the address of the variable. */
  private readonly copies = new Map<number, Copy>();
  private next = 0;
  private isMapped = false;

  constructor(
    private readonly memory: DataMemory,
    private readonly bus: Bus,
    private readonly machineCode: MachineCode,
  ) {}

  /** The offset at which an address can be reached, if it can. */
  offsetOf(address: number, length: number = 1): number | undefined {
    if (address >= DATA_START && address + length <= DATA_END) return address - DATA_START;
    if (address < STACK_START || address + length > STACK_START + WINDOW_BYTES || !this.hasRoom) return undefined;
    this.mapDevices();
    return WINDOW_START - DATA_START + address - STACK_START;
  }

  /** The offset of a copy of some bytes. It lasts until the room is needed again. */
  offsetOfText(text: Bytes): number {
    const start = this.findRoom(text.length);
    this.memory.writeText(start, text.length, text);
    return start - DATA_START;
  }

  /** The offset of a variable's characters. Like the original's, they stay put for as long as their length does. */
  offsetOfString(address: number): number {
    const text = this.textAt(address);
    const known = this.copies.get(address);
    if (known?.text.length === text.length && this.isSound(known)) {
      this.refresh(known, text);
      return known.start - DATA_START;
    }
    this.copies.delete(address);
    const start = DATA_START + this.offsetOfText(text);
    if (text !== '') this.copies.set(address, { start, end: start + text.length, text });
    this.mapDevices();
    return start - DATA_START;
  }

  /** The offset of a string variable's descriptor: its length, and the offset of its characters. */
  offsetOfDescriptor(address: number): number {
    const { view } = this.memory;
    const [length, characters] = [this.textAt(address).length, this.offsetOfString(address)];
    const offset = this.offsetOf(address, WORD);
    const at = offset === undefined ? this.findRoom(WORD) : address;
    view.setUint16(at, length, true);
    view.setUint16(at + 2, characters, true);
    return offset ?? at - DATA_START;
  }

  /** Machine code is about to run. It finds each string as it is now, wherever the program last saw it. */
  beginCall(): void {
    for (const [address, copy] of this.copies) {
      const text = this.textAt(address);
      if (text.length === copy.text.length && this.isSound(copy)) this.refresh(copy, text);
      else this.copies.delete(address);
    }
  }

  endCall(): void {
    for (const [address, copy] of this.copies) if (copy.isChanged) this.readBack(address, copy);
  }

  clear(): void {
    this.copies.clear();
  }

  private get hasRoom(): boolean {
    const { start, end } = this.memory.gap;
    return start < WINDOW_START - (LAST_RESORT.end - LAST_RESORT.start) && end >= DATA_END;
  }

  private get heap(): Span {
    return this.hasRoom ? { start: this.memory.gap.start, end: WINDOW_START } : LAST_RESORT;
  }

  /** New variables or arrays may have taken a copy's place. */
  private isSound(copy: Span): boolean {
    const { start, end } = this.heap;
    return copy.start >= start && copy.end <= end;
  }

  private textAt(address: number): Bytes {
    const text = this.memory.objects[address / WORD];
    return typeof text === 'string' ? text : '';
  }

  private refresh(copy: Copy, text: Bytes): void {
    if (text !== copy.text) this.memory.writeText(copy.start, text.length, (copy.text = text));
  }

  private readBack(address: number, copy: Copy): void {
    copy.isChanged = false;
    if (this.textAt(address) !== copy.text || !this.isSound(copy)) return;
    this.memory.objects[address / WORD] = copy.text = this.memory.readText(copy.start, copy.text.length);
  }

  /** Goes round the heap, past the copies that are still in use, since one of them may be a resident routine. */
  private findRoom(length: number): number {
    const { heap, copies } = this;
    if (length > heap.end - heap.start) fail(OUT_OF_STRING_SPACE);
    let start = Math.max(this.next, heap.start);
    for (let laps = 0, isClear = false; !isClear;) {
      if (start + length > heap.end) [start, laps] = [heap.start, laps + 1];
      isClear = true;
      for (const [address, copy] of copies) {
        if (copy.end <= start || copy.start >= start + length) continue;
        if (laps > 1 || this.textAt(address).length !== copy.text.length) copies.delete(address);
        else [start, isClear] = [copy.end, false];
      }
    }
    this.next = start + length;
    return start;
  }

  /** Only a program that asks for an address pays for these. */
  private mapDevices(): void {
    if (this.isMapped) return;
    const { bus, memory } = this;
    const stacked = (offset: number): number => offset + (this.hasRoom ? STACK_START : WINDOW_START);
    const write = (offset: number, byte: number): void => this.poke(LAST_RESORT.start + offset, byte);
    bus.mapMemory(LAST_RESORT.start, WINDOW_START - LAST_RESORT.start, { write });
    bus.mapMemory(WINDOW_START, WINDOW_BYTES, {
      read: (offset) => memory.bytes[stacked(offset)],
      write: (offset, byte) => (memory.bytes[stacked(offset)] = byte),
    });
    this.isMapped = true;
  }

  private poke(at: number, byte: number): void {
    this.memory.bytes[at] = byte;
    for (const [address, copy] of this.copies) {
      if (at < copy.start || at >= copy.end) continue;
      if (this.machineCode.isExecuting) copy.isChanged = true;
      else this.change(address, copy, at - copy.start, byte);
    }
  }

  /** A POKE changes one character of the string as it is now, which MID$ may have changed since it was copied. */
  private change(address: number, copy: Copy, index: number, byte: number): void {
    const text = this.textAt(address);
    if (text.length !== copy.text.length || !this.isSound(copy)) return;
    const changed = text.slice(0, index) + String.fromCharCode(byte) + text.slice(index + 1);
    if (text === copy.text) copy.text = changed;
    else this.refresh(copy, changed);
    this.memory.objects[address / WORD] = changed;
  }
}
