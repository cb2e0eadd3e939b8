/** The 60 Hz frames, and the two timers that count them down. All are read off the one clock. */
import type { Clock } from '#base/clock.ts';
import { SoundTrack, type Listener } from '#base/sound.ts';
import { Buzzer, type BuzzerChange } from './buzzer.ts';

export const FRAMES_PER_SECOND = 60;

const ON = { isOn: true };
const OFF = { isOn: false };

export class Timers {
  private readonly buzzing = new SoundTrack<BuzzerChange>();
  private soundEndsAt = 0;
  private delayEndsAt = 0;

  constructor(private readonly clock: Clock) {}

  get isHeard(): boolean {
    return this.buzzing.playback !== undefined;
  }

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

  reset(): void {
    this.soundEndsAt = this.delayEndsAt = 0;
  }

  setDelay(ticks: number): void {
    this.delayEndsAt = this.after(ticks);
  }

  setSound(ticks: number): void {
    const { cycles, seconds, hertz } = this.clock;
    this.soundEndsAt = Math.max(cycles, this.after(ticks));
    this.buzzing.cancelAfter(seconds);
    this.buzzing.record(seconds, ON);
    this.buzzing.record(this.soundEndsAt / hertz, OFF);
  }

  setPitch(pitch: number): void {
    if (this.isHeard) this.buzzing.record(this.clock.seconds, { pitch });
  }

  setPattern(pattern: Uint8Array): void {
    this.buzzing.record(this.clock.seconds, { pattern });
  }

  listen(sampleRate: number): Listener {
    return this.buzzing.listen(new Buzzer(sampleRate), sampleRate);
  }

  private get frameCycles(): number {
    return this.clock.hertz / FRAMES_PER_SECOND;
  }

  private ticksUntil(cycles: number): number {
    return Math.max(0, Math.ceil((cycles - this.clock.cycles) / this.frameCycles));
  }
}
