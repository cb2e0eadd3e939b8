// Codes and addresses are those of the IBM PC's BIOS.
import { describe, expect, test } from 'vitest';
import { finish, run, started } from '../../support/machine.ts';

const printed = (program: string, keys = '') => run('gwbasic', program, { keys, seconds: 5 }).output.trim();

test.each([
  ['{Ctrl+Left}', 115],
  ['{Ctrl+Home}', 119],
  ['{Shift+F1}', 84],
  ['{Ctrl+F10}', 103],
  ['{Alt+X}', 45],
  ['{Alt+1}', 120],
  ['{Shift+Tab}', 15],
])('INKEY$ gives %s as a zero byte and %i', (keys, code) => {
  expect(printed('10 K$=INKEY$:PRINT ASC(K$);ASC(MID$(K$,2))', keys)).toBe(`0  ${code}`);
});

describe('port &H60', () => {
  const WATCH = '10 K=INP(96):IF K<>L THEN PRINT K;:L=K\n20 GOTO 10';

  test('shows each scripted key go down and come up', () => {
    expect(printed(WATCH, 'aa{Up}')).toBe('30  158  30  158  72  200');
  });

  test('shows a held key for as long as it is held', () => {
    const program = '10 IF INP(96)<>75 THEN 10\n20 T=TIMER\n30 IF INP(96)=75 THEN 30\n40 PRINT CINT(TIMER-T);INP(96)';
    expect(printed(program, '{Hold Left 2}')).toBe('2  203');
  });

  test('leaves the key for INKEY$', () => {
    expect(printed('10 PRINT INP(96);INKEY$;INKEY$', 'qw')).toBe('16 qw');
  });

  test('shows the key that INKEY$ took', () => {
    expect(printed('10 PRINT INKEY$;INP(96)', 'q')).toBe('q 16');
  });
});

describe("the BIOS's buffer", () => {
  test('shows whether a key is waiting', () => {
    expect(printed('10 DEF SEG=0:PRINT PEEK(1050)=PEEK(1052);INKEY$;PEEK(1050)=PEEK(1052)', 'a')).toBe('0 a-1');
  });

  test('takes keys that a program puts there', () => {
    expect(printed('10 DEF SEG=0:POKE 1050,30:POKE 1052,34:POKE 1054,72:POKE 1056,73:PRINT INKEY$;INKEY$;INKEY$')).toBe(
      'HI',
    );
  });

  test("when emptied, loses a person's keys but not a script's", () => {
    const session = started('gwbasic', '10 DEF SEG=0:POKE 1050,PEEK(1052):PRINT INKEY$;INKEY$', { keys: 's' });
    session.press('p');
    expect(finish(session).output).toBe('s\n');
  });
});

test("Caps Lock changes a person's letters but not a script's", () => {
  const session = started('gwbasic', '10 DEF SEG=0:POKE 1047,64:PRINT INKEY$;INKEY$', { keys: 's' });
  session.press('p');
  expect(finish(session).output).toBe('Ps\n');
});

test("POKE 106,0 drops the rest of a function key's text", () => {
  expect(printed('10 PRINT INKEY$;:POKE 106,0:PRINT INKEY$', '{F1}x')).toBe('Lx');
});

describe('with no more keys to come', () => {
  const trapping = (rest: string) => run('gwbasic', `10 ON KEY(1) GOSUB 10:KEY(1) ON\n${rest}`, { seconds: undefined });

  test('a program that spins until a trapped key is waiting, after ten minutes', () => {
    const { status, seconds } = trapping('20 GOTO 20');
    expect(status).toBe('waiting');
    expect(seconds).toBeCloseTo(600, -1);
  });

  test('one that has turned its trap off is not cut short', () => {
    expect(trapping('20 KEY(1) OFF:SOUND 440,20000:SOUND 440,1').status).toBe('ended');
  });

  test('INPUT is waiting at once', () => {
    const { status, seconds } = trapping('20 INPUT A');
    expect(status).toBe('waiting');
    expect(seconds).toBeLessThan(1);
  });
});
