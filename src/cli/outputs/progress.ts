import type { Recorder } from '#hosts/feed.ts';
import type { Session } from '#session/session.ts';
import { say } from '../messages.ts';

const FIRST_MILLISECONDS = 2000;
const LATER_MILLISECONDS = 5000;

/** Says now and then how far a long recording has got. */
export function progressOf(session: Session, limit: number | undefined): Recorder {
  let dueAt = performance.now() + FIRST_MILLISECONDS;
  return {
    add() {
      if (performance.now() < dueAt) return;
      dueAt = performance.now() + LATER_MILLISECONDS;
      const seconds = Math.floor(session.seconds);
      say(limit ? `recorded ${seconds} of ${limit} seconds` : `recorded up to second ${seconds}; Ctrl+C ends it here`);
    },
  };
}
