/**
 * A keyword that can block is a generator. It lives in the interpreter, not in compiled code, so
 * it survives that code being thrown away.
 */

/** What a blocked task waits for. It may be resumed sooner, so it checks again in a loop. */
export interface Wait {
  readonly forKey: boolean;
  /** In clock cycles. */
  readonly until: number;
}

export type Task<Result = void> = Generator<Wait, Result, void>;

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
