import type { Session } from '#session/session.ts';

export const SAMPLE_RATE = 44100;

/** Runs a session to its end, and gives all that it sounded. */
export function record(session: Session) {
  const listen = session.listen(SAMPLE_RATE);
  session.endInput();
  session.run();
  return listen();
}

export function between(samples: Float32Array, from: number, until: number) {
  return samples.subarray(from * SAMPLE_RATE, until * SAMPLE_RATE);
}

/** To the nearest hertz, from the first and last of the wave's rises; 0 for silence. */
export function pitchOf(samples: Float32Array, from: number, until: number) {
  const part = between(samples, from, until);
  const rises = [...part.keys()].filter((index) => part[index - 1] < 0 && part[index] > 0);
  return rises.length < 2 ? 0 : Math.round(((rises.length - 1) * SAMPLE_RATE) / (rises[rises.length - 1] - rises[0]));
}
