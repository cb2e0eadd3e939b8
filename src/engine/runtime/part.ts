import type { Stop } from '../computer.ts';
import type { Place } from '../program/places.ts';

/**
 * A piece of an interpreter that has state: the files, the event traps, the heap. `Runtime.add` takes it on, and from
 * then on tells it of whatever it has a method for. Its state must be plain data, so that a `Snapshot` can save it.
 */
export interface Part {
  /** The cycle at which `service` next has something to do. */
  readonly dueAt?: number;
  /** Runs between statements, whenever the clock is due. */
  service?(): void;
  /** Its share of CLEAR, which RUN, NEW and an edit also do. */
  clear?(): void;
  /** RUN is about to clear everything. It may give a place to start at, in place of the first line. */
  start?(): Place | void;
  /** The program has reached END. */
  end?(): void;
  /** The program has run past its last line. */
  reachEnd?(): void;
  /** The program is about to go back to the prompt. This gives the reason for that, or a place to go to instead. */
  divert?(stop: Stop): Place | Stop;
  /** Lines have been typed, loaded or deleted, and everything has been cleared. */
  programEdited?(): void;
  /** Something that compiled code has built in is no longer so. */
  invalidateCode?(): void;
  /** Statements now take another time than compiled code was priced for. */
  paceChanged?(): void;
  /** The session is over. */
  close?(): void;
}
