import { describe, expect, test, vi } from 'vitest';
import type { Oric } from '#dialects/oric/firmware/oric.ts';
import { computerOf, finish, started } from '../../support/machine.ts';

const RATE = 44_100;

function writesOf(statements: string, keys?: string) {
  const session = started('atmos', `10 ${statements}`, { keys });
  const write = vi.spyOn((computerOf(session).machine as Oric).ay, 'write');
  finish(session);
  // Register 14 is the keyboard's.
  return write.mock.calls.filter(([register]) => register !== 14);
}

function samplesOf(program: string) {
  const session = started('atmos', program);
  const listen = session.listen(RATE);
  finish(session);
  const samples = listen();
  return (from: number, to: number) => samples.subarray(from * RATE, to * RATE);
}

const risesIn = (samples: Float32Array) => samples.filter((each, at) => each > 0 && samples[at - 1] <= 0).length;
const loudness = (samples: Float32Array) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);

// As recorded from the ROMs.
describe('the registers', () => {
  test.each([
    ['PING', { 0: 24, 7: 126, 8: 16, 12: 15 }],
    ['SHOOT', { 6: 15, 7: 71, 8: 16, 9: 16, 10: 16, 12: 8 }],
    ['EXPLODE', { 6: 31, 7: 71, 8: 16, 9: 16, 10: 16, 12: 24 }],
    ['CALL #FB2A', { 0: 47, 7: 126, 8: 16, 11: 31 }],
  ])('%s writes all fourteen', (statement, set) => {
    expect(writesOf(statement)).toEqual(Array.from({ length: 14 }, (_, register) => [register, set[register] ?? 0]));
  });

  test('ZAP sweeps the pitch down, and then falls silent', () => {
    expect(writesOf('ZAP').slice(14)).toEqual([...Array.from({ length: 112 }, (_, period) => [0, period]), [8, 0]]);
  });

  test.each([
    ['SOUND 1,5000,20', '0,136 1,19 8,4'],
    ['SOUND 6,300,3', '6,44 10,3'],
    ['MUSIC 3,4,1,0', '4,119 5,0 10,16'],
    ['PLAY 5,2,7,300', '7,106 11,88 12,2 13,13'],
    ['PLAY 255,0,8,40000', '7,192 11,128 12,56 13,0'],
  ])('%s', (statement, writes) => {
    expect(writesOf(statement).join(' ')).toBe(writes);
  });

  test('can be reached through the VIA, while no scan of the keys comes between', () => {
    const [choose, store] = ['POKE 783,8:POKE 780,255:POKE 780,221', 'POKE 783,9:POKE 780,253:POKE 780,221'];
    expect(writesOf(`POKE 782,64:${choose}:${store}`)).toEqual([[8, 9]]);
  });

  test('a key clicks, unless that is turned off', () => {
    expect(writesOf('GET A$', '{Hold A 0.1}')[0]).toEqual([0, 31]);
    expect(writesOf('POKE 618,10:GET A$', '{Hold A 0.1}')).toEqual([]);
  });
});

// From the chip's rates at 1 MHz.
describe('the samples', () => {
  test('MUSIC 1,3,10,15 is 440 Hz', () => {
    expect(risesIn(samplesOf('10 MUSIC 1,3,10,15:WAIT 200')(0.5, 1.5))).toBe(440);
  });

  test('two levels are 6 dB', () => {
    const [loud, soft] = [15, 13].map((level) => loudness(samplesOf(`10 SOUND 1,142,${level}:WAIT 100`)(0.5, 1)));
    expect(loud / soft).toBeCloseTo(2, 1);
  });

  test('a falling envelope lasts 512 microseconds for each of its period', () => {
    const between = samplesOf('10 SOUND 1,142,0:PLAY 1,0,1,2000:WAIT 200');
    expect(loudness(between(0.05, 0.1))).toBeGreaterThan(20 * loudness(between(0.85, 0.9)));
    expect(risesIn(between(0.85, 0.9))).toBeGreaterThan(20);
    expect(loudness(between(1.2, 2))).toBeLessThan(1e-6);
  });

  test('noise sounds until PLAY 0,0,0,0', () => {
    const between = samplesOf('10 SOUND 4,10,15:PLAY 0,1,0,0:WAIT 50:PLAY 0,0,0,0:WAIT 100');
    expect(risesIn(between(0.1, 0.4))).toBeGreaterThan(300);
    expect(loudness(between(1, 1.4))).toBeLessThan(1e-6);
  });
});
