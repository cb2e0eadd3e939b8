/** The ways in which CHIP-8 interpreters differ from one another, as the first of them had it. */
export const COSMAC_VIP = {
  /** 8XY1, 8XY2 and 8XY3 clear VF. */
  logicClearsFlag: true,
  /** FX55 and FX65 leave I just past the last byte. */
  transferMovesIndex: true,
  /** 8XY6 and 8XYE shift VY into VX, instead of VX in place. */
  shiftReadsY: true,
  /** BNNN adds V0, instead of the register that the top digit of NNN names. */
  jumpAddsV0: true,
  /** A sprite that crosses an edge is cut off there, instead of wrapping. */
  clipsSprites: true,
  /** DXYN uses up the rest of its frame. */
  drawEndsFrame: true,
  /** FX0A finishes when the key is let go, instead of when it is pressed. */
  keyWaitEndsOnRelease: true,
  instructionsPerFrame: 15,
};

export type Chip8Settings = Readonly<typeof COSMAC_VIP>;
