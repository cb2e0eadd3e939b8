import { ATMOS_DRAWING, ORIC_1_DRAWING, type DrawingModel } from '../firmware/drawing-model.ts';
import { ROM_1_0, ROM_1_1, type RomMap } from '../firmware/rom-map.ts';

/** How the two machines' firmware differs, outside BASIC. */
export interface OricModel {
  /** Where a carriage return leaves the cursor. On the Oric-1, text then jumps to column 2. */
  readonly firstColumn: number;
  /** The Atmos moves the cursor's address by a row. The Oric-1 works it out anew from the row's number. */
  readonly stepsRowAddress: boolean;
  /** Whether turning the screen's output off stops control codes too. */
  readonly mutesControlCodes: boolean;
  /** The dots of a mosaic block's left and right halves. */
  readonly mosaicHalves: readonly [number, number];
  readonly showsCapsAtBoot: boolean;
  /** In HIRES the status line is part of the picture. The Oric-1 writes its messages there all the same. */
  readonly sparesPicture: boolean;
  readonly hasRepeatSettings: boolean;
  readonly rom: RomMap;
  readonly drawing: DrawingModel;
  readonly cycles: {
    /** An interrupt, on average. */
    readonly tick: number;
    readonly character: number;
    readonly scroll: number;
    readonly clearScreen: number;
    readonly zapStep: number;
  };
}

export const ORIC_1: OricModel = {
  firstColumn: 0,
  stepsRowAddress: false,
  mutesControlCodes: false,
  mosaicHalves: [0xf0, 0x0f],
  showsCapsAtBoot: false,
  sparesPicture: false,
  hasRepeatSettings: false,
  rom: ROM_1_0,
  drawing: ORIC_1_DRAWING,
  cycles: { tick: 2100, character: 640, scroll: 80_000, clearScreen: 19_000, zapStep: 1950 },
};

export const ATMOS: OricModel = {
  firstColumn: 2,
  stepsRowAddress: true,
  mutesControlCodes: true,
  mosaicHalves: [0x38, 0x07],
  showsCapsAtBoot: true,
  sparesPicture: true,
  hasRepeatSettings: true,
  rom: ROM_1_1,
  drawing: ATMOS_DRAWING,
  cycles: { tick: 1730, character: 620, scroll: 28_500, clearScreen: 16_500, zapStep: 1690 },
};
