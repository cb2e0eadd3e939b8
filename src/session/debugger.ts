/** Decides where a session stops. While it is paused, running the session lets no time pass. */
import type { Failure } from '#engine/computer.ts';
import type { Arrival, Inspector, Supervisor } from '#engine/inspector.ts';
import type { Session } from './session.ts';

export class Debugger implements Supervisor {
  /** A step ends at the next statement that is no deeper than this. Undefined while the program runs free. */
  private stepDepth: number | undefined = Infinity;
  private hasStopped = false;
  /** The statement that it stopped at has yet to be let through. */
  private owesStatement = false;
  private lastFailure: Failure | undefined;

  /** It stops before the next statement. @param breakpoints The ids of lines. */
  constructor(
    private readonly session: Session,
    readonly inspector: Inspector,
    readonly breakpoints: Set<number> = new Set(),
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
    if (!this.session.canRewind) return;
    this.session.stepBack(this.inspector);
    this.inspector.supervise(this);
    [this.hasStopped, this.owesStatement, this.lastFailure] = [true, false, undefined];
  }

  go(): void {
    this.resume(undefined);
  }

  toggleBreakpoint(lineId: number): void {
    if (!this.breakpoints.delete(lineId)) this.breakpoints.add(lineId);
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
    this.hasStopped ||= endsStep || (lineId !== undefined && this.breakpoints.has(lineId));
    return this.hasStopped;
  }

  noteFailure(failure: Failure): void {
    this.lastFailure = failure;
    this.hasStopped ||= !this.session.isReplaying;
  }

  private resume(stepDepth: number | undefined): void {
    if (this.hasStopped) this.owesStatement = !this.lastFailure;
    this.stepDepth = stepDepth;
    this.hasStopped = false;
    this.lastFailure = undefined;
  }
}
