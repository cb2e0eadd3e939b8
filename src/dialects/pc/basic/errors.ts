/** The errors of the PC's BASICs. ERR's codes are the same in both; QBasic rewords a few messages. */
import type { CommonError, ErrorText } from '#base/errors.ts';

export type Messages = Readonly<Partial<Record<number, string>>>;

export const MESSAGES: Messages = {
  1: 'NEXT without FOR',
  2: 'Syntax error',
  3: 'RETURN without GOSUB',
  4: 'Out of DATA',
  5: 'Illegal function call',
  6: 'Overflow',
  7: 'Out of memory',
  8: 'Undefined line number',
  9: 'Subscript out of range',
  10: 'Duplicate Definition',
  11: 'Division by zero',
  12: 'Illegal direct',
  13: 'Type mismatch',
  14: 'Out of string space',
  15: 'String too long',
  16: 'String formula too complex',
  17: "Can't continue",
  18: 'Undefined user function',
  19: 'No RESUME',
  20: 'RESUME without error',
  22: 'Missing operand',
  23: 'Line buffer overflow',
  24: 'Device Timeout',
  25: 'Device Fault',
  26: 'FOR without NEXT',
  27: 'Out of paper',
  29: 'WHILE without WEND',
  30: 'WEND without WHILE',
  50: 'FIELD overflow',
  51: 'Internal error',
  52: 'Bad file number',
  53: 'File not found',
  54: 'Bad file mode',
  55: 'File already open',
  57: 'Device I/O error',
  58: 'File already exists',
  61: 'Disk full',
  62: 'Input past end',
  63: 'Bad record number',
  64: 'Bad file name',
  66: 'Direct statement in file',
  67: 'Too many files',
  68: 'Device Unavailable',
  69: 'Communication buffer overflow',
  70: 'Permission Denied',
  71: 'Disk not Ready',
  72: 'Disk media error',
  73: 'Advanced Feature',
  74: 'Rename across disks',
  75: 'Path/File access error',
  76: 'Path not found',
  77: 'Deadlock',
};

const UNPRINTABLE = 'Unprintable error';

const CODES: Readonly<Record<CommonError, number>> = {
  nextWithoutFor: 1,
  syntax: 2,
  returnWithoutGosub: 3,
  outOfData: 4,
  illegalQuantity: 5,
  overflow: 6,
  outOfMemory: 7,
  undefinedLine: 8,
  badSubscript: 9,
  redimensioned: 10,
  divisionByZero: 11,
  illegalDirect: 12,
  typeMismatch: 13,
  stringTooLong: 15,
  cannotContinue: 17,
  undefinedFunction: 18,
  missingOperand: 22,
};

export const errorNumbered = (code: number): ErrorText => ({ code, message: MESSAGES[code] ?? UNPRINTABLE });

export const codeOf = (reason: CommonError | ErrorText): number =>
  typeof reason === 'string' ? CODES[reason] : (reason.code ?? 0);

export const OUT_OF_STRING_SPACE = errorNumbered(14);
export const NO_RESUME = errorNumbered(19);
export const RESUME_WITHOUT_ERROR = errorNumbered(20);
export const LINE_BUFFER_OVERFLOW = errorNumbered(23);
export const FOR_WITHOUT_NEXT = errorNumbered(26);
export const WHILE_WITHOUT_WEND = errorNumbered(29);
export const WEND_WITHOUT_WHILE = errorNumbered(30);
export const FIELD_OVERFLOW = errorNumbered(50);
export const BAD_FILE_NUMBER = errorNumbered(52);
export const FILE_NOT_FOUND = errorNumbered(53);
export const BAD_FILE_MODE = errorNumbered(54);
export const FILE_ALREADY_OPEN = errorNumbered(55);
export const FILE_ALREADY_EXISTS = errorNumbered(58);
export const BAD_RECORD_LENGTH = errorNumbered(59);
export const DISK_FULL = errorNumbered(61);
export const INPUT_PAST_END = errorNumbered(62);
export const BAD_RECORD_NUMBER = errorNumbered(63);
export const BAD_FILE_NAME = errorNumbered(64);
export const DIRECT_STATEMENT_IN_FILE = errorNumbered(66);
export const TOO_MANY_FILES = errorNumbered(67);
export const DEVICE_UNAVAILABLE = errorNumbered(68);
export const PERMISSION_DENIED = errorNumbered(70);
export const FILE_ACCESS_ERROR = errorNumbered(75);
export const PATH_NOT_FOUND = errorNumbered(76);

export function messageOf(reason: CommonError | ErrorText, messages: Messages): string {
  const { code = 0, message } = typeof reason === 'string' ? errorNumbered(CODES[reason]) : reason;
  return messages[code] ?? message;
}
