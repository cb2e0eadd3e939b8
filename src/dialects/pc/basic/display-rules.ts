/** Where the dialects treat the screen differently. */
import { fail } from '#base/errors.ts';
import { signed } from '#base/words.ts';
import { nearestWhole } from '#numbers/ieee.ts';
import { GW_BASIC_LINES, QBASIC_LINES, type LineMethod } from './graphics/line.ts';
import { fitInteger, roundAway } from './types.ts';

export interface DisplayRules {
  readonly lines: LineMethod;
  /** How many times as long as QBasic's its drawing takes. */
  readonly slowness: number;
  /** How a coordinate becomes a whole number. */
  readonly round: (value: number) => number;
  /** The dot that a whole coordinate means. */
  readonly fit: (whole: number) => number;
  /** Whether GET takes an area that is off the screen. */
  readonly getsPastEdge?: boolean;
  /** Whether PUT holds only a picture's bottom right corner to the view, and its top left to the screen. */
  readonly putsPastView?: boolean;
  /** Whether PAINT can stop short of a border on its left, in a view of SCREEN 1, 2 or 11. */
  readonly paintsShort?: boolean;
  /** Whether WINDOW multiplies by a double, where the others divide by a single. */
  readonly hasDoubleScale?: boolean;
  /** Whether a filled box that lies wholly above or left of the screen is drawn along its edge. */
  readonly keepsBoxesOnScreen?: boolean;
  /** Whether PAINT refuses an empty background or a tile of over 64 bytes. */
  readonly checksPictures?: boolean;
  /** Whether drawing takes any colour and uses its low byte, where the others refuse it. */
  readonly wrapsColours?: boolean;
  /** Whether COLOR refuses a third argument in the EGA's and VGA's graphics. */
  readonly refusesBorder?: boolean;
  /** The lowest colour that COLOR gives to text in a graphics mode. */
  readonly lowestTextColour: number;
  /** Whether printing a whole row's worth leaves an empty row after it. */
  readonly skipsAfterFullRow: boolean;
  /** Whether the bottom row can be reached whatever VIEW PRINT says, and a bare VIEW PRINT makes it scroll. */
  readonly freesLastRow?: boolean;
  /** Whether VIEW PRINT may take in the bottom row, which then scrolls even after a change of mode. */
  readonly keepsLastRow?: boolean;
  /** Whether SCREEN is the PCjr's: its burst is 0 or 1, it takes `erase`, and alone it is an illegal call. */
  readonly hasPcjrScreen?: boolean;
  /** Whether LOCATE takes any number for its cursor, and WIDTH any smaller number of rows for the only height. */
  readonly takesLooseNumbers?: boolean;
  /** Whether COLOR outlasts a change from one size of text to another. */
  readonly keepsTextColours?: boolean;
  /** Whether CLS refuses an argument. */
  readonly hasBareCls?: boolean;
  /** What F1 to F10 type at first. */
  readonly softKeys: readonly string[];
}

export const GW_BASIC_DISPLAY: DisplayRules = {
  lines: GW_BASIC_LINES,
  slowness: 2,
  round: roundAway,
  fit: fitInteger,
  keepsBoxesOnScreen: true,
  lowestTextColour: 1,
  skipsAfterFullRow: true,
  softKeys: ['LIST ', 'RUN\r', 'LOAD"', 'SAVE"', 'CONT\r', ',"LPT1:"\r', 'TRON\r', 'TROFF\r', 'KEY ', 'SCREEN 0,0,0\r'],
};

export const QBASIC_DISPLAY: DisplayRules = {
  lines: QBASIC_LINES,
  slowness: 1,
  round: nearestWhole,
  // A coordinate became a LONG, of which only the low half counted.
  fit: (whole) => ((whole | 0) === whole ? signed(whole) : fail('overflow')),
  getsPastEdge: true,
  putsPastView: true,
  paintsShort: true,
  hasDoubleScale: true,
  checksPictures: true,
  refusesBorder: true,
  wrapsColours: true,
  lowestTextColour: 0,
  skipsAfterFullRow: false,
  freesLastRow: true,
  keepsTextColours: true,
  softKeys: [],
};
