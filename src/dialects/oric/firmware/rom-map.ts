/** What programs know of each ROM: where its routines are, the few bytes that they read, and what it leaves in RAM. */
import { ROM_ENTRIES, type RomEntry } from './rom-entries.ts';

export interface RomMap {
  readonly machine: 'oric1' | 'atmos';
  /** Where programs copy the standard font from, and look up the character of a key. */
  readonly font: number;
  readonly keyTable: number;
  /** The high bytes of the notes' periods, and their low bytes. */
  readonly notes: readonly [number, number];
  /** The source, the destination and the length for the routine that copies memory. */
  readonly copyArguments: number;
  /** The message that the jump at #1A is given. */
  readonly readyText: number;
  /** The bytes that programs look at to tell the machines apart, and the processor's vectors. */
  readonly bytes: Readonly<Record<number, readonly number[]>>;
  /** The jumps that the firmware leaves in RAM, for programs to call or to change. */
  readonly jumps: Readonly<Record<number, RomEntry>>;
  /** The jump that every interrupt takes, and the RTI that the firmware's handler ends at. */
  readonly interruptJump: number;
  readonly interruptExit: number;
  /** The name that is asked for, the one that was found, the last header's nine bytes, and the flag for slow speed. */
  readonly tape: Readonly<Record<'wantedName' | 'foundName' | 'header' | 'speed', number>>;
}

/** An address, and its byte on the Oric-1 and on the Atmos. Released programs test each of these. */
const TELLTALES = [
  [0xc000, 76, 76],
  [0xc001, 89, 204],
  [0xc002, 234, 236],
  [0xc0f7, 197, 69],
  [0xc4ab, 237, 70],
  [0xc4ac, 203, 46],
  [0xc4c7, 78, 162],
  [0xd000, 166, 169],
  [0xe4b6, 48, 142],
  [0xedb0, 32, 96],
  [0xfa6c, 8, 144],
  [0xfa86, 141, 8],
  [0xfb14, 32, 162],
  [0xfc19, 172, 225],
  [0xfff9, 196, 1],
];

const telltales = (column: 1 | 2): RomMap['bytes'] =>
  Object.fromEntries(TELLTALES.map((row) => [row[0], [row[column]]]));

export const ROM_1_0: RomMap = {
  machine: 'oric1',
  font: 0xfc70,
  keyTable: 0xff70,
  notes: [0xfc45, 0xfc52],
  copyArguments: 0x200,
  readyText: 0xc3b6,
  bytes: { ...telltales(1), 0xfffa: [0x2b, 0x02, 0x2d, 0xf4, 0x28, 0x02] },
  jumps: { 0x228: 'interrupt', 0x22b: 'warmReset' },
  interruptJump: 0x228,
  interruptExit: 0x230,
  tape: { wantedName: 0x35, foundName: 0x49, header: 0x5e, speed: 0x67 },
};

export const ROM_1_1: RomMap = {
  machine: 'atmos',
  font: 0xfc78,
  keyTable: 0xff78,
  notes: [0xfc5f, 0xfc6c],
  copyArguments: 0x0c,
  readyText: 0xc3b2,
  bytes: { ...telltales(2), 0xfffa: [0x47, 0x02, 0x8f, 0xf8, 0x44, 0x02] },
  jumps: {
    0x238: 'showX',
    0x23b: 'takeKey',
    0x23e: 'sendToPrinter',
    0x241: 'showStatus',
    0x244: 'interrupt',
    0x247: 'warmReset',
  },
  interruptJump: 0x244,
  interruptExit: 0x24a,
  tape: { wantedName: 0x27f, foundName: 0x293, header: 0x2a8, speed: 0x24d },
};

export const otherRom = (rom: RomMap): RomMap => (rom === ROM_1_0 ? ROM_1_1 : ROM_1_0);

export const addressOfEntry = (rom: RomMap, entry: RomEntry): number => ROM_ENTRIES[entry][rom.machine][0];

export function entriesOf({ machine }: RomMap): Map<number, RomEntry> {
  const names = Object.keys(ROM_ENTRIES) as RomEntry[];
  return new Map(names.flatMap((name) => ROM_ENTRIES[name][machine].map((address) => [address, name] as const)));
}
