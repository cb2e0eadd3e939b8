import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tapeOfRecording } from '#dialects/oric/cassette/listening.ts';
import { recordingOf } from '#dialects/oric/cassette/signal.ts';
import { writeTape } from '#dialects/oric/formats/tap.ts';
import { folderWith, typein } from '../../support/command.ts';

const DATA = Uint8Array.from({ length: 64 }, (_, at) => (at < 16 ? 0 : at < 32 ? 255 : at * 37));
const TAPE = writeTape([{ kind: 'block', name: 'A', autoruns: false, start: 0x4000, data: DATA }]);
const samplesOf = (speed: 'fast' | 'slow', tape = TAPE) =>
  Float32Array.from(recordingOf(tape, speed).subarray(44), (sample) => (sample - 128) / 256);
const SAMPLES = { fast: samplesOf('fast'), slow: samplesOf('slow') };

/** With a chunk of an odd length before the sound, as editors add. */
function wave(channels: Float32Array[], { rate = 48000, bits = 16, isFloat = false } = {}) {
  const size = bits / 8;
  const data = Buffer.alloc(channels[0].length * channels.length * size);
  channels.forEach((samples, channel) =>
    samples.forEach((sample, index) => {
      const at = (index * channels.length + channel) * size;
      if (isFloat) data.writeFloatLE(sample, at);
      else data.writeIntLE(Math.round(Math.max(-0.99, Math.min(sample, 0.99)) * 2 ** (bits - 1)), at, size);
    }),
  );
  const header = Buffer.from(
    `RIFF\0\0\0\0WAVELIST\x01\0\0\0x\0fmt \x10\0\0\0${'\0'.repeat(16)}data\xff\xff\xff\xff`,
    'latin1',
  );
  [header[30], header[32], header[44]] = [isFloat ? 3 : 1, channels.length, bits];
  header.writeUInt32LE(rate, 34);
  return Buffer.concat([header, data]);
}

function hear(bytes: Uint8Array) {
  const damage: string[] = [];
  return { tape: tapeOfRecording({ name: 'a.wav', bytes }, (message) => damage.push(message)), damage };
}

let seed = 1;
const noise = () => (seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5;
const resampled = (samples: Float32Array, placeOf: (index: number) => number, length: number) =>
  Float32Array.from({ length }, (_, index) => samples[Math.floor(placeOf(index))] ?? 0);

const SPOILERS: Record<string, (samples: Float32Array) => Float32Array> = {
  'inverted phase': (samples) => samples.map((sample) => -sample),
  'noise and hum': (samples) => samples.map((sample, index) => sample + 0.25 * noise() + 0.2 * Math.sin(index / 150)),
  'a fast motor': (samples) => resampled(samples, (index) => index * 1.15, samples.length),
  drift: (samples) => resampled(samples, (index) => index + 200 * Math.sin(index / 4000), samples.length),
};

const latin1 = (text: string) => Uint8Array.from(Buffer.from(text, 'latin1'));
const joined = (...pieces: Uint8Array[]) => Uint8Array.from(Buffer.concat(pieces));
const WITH_TRAILER = joined(TAPE, latin1('LEVEL\0\xff\x16 1'));

describe.each(['fast', 'slow'] as const)('a %s recording', (speed) => {
  test.each(Object.keys(SPOILERS))('keeps the bytes after a part, through %s', (name) => {
    expect(hear(wave([SPOILERS[name](samplesOf(speed, WITH_TRAILER))]))).toEqual({ tape: WITH_TRAILER, damage: [] });
  });

  test.each(Object.keys(SPOILERS))('is read through %s', (name) => {
    expect(hear(wave([SPOILERS[name](SAMPLES[speed])]))).toEqual({ tape: TAPE, damage: [] });
  });
});

test('a block with a leader and no header is kept, after a pause and at another speed', () => {
  const block = latin1('\x16'.repeat(20) + 'HIGH SCORES');
  const [whole, part] = [joined(TAPE, block), TAPE].map((tape) => samplesOf('fast', tape));
  const silence = 24000;
  const samples = Float32Array.from([...SAMPLES.slow, ...whole.subarray(part.length - silence)]);
  const { tape, damage } = hear(wave([samples]));
  expect(Buffer.from(tape.subarray(TAPE.length)).toString('latin1')).toMatch(/^\x16{4,}HIGH SCORES$/);
  expect(damage).toEqual([]);
});

test('a header that means something only to its loader is recorded as it is', () => {
  const tape = latin1(`\x16\x16\x16\x16$\x07\x09\x81\x01\x40\x02\x40\x00\x2aA NAME OF OVER SIXTEEN LETTERS\0abc`);
  expect(hear(recordingOf(tape, 'fast')).tape).toEqual(tape);
});

test("the signal has the ROM's timing", () => {
  const halves =
    SAMPLES.fast
      .subarray(24000, 25000)
      .join()
      .match(/(-?0\.375,?)\1*/g) ?? [];
  // An extra half, and then #16 as 0, 0110 1000, parity 0, and three ones. Ten samples are 208 microseconds.
  expect(
    halves
      .slice(0, 27)
      .map((half) => (half.split(',').length - 1) / 10)
      .join(''),
  ).toBe('1' + '121211111211121212' + '12111111');
});

test.each([{ bits: 24 }, { bits: 32 }, { bits: 32, isFloat: true }])('a file of %o is read', (form) => {
  expect(hear(wave([SAMPLES.fast], form)).tape).toEqual(TAPE);
});

test('the channel that has the signal is used', () => {
  expect(hear(wave([SAMPLES.fast.map(() => noise() / 50), SAMPLES.fast])).tape).toEqual(TAPE);
});

test('a parity error is given with its time and address', () => {
  const tapeEndingIn = (last: number) => TAPE.with(-1, last);
  // The lowest bit is taken from a tape that differs only in that, and the parity bit is not.
  const [zero, one] = [0, 1].map((last) => samplesOf('slow', tapeEndingIn(last)));
  const first = zero.findIndex((sample, index) => sample !== one[index]);
  zero.set(one.subarray(first, first + 150), first);
  expect(hear(wave([zero])).damage).toEqual([expect.stringMatching(/has a parity error, at 0:1\d\.\d\d \(#403F\)$/)]);
});

test('a recording that stops early says so', () => {
  expect(hear(wave([SAMPLES.fast.subarray(0, -30000)])).damage.at(-1)).toMatch(/stops \d+ bytes short/);
});

test.each([
  [wave([new Float32Array(999).map(noise)]), "no Oric's tape can be heard"],
  [wave([SAMPLES.fast]).fill(2, 30, 31), 'compressed'],
  [wave([SAMPLES.fast]).subarray(0, 36), 'cut short'],
])('a file that will not do gets a message', (bytes, message) => {
  expect(() => hear(bytes)).toThrow(message);
});

test('convert writes a recording, which runs', () => {
  const cwd = folderWith({ 'A.BAS': '10 PING:PRINT "HEARD"' });
  expect(typein(['convert', 'A.BAS', 'A.wav'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(join(cwd, 'A.wav'), 'latin1')).toMatch(/^RIFF/);
  expect(typein(['A.wav'], { cwd }).stdout).toBe('HEARD\n');
});
