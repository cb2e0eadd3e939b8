import { Refusal, type CommonError, type ErrorText } from '#base/errors.ts';
import { MESSAGES, type Messages } from '../basic/errors.ts';

export const QB_MESSAGES: Messages = {
  ...MESSAGES,
  8: 'Label not defined',
  10: 'Duplicate definition',
  12: 'Illegal in direct mode',
  17: 'Cannot continue',
  18: 'Function not defined',
  22: 'Expected: expression',
  24: 'Device timeout',
  25: 'Device fault',
  28: 'Out of stack space',
  33: 'Duplicate label',
  35: 'Subprogram not defined',
  37: 'Argument-count mismatch',
  38: 'Array not defined',
  40: 'Variable required',
  52: 'Bad file name or number',
  56: 'FIELD statement active',
  59: 'Bad record length',
  62: 'Input past end of file',
  68: 'Device unavailable',
  69: 'Communication-buffer overflow',
  70: 'Permission denied',
  71: 'Disk not ready',
  72: 'Disk-media error',
  73: 'Advanced feature unavailable',
};

const numbered = (code: number): ErrorText => ({ code, message: QB_MESSAGES[code] ?? '' });

export const OUT_OF_STACK = numbered(28);
export const DUPLICATE_LABEL = numbered(33);
export const UNDEFINED_SUB = numbered(35);
export const ARGUMENT_COUNT = numbered(37);
export const UNDEFINED_ARRAY = numbered(38);
export const VARIABLE_REQUIRED = numbered(40);
export const FIELD_ACTIVE = numbered(56);
export const DUPLICATE_DEFINITION = numbered(10);

/** Gives up on a statement that is being compiled. */
export function reject(reason: CommonError | ErrorText, { offset }: { readonly offset: number }): never {
  throw new Refusal(reason, offset);
}

// The faults that only the check on loading finds have no codes.
export const ALREADY_DIMENSIONED: ErrorText = { message: 'Array already dimensioned' };
export const WRONG_DIMENSIONS: ErrorText = { message: 'Wrong number of dimensions' };
export const PARAMETER_MISMATCH: ErrorText = { message: 'Parameter type mismatch' };
export const UNDEFINED_TYPE: ErrorText = { message: 'Type not defined' };
export const UNDEFINED_ELEMENT: ErrorText = { message: 'Element not defined' };
export const INVALID_CONSTANT: ErrorText = { message: 'Invalid constant' };
export const ILLEGAL_SUFFIX: ErrorText = { message: 'Identifier cannot end with %, &, !, #, or $' };
export const ILLEGAL_IN_PROCEDURE: ErrorText = { message: 'Illegal in procedure or DEF FN' };
export const ILLEGAL_OUTSIDE_PROCEDURE: ErrorText = { message: 'Illegal outside of SUB, FUNCTION or DEF FN' };
export const ILLEGAL_OUTSIDE_SUB: ErrorText = { message: 'Illegal outside of SUB/FUNCTION' };
export const ILLEGAL_NUMBER: ErrorText = { message: 'Illegal number' };
export const ILLEGAL_PERIOD: ErrorText = { message: 'Identifier cannot include period' };
export const ILLEGAL_IN_TYPE: ErrorText = { message: 'Statement illegal in TYPE block' };
export const ILLEGAL_OUTSIDE_TYPE: ErrorText = { message: 'Illegal outside of TYPE block' };
export const LENGTH_EXPECTED: ErrorText = { message: 'Expected: *' };
export const UNFINISHED_BLOCK: ErrorText = { message: 'Block not closed' };
