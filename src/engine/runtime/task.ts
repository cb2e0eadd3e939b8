/**
 * A keyword that can block is a task, usually a generator. The runtime holds it, so it outlasts the compiled code that
 * started it.
 */

/** What a blocked task waits for. It may be resumed sooner, so it checks again in a loop. */
export interface Wait {
  readonly forKey: boolean;
  /** In clock cycles. */
  readonly until: number;
}

export type Task<Result = void> = Generator<Wait, Result, void>;

/**
 * A task that keeps its state in fields. No checkpoint can be taken while a generator is alive, so work that may go on
 * for the whole of a game, as machine code does, is written like this.
 */
export interface PlainTask<Result = void> extends Iterator<Wait, Result, void> {
  readonly isPlainData: boolean;
}

/** A task that had no need to wait, and so no need of a generator. */
export class Finished<Result> implements PlainTask<Result> {
  readonly isPlainData = true;
  readonly done = true;

  constructor(readonly value: Result) {}

  next(): this {
    return this;
  }
}

const FOR_KEY: Wait = { forKey: true, until: Infinity };

export function* sleepUntil(clock: { readonly cycles: number }, until: number): Task {
  while (clock.cycles < until) yield { forKey: false, until };
}

export function* waitForKey<Code>(poll: () => Code | undefined): Task<Code> {
  for (;;) {
    const code = poll();
    if (code !== undefined) return code;
    yield FOR_KEY;
  }
}
