/**
 * Sound is made only for a host that listens. A machine notes what it does to its sound hardware,
 * and when; the listener plays those changes into a model of the hardware, a sample at a time.
 */

/** Gives the samples up to a machine time, from where it left off or from a later time: mono, from -1 to 1. */
export type Listener = (untilSeconds: number, fromSeconds?: number) => Float32Array;

/** A model of sound hardware, at one sample rate. */
export interface Synthesiser<Change> {
  apply(change: Change): void;
  nextSample(): number;
}

export class SoundTrack<Change> {
  /** In order of time. Undefined until someone listens. */
  private changes: { readonly seconds: number; readonly change: Change }[] | undefined;
  /** The listener's state is kept here, where a snapshot finds it. */
  playback: { readonly synthesiser: Synthesiser<Change>; played: number } | undefined;
  /** When the latest change is due, whether or not it has been played. */
  lastChangeSeconds = 0;

  /** The time may lie ahead, as it does for queued music. */
  record(seconds: number, change: Change): void {
    const { changes } = this;
    this.lastChangeSeconds = Math.max(this.lastChangeSeconds, seconds);
    changes?.splice(changes.findLastIndex((each) => each.seconds <= seconds) + 1, 0, { seconds, change });
  }

  cancelAfter(seconds: number): void {
    this.lastChangeSeconds = Math.min(this.lastChangeSeconds, seconds);
    this.changes = this.changes?.filter((each) => each.seconds <= seconds);
  }

  /** There is one listener, and it starts at machine time 0. */
  listen(synthesiser: Synthesiser<Change>, sampleRate: number): Listener {
    this.changes = [];
    const playback = (this.playback = { synthesiser, played: 0 });
    return (untilSeconds, fromSeconds = 0) => {
      const changes = this.changes ?? [];
      let played = Math.max(playback.played, Math.floor(fromSeconds * sampleRate));
      const samples = new Float32Array(Math.max(0, Math.floor(untilSeconds * sampleRate) - played));
      let applied = 0;
      for (let index = 0; index < samples.length; index++, played++) {
        while (applied < changes.length && changes[applied].seconds * sampleRate <= played) {
          synthesiser.apply(changes[applied++].change);
        }
        samples[index] = synthesiser.nextSample();
      }
      changes.splice(0, applied);
      playback.played = played;
      return samples;
    };
  }
}

const HIGHEST_AUDIBLE_HERTZ = 20_000;

/** A tone from -1 to 1. One too high to hear or to sample is silence, which programs used as a rest. */
export class SquareWave {
  hertz = 0;
  private phase = 0;

  constructor(private readonly sampleRate: number) {}

  next(): number {
    const { hertz, sampleRate } = this;
    if (hertz === 0 || hertz >= Math.min(HIGHEST_AUDIBLE_HERTZ, sampleRate / 2)) return 0;
    this.phase = (this.phase + hertz / sampleRate) % 1;
    return this.phase < 0.5 ? 1 : -1;
  }
}
