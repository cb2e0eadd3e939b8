/**
 * The timer's interrupt, a hundred times a second unless a program changes that. Nothing runs at a
 * tick: its counters are worked out from the clock when someone looks at them.
 */
import { BLINK_COUNTER, FREE_COUNTER, SCAN_COUNTER } from '../hardware/addresses.ts';
import type { Oric } from './oric.ts';

export const USUAL_PERIOD = 10_000;
const TICKS_PER_SCAN = 3;

/**
 * Every third interrupt spends 6.3 ms on the keyboard. Statement costs have that time spread evenly
 * over them, so on their scale the three ticks of a round are unevenly spaced. A game loop with a
 * WAIT in it only keeps its pace that way.
 */
const USUAL_ROUND = [0, 4_700, 17_300];
/** Each counter, and what it starts again from when it reaches 0. */
const COUNTERS = [
  [SCAN_COUNTER, TICKS_PER_SCAN],
  [BLINK_COUNTER, 25],
  [FREE_COUNTER, 0x10000],
];
/** Interrupts that come too fast leave the original no time at all. Here they leave it a little. */
const LEAST_FREE_SHARE = 0.02;

export class Ticks {
  /** How long work takes, against the time that it takes with the usual interrupts. */
  pace = 1;
  onPaceChange: (() => void) | undefined;
  /** Infinity while the tick is stopped. */
  private period = USUAL_PERIOD;
  private round = USUAL_ROUND;
  /** When tick 0 at this period was. */
  private origin = 0;
  /** The tick that the counters in memory have reached. */
  private counted = 0;

  constructor(private readonly oric: Oric) {}

  get isStopped(): boolean {
    return this.period === Infinity;
  }

  /** When the keyboard is next looked at. */
  get nextScanAt(): number {
    return this.after(TICKS_PER_SCAN - (this.latest % TICKS_PER_SCAN));
  }

  /** When so many more ticks will have come. The first is usually a short one. */
  after(ticks: number): number {
    if (this.isStopped) return Infinity;
    const tick = this.latest + ticks;
    const inRound = tick % TICKS_PER_SCAN;
    return this.origin + (tick - inRound) * this.period + this.round[inRound];
  }

  setPeriod(period: number): void {
    if (period === this.period) return;
    this.updateCounters();
    this.period = period;
    this.round = period === USUAL_PERIOD ? USUAL_ROUND : [0, period, 2 * period];
    this.origin = this.oric.clock.cycles;
    this.counted = 0;
    this.pace = this.freeShare(USUAL_PERIOD) / this.freeShare(period);
    this.onPaceChange?.();
  }

  updateCounters(): void {
    const { memory } = this.oric;
    const elapsed = this.latest - this.counted;
    if (elapsed === 0) return;
    this.counted += elapsed;
    for (const [address, restart] of COUNTERS) {
      const left = this.oric.wordAt(address) - elapsed;
      const count = left > 0 ? left : restart + (left % restart);
      memory[address] = count;
      memory[address + 1] = count >> 8;
    }
  }

  private get latest(): number {
    if (this.isStopped) return 0;
    const elapsed = this.oric.clock.cycles - this.origin;
    const inRound = elapsed % (TICKS_PER_SCAN * this.period);
    return (elapsed - inRound) / this.period + (inRound >= this.round[2] ? 2 : inRound >= this.round[1] ? 1 : 0);
  }

  private freeShare(period: number): number {
    return Math.max(LEAST_FREE_SHARE, 1 - this.oric.model.cycles.tick / period);
  }
}
