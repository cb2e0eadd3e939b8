import { describe, expect, test } from 'vitest';
import { converse, finish, run, started } from '../support/machine.ts';

const UNLIMITED = { seconds: undefined };
const chip8 = (opcodes: string) =>
  run('chip8', new Uint8Array(Buffer.from(opcodes.replaceAll(' ', ''), 'hex')), { ...UNLIMITED, name: 'T.CH8' });

// On an XT, ten minutes are a few hundred thousand statements.
const piped = (dialect: string, program: string) => run(dialect, program, { ...UNLIMITED, cpu: 'xt' });

const HANOI = `move 16: PRINT "DONE"; moves&
SUB move (n)
  SHARED moves&
  IF INKEY$ <> "" THEN END
  FOR pause = 1 TO 3: NEXT
  IF n > 0 THEN move n - 1: moves& = moves& + 1: move n - 1
END SUB`;

describe('finite work that glances at the keyboard runs to its end', () => {
  test.each([
    ['gwbasic', '10 FOR I=1 TO 200000:IF INKEY$=CHR$(27) THEN END\n20 S=S+1:NEXT:PRINT "DONE";S', 200000],
    ['tandy', '10 N=N+1:K$=INKEY$:IF K$="" AND N<200000 THEN 10\n20 PRINT "DONE";N', 200000],
    ['gwbasic', '10 WHILE F=0:N=N+1:F=N>=200000:K$=INKEY$:WEND:PRINT "DONE";N', 200000],
    ['gwbasic', '10 FOR I=1 TO 500:FOR J=1 TO 500:K$=INKEY$:N=N+1:NEXT J,I:PRINT "DONE";N', 250000],
    ['gwbasic', '10 ON KEY(1) GOSUB 20:KEY(1) ON:FOR I=1 TO 900000:NEXT:PRINT "DONE";I\n20 END', 900001],
    ['gwbasic', '10 T=TIMER:WHILE INKEY$="" AND TIMER<T+900:WEND:PRINT "DONE";INT(TIMER-T)', 900],
    ['gwbasic', '10 ON TIMER(900) GOSUB 30:TIMER ON\n20 IF INKEY$="" THEN 20\n30 PRINT "DONE";1', 1],
    ['atmos', '10 REPEAT:N=N+1:UNTIL KEY$<>"" OR N=200000:PRINT "DONE";N', 200000],
    ['oric1', '10 COUNT=COUNT+1:K=PEEK(520):IF CO<200000 THEN 10\n20 PRINT "DONE";CO', 200000],
    ['qbasic', 'DO: n& = n& + 1: LOOP UNTIL INKEY$ <> "" OR n& = 500000: PRINT "DONE"; n&', 500000],
    [
      'qbasic',
      'DO\nn = n + 1\nIF INKEY$ <> "" THEN\nEND\nELSEIF n = 500000 THEN\nEXIT DO\nEND IF\nLOOP\nPRINT "DONE"; n',
      500000,
    ],
    [
      'qbasic',
      'DO\nn = n + 1: k$ = INKEY$\nSELECT CASE n\nCASE 500000: EXIT DO\nEND SELECT\nLOOP\nPRINT "DONE"; n',
      500000,
    ],
    [
      'qbasic',
      'DO: tick n: LOOP UNTIL n = 300000: PRINT "DONE"; n\nSUB tick (x)\nx = x + 1: k$ = INKEY$\nEND SUB',
      300000,
    ],
    ['qbasic', 'ON KEY(1) GOSUB 9: KEY(1) ON: SLEEP 2000\n9 PRINT "DONE"; 1', 1],
    ['qbasic', HANOI, 2 ** 16 - 1],
  ])('%s: %s', (dialect, program, result) => {
    const { status, output, seconds } = piped(dialect, program);
    expect([status, output.replaceAll(' ', '')]).toEqual(['ended', `DONE${result}\n`]);
    expect(seconds).toBeGreaterThan(600);
  });

  test('as a command at the prompt', () => {
    const { output } = converse('gwbasic', ['FOR I=1 TO 500000:K$=INKEY$:NEXT:PRINT "DONE";I'], UNLIMITED);
    expect(output).toContain('DONE 500001');
  });

  test.each([
    ['atmos', '10 FOR I=1 TO 100000:K$=KEY$:WAIT 100:NEXT'],
    ['qbasic', 'FOR i = 1 TO 100000: pause: NEXT\nSUB pause\nSLEEP 1\nEND SUB'],
    ['qbasic', 'DO: n& = n& + 1: SLEEP 1: LOOP UNTIL n& = 100000'],
  ])('a loop that keeps getting further has no limit: %s: %s', (dialect, program) => {
    const { status, seconds } = piped(dialect, program);
    expect(status).toBe('ended');
    expect(seconds).toBeGreaterThan(99_000);
  });

  test('CHIP-8 counts in three registers', () => {
    const { status, seconds } = chip8('E5A1 1200 7001 3000 1200 7101 3100 1200 7201 3203 1200 1216');
    expect(status).toBe('ended');
    expect(seconds).toBeGreaterThan(600);
  });
});

describe('a program that only waits for a key stops after ten minutes', () => {
  test.each([
    ['gwbasic', '10 N=N+1:IF INKEY$="" THEN 10'],
    ['gwbasic', '10 X=RND:K$=INKEY$:K=ASC(K$+CHR$(0)):IF K<>27 THEN 10'],
    ['gwbasic', '10 E$=CHR$(27):WHILE INKEY$<>E$:LOCATE 1,1:PRINT TIME$;TIMER:WEND'],
    ['gwbasic', '10 SCREEN 1:FOR I=1 TO 9:FOR J=1 TO 9:PSET(I,J):NEXT J,I:IF INKEY$="" THEN 10'],
    ['gwbasic', '10 FOR I=1 TO 3:GOSUB 20:NEXT\n20 X=X+1:IF X>50 THEN X=RND*9\n30 IF INKEY$="" THEN 20'],
    ['gwbasic', '10 ON TIMER(1) GOSUB 30:TIMER ON\n20 IF INKEY$="" THEN 20\n30 N=N+1:RETURN'],
    ['gwbasic', '10 IF INP(96)<>1 THEN 10'],
    ['atmos', '10 REPEAT:X=RND(1):UNTIL PEEK(#208)<>56'],
    [
      'qbasic',
      'DO\nk$ = INKEY$: k$ = UCASE$(k$)\nSELECT CASE k$\nCASE "Q": END\nCASE "A": n = n + 1\nEND SELECT\nLOOP',
    ],
    ['qbasic', 'FOR page = 1 TO 3: pause: NEXT\nSUB pause\nDO: t = TIMER: LOOP WHILE INKEY$ = ""\nEND SUB'],
  ])('%s: %s', (dialect, program) => {
    const { status, seconds, notices } = piped(dialect, program);
    expect([status, notices]).toEqual(['waiting', []]);
    expect(seconds).toBeCloseTo(600, -1);
  });

  test('CHIP-8 counts and draws random numbers', () => {
    const { status, seconds } = chip8('7001 C1FF 3200 1200 E59E 1200 120C');
    expect([status, Math.round(seconds)]).toEqual(['waiting', 600]);
  });

  test('or later, if its looks are minutes apart', () => {
    expect(piped('atmos', '10 WAIT 20000:IF KEY$="" THEN 10')).toMatchObject({ status: 'waiting', notices: [] });
  });
});

describe('a program that might end, and does not, stops after ten hours', () => {
  test.each([
    '10 N=N+1:WAIT 500:IF N<0 THEN END\n20 IF KEY$="" THEN 10',
    '10 FOR I=0 TO 1 STEP 0:WAIT 500:IF KEY$="" THEN NEXT',
    '10 REPEAT:X=RND(1):WAIT 500:UNTIL KEY$<>"" OR X>2',
  ])('%s', (program) => {
    const { status, seconds, notices } = piped('atmos', program);
    expect([status, notices]).toEqual(['waiting', [expect.stringContaining('--seconds')]]);
    expect(seconds / 3600).toBeGreaterThan(10);
    expect(seconds / 3600).toBeLessThan(20);
  });
});

test('slicing time does not move the verdict', () => {
  const program = '10 N=N+1:IF INKEY$="" THEN 10';
  const sliced = started('gwbasic', program);
  sliced.endInput();
  while (!sliced.isOver) sliced.run(0.37);
  expect(sliced.seconds).toBe(finish(started('gwbasic', program)).seconds);
});
