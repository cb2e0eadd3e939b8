import type { Numeric } from '#numbers/mbf-double.ts';
import { format } from '#numbers/mbf-text.ts';
import type { Traits } from '../basic/basic.ts';
import { GW_BASIC_DISPLAY } from '../basic/display-rules.ts';
import { BAD_FILE_MODE, MESSAGES } from '../basic/errors.ts';
import { GW_BASIC_KEYS, TANDY_KEYS } from '../basic/events/trapped-keys.ts';
import { END_OF_FILE, type FileRules } from '../basic/files/rules.ts';
import { byte, INTEGER, SINGLE } from '../basic/types.ts';
import { fillAsGwBasic, numberField } from '../basic/using-numbers.ts';
import { EGA, TANDY, type Adapter } from '../hardware/model.ts';
import { GW_COSTS } from './costs.ts';
import { GW_TOKENS, TANDY_TOKENS, type TokenTable } from './tokens.ts';
import { DOUBLE, signedWord, toWord } from './types.ts';

/** How GW-BASIC and Tandy BASIC differ, apart from the keywords that Tandy's has of its own. */
export interface Version {
  readonly adapter: Adapter;
  readonly tokens: TokenTable;
  readonly traits: Traits;
}

export const GW_BASIC_FILES: FileRules = {
  files: 3,
  recordLength: 128,
  endMark: END_OF_FILE,
  columns: 256,
  spacing: signedWord,
  modes: ['INPUT', 'OUTPUT', 'APPEND', 'RANDOM'],
  number: byte,
  randomDevice: 'KYBD',
  ifWriteOnly: BAD_FILE_MODE,
  positionType: SINGLE,
  lastPosition: 2 ** 25,
  truncatesPosition: true,
  keepsFields: true,
  goesByName: true,
  takesBareWidth: true,
  ifNotOpen: BAD_FILE_MODE,
  using: {
    numberField: numberField('\\^{4}'),
    numberOf: (value: Numeric, type) => ({
      text: format(value),
      precision: type === INTEGER ? 'integer' : type === DOUBLE ? 'double' : 'single',
    }),
    fill: fillAsGwBasic,
    takesValueFirst: false,
    separatesValues: true,
  },
};

const TRAITS: Traits = {
  messages: MESSAGES,
  costs: GW_COSTS,
  redo: '?Redo from start',
  double: DOUBLE,
  longestString: 255,
  unsigned: toWord,
  settingForm: /^([^=\0]+)=([^\0]*)$/,
  files: GW_BASIC_FILES,
  display: GW_BASIC_DISPLAY,
  keyNumbers: GW_BASIC_KEYS,
  stackOverflow: 'outOfMemory',
  hasNamesInMacros: true,
  hasWordsInMacros: true,
  hasTickingTimer: true,
  // Between statements it called the handlers first, and only then looked for new events.
  callsHandlersLate: true,
  soundQueue: { capacity: 32, countsAhead: true },
  hasFullScreenInput: true,
};

export const GW_BASIC: Version = { adapter: EGA, tokens: GW_TOKENS, traits: TRAITS };

export const TANDY_BASIC: Version = {
  adapter: TANDY,
  tokens: TANDY_TOKENS,
  traits: {
    ...TRAITS,
    keyNumbers: TANDY_KEYS,
    waitsForWholeTune: true,
    files: { ...GW_BASIC_FILES, repeatsHeader: true },
    display: {
      ...GW_BASIC_DISPLAY,
      keepsLastRow: true,
      hasPcjrScreen: true,
      takesLooseNumbers: true,
      hasBareCls: true,
    },
  },
};
