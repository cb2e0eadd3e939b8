/** The 60 Hz frames, and the two timers that count them down. All are read off the one clock. */
import type { Clock } from '#base/clock.ts';
import { SoundTrack, SquareWave, type Listener } from '#base/sound.ts';

export const FRAMES_PER_SECOND = 60;
/** The VIP had one tone, of about this pitch, which sounded while the sound timer ran. */
const BUZZER_HERTZ = 1400;
const BUZZER_LEVEL = 0.2;

export class Timers {
  /** Each change is the buzzer's new pitch, or 0 for silence. */
  private readonly buzzing = new SoundTrack<number>();
  private soundEndsAt = 0;
  private delayEndsAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly frameCycles: number,
  ) {}

  get frame(): number {
    return Math.floor(this.clock.cycles / this.frameCycles);
  }

  get delay(): number {
    return this.ticksUntil(this.delayEndsAt);
  }

  get sound(): number {
    return this.ticksUntil(this.soundEndsAt);
  }

  get haveRunOut(): boolean {
    return this.clock.cycles >= Math.max(this.delayEndsAt, this.soundEndsAt);
  }

  /** The cycle at which the timers will have ticked so many more times. */
  after(ticks: number): number {
    return (this.frame + ticks) * this.frameCycles;
  }

  setDelay(ticks: number): void {
    this.delayEndsAt = this.after(ticks);
  }

  setSound(ticks: number): void {
    const { cycles, seconds, hertz } = this.clock;
    this.soundEndsAt = Math.max(cycles, this.after(ticks));
    this.buzzing.cancelAfter(seconds);
    this.buzzing.record(seconds, BUZZER_HERTZ);
    this.buzzing.record(this.soundEndsAt / hertz, 0);
  }

  listen(sampleRate: number): Listener {
    const wave = new SquareWave(sampleRate);
    // The wave is a field, so that a snapshot finds its phase.
    const buzzer = {
      wave,
      apply: (hertz: number) => (wave.hertz = hertz),
      nextSample: () => BUZZER_LEVEL * wave.next(),
    };
    return this.buzzing.listen(buzzer, sampleRate);
  }

  private ticksUntil(cycles: number): number {
    return Math.max(0, Math.ceil((cycles - this.clock.cycles) / this.frameCycles));
  }
}
