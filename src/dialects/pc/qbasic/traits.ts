/** QBasic's side of each small difference from GW-BASIC. */
import { format } from '#numbers/ieee.ts';
import type { Traits } from '../basic/basic.ts';
import { QBASIC_DISPLAY } from '../basic/display-rules.ts';
import { BAD_FILE_NUMBER, INPUT_PAST_END } from '../basic/errors.ts';
import { QBASIC_KEYS } from '../basic/events/trapped-keys.ts';
import type { FileRules } from '../basic/files/rules.ts';
import { integer, INTEGER } from '../basic/types.ts';
import { fillAsQBasic, numberField } from '../basic/using-numbers.ts';
import { QB_COSTS } from './costs.ts';
import { OUT_OF_STACK, QB_MESSAGES } from './errors.ts';
import { convertValue, DOUBLE, LONG, LONGEST_STRING, toSingle } from './types.ts';

const FILES: FileRules = {
  files: 255,
  recordLength: 32767,
  endMark: '',
  columns: Infinity,
  endsInRecord: true,
  rewindsRecord: true,
  sparesEmptyLine: true,
  randomDevice: 'SCRN',
  spacing: integer,
  modes: ['INPUT', 'OUTPUT', 'APPEND', 'RANDOM', 'BINARY'],
  number: integer,
  ifWriteOnly: INPUT_PAST_END,
  positionType: LONG,
  lastPosition: 2 ** 31 - 1,
  goesByName: false,
  ifNotOpen: BAD_FILE_NUMBER,
  using: {
    numberField: numberField('\\^{4,5}'),
    // Even a single is spelt out to sixteen digits.
    numberOf(value: number, type) {
      const precision = type.bank === 'integers' ? 'integer' : type === DOUBLE ? 'double' : 'single';
      return { text: format(precision === 'single' ? toSingle(value) : value, true), precision };
    },
    fill: fillAsQBasic,
    takesValueFirst: true,
  },
};

export const QB_TRAITS: Traits = {
  messages: QB_MESSAGES,
  costs: QB_COSTS,
  redo: 'Redo from start',
  double: DOUBLE,
  longestString: LONGEST_STRING,
  unsigned: (value: number, type) => (type === INTEGER ? value & 0xffff : convertValue(value, LONG) >>> 0),
  files: FILES,
  display: QBASIC_DISPLAY,
  keyNumbers: QBASIC_KEYS,
  stackOverflow: OUT_OF_STACK,
  checksEmptyMid: true,
  // The PC's clock moved in steps of 55 ms. Without them, a program that times a short loop never divides by zero.
  hasTickingTimer: false,
  waitsForWholeTune: true,
  soundQueue: { capacity: 38, countsUntilTick: true },
  settingForm: /^([^= ]+) *[= ] *(.*)$/s,
  asksAgainAfterOverflow: true,
};
