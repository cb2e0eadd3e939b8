/** Plays each frame's samples through Web Audio, end to end. */
import { isSilence, SAMPLE_RATE } from '#hosts/feed.ts';

/** Enough to ride out a late frame. */
const LEAD_SECONDS = 0.06;
/** Samples that would be heard later than this are dropped, so that sound keeps up with the picture. */
const LONGEST_LAG_SECONDS = 0.3;
const FASTEST_AUDIBLE_SPEED = 4;
const VOLUME = 0.5;

export class Speaker {
  isMuted = false;
  private output: GainNode | undefined;
  private queuedUntil = 0;

  /** A browser allows sound only after a key or a tap. */
  constructor() {
    let context: AudioContext | undefined;
    const wake = (): void => {
      context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
      this.output ??= new GainNode(context, { gain: VOLUME });
      this.output.connect(context.destination);
      if (context.state !== 'running') void context.resume();
    };
    for (const type of ['keydown', 'pointerup']) addEventListener(type, wake, { capture: true });
  }

  play(samples: Float32Array, speed: number): void {
    const { output } = this;
    // Sound is queued even while the device is opening, so that the first key's is not lost.
    if (!output || this.isMuted || speed > FASTEST_AUDIBLE_SPEED) return;
    const { context } = output;
    if (this.queuedUntil < context.currentTime) this.queuedUntil = context.currentTime + LEAD_SECONDS;
    if (this.queuedUntil > context.currentTime + LONGEST_LAG_SECONDS) return;
    if (!isSilence(samples)) {
      const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.getChannelData(0).set(samples);
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
      source.connect(output);
      source.start(this.queuedUntil);
    }
    this.queuedUntil += samples.length / SAMPLE_RATE / speed;
  }
}
