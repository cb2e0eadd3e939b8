import type { Settings } from '#session/session.ts';

export const localTime = (): number => Date.now() - new Date().getTimezoneOffset() * 60_000;

/** The host's own time and luck, unless a seed is given to make the run repeatable. */
export function localClock(seed: number | undefined): Pick<Settings, 'seed' | 'startTime' | 'hostSeconds'> {
  return {
    seed: seed ?? Date.now() % 2 ** 32,
    startTime: seed === undefined ? localTime() : undefined,
    hostSeconds: () => performance.now() / 1000,
  };
}
