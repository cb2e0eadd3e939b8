import type { Stop } from '../computer.ts';
import type { Arrival, Supervisor } from '../inspector.ts';
import type { CoreParts } from '../interpreter.ts';
import type { Place } from '../program/places.ts';
import type { Executor } from './scheduler.ts';

const EMPTY_STATEMENTS = [undefined, 'REM', "'"];

/**
 * Runs a program a statement at a time, by making the clock fall due after each. The code is the same as without a
 * debugger, and so is the result, since slicing time never changes one.
 */
export class Stepper implements Executor {
  constructor(
    private readonly parts: Pick<CoreParts, 'clock' | 'places' | 'runtime'>,
    private readonly code: Executor,
    private readonly supervisor: Supervisor,
    private readonly idOfLine: (index: number) => number,
  ) {}

  run(): void {
    const { clock, runtime } = this.parts;
    const { place } = runtime;
    const isSeen = !place.isDirect || this.supervisor.seesCommands;
    // The rest of a statement that had blocked runs without a look at the clock.
    if (place.step > 0) clock.interrupt();
    else if (clock.cycles >= clock.due) return;
    else if (isSeen && this.supervisor.stopsAt(this.arrivalAt(place))) return clock.endSliceAt(clock.cycles);
    else clock.wakeAt(clock.cycles + 1);
    this.code.run();
  }

  noteStop(stop: Stop, isInDirectMode: boolean): void {
    const { clock } = this.parts;
    if (stop.kind !== 'failed' || isInDirectMode) return;
    this.supervisor.noteFailure(stop.failure);
    clock.endSliceAt(clock.cycles);
  }

  private arrivalAt(place: Place): Arrival {
    const statement = this.parts.places.statementAt(place);
    return {
      lineId: statement && place.offset === 0 && !place.isDirect ? this.idOfLine(place.line) : undefined,
      isEmpty: EMPTY_STATEMENTS.includes(statement?.keyword),
    };
  }
}
