import type { CommonError, ErrorText } from '#base/errors.ts';

export const BAD_UNTIL: ErrorText = { message: 'BAD UNTIL' };
export const FORMULA_TOO_COMPLEX: ErrorText = { message: 'FORMULA TOO COMPLEX' };
export const DISP_TYPE_MISMATCH: ErrorText = { message: 'DISP TYPE MISMATCH' };

const MESSAGES: Readonly<Record<CommonError, string>> = {
  syntax: 'SYNTAX',
  missingOperand: 'SYNTAX',
  typeMismatch: 'TYPE MISMATCH',
  illegalQuantity: 'ILLEGAL QUANTITY',
  overflow: 'OVERFLOW',
  divisionByZero: 'DIVISION BY ZERO',
  outOfMemory: 'OUT OF MEMORY',
  stringTooLong: 'STRING TOO LONG',
  undefinedLine: "UNDEF'D STATEMENT",
  undefinedFunction: "UNDEF'D FUNCTION",
  badSubscript: 'BAD SUBSCRIPT',
  redimensioned: "REDIM'D ARRAY",
  outOfData: 'OUT OF DATA',
  nextWithoutFor: 'NEXT WITHOUT FOR',
  returnWithoutGosub: 'RETURN WITHOUT GOSUB',
  illegalDirect: 'ILLEGAL DIRECT',
  cannotContinue: "CAN'T CONTINUE",
};

export const nameOfError = (reason: CommonError | ErrorText): string =>
  typeof reason === 'string' ? MESSAGES[reason] : reason.message;
