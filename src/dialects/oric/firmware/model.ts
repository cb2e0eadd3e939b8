/** How the firmware of the Oric-1 and of the Atmos differs, outside BASIC. */
import { ROM_1_0, ROM_1_1 } from './rom-map.ts';

export const ORIC_1 = {
  /** Where a carriage return leaves the cursor. On the Oric-1, text then jumps to column 2. */
  firstColumn: 0,
  /** The Atmos moves the cursor's address by a row. The Oric-1 works it out anew from the row's number. */
  stepsRowAddress: false,
  /** Whether turning the screen's output off stops control codes too. */
  mutesControlCodes: false,
  /** The dots of a mosaic block's left and right halves. */
  mosaicHalves: { left: 0xf0, right: 0x0f },
  showsCapsAtBoot: false,
  /** In HIRES the status line is part of the picture. The Oric-1 writes its messages there all the same. */
  sparesPicture: false,
  hasRepeatSettings: false,
  rom: ROM_1_0,
  /** Its times are in microseconds, fitted to runs of the ROMs. */
  drawing: {
    /** Whether DRAW 0,0 draws 256 dots to the right, with one step down. */
    drawsEmptyLine: true,
    fillMovesY: false,
    lastCharX: 232,
    hires: 345_000,
    hiresAgain: 161_000,
    text: 230_000,
    attributeColumn: 13_800,
    lineDot: 248,
    sideStep: 50,
    circleTurn: 265,
    /** For each bit that CIRCLE shifts its sine and cosine by, in each turn of its loop. */
    circleShift: 44,
    circleDot: 175,
    fillRow: 50,
    fillByte: 20,
    glyphDot: 70,
  },
  cycles: {
    /** An interrupt, on average. */
    tick: 2100,
    /** What every third one spends on the keys. */
    keyScan: 5790,
    soundRegister: 200,
    character: 640,
    scroll: 80_000,
    clearScreen: 19_000,
    zapStep: 1950,
  },
};

export type OricModel = Readonly<typeof ORIC_1>;

export const ATMOS: OricModel = {
  firstColumn: 2,
  stepsRowAddress: true,
  mutesControlCodes: true,
  mosaicHalves: { left: 0x38, right: 0x07 },
  showsCapsAtBoot: true,
  sparesPicture: true,
  hasRepeatSettings: true,
  rom: ROM_1_1,
  drawing: {
    drawsEmptyLine: false,
    fillMovesY: true,
    lastCharX: 234,
    hires: 262_000,
    hiresAgain: 220_000,
    text: 80_000,
    attributeColumn: 11_500,
    lineDot: 205,
    sideStep: 43,
    circleTurn: 242,
    circleShift: 41,
    circleDot: 160,
    fillRow: 50,
    fillByte: 20,
    glyphDot: 55,
  },
  cycles: {
    tick: 1730,
    keyScan: 4660,
    soundRegister: 60,
    character: 620,
    scroll: 28_500,
    clearScreen: 16_500,
    zapStep: 1690,
  },
};
