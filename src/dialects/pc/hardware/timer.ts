/**
 * The 8253's first counter, which gives the timer's interrupt and which programs read for a finer time.
 * A new rate reaches only a program's own handler: TIMER and the BIOS's count keep the true time.
 */
import type { Clock } from '#base/clock.ts';
import { Counter8253 } from '#chips/8253.ts';
import type { Bus } from './bus.ts';

export const TIMER_HERTZ = 1_193_182;
const PORTS = { first: 0x40, control: 0x43 };
const SPEAKER_COUNTER = 2;
const FULL_COUNT = 0x10000;
/** A control word's RL bits, which are 0 for the command that latches the count, and its mode. */
const RL_BITS = 0x30;
const [MODE_BITS, SQUARE_WAVE] = [0b0110, 0b0110];

export class Timer {
  private readonly counter = new Counter8253(FULL_COUNT);
  /** For a square wave, the counter goes down by two, and so runs out twice in each period. */
  private step = 2;
  private loadedAt = 0;
  /** The bytes of the count that are still to be read. */
  private latched: number[] = [];

  constructor(
    private readonly clock: Clock,
    bus: Bus,
    speakerCounter: Counter8253,
  ) {
    bus.mapPorts(PORTS.control, 1, {
      write: (_, word) =>
        word >> 6 === SPEAKER_COUNTER ? speakerCounter.control(word) : word >> 6 === 0 && this.control(word),
    });
    bus.mapPorts(PORTS.first, 1, {
      read: () => {
        if (this.latched.length === 0) this.latch();
        return this.latched.shift();
      },
      write: (_, byte) => this.counter.load(byte) && (this.loadedAt = clock.cycles),
    });
  }

  /** The first cycle after this one at which the counter interrupts. */
  tickAfter(cycles: number): number {
    const period = (this.counter.count * this.clock.hertz) / TIMER_HERTZ;
    return Math.ceil(this.loadedAt + (Math.floor((cycles - this.loadedAt) / period) + 1) * period) + 1;
  }

  private control(word: number): void {
    if ((word & RL_BITS) === 0) return this.latch();
    this.counter.control(word);
    this.step = (word & MODE_BITS) === SQUARE_WAVE ? 2 : 1;
    this.latched = [];
  }

  private latch(): void {
    const { clock, counter } = this;
    const counted = Math.floor(((clock.cycles - this.loadedAt) / clock.hertz) * TIMER_HERTZ) * this.step;
    const count = counter.count - (counted % counter.count);
    this.latched = [count & 0xff, (count >> 8) & 0xff];
  }
}
