import { format } from '#numbers/ieee.ts';
import { BAD_FILE_NUMBER, INPUT_PAST_END } from '../basic/errors.ts';
import type { FileRules } from '../basic/files/rules.ts';
import { integer } from '../basic/types.ts';
import { fillAsQBasic, numberField } from '../basic/using-numbers.ts';
import { DOUBLE, LONG, toSingle } from './types.ts';

export const QBASIC_FILES: FileRules = {
  files: 255,
  recordLength: 32767,
  endMark: '',
  columns: Infinity,
  dropsZeros: true,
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
  keepsFields: false,
  goesByName: false,
  takesBareWidth: false,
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
