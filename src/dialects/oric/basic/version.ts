import type { CommonError } from '#base/errors.ts';
import { ATMOS, ORIC_1, type OricModel } from '../firmware/model.ts';
import { ATMOS_TOKENS, ORIC_1_TOKENS, type TokenTable } from '../formats/tokens.ts';

/** How BASIC 1.0 and 1.1 differ, apart from the keywords that each has of its own. */
export interface Version {
  readonly model: OricModel;
  readonly tokens: TokenTable;
  readonly himem: number;
  /** What stands before a number that is not negative. In 1.0 it is the attribute for green ink. */
  readonly plusSign: string;
  /** The one way in which the two differ in arithmetic: see `exponential`. */
  readonly losesNudge: boolean;
  /** What HEX$(0) gives. */
  readonly hexZero: string;
  /** The screen column that PLOT and SCRN call 0. */
  readonly plotOrigin: number;
  /** 1.1 counts screen columns, for commas, TAB and the right edge. 1.0 only prints spaces. */
  readonly knowsColumns: boolean;
  /**
   * 1.0's routine for the next character jumps to the end of the line at ELSE or ', and spoils what
   * its caller held. 1.1 takes them for the end of a statement.
   */
  readonly hidesRemarks: boolean;
  /** 1.0 turns TRON off at Ready; 1.1 only at NEW. */
  readonly readyEndsTrace: boolean;
  /** What READ and GET make of text where they need a number. */
  readonly badDataError: CommonError;
  /** 1.1 can STORE, RECALL, join and verify; it relinks a program as it loads, and goes on after a block. */
  readonly hasNewerTapeCommands: boolean;
  /** How much of the status line the tape's messages take. */
  readonly tapeStatusWidth: number;
  /** Costs are those of 1.1, times this. */
  readonly slowness: number;
  /** Multiplying skips the zero bytes of its right operand, so a whole number is quicker. */
  readonly multiplyCosts: { readonly whole: number; readonly fraction: number };
  readonly printerByteCost: number;
  /** Keywords and operators that do not keep to `slowness`. */
  readonly ownCosts: Readonly<Record<string, number>>;
}

export const BASIC_1_0: Version = {
  model: ORIC_1,
  tokens: ORIC_1_TOKENS,
  himem: 0x9f00,
  plusSign: '\x02',
  losesNudge: true,
  hexZero: '#',
  plotOrigin: 1,
  knowsColumns: false,
  hidesRemarks: true,
  readyEndsTrace: true,
  badDataError: 'syntax',
  hasNewerTapeCommands: false,
  tapeStatusWidth: 29,
  slowness: 1.11,
  printerByteCost: 410,
  multiplyCosts: { whole: 2400, fraction: 4800 },
  ownCosts: {
    POKE: 900,
    DOKE: 900,
    CALL: 500,
    AND: 2200,
    OR: 2200,
    SOUND: 2700,
    MUSIC: 3700,
    PLAY: 3500,
    DRAW: 3300,
    '^': 97_000,
    SQR: 97_000,
    LN: 40_000,
    LOG: 43_000,
    EXP: 52_000,
    SIN: 48_500,
    COS: 49_000,
    TAN: 94_000,
    ATN: 83_000,
    RND: 6700,
    PING: 3800,
    SHOOT: 3800,
    EXPLODE: 3800,
  },
};

export const BASIC_1_1: Version = {
  model: ATMOS,
  tokens: ATMOS_TOKENS,
  himem: 0x9800,
  plusSign: ' ',
  losesNudge: false,
  hexZero: '#0',
  plotOrigin: 0,
  knowsColumns: true,
  hidesRemarks: false,
  readyEndsTrace: false,
  badDataError: 'typeMismatch',
  hasNewerTapeCommands: true,
  tapeStatusWidth: 35,
  slowness: 1,
  printerByteCost: 175,
  multiplyCosts: { whole: 1750, fraction: 3000 },
  ownCosts: {},
};
