/** An error as one dialect words it. */
export interface ErrorText {
  readonly message: string;
  /** What ERR gives, in dialects that have it. */
  readonly code?: number;
}

/** The errors that shared code can meet. Each dialect has its own words for them. */
export type CommonError =
  | 'syntax'
  | 'missingOperand'
  | 'typeMismatch'
  | 'illegalQuantity'
  | 'overflow'
  | 'divisionByZero'
  | 'outOfMemory'
  | 'stringTooLong'
  | 'undefinedLine'
  | 'undefinedFunction'
  | 'badSubscript'
  | 'redimensioned'
  | 'outOfData'
  | 'nextWithoutFor'
  | 'returnWithoutGosub'
  | 'illegalDirect'
  | 'cannotContinue';

/** An error of the BASIC program, which the program may trap. It is no `Error`, since a stack trace is slow to note. */
export class BasicError {
  constructor(readonly reason: CommonError | ErrorText) {}

  get message(): string {
    return typeof this.reason === 'string' ? this.reason : this.reason.message;
  }
}

export function fail(reason: CommonError | ErrorText): never {
  throw new BasicError(reason);
}

/** A fault at a known column. */
export class Refusal extends BasicError {
  constructor(
    reason: CommonError | ErrorText,
    readonly offset: number,
  ) {
    super(reason);
  }
}

/** Thrown by a keyword that reads Ctrl+C. CONT starts its statement again. */
export class Break extends Error {}

/** A file, option or key script that cannot be used. The message is one line for the user. */
export class InputError extends Error {}

/** Gives what `act` gives, or else the problem of this kind that it throws. */
export function caught<Problem, Result>(Kind: new (...args: never[]) => Problem, act: () => Result): Result | Problem {
  try {
    return act();
  } catch (problem) {
    if (problem instanceof Kind) return problem;
    throw problem;
  }
}

/** Gives the error of BASIC's that `act` raises, if it raises one, in place of its result. */
export const outcomeOf = <Result>(act: () => Result): Result | BasicError => caught(BasicError, act);

/** Gives undefined if `act` throws an InputError, whose message then goes to `report`. */
export function catchInputError<Result>(act: () => Result, report?: (message: string) => void): Result | undefined {
  const result = caught(InputError, act);
  return result instanceof InputError ? void report?.(result.message) : result;
}
