/**
 * Finds the cycles in a recording, and tells the long from the short. As the ROM did, it times whole cycles between
 * edges that go the same way, so it does not matter which way up the signal is.
 */
import { exp } from '#numbers/elementary.ts';

/** Seconds. Hum and a wandering level are taken out, and so is hiss above the tones. */
const BASELINE_TIME = 0.0008;
const SMOOTHING_TIME = 0.0001;
const LOUDNESS_TIME = 0.005;
/** How far past the middle the signal must go for an edge to count, as a share of its recent size. */
const HYSTERESIS = 0.3;
/** The tape's speed is judged afresh after so many cycles, from twice as many, which always have short ones among them. */
const STRETCH = 64;
/** A long cycle is one and a half short ones, or two at the slow speed. */
const LONG_RATIO = 1.26;
const REGULAR = { least: 0.8, most: 1.75 };
/** Seconds. Anything shorter is noise, even on a tape that runs far too fast. */
const SHORTEST_CYCLE = 0.0002;

export interface Cycles {
  /** When each starts, in seconds. One more time ends the last. */
  readonly times: readonly number[];
  /** The length of a short cycle, near this one. */
  readonly shortNear: (index: number) => number;
  readonly isLong: (index: number) => boolean;
  /** Whether a cycle is near enough to one of the fast speed's two lengths. */
  readonly isRegular: (index: number) => boolean;
}

function risingEdges(sample: (index: number) => number, length: number, rate: number): number[] {
  const [baselineShare, smoothingShare, loudnessShare] = [BASELINE_TIME, SMOOTHING_TIME / 2, LOUDNESS_TIME].map(
    (time) => 1 - exp(-1 / (rate * time)),
  );
  const times: number[] = [];
  let [baseline, rough, level, loudness, crossing, last] = [0, 0, 0, 0, 0, -1];
  let isHigh = false;
  for (let index = 0; index < length; index++) {
    const before = level;
    const value = sample(index);
    baseline += (value - baseline) * baselineShare;
    rough += (value - baseline - rough) * smoothingShare;
    level += (rough - level) * smoothingShare;
    loudness += (Math.abs(level) - loudness) * loudnessShare;
    if (before <= 0 && level > 0) crossing = (index - level / (level - before)) / rate;
    if (isHigh) isHigh = level >= -loudness * HYSTERESIS;
    else if (level > loudness * HYSTERESIS) {
      isHigh = true;
      if (crossing - last >= SHORTEST_CYCLE) times.push((last = crossing));
    }
  }
  return times;
}

/** The middle length among the shortest kind of cycle. At least a fifth of all cycles are of that kind. */
function shortCycleOf(times: readonly number[]): number {
  const lengths = Float64Array.from(times.slice(1), (time, index) => time - times[index]).sort();
  const among = lengths[Math.floor(lengths.length / 8)];
  const short = lengths.filter((length) => length < among * LONG_RATIO);
  return short[short.length >> 1];
}

export function cyclesOf(sample: (index: number) => number, length: number, rate: number): Cycles {
  const times = risingEdges(sample, length, rate);
  // It looks back, so that the noise after a part has no say about the part's last bytes.
  const shorts = Array.from({ length: Math.ceil(times.length / STRETCH) }, (_, stretch) =>
    shortCycleOf(times.slice(Math.max(0, stretch - 2) * STRETCH, Math.max(1, stretch) * STRETCH + 1)),
  );
  const shortNear = (index: number): number => shorts[Math.floor(index / STRETCH)];
  const ratioAt = (index: number): number => (times[index + 1] - times[index]) / shortNear(index);
  const isRegular = (index: number): boolean => ratioAt(index) > REGULAR.least && ratioAt(index) < REGULAR.most;
  return { times, shortNear, isLong: (index) => ratioAt(index) > LONG_RATIO, isRegular };
}
