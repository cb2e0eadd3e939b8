import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, pitchOf, record, SAMPLE_RATE } from '../../support/hearing.ts';
import { run, started } from '../../support/machine.ts';

/** What some statements sound in their first two seconds. */
const hear = (dialect: string, statements: string) =>
  record(started(dialect, `10 ${statements}\n20 GOTO 20`, { seconds: 2 }));

const peakOf = (samples: Float32Array) => samples.reduce((peak, sample) => Math.max(peak, sample), 0);

describe.each(['gwbasic', 'tandy', 'qbasic'])('%s', (dialect) => {
  test.each([
    ['BEEP', 800],
    ['PRINT CHR$(7)', 800],
    ['SOUND 523,9', 523],
    ['SOUND 32767,9', 0],
    ['PLAY "O2A"', 440],
    ['PLAY "C"', 1047],
    ['PLAY "O5>C#"', 4435],
    ['PLAY "N25"', 262],
    ['OUT &H43,182:OUT &H42,&HA9:OUT &H42,4:OUT &H61,INP(&H61) OR 3', 1000],
  ])('%s sounds %i Hz', (statements, hertz) => {
    expect(Math.abs(pitchOf(hear(dialect, statements), 0.1, 0.24) - hertz)).toBeLessThanOrEqual(1);
  });

  test('background notes follow one another, with their gaps', () => {
    const heard = hear(dialect, 'PLAY "MB MS T60 O2 A >A"');
    expect([0.1, 0.85, 1.2, 1.85].map((from) => pitchOf(heard, from, from + 0.14))).toEqual([440, 0, 880, 0]);
  });

  test('a very short duration never ends, and one of 0 ends everything', () => {
    expect(pitchOf(hear(dialect, 'SOUND 440,.01'), 1.5, 2)).toBe(440);
    expect(peakOf(between(hear(dialect, 'PLAY "MB CDE":SOUND 0,0'), 0.1, 2))).toBe(0);
  });

  test('strings that include one another neither overflow nor hang', () => {
    expect(run(dialect, '10 A$="X"+VARPTR$(A$):PLAY A$').error?.message).toBe('Out of memory in 10');
    const doubling = '10 X$="":DIM A$(60):FOR I=1 TO 60:X$="X"+VARPTR$(A$(I-1)):A$(I)=X$+X$:NEXT:PLAY A$(60)';
    expect(run(dialect, doubling, { seconds: 5, cpu: 'xt' }).status).toBe('timeout');
  });

  test('how time is sliced changes neither traps nor samples', () => {
    const program = `10 ON TIMER(1) GOSUB 50:ON PLAY(2) GOSUB 60:ON KEY(1) GOSUB 70
      20 TIMER ON:PLAY ON:KEY(1) ON:PLAY "MB L8 CDE"
      30 I=I+1:IF I MOD 90=0 THEN INPUT A
      40 GOTO 30
      50 PRINT "T";I:RETURN
      60 PRINT "P";I:PLAY "FGA":RETURN
      70 PRINT "K";I:RETURN`;
    const keys = '{Wait 0.1}{F1}{Wait 0.9}1{F1}{Enter}2{Enter}{Wait 0.7}{F1}3{Enter}{Wait 9}4';
    const play = (slices: number[]) => {
      const session = started(dialect, program, { keys, seconds: 3, cpu: 'xt' });
      const listen = session.listen(SAMPLE_RATE / 10);
      session.endInput();
      for (let index = 0; !session.isOver; index++) session.run(slices[index % slices.length]);
      return [session.heard.output, listen().join()];
    };
    const whole = play([Infinity]);
    expect(whole[0]).toMatch(/K[^]*P[^]*T/);
    const slices = fc.array(fc.double({ min: 0.0005, max: 0.2, noNaN: true }), { minLength: 1 });
    fc.assert(
      fc.property(slices, (lengths) => void expect(play(lengths)).toEqual(whole)),
      { seed: 1, numRuns: 10 },
    );
  });
});

describe("Tandy's chip", () => {
  test('plays three tunes in step', () => {
    const heard = hear('tandy', 'PLAY "O1A","P4 O2A","P2 O3A"');
    expect([0.1, 0.6, 1.1].map((from) => pitchOf(heard, from, from + 0.3))).toEqual([220, 440, 880]);
  });

  test('loses 2 dB at each step of volume', () => {
    const [loud, soft] = [15, 5].map((volume) => peakOf(hear('tandy', `SOUND 440,9,${volume}`)));
    expect(soft / loud).toBeCloseTo(0.1);
  });

  test('buzzes at a fifteenth of its noise rate', () => {
    expect(pitchOf(hear('tandy', 'NOISE 1,15,18'), 0.1, 0.9)).toBe(233);
  });

  test('takes a divider and a volume at its port', () => {
    expect(pitchOf(hear('tandy', 'OUT &HC0,&HAE:OUT &HC0,&HF:OUT &HC0,&HB0'), 0.5, 1)).toBe(440);
  });
});
