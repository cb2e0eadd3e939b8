/**
 * The Oric's signal on a cassette, and the writing of it.
 *
 * A byte is a 0, eight bits from the lowest, a bit that makes the number of ones odd, and some ones to stop. At the fast
 * speed a bit is one cycle: a short half, and then a short half for 1 or a long one for 0. At the slow speed, a 1 is
 * eight short cycles and a 0 is four long ones. A short half is 208 microseconds, and a long one twice that.
 */
import { InputError } from '#base/errors.ts';
import { WAV_HEADER_BYTES, wavHeader } from '#base/wav.ts';
import { HEADER_BYTES, HEADER_MARK, LEADER_BYTES, readTape, SYNC, writeTape } from '../formats/tap.ts';

export type Speed = 'fast' | 'slow';

/** Most of an hour, as 16 bits at 44.1 kHz in one channel. */
export const LARGEST_RECORDING_MB = 256;

/** At this rate, a short half is a whole number of samples. */
const RATE = 48_000;
const SHORT_SAMPLES = 10;
const LEVELS = { low: 0x20, silent: 0x80, high: 0xe0 };
/** The halves of a 0 and of a 1, counted in short ones. */
const HALVES: Readonly<Record<Speed, readonly (readonly number[])[]>> = {
  fast: [
    [1, 2],
    [1, 1],
  ],
  slow: [Array<number>(8).fill(2), Array<number>(16).fill(1)],
};
const STOP_BITS = 3;
/** The ROM put one more half before each byte, so that every other byte is upside down. */
const EXTRA_HALF = 1;
/** After the name, while the ROM shows it. */
const PAUSE_BITS = 100;
const SILENT_SAMPLES = RATE / 2;

export function parityOf(byte: number): number {
  let parity = 1;
  for (let rest = byte; rest > 0; rest >>= 1) parity ^= rest & 1;
  return parity;
}

/** @param tape One part, as a .tap file has it. */
function* halvesOf(tape: Uint8Array, speed: Speed): Generator<number> {
  const halves = HALVES[speed];
  const mark = tape.indexOf(HEADER_MARK);
  const endOfName = tape.indexOf(0, mark + 1 + HEADER_BYTES);
  for (let at = mark - LEADER_BYTES; at < tape.length; at++) {
    const byte = at < mark ? SYNC : tape[at];
    yield EXTRA_HALF;
    yield* halves[0];
    for (let bit = 0; bit < 8; bit++) yield* halves[(byte >> bit) & 1];
    yield* halves[parityOf(byte)];
    for (let left = at === endOfName ? PAUSE_BITS : STOP_BITS; left > 0; left--) yield* halves[1];
  }
}

/** Gives each stretch of the sound, in order. */
function play(parts: readonly Uint8Array[], speed: Speed, hold: (level: number, samples: number) => void): void {
  hold(LEVELS.silent, SILENT_SAMPLES);
  for (const part of parts) {
    let isHigh = false;
    for (const half of halvesOf(part, speed)) {
      isHigh = !isHigh;
      hold(isHigh ? LEVELS.high : LEVELS.low, half * SHORT_SAMPLES);
    }
    hold(LEVELS.silent, SILENT_SAMPLES);
  }
}

/** @throws InputError when the recording would be too long to read back. */
export function recordingOf(tape: Uint8Array, speed: Speed): Uint8Array {
  const parts = readTape({ name: 'the tape', bytes: tape }).map((part) => writeTape([{ ...part, missing: 0 }]));
  let length = 0;
  play(parts, speed, (_, samples) => {
    length += samples;
    if (WAV_HEADER_BYTES + length > LARGEST_RECORDING_MB * 2 ** 20)
      throw new InputError(`the recording would be over ${LARGEST_RECORDING_MB} MB`);
  });
  const wave = new Uint8Array(WAV_HEADER_BYTES + length);
  wave.set(wavHeader(RATE, length, 1));
  let at = WAV_HEADER_BYTES;
  play(parts, speed, (level, samples) => wave.fill(level, at, (at += samples)));
  return wave;
}
