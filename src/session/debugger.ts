/** Decides where a session stops. While it is paused, running the session lets no time pass. */
import { caught, InputError } from '#base/errors.ts';
import type { Failure } from '#engine/computer.ts';
import type { Arrival, Datum, Evaluator, Inspector, Supervisor } from '#engine/inspector.ts';
import type { Session } from './session.ts';

/** What the user has set up. It lasts through a restart. */
export class Probes {
  /** The id of each line that has one, and its condition. With an empty condition it always stops. */
  readonly breakpoints = new Map<number, string>();
  readonly watches = new Set<string>();
}

export class Debugger implements Supervisor {
  /** A step ends at the next statement that is no deeper than this. Undefined while the program runs free. */
  private stepDepth: number | undefined = Infinity;
  private hasStopped = false;
  /** The statement that it stopped at has yet to be let through. */
  private owesStatement = false;
  private lastFailure: Failure | undefined;
  /** Why the condition of the breakpoint that it stopped at could not be worked out. */
  conditionFault: string | undefined;

  /** It stops before the next statement. */
  constructor(
    readonly session: Session,
    readonly inspector: Inspector,
    readonly probes: Probes = new Probes(),
  ) {
    inspector.supervise(this);
  }

  get isPaused(): boolean {
    return this.hasStopped || this.session.isOver;
  }

  get hasEnded(): boolean {
    return this.session.outcome.kind === 'ended';
  }

  /** The error that it has stopped at. */
  get failure(): Failure | undefined {
    const { outcome } = this.session;
    return outcome.kind === 'failed' ? outcome.failure : this.lastFailure;
  }

  /** Also pauses a program that is running. */
  step(): void {
    this.resume(Infinity);
  }

  stepOver(): void {
    this.resume(this.inspector.depth);
  }

  stepOut(): void {
    this.resume(this.inspector.depth - 1);
  }

  /** Goes back to the start of the statement that ran last, and pauses there. */
  stepBack(): void {
    if (!this.session.timeline) return;
    this.session.timeline.stepBack(this.inspector);
    this.inspector.supervise(this);
    [this.hasStopped, this.owesStatement, this.lastFailure] = [true, false, undefined];
  }

  go(): void {
    this.resume(undefined);
  }

  toggleBreakpoint(lineId: number): void {
    const { breakpoints } = this.probes;
    if (!breakpoints.delete(lineId)) breakpoints.set(lineId, '');
  }

  /** Each watched expression, with its value or the error that it meets here. */
  watched(): Datum[] {
    return [...this.probes.watches].map((name) => {
      const value = this.ask((evaluator) => evaluator.show(name));
      return { name, value: value instanceof InputError ? `(${value.message})` : value };
    });
  }

  close(): void {
    this.inspector.supervise(undefined);
  }

  stopsAt({ lineId, isEmpty }: Arrival): boolean {
    const { stepDepth, owesStatement } = this;
    this.owesStatement = false;
    if (this.session.isReplaying) this.lastFailure = undefined;
    if (owesStatement || this.session.isReplaying) return false;
    const endsStep = stepDepth !== undefined && !isEmpty && this.inspector.depth <= stepDepth;
    this.hasStopped ||= endsStep || (lineId !== undefined && this.breaksAt(lineId));
    return this.hasStopped;
  }

  noteFailure(failure: Failure): void {
    this.lastFailure = failure;
    this.hasStopped ||= !this.session.isReplaying;
  }

  /** A condition that fails stops the program too, so that a slip in it is seen. */
  private breaksAt(lineId: number): boolean {
    const condition = this.probes.breakpoints.get(lineId);
    if (!condition) return condition === '';
    const isTrue = this.ask((evaluator) => evaluator.isTrue(condition));
    if (isTrue instanceof InputError) this.conditionFault = `${condition}: ${isTrue.message}`;
    return isTrue !== false;
  }

  private ask<Answer>(question: (evaluator: Evaluator) => Answer): Answer | InputError {
    return caught(InputError, () => this.session.tentatively(() => question(this.inspector.evaluator)));
  }

  private resume(stepDepth: number | undefined): void {
    if (this.hasStopped) this.owesStatement = !this.lastFailure;
    this.stepDepth = stepDepth;
    this.hasStopped = false;
    this.lastFailure = this.conditionFault = undefined;
  }
}
