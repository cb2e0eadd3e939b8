/** Counts the calls to a ROM's routines that can be seen in a tape's bytes. They tell which model it was written for. */
import { JMP, JSR } from '#chips/6502/opcodes.ts';
import { entriesOf, type RomMap } from '../firmware/rom-map.ts';
import type { TapePart } from './tap.ts';

/** The commonest opcodes after a call. Pictures and packed data are full of bytes that only look like one. */
const LIKELY_NEXT = [0x20, 0x4c, 0x60, 0x68, 0x28, 0x58, 0x10, 0xd0, 0xf0, 0x85, 0x8d, 0xa0, 0xa2, 0xa5, 0xa9, 0xad];

export function callsTo(rom: RomMap, parts: readonly TapePart[]): number {
  const entries = entriesOf(rom);
  const isCall = (byte: number, at: number, data: Uint8Array): boolean =>
    (byte === JSR || byte === JMP) &&
    entries.has(data[at + 1] | (data[at + 2] << 8)) &&
    (at + 3 === data.length || LIKELY_NEXT.includes(data[at + 3]));
  return parts.reduce((count, { data }) => count + data.filter(isCall).length, 0);
}
