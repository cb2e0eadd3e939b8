/** For `--cpu host`: the machine works flat out, and its clock is moved on to keep up with the host's. */
import type { Computer, Stop } from '#engine/computer.ts';

/** Some fifty thousand statements, between two looks at the host's clock. */
const BATCH_CYCLES = 5e7;
const LONGEST_SLICE_SECONDS = 0.03;
/** A shorter wait is sat out here, as a host would oversleep it. */
const SHORTEST_SLEEP_SECONDS = 0.02;

export class RealTime {
  /** Whether the machine has nothing to do for a while. */
  isAsleep = false;
  private origin: number | undefined;

  constructor(
    private readonly computer: Computer,
    private readonly hostSeconds: () => number,
  ) {}

  /** @param deadline The cycle at which the session ends, which a key script may bring forward. */
  run(seconds: number, deadline: () => number): Stop {
    const { computer } = this;
    const { clock, keyboard } = computer.machine;
    const sliceEnd = this.now() + clock.cyclesIn(Math.min(seconds, LONGEST_SLICE_SECONDS));
    for (;;) {
      const now = Math.min(this.now(), deadline());
      clock.cycles = Math.max(clock.cycles, now);
      clock.horizon = Math.min(now + BATCH_CYCLES, deadline());
      const stop = computer.run();
      const busyAt = Math.max(clock.cycles, computer.idleUntil ?? 0);
      this.isAsleep = busyAt - now > clock.cyclesIn(SHORTEST_SLEEP_SECONDS);
      const isOver = now >= Math.min(sliceEnd, deadline()) || keyboard.isAlarmed;
      if (stop.kind !== 'outOfTime' || this.isAsleep || isOver) return stop;
    }
  }

  private now(): number {
    const seconds = this.hostSeconds();
    this.origin ??= seconds;
    return this.computer.machine.clock.cyclesIn(seconds - this.origin);
  }
}
