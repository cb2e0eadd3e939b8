/** A session's picture and sound, on their way to whatever records or plays them. */
import { caught, InputError } from '#base/errors.ts';
import type { Session } from '#session/session.ts';

export const SAMPLE_RATE = 44100;
/** A host that feeds a recorder runs no longer than this at a time, so that no frame is missed. */
export const LONGEST_SLICE_SECONDS = 0.04;
/** A program may end on an explosion or a tune, which the real machine played on. */
export const RINGING_SECONDS = 1.5;

/** Less than one step of a 16-bit sample. */
const INAUDIBLE = 2 ** -16;

export function isSilence(samples: Float32Array): boolean {
  for (let index = 0; index < samples.length; index++) if (Math.abs(samples[index]) > INAUDIBLE) return false;
  return true;
}

export interface Recorder {
  /** Called after each slice of machine time, with the sound that it made. */
  add?(samples: Float32Array): void;
  /** Called once. If the session is closed by then, this was the whole run. */
  finish?(): void;
}

export class Feed {
  private readonly recorders: Set<Recorder>;
  /** Gives the sound since the last call. For a session that is over, it can look so far past the end. */
  readonly hear: (secondsAhead?: number) => Float32Array;

  /** @param onFailure Hears why a recorder could not write. That one is dropped, and the run goes on. */
  constructor(
    private readonly session: Session,
    recorders: readonly Recorder[],
    private readonly onFailure: (message: string) => void,
  ) {
    this.recorders = new Set(recorders);
    this.hear = session.listen(SAMPLE_RATE);
  }

  start(recorder: Recorder): void {
    this.recorders.add(recorder);
  }

  update(): void {
    this.pass(this.hear());
  }

  /** Passes on what a program has left sounding, up to so long after its end. A time limit cuts the sound off too. */
  ringOn(seconds: number): void {
    const { session } = this;
    if (!session.isOver || session.outcome.kind === 'timeout') return;
    const samples = this.hear(seconds);
    const isRest = seconds < session.secondsOfMusicLeft;
    const end = isRest ? samples.length : samples.findLastIndex((sample) => Math.abs(sample) > INAUDIBLE) + 1;
    if (end > 0) this.pass(samples.subarray(0, end));
  }

  stop(recorder: Recorder): void {
    if (this.recorders.delete(recorder)) this.attempt(recorder, () => recorder.finish?.());
  }

  finish(): void {
    this.ringOn(this.session.secondsOfMusicLeft + RINGING_SECONDS);
    for (const recorder of this.recorders) this.stop(recorder);
  }

  private pass(samples: Float32Array): void {
    for (const recorder of this.recorders) this.attempt(recorder, () => recorder.add?.(samples));
  }

  private attempt(recorder: Recorder, act: () => void): void {
    const problem = caught(InputError, act);
    if (!(problem instanceof InputError)) return;
    this.recorders.delete(recorder);
    this.onFailure(problem.message);
  }
}
