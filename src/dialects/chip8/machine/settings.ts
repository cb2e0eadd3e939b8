/** The ways in which CHIP-8 interpreters differ from one another. */
export interface Chip8Settings {
  /** 8XY1, 8XY2 and 8XY3 clear VF. */
  readonly logicClearsFlag: boolean;
  /** FX55 and FX65 leave I just past the last byte. */
  readonly transferMovesIndex: boolean;
  /** 8XY6 and 8XYE shift VY into VX, instead of VX in place. */
  readonly shiftReadsY: boolean;
  /** BNNN adds V0, instead of the register that the top digit of NNN names. */
  readonly jumpAddsV0: boolean;
  /** A sprite that crosses an edge is cut off there, instead of wrapping. */
  readonly clipsSprites: boolean;
  /** DXYN uses up the rest of its frame. */
  readonly drawEndsFrame: boolean;
  /** FX0A finishes when the key is let go, instead of when it is pressed. */
  readonly keyWaitEndsOnRelease: boolean;
  readonly instructionsPerFrame: number;
  /** Whether a person's keys are the pad's by name, or by their places from 1234 down to ZXCV. */
  readonly layout: 'hex' | 'qwer';
}

export const COSMAC_VIP: Chip8Settings = {
  logicClearsFlag: true,
  transferMovesIndex: true,
  shiftReadsY: true,
  jumpAddsV0: true,
  clipsSprites: true,
  drawEndsFrame: true,
  keyWaitEndsOnRelease: true,
  instructionsPerFrame: 15,
  layout: 'hex',
};
