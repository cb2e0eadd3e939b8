/** Samples come a frame at a time and unevenly, and the sound device takes them steadily. */
import { isSilence } from '#hosts/feed.ts';

/** What is played while the device opens is kept, up to this much. */
export const LONGEST_OPENING_SECONDS = 5;
/** The time that the opening took is made up by cutting longer rests down to this. */
const SHORTENED_REST_SECONDS = 0.25;
/** After running dry, it waits for this much, so that one late frame is one gap and not a stutter. */
const CUSHION_SECONDS = 0.06;
/** Sound that has fallen this far behind the picture is dropped. */
const LONGEST_LAG_SECONDS = 0.25;
const LOUDEST = 0x7fff;

export class SampleQueue {
  private samples = new Float32Array(0);
  private isPlaying = false;
  /** How much later than usual sound may be, because the device took so long to open. */
  private backlogSeconds = LONGEST_OPENING_SECONDS;
  private restSeconds = 0;

  constructor(private readonly sampleRate: number) {}

  get seconds(): number {
    return this.samples.length / this.sampleRate;
  }

  /** None at all means that no more are coming. */
  add(more: Float32Array): void {
    const { samples, sampleRate } = this;
    this.restSeconds = more.length > 0 && isSilence(more) ? this.restSeconds + more.length / sampleRate : 0;
    if (this.restSeconds > SHORTENED_REST_SECONDS && this.seconds > LONGEST_LAG_SECONDS) return;
    const isLate = this.seconds > LONGEST_LAG_SECONDS + this.backlogSeconds && more.length > 0;
    const kept = isLate ? samples.subarray(-Math.round(CUSHION_SECONDS * sampleRate)) : samples;
    this.samples = new Float32Array(kept.length + more.length);
    this.samples.set(kept);
    this.samples.set(more, kept.length);
    if (this.samples.length >= CUSHION_SECONDS * sampleRate || more.length === 0) this.isPlaying = true;
  }

  /** What there is not enough for is silence. */
  fill(output: Int16Array): void {
    this.backlogSeconds = Math.min(this.backlogSeconds, this.seconds);
    const taken = this.samples.subarray(0, this.isPlaying ? output.length : 0);
    output.fill(0).set(taken.map((sample) => Math.max(-1, Math.min(sample, 1)) * LOUDEST));
    this.samples = this.samples.subarray(taken.length);
    this.isPlaying = taken.length === output.length;
  }
}
