/** GW-BASIC found the next statement by looking for a colon, so it took an IF and its clauses for one statement. */
import type { CoreParts } from '#engine/interpreter.ts';
import type { Place, Places } from '#engine/program/places.ts';
import type { ResumeRules } from '../basic/reporter.ts';

/** Whether a statement comes straight after THEN or ELSE. */
export function isClause(places: Places, place: Place): boolean {
  const tokens = places.lineOf(place)?.tokens ?? '';
  return place.offset > 0 && tokens[place.offset - 1] !== ':' && tokens[place.offset] !== ':';
}

/** RESUME tests the IF's condition again, and RESUME NEXT passes over its clauses. */
export function gwResumeRules({ runtime, places }: CoreParts): ResumeRules {
  return {
    failedStatement() {
      const failed = places.startOfStatement(runtime.place);
      if (!isClause(places, failed)) return failed;
      let start = failed;
      for (const [place, { keyword }] of places.from(places.at(failed.line, 0))) {
        if (!isClause(places, place)) start = keyword === 'IF' ? place : failed;
        if (place === failed) break;
      }
      return start;
    },
    afterFailed(failed) {
      let next = places.after(failed);
      while (isClause(places, next)) next = places.after(next);
      return next;
    },
  };
}
