/**
 * The timer's interrupt, a hundred times a second unless a program changes that. While BASIC runs, nothing
 * happens at a tick: its counters are worked out from the clock when someone looks at them. Machine code may mask the
 * interrupt or keep it to itself, so there the counters move only when the firmware's handler is reached.
 */
import type { Clock } from '#base/clock.ts';
import { bytesOfWord, wordIn } from '#base/words.ts';
import { ACR, ACR_T1_FREE_RUN, IER, IER_SET, T1, T1C_H, T1C_L, type Via6522 } from '#chips/6522.ts';
import { BLINK_COUNTER, FREE_COUNTER, SCAN_COUNTER } from '../hardware/addresses.ts';

const USUAL_PERIOD = 10_000;
const TICKS_PER_SCAN = 3;

/**
 * Every third interrupt spends 6.3 ms on the keyboard. Our statement costs include an even share of that time, so we
 * space each round of three ticks unevenly to make up for it. Otherwise a game loop with a WAIT in it loses its pace.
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
/** With no tick for so long, the firmware is taken to have lost the interrupt. */
const LONGEST_SILENCE_CYCLES = 200_000;

export class Ticks {
  /** The factor by which all work is slowed: 1 with the usual interrupts, and more when they come faster. */
  pace = 1;
  onPaceChange: (() => void) | undefined;
  isCountedByInterrupts = false;
  private servedAt = 0;
  private toldPace = 1;
  /** Infinity while the tick is stopped. */
  private period = USUAL_PERIOD;
  private round = USUAL_ROUND;
  /** When tick 0 at this period was. */
  private origin = 0;
  /** The tick that the counters in memory have reached. */
  private counted = 0;

  constructor(
    private readonly clock: Clock,
    private readonly memory: Uint8Array,
    private readonly via: Via6522,
    private readonly interruptCycles: number,
  ) {}

  get isStopped(): boolean {
    return this.period === Infinity;
  }

  /** Whether the firmware's handler is getting the interrupts. */
  get isServed(): boolean {
    return !this.isCountedByInterrupts || this.clock.cycles < this.servedAt + LONGEST_SILENCE_CYCLES;
  }

  /** When the keyboard is next looked at. */
  get nextScanAt(): number {
    return this.after(TICKS_PER_SCAN - (this.latest % TICKS_PER_SCAN));
  }

  /** The cycle at which so many more ticks will have come. The first is usually less than a period away. */
  after(ticks: number): number {
    if (this.isStopped) return Infinity;
    const tick = this.latest + ticks;
    const inRound = tick % TICKS_PER_SCAN;
    return this.origin + (tick - inRound) * this.period + this.round[inRound];
  }

  /** Adds the time of work that takes so many cycles with the usual interrupts. */
  spend(cycles: number): void {
    this.clock.cycles += Math.round(cycles * this.pace);
  }

  start(): void {
    this.via.write(ACR, ACR_T1_FREE_RUN);
    this.via.write(T1C_L, USUAL_PERIOD & 255);
    this.via.write(T1C_H, USUAL_PERIOD >> 8);
    this.via.write(IER, IER_SET | T1);
  }

  setPeriod(period: number): void {
    if (period === this.period) return;
    this.updateCounters();
    this.period = period;
    this.round = period === USUAL_PERIOD ? USUAL_ROUND : [0, period, 2 * period];
    this.origin = this.clock.cycles;
    this.counted = 0;
    this.pace = this.freeShare(USUAL_PERIOD) / this.freeShare(period);
    this.tellOfPace();
  }

  countByInterrupts(): void {
    this.updateCounters();
    this.isCountedByInterrupts = true;
    this.servedAt = this.clock.cycles;
  }

  countByClock(): void {
    if (this.isCountedByInterrupts) this.counted = this.latest;
    this.isCountedByInterrupts = false;
    this.tellOfPace();
  }

  updateCounters(): void {
    const elapsed = this.latest - this.counted;
    if (elapsed === 0 || this.isCountedByInterrupts) return;
    this.counted += elapsed;
    this.count(elapsed);
  }

  /** The processor is about to idle with the firmware's own handler in place, and will not be woken for ticks. */
  serveUntilCounted(): void {
    this.servedAt = Infinity;
  }

  /** For the ticks that a long routine of the firmware would have let in. The last one is still to be taken. */
  countSince(cycles: number): void {
    const missed = Math.floor((this.clock.cycles - cycles) / this.period);
    const wasServed = this.isCountedByInterrupts && cycles < this.servedAt + LONGEST_SILENCE_CYCLES;
    if (wasServed && (missed > 0 || this.servedAt === Infinity)) this.count(Math.max(0, missed - 1));
  }

  count(ticks: number): void {
    this.servedAt = this.clock.cycles;
    if (ticks === 0) return;
    for (const [address, restart] of COUNTERS) {
      const left = wordIn(this.memory, address) - ticks;
      const count = left > 0 ? left : restart + (left % restart);
      this.memory[address] = count;
      this.memory[address + 1] = count >> 8;
    }
  }

  resetCounters(): void {
    for (const [address, restart] of COUNTERS) this.memory.set(bytesOfWord(restart), address);
  }

  /** Machine code may change the period at every interrupt, and BASIC need not hear of that until it runs again. */
  private tellOfPace(): void {
    if (this.isCountedByInterrupts || this.pace === this.toldPace) return;
    this.toldPace = this.pace;
    this.onPaceChange?.();
  }

  private get latest(): number {
    if (this.isStopped) return 0;
    const elapsed = this.clock.cycles - this.origin;
    const inRound = elapsed % (TICKS_PER_SCAN * this.period);
    return (elapsed - inRound) / this.period + (inRound >= this.round[2] ? 2 : inRound >= this.round[1] ? 1 : 0);
  }

  private freeShare(period: number): number {
    return Math.max(LEAST_FREE_SHARE, 1 - this.interruptCycles / period);
  }
}
