/** ON ERROR's handler, and what it knows of the last error. */
import { BasicError, fail, type CommonError, type ErrorText } from '../../core/errors.ts';
import type { Place } from '../../core/places.ts';
import { codeOf, errorNumbered, RESUME_WITHOUT_ERROR } from './errors.ts';

/** An error that is reported somewhere other than the running statement, as a bad DATA item is. */
export class ErrorElsewhere extends BasicError {
  constructor(
    reason: CommonError | ErrorText,
    readonly place: Place,
  ) {
    super(reason);
  }
}

export class ErrorTrap {
  handler: Place | undefined = undefined;
  /** ERR. */
  code = 0;
  /** ERL. */
  line = 0;
  /** From the jump to the handler until RESUME: the statement that failed, and the one that got the blame. */
  private handling: { readonly failed: Place; readonly blamed: Place } | undefined = undefined;

  get isHandling(): boolean {
    return this.handling !== undefined;
  }

  /** Notes an error, and gives the handler. An error inside the handler is not trapped. */
  spring({ reason }: BasicError, line: number, failed: Place, blamed: Place): Place | undefined {
    const handler = this.handling ? undefined : this.handler;
    this.code = codeOf(reason);
    this.line = line;
    this.handling = handler && { failed, blamed };
    return handler;
  }

  /** ON ERROR GOTO 0. Inside a handler, it lets the error stop the program after all. */
  turnOff(): void {
    this.handler = undefined;
    if (this.handling) throw new ErrorElsewhere(errorNumbered(this.code), this.handling.blamed);
  }

  /** Gives the statement that failed. */
  resume(): Place {
    if (!this.handling) {
      this.handler = undefined;
      fail(RESUME_WITHOUT_ERROR);
    }
    const { failed } = this.handling;
    this.stopHandling();
    this.code = 0;
    return failed;
  }

  stopHandling(): void {
    this.handling = undefined;
  }

  clear(): void {
    this.handler = this.handling = undefined;
    this.code = this.line = 0;
  }
}
