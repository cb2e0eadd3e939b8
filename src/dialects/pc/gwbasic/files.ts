import type { Numeric } from '#numbers/mbf-double.ts';
import { format } from '#numbers/mbf-text.ts';
import { BAD_FILE_MODE } from '../basic/errors.ts';
import { END_OF_FILE, type FileRules } from '../basic/files/rules.ts';
import { byte, INTEGER, SINGLE } from '../basic/types.ts';
import { fillAsGwBasic, numberField } from '../basic/using-numbers.ts';
import { DOUBLE, signedWord } from './types.ts';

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
  dropsZeros: true,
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
