import type { Stop } from './dialect.ts';
import type { Arrival, Supervisor } from './inspector.ts';
import type { Interpreter } from './interpreter.ts';
import type { Place } from './places.ts';

const EMPTY_STATEMENTS = [undefined, 'REM', "'"];

/**
 * Runs a program a statement at a time, by letting the clock fall due after each. The code is the
 * same as without a debugger, and so is the result, since slicing time never changes one.
 */
export class Stepper {
  constructor(
    private readonly basic: Interpreter,
    private readonly supervisor: Supervisor,
    private readonly idOfLine: (index: number) => number,
  ) {}

  run(): void {
    const { clock, code, place } = this.basic;
    const isSeen = !place.isDirect || this.supervisor.seesCommands;
    // The rest of a statement that had blocked needs no time to run in.
    if (place.step > 0) clock.interrupt();
    else if (clock.cycles >= clock.due) return;
    else if (isSeen && this.supervisor.stopsAt(this.arrivalAt(place))) return clock.endSliceAt(clock.cycles);
    else clock.wakeAt(clock.cycles + 1);
    code.run();
  }

  noteStop(stop: Stop): void {
    const { clock, isInDirectMode } = this.basic;
    if (stop.kind !== 'failed' || isInDirectMode) return;
    this.supervisor.noteFailure(stop.failure);
    clock.endSliceAt(clock.cycles);
  }

  private arrivalAt(place: Place): Arrival {
    const statement = this.basic.places.statementAt(place);
    return {
      lineId: statement && place.offset === 0 && !place.isDirect ? this.idOfLine(place.line) : undefined,
      isEmpty: EMPTY_STATEMENTS.includes(statement?.keyword),
    };
  }
}
