/** ON ERROR's handler, and what it knows of the last error. */
import { BasicError, fail, type CommonError, type ErrorText } from '#base/errors.ts';
import type { CoreParts } from '#engine/interpreter.ts';
import type { Place } from '#engine/program/places.ts';
import type { Part } from '#engine/runtime/part.ts';
import { codeOf, errorNumbered, NO_RESUME, RESUME_WITHOUT_ERROR } from './errors.ts';

/** An error that is reported somewhere other than the running statement, as a bad DATA item is. */
export class ErrorElsewhere extends BasicError {
  constructor(
    reason: CommonError | ErrorText,
    readonly place: Place,
  ) {
    super(reason);
  }
}

export class ErrorTrap implements Part {
  handler: Place | undefined = undefined;
  /** ERR. */
  code = 0;
  /** ERL. */
  line = 0;
  /** From the jump to the handler until RESUME: the statement that failed, and the one that got the blame. */
  private handling: { readonly failed: Place; readonly blamed: Place } | undefined = undefined;

  constructor(private readonly parts: Pick<CoreParts, 'runtime' | 'places'>) {}

  get isHandling(): boolean {
    return this.handling !== undefined;
  }

  /** Notes an error, and gives the handler. An error inside the handler is not trapped. */
  raise({ reason }: BasicError, line: number, failed: Place, blamed: Place): Place | undefined {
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
    this.handling = undefined;
    this.code = 0;
    return failed;
  }

  end(): void {
    this.handling = undefined;
  }

  reachEnd(): void {
    const { runtime, places } = this.parts;
    const { line, isDirect } = runtime.place;
    if (this.isHandling && !isDirect) throw new ErrorElsewhere(NO_RESUME, places.at(line - 1, 0));
  }

  clear(): void {
    this.handler = this.handling = undefined;
    this.code = this.line = 0;
  }
}
