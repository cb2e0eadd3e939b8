/** The addresses in the two ROMs that programs call. OSDK's C library calls only the Atmos's. */

const ROM_ENTRIES = {
  stopTick: { oric1: [0xe6ca, 0xed01], atmos: [0xe76a, 0xee1a] },
  startTick: { oric1: [0xe804, 0xecc7], atmos: [0xe93d, 0xede0] },
  interrupt: { oric1: [0xec03, 0xed09], atmos: [0xee22] },
  fonts: { oric1: [0xf89b], atmos: [0xf8d0] },
  mosaicFont: { oric1: [0xf7e0], atmos: [0xf816] },
  resetScreen: { oric1: [0xf888], atmos: [0xf8b8] },
  warmReset: { oric1: [0xf430, 0xf882], atmos: [0xf8b2] },
  coldReset: { oric1: [0xf42d, 0xf84a], atmos: [0xf88f] },
  ready: { oric1: [0xc4b5, 0xc003], atmos: [0xc4a8, 0xc003] },
  illegalQuantity: { oric1: [0xd2a0], atmos: [0xd336] },
  takeKey: { oric1: [0xe905], atmos: [0xeb78] },
  waitForKey: { oric1: [0xc5f8], atmos: [0xc5e8] },
  showX: { oric1: [0xf73f, 0xf409], atmos: [0xf77c] },
  printA: { oric1: [0xcc12], atmos: [0xccd9] },
  printText: { oric1: [0xcbed], atmos: [0xccb0] },
  printWord: { oric1: [0xe0c1], atmos: [0xe0c5] },
  newLine: { oric1: [0xcb9f], atmos: [0xcbf0] },
  showStatus: { oric1: [0xf82f, 0xf436], atmos: [0xf865] },
  realToWord: { oric1: [0xd867], atmos: [0xd922] },
  wordToReal: { oric1: [0xd3ed], atmos: [0xd499] },
  random: { oric1: [], atmos: [0xe355] },
  rowAddress: { oric1: [], atmos: [0xda0c] },
  drawCursor: { oric1: [], atmos: [0xf801] },
  lores0: { oric1: [], atmos: [0xd9ed] },
  lores1: { oric1: [], atmos: [0xd9ea] },
  writeSoundRegister: { oric1: [0xf535], atmos: [0xf590] },
  highClick: { oric1: [0xfafa], atmos: [0xfb14] },
  lowClick: { oric1: [0xfb10], atmos: [0xfb2a] },
  ping: { oric1: [0xfa85, 0xf412], atmos: [0xfa9f] },
  shoot: { oric1: [0xfa9b, 0xf415], atmos: [0xfab5] },
  explode: { oric1: [0xfab1, 0xf418], atmos: [0xfacb] },
  zap: { oric1: [0xfac7, 0xf41b], atmos: [0xfae1] },
  CLS: { oric1: [0xcc0a], atmos: [0xccce] },
  TEXT: { oric1: [0xe9a9], atmos: [0xec21] },
  HIRES: { oric1: [0xe9bb], atmos: [0xec33] },
  CURSET: { oric1: [0xf02d], atmos: [0xf0c8] },
  CURMOV: { oric1: [0xf064], atmos: [0xf0fd] },
  DRAW: { oric1: [0xf079], atmos: [0xf110] },
  PATTERN: { oric1: [0xf093], atmos: [0xf11d] },
  CHAR: { oric1: [0xf0a5], atmos: [0xf12d] },
  POINT: { oric1: [0xf141], atmos: [0xf1c8] },
  PAPER: { oric1: [0xf17f], atmos: [0xf204] },
  INK: { oric1: [0xf18b], atmos: [0xf210] },
  FILL: { oric1: [0xf1e5], atmos: [0xf268] },
  CIRCLE: { oric1: [0xf2e5], atmos: [0xf37f] },
  SOUND: { oric1: [0xfb26, 0xf41e], atmos: [0xfb40] },
  PLAY: { oric1: [0xfbb6, 0xf421], atmos: [0xfbd0] },
  MUSIC: { oric1: [0xfbfe, 0xf424], atmos: [0xfc18] },
} satisfies Record<string, Record<RomMap['machine'], number[]>>;

export type RomEntry = keyof typeof ROM_ENTRIES;

export interface RomMap {
  readonly machine: 'oric1' | 'atmos';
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
  machine: 'oric1',
  font: 0xfc70,
  bytes: { 0xd000: [166], 0xfff9: [196, 0x2b, 0x02, 0x2d, 0xf4, 0x28, 0x02] },
  jumps: { 0x228: 'interrupt', 0x22b: 'warmReset' },
  interruptJump: 0x228,
  interruptExit: 0x230,
};

export const ROM_1_1: RomMap = {
  machine: 'atmos',
  font: 0xfc78,
  bytes: { 0xd000: [169], 0xfff9: [1, 0x47, 0x02, 0x8f, 0xf8, 0x44, 0x02] },
  jumps: { 0x238: 'showX', 0x23b: 'takeKey', 0x241: 'showStatus', 0x244: 'interrupt', 0x247: 'warmReset' },
  interruptJump: 0x244,
  interruptExit: 0x24a,
};

export const addressOfEntry = (rom: RomMap, entry: RomEntry): number => ROM_ENTRIES[entry][rom.machine][0];

export function entriesOf({ machine }: RomMap): Map<number, RomEntry> {
  const names = Object.keys(ROM_ENTRIES) as RomEntry[];
  return new Map(names.flatMap((name) => ROM_ENTRIES[name][machine].map((address) => [address, name] as const)));
}
