/** Far enough below 2^31 that no statement's cost makes the countdown wrap. */
const LONGEST_COUNTDOWN = 2 ** 29;

/** Faster than any real computer, so that the real clock is always ahead. */
export const UNLIMITED_HERTZ = 1e12;

/** Machine time: a count of cycles. Statements add to it, and everything that waits reads it. */
export class Clock {
  /**
   * The cycles left until `due`. Running code takes each statement's cost from it, and hands control
   * back when none are left. Adding to a floating-point count instead took 3 ns a statement.
   */
  readonly countdown = new Int32Array(new ArrayBuffer(4));
  /** The end of the slice that the host asked for. */
  horizon = NaN;
  private dueAt = NaN;
  /** The time at which the countdown reaches 0. */
  private zeroAt = NaN;

  /** The times start as NaN so that V8 stores them as floats. It deoptimises code when an integer field overflows. */
  constructor(public hertz: number) {
    this.horizon = this.dueAt = this.zeroAt = 0;
  }

  get cycles(): number {
    return this.zeroAt - this.countdown[0];
  }

  set cycles(cycles: number) {
    this.countdown[0] = Math.max(0, Math.min(Math.ceil(this.dueAt - cycles), LONGEST_COUNTDOWN));
    this.zeroAt = cycles + this.countdown[0];
  }

  /** The cycle at which running code must next hand control back. Code checks this before every statement. */
  get due(): number {
    return this.dueAt;
  }

  set due(due: number) {
    const { cycles } = this;
    this.dueAt = due;
    this.cycles = cycles;
  }

  get seconds(): number {
    return this.cycles / this.hertz;
  }

  cyclesIn(seconds: number): number {
    return Math.round(seconds * this.hertz);
  }

  /** For a machine whose speed is set by the program that it loads. The time in seconds stays the same. */
  retune(hertz: number): void {
    this.cycles = Math.round(this.seconds * hertz);
    this.hertz = hertz;
  }

  /** A quick way to add a few whole cycles. */
  spend(cycles: number): void {
    this.countdown[0] -= cycles;
  }

  wakeAt(cycles: number): void {
    this.due = Math.min(this.due, cycles);
  }

  /** Makes running code hand control back before its next statement. */
  interrupt(): void {
    this.wakeAt(0);
  }

  endSliceAt(cycles: number): void {
    this.horizon = Math.min(this.horizon, cycles);
    this.wakeAt(cycles);
  }
}
