import { started } from '../support/machine.ts';

export const live = (dialect, program, options = {}) =>
  started(dialect, program, { isLive: true, rewinds: true, ...options });

/** Runs in slices, as a host does. */
export function playFor(session, seconds, afterSlice = () => {}) {
  for (let slice = 0; slice < Math.round(seconds * 25); slice++) {
    session.run(0.04);
    afterSlice();
  }
}

export const textOf = (session) => session.screenText().join('\n').trim();
