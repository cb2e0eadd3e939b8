/** How the two machines' drawing routines differ. Times are microseconds, fitted to runs of the ROMs. */
export interface DrawingModel {
  /** Whether DRAW 0,0 draws 256 dots to the right, with one step down. */
  readonly drawsEmptyLine: boolean;
  readonly fillMovesY: boolean;
  readonly lastCharX: number;
  readonly hires: number;
  readonly hiresAgain: number;
  readonly text: number;
  readonly attributeColumn: number;
  readonly lineDot: number;
  readonly sideStep: number;
  readonly circleTurn: number;
  /** Each bit that a turn's sums are shifted by. */
  readonly circleShift: number;
  readonly circleDot: number;
  readonly fillRow: number;
  readonly fillByte: number;
  readonly glyphDot: number;
}

export const ORIC_1_DRAWING: DrawingModel = {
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
  circleShift: 44,
  circleDot: 175,
  fillRow: 50,
  fillByte: 20,
  glyphDot: 70,
};

export const ATMOS_DRAWING: DrawingModel = {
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
};
