import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pitchOf, record } from '../../support/hearing.ts';
import { boot, execute } from './support.ts';

/** Reads three keys into V0 to V2. */
const THREE_KEYS = 'F00A F10A F20A END';
/** Goes round until key 5 is down. */
const UNTIL_FIVE = '6005 E09E 1202 END';

describe('time', () => {
  test('a frame is 15 instructions, unless the setting says otherwise', () => {
    const roundsIn = (seconds: number, quirks = {}) => execute('7001 1200', { seconds, quirks }).v[0];
    expect(roundsIn(0.2)).toBe(90);
    expect(roundsIn(0.2, { instructionsPerFrame: 30 })).toBe(180);
  });

  test('the delay timer counts down at 60 Hz', () => {
    expect(execute('6078 F015 F107 1204', { seconds: 0.51 }).v[1]).toBe(90);
  });

  test.each(['F015', 'F018'])('a jump to itself ends when the timer set by %s runs out', (opcode) => {
    expect(execute(`6078 ${opcode} END`)).toMatchObject({ status: 'ended', seconds: 2 });
  });

  test('the timers run while FX0A waits', () => {
    expect(execute('6078 F015 F10A F207 END', { keys: '{Hold 1 1}' }).v[2]).toBe(60);
  });

  test('the buzzer sounds while its timer runs', () => {
    const { session } = boot('603C F018 F10A F018 F10A F218 F10A END', { keys: '{Hold 1 2}{Hold 2 0.5}{Hold 3 1}' });
    const heard = record(session);
    const pitches = [0.1, 0.7, 1.1, 1.7, 2.2, 2.6].map((from) => pitchOf(heard, from, from + 0.2));
    expect(pitches).toEqual([1400, 1400, 0, 0, 1400, 0]);
  });

  test('how time is sliced changes nothing', () => {
    const scribble = 'C03F C11F F229 D015 F307 8434 E2A1 F015 7501 3509 1200 6500 F20A 1200';
    const options = { keys: '{Wait 0.3}11{Wait 0.123}2{Hold 3 0.5}{Wait 0.2}45{Wait 0.1}{Stop}', seed: 3 };
    const whole = execute(scribble, options);
    const slices = fc.array(fc.double({ min: 0.001, max: 0.3, noNaN: true }), { minLength: 1 });
    const isSame = fc.property(slices, (lengths) => {
      const { session, chip } = boot(scribble, options);
      session.endInput();
      for (let slice = 0; !session.isOver; slice++) session.run(lengths[slice % lengths.length]);
      expect({ ...session.report(), session: whole.session, chip: whole.chip, v: [...chip.registers] }).toEqual(whole);
    });
    fc.assert(isSame, { seed: 1, numRuns: 30 });
  });
});

describe('keys', () => {
  test.each([
    ['09a', [0, 9, 10]],
    ['777', [7, 7, 7]],
    ['bBx1', [11, 11, 1]],
    [' {Enter}f', [15, 15, 15]],
  ])('FX0A reads "%s"', (keys, digits) => {
    const { v, status } = execute(THREE_KEYS, { keys });
    expect([v.slice(0, 3), status]).toEqual([digits, 'ended']);
  });

  test('equal keys that are piped in separately are still two', () => {
    const { session, chip } = boot(THREE_KEYS);
    for (const text of '444') session.type(text);
    expect(session.run().kind).toBe('ended');
    expect([...chip.registers.slice(0, 3)]).toEqual([4, 4, 4]);
  });

  test('a plain key is held for 0.1 s, read or not', () => {
    expect(execute('F00A END', { keys: '1' }).seconds).toBeCloseTo(0.1, 2);
    expect(execute('601E F015 F007 3000 1204 F00A END', { keys: '1' }).status).toBe('waiting');
  });

  test('Enter is not down for a program that polls', () => {
    expect(execute('600F E09E 1202 END', { keys: '{Enter}', seconds: 1 }).status).toBe('timeout');
  });

  test('FX0A with no key on its way is waiting, and goes on when one comes', () => {
    const { session } = boot('F00A END');
    expect([session.run().kind, session.wantsKeys]).toEqual(['waiting', true]);
    session.type('1');
    expect(session.run().kind).toBe('ended');
  });

  test('a press that is let go within one frame is seen', () => {
    const { session } = boot(UNTIL_FIVE, { isLive: true });
    session.run(1);
    session.press('5', Infinity);
    session.release('5');
    expect(session.run(1).kind).toBe('ended');
  });

  test('a program that polls for ever gives up ten minutes after the last key', () => {
    const { status, seconds } = execute(UNTIL_FIVE, { keys: '{Wait 30}12' });
    expect([status, Math.round(seconds)]).toEqual(['waiting', 630]);
  });

  test("a script's Ctrl+C ends the run", () => {
    expect(execute('7001 1200', { keys: '{Wait 2}{Ctrl+C}' })).toMatchObject({ status: 'ended', seconds: 2 });
  });

  test.each(['7001 1200', 'F00A 1200'])("a person's Ctrl+C ends %s", (opcodes) => {
    const { session } = boot(opcodes, { isLive: true });
    session.run(1);
    session.press('Ctrl+C');
    expect(session.run(1).kind).toBe('ended');
  });
});
