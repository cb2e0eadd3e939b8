/** The addresses in the two ROMs that programs know: BASIC 1.0's first, then 1.1's. OSDK's C library calls only 1.1's. */

const ROM_ENTRIES = {
  stopTick: [
    [0xe6ca, 0xed01],
    [0xe76a, 0xee1a],
  ],
  startTick: [
    [0xe804, 0xecc7],
    [0xe93d, 0xede0],
  ],
  interrupt: [[0xec03, 0xed09], [0xee22]],
  fonts: [[0xf89b], [0xf8d0]],
  mosaicFont: [[0xf7e0], [0xf816]],
  resetScreen: [[0xf888], [0xf8b8]],
  warmReset: [[0xf430, 0xf882], [0xf8b2]],
  coldReset: [[0xf42d, 0xf84a], [0xf88f]],
  ready: [
    [0xc4b5, 0xc003],
    [0xc4a8, 0xc003],
  ],
  illegalQuantity: [[0xd2a0], [0xd336]],
  takeKey: [[0xe905], [0xeb78]],
  waitForKey: [[0xc5f8], [0xc5e8]],
  showX: [[0xf73f, 0xf409], [0xf77c]],
  printA: [[0xcc12], [0xccd9]],
  printText: [[0xcbed], [0xccb0]],
  printWord: [[0xe0c1], [0xe0c5]],
  newLine: [[0xcb9f], [0xcbf0]],
  showStatus: [[0xf82f, 0xf436], [0xf865]],
  realToWord: [[0xd867], [0xd922]],
  wordToReal: [[0xd3ed], [0xd499]],
  random: [[], [0xe355]],
  rowAddress: [[], [0xda0c]],
  drawCursor: [[], [0xf801]],
  lores0: [[], [0xd9ed]],
  lores1: [[], [0xd9ea]],
  writeSoundRegister: [[0xf535], [0xf590]],
  highClick: [[0xfafa], [0xfb14]],
  lowClick: [[0xfb10], [0xfb2a]],
  PING: [[0xfa85, 0xf412], [0xfa9f]],
  SHOOT: [[0xfa9b, 0xf415], [0xfab5]],
  EXPLODE: [[0xfab1, 0xf418], [0xfacb]],
  ZAP: [[0xfac7, 0xf41b], [0xfae1]],
  CLS: [[0xcc0a], [0xccce]],
  TEXT: [[0xe9a9], [0xec21]],
  HIRES: [[0xe9bb], [0xec33]],
  CURSET: [[0xf02d], [0xf0c8]],
  CURMOV: [[0xf064], [0xf0fd]],
  DRAW: [[0xf079], [0xf110]],
  PATTERN: [[0xf093], [0xf11d]],
  CHAR: [[0xf0a5], [0xf12d]],
  POINT: [[0xf141], [0xf1c8]],
  PAPER: [[0xf17f], [0xf204]],
  INK: [[0xf18b], [0xf210]],
  FILL: [[0xf1e5], [0xf268]],
  CIRCLE: [[0xf2e5], [0xf37f]],
  SOUND: [[0xfb26, 0xf41e], [0xfb40]],
  PLAY: [[0xfbb6, 0xf421], [0xfbd0]],
  MUSIC: [[0xfbfe, 0xf424], [0xfc18]],
} satisfies Record<string, number[][]>;

export type RomEntry = keyof typeof ROM_ENTRIES;

export interface RomMap {
  /** Which of each entry's two lists is this ROM's. */
  readonly index: 0 | 1;
  /** Where programs copy the standard font from. */
  readonly font: number;
  /** The bytes that programs look at to tell the machines apart, and the processor's vectors. */
  readonly bytes: Readonly<Record<number, readonly number[]>>;
  /** The jumps that the firmware leaves in RAM, for programs to call or to change. */
  readonly jumps: Readonly<Record<number, RomEntry>>;
  /** The jump that every interrupt takes, and the RTI that the firmware's handler ends at. */
  readonly interruptJump: number;
  readonly interruptExit: number;
}

export const ROM_1_0: RomMap = {
  index: 0,
  font: 0xfc70,
  bytes: { 0xd000: [166], 0xfff9: [196, 0x2b, 0x02, 0x2d, 0xf4, 0x28, 0x02] },
  jumps: { 0x228: 'interrupt', 0x22b: 'warmReset' },
  interruptJump: 0x228,
  interruptExit: 0x230,
};

export const ROM_1_1: RomMap = {
  index: 1,
  font: 0xfc78,
  bytes: { 0xd000: [169], 0xfff9: [1, 0x47, 0x02, 0x8f, 0xf8, 0x44, 0x02] },
  jumps: { 0x238: 'showX', 0x23b: 'takeKey', 0x241: 'showStatus', 0x244: 'interrupt', 0x247: 'warmReset' },
  interruptJump: 0x244,
  interruptExit: 0x24a,
};

export const addressOfEntry = (rom: RomMap, entry: RomEntry): number => ROM_ENTRIES[entry][rom.index][0];

export function entriesOf({ index }: RomMap): Map<number, RomEntry> {
  const names = Object.keys(ROM_ENTRIES) as RomEntry[];
  return new Map(names.flatMap((name) => ROM_ENTRIES[name][index].map((address) => [address, name] as const)));
}
