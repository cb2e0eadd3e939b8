/**
 * Decides when a program that polls the keyboard, after its input has ended, is only waiting for a key.
 *
 * Now and then we trace it for a while. If every branch on its path has either gone all of its ways or depends on
 * nothing but keys, it can never leave that path, whatever it counts or draws there. Otherwise it may be at work, and
 * goes on. No rule can tell every such program from an endless one, so it has a limit, which starts afresh
 * whenever one of its loops has got further.
 */
import { UNLIMITED_HERTZ } from '#base/clock.ts';
import type { Computer } from '#engine/computer.ts';
import type { Inspector, Supervisor, Visit } from '#engine/inspector.ts';

const FIRST_VERDICT_SECONDS = 600;
/** With `--cpu host`, machine seconds are real ones. */
const FIRST_VERDICT_HOST_SECONDS = 2;
/** The first trace covers this part of the time before its verdict. */
const TRACED_SHARE = 0.1;
/** Traced statements are slow. */
const MOST_TRACED = 50_000;

/** The limit is ten machine hours. On a fast PC it is less: the time of some 250 million statements. */
const LIMIT_SECONDS = 36_000;
const LIMIT_CYCLES = 4e11;
/** A trace cannot follow machine code, so a program that polls the mouse always runs to its limit. That is a short one. */
const MOUSE_LIMIT_SECONDS = 20;
const VERDICTS_IN_LIMIT = 8;

interface Step extends Visit {
  readonly followers: Set<number>;
  isPoll: boolean;
  count: number;
}

class Trace implements Supervisor {
  readonly seesCommands = true;
  /** A statement counts apart at each depth of calls. */
  private readonly steps = new Map<string, Step>();
  /** The latest step at each depth. */
  private readonly path: (Step | undefined)[] = [];
  private length = 0;
  private lastMissAt = NaN;

  constructor(
    private readonly computer: Computer,
    private readonly inspector: Inspector,
  ) {
    inspector.supervise(this);
  }

  /** The outermost call must have come round, or a long recursion would look like a loop. */
  get isEndless(): boolean {
    const outermost = this.path.find((step) => step !== undefined);
    return outermost?.count !== 1 && this.inspector.isClosed([...this.steps.values()]);
  }

  /** The loops' counters, as `Inspector.counters` gives them. */
  get counters(): Map<string, number> {
    return this.inspector.counters?.([...this.steps.values()]) ?? new Map<string, number>();
  }

  stopsAt(): boolean {
    const { path, inspector } = this;
    const { depth, point } = inspector;
    const { lastMissAt } = this.computer.machine.keyboard;
    const previous = path.at(-1);
    if (previous && lastMissAt === this.lastMissAt) previous.isPoll = false;
    this.lastMissAt = lastMissAt;

    const key = `${depth} ${point}`;
    const step = this.steps.get(key) ?? { point, depth, followers: new Set(), isPoll: true, count: 0 };
    this.steps.set(key, step);
    step.count++;
    path[depth]?.followers.add(point);
    path.length = depth;
    path.push(step);
    if (++this.length >= MOST_TRACED) this.end();
    return false;
  }

  noteFailure(): void {}

  end(): void {
    this.inspector.supervise(undefined);
  }
}

export class Patience {
  hasRunOut = false;
  trace: Trace | undefined;
  private hasPolled = false;
  private progressAt = 0;
  /** Each counter's last value, and the sign of its changes: 0 before the first, and NaN once it has turned back. */
  private readonly counters = new Map<string, { value: number; direction: number }>();

  constructor(
    private readonly computer: Computer,
    private readonly notice: (message: string) => void,
  ) {
    computer.machine.keyboard.alarmAt = 0;
  }

  /** Answers the keyboard's alarm, and sets the next. */
  review(): void {
    const { computer, trace } = this;
    const { clock, keyboard } = computer.machine;
    const seconds = keyboard.hasMissedClick ? MOUSE_LIMIT_SECONDS : LIMIT_SECONDS;
    const isHosted = clock.hertz === UNLIMITED_HERTZ;
    const first = clock.cyclesIn(Math.min(isHosted ? FIRST_VERDICT_HOST_SECONDS : FIRST_VERDICT_SECONDS, seconds));
    const limit = Math.min(clock.cyclesIn(seconds), Math.max(LIMIT_CYCLES, clock.cyclesIn(FIRST_VERDICT_SECONDS)));
    const wait = trace ? limit / VERDICTS_IN_LIMIT : first * (this.hasPolled ? TRACED_SHARE : 1 - TRACED_SHARE);
    keyboard.alarmAt = clock.cycles + wait;
    keyboard.isAlarmed = false;

    trace?.end();
    if (trace) this.hasRunOut = trace.isEndless || this.isPast(limit, trace);
    if (this.hasPolled && !this.hasRunOut) this.trace = new Trace(computer, computer.inspect());
    this.hasPolled = true;
  }

  private isPast(limit: number, trace: Trace): boolean {
    const { clock, keyboard } = this.computer.machine;
    for (const [name, value] of trace.counters) {
      const last = this.counters.get(name) ?? { value, direction: 0 };
      const change = Math.sign(value - last.value);
      const direction = change * last.direction >= 0 ? last.direction || change : NaN;
      if (change === direction && change !== 0) this.progressAt = clock.cycles;
      this.counters.set(name, { value, direction });
    }
    if (clock.cycles - Math.max(this.progressAt, keyboard.missingSince) < limit) return false;
    this.notice('the program keeps looking for a key, and shows no sign of ending; --seconds lets it run for longer');
    return true;
  }
}
