import type { Traits } from '../basic/basic.ts';
import { GW_BASIC_DISPLAY } from '../basic/display-rules.ts';
import { MESSAGES } from '../basic/errors.ts';
import { GW_BASIC_KEYS, TANDY_KEYS } from '../basic/events/trapped-keys.ts';
import { GW_BASIC_QUEUE } from '../basic/sound/voice.ts';
import type { PcModel } from '../hardware/model.ts';
import { GW_COSTS } from './costs.ts';
import { GW_BASIC_FILES } from './files.ts';
import { GW_TOKENS, TANDY_TOKENS, type TokenTable } from './tokens.ts';
import { DOUBLE, LIMITS, toWord } from './types.ts';

/** How GW-BASIC and Tandy BASIC differ, apart from the keywords that Tandy's has of its own. */
export interface Version {
  readonly adapter: PcModel['adapter'];
  readonly tokens: TokenTable;
  readonly traits: Traits;
}

const TRAITS: Traits = {
  messages: MESSAGES,
  costs: GW_COSTS,
  redo: '?Redo from start',
  double: DOUBLE,
  longestString: LIMITS.longestString,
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
  waitsForWholeTune: false,
  soundQueue: GW_BASIC_QUEUE,
  hasFullScreenInput: true,
};

export const GW_BASIC: Version = { adapter: 'ega', tokens: GW_TOKENS, traits: TRAITS };

export const TANDY_BASIC: Version = {
  adapter: 'tandy',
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
