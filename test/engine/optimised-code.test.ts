import { describe, expect, test } from 'vitest';
import type { BasicComputer } from '#engine/basic-computer.ts';
import { CASES } from '../conformance/cases.ts';
import { computerOf, finish, started } from '../support/machine.ts';

/** All that can be seen of a run in which code becomes hot after so many jumps. */
function outcome(dialect: string, program: string, hotAfter: number, options = {}) {
  const session = started(dialect, program, { seconds: 600, ...options });
  Object.assign((computerOf(session) as BasicComputer).code, { hotAfter, mergeAfter: 2 * hotAfter });
  const { status, seconds, screen, output, error } = finish(session);
  return { status, seconds, screen, output, error };
}

function expectNoDifference(dialect: string, program: string, options = {}) {
  const baseline = outcome(dialect, program, Infinity, options);
  for (const hotAfter of [1, 3]) expect(outcome(dialect, program, hotAfter, options), program).toEqual(baseline);
  return baseline;
}

describe.each(['oric1', 'gwbasic', 'qbasic'])('optimised code in %s', (dialect) => {
  test('fails at the same statement and the same time', () => {
    const program = '10 DIM A(20)\n20 I=I+1:J=I*2\n30 IF I>5 THEN K=K+1\n40 A(I)=J:GOSUB 60\n50 GOTO 20\n60 RETURN';
    expect(expectNoDifference(dialect, program).error?.line).toBe(40);
  });

  test.each([0.011, 0.3, 2.7])('is at the same statement after %s seconds', (seconds) => {
    const program = '10 N=N+1:M=N*2:IF N-INT(N/7)*7=0 THEN PRINT M;\n20 FOR I=1 TO 3:K=K+I:NEXT\n30 GOTO 10';
    expect(expectNoDifference(dialect, program, { seconds }).status).toBe('timeout');
  });

  test('returns to each of many callers', () => {
    const calls = [1, 2, 3, 4, 5, 6].map((n) => `GOSUB 50:S=S+K*${n}`);
    const program = `10 FOR I=1 TO 9\n20 ${calls.slice(0, 3).join(':')}\n30 ${calls.slice(3).join(':')}
40 NEXT:PRINT S:END\n50 K=I:RETURN`;
    expect(expectNoDifference(dialect, program).output.trim()).toBe(`${45 * 21}`);
  });

  test('is the same when a branch and an outer loop turn hot after the inner loop', () => {
    const program = `10 FOR I=1 TO 20:FOR J=1 TO 9:IF I>7 THEN GOSUB 40
20 S=S+1:NEXT:IF I>12 THEN GOSUB 40
30 NEXT:PRINT S:END\n40 S=S+100:RETURN`;
    expect(expectNoDifference(dialect, program).output.trim()).toBe(`${20 * 9 + (13 * 9 + 8) * 100}`);
  });

  test('is the same for a loop that is too long for one region', () => {
    const body = Array.from({ length: 120 }, (_, at) => `${at + 10} X=(X+A(1)*A(2)+A(3)*A(4)+A(5)*A(6)+A(7))/2:N=N+1`);
    const program = `1 DIM A(9):A(7)=3:FOR I=1 TO 9\n${body.join('\n')}\n200 NEXT:PRINT N`;
    expect(expectNoDifference(dialect, program).output.trim()).toBe('1080');
  });

  test('does not keep an array that has been cleared', () => {
    const program = '10 DIM A(9):FOR I=1 TO 9:A(I)=A(I)+I:S=S+A(I):NEXT\n20 PRINT S:CLEAR:GOTO 10';
    const { output } = expectNoDifference(dialect, program, { seconds: 1 });
    expect(new Set(output.match(/\d+/g))).toEqual(new Set(['45']));
  });

  test('gives the same result and time for every conformance program that jumps', () => {
    const jumping = CASES.filter(
      (each) =>
        each.dialect === dialect && !each.settings.prompt && /NEXT|GO|LOOP|WEND|UNTIL|SUB|FUNC/.test(each.program),
    );
    expect(jumping).not.toEqual([]);
    for (const { program, settings } of jumping) {
      expectNoDifference(dialect, program, { keys: settings.keys, seconds: Number(settings.seconds ?? 60) });
    }
  });
});

describe("GW-BASIC's arithmetic, where hot code writes it out", () => {
  const results = 'PRINT CDBL(A+B);CDBL(A-B);CDBL(A*B);CDBL(A/B)';

  test.each([
    ['of like sizes', 'A=RND-.5:B=RND-.5'],
    ['of unlike sizes', 'A=(RND-.5)*2^INT(RND*30):B=(RND-.5)*2^INT(RND*30)'],
    ['with few bits, which make ties', 'A=INT(RND*2^13)*2^INT(RND*14):B=INT(RND*2^13-2^12)/4'],
    ['at the ends of the range', 'A=(RND-.5)*2^(127-INT(RND*4)):B=RND*8:IF RND<.5 THEN A=1/A:B=B*A^INT(RND*2)'],
    ['just under a power of two', 'A=2^INT(RND*9-4)*SGN(RND-.5):B=-A*(1+RND)/2^INT(22+RND*5)'],
    ['that may be zero', 'A=-INT(RND*2):B=-INT(RND*3)/2'],
  ])('gives the same bits for numbers %s', (_, operands) => {
    const program = `10 FOR I=1 TO 1500\n20 ${operands}\n30 ${results}\n40 NEXT`;
    expect(expectNoDifference('gwbasic', program, { seconds: 10_000 }).status).toBe('ended');
  });

  test('rounds a subscript, and refuses one that is too large', () => {
    const program = '10 DIM A(9):FOR I=0 TO 9 STEP .25:A(I)=A(I)+1:NEXT\n20 PRINT A(0);A(1):J=J*2+1:K%=J:GOTO 20';
    const { output, error } = expectNoDifference('gwbasic', program);
    expect(output).toMatch(/^ 2 {2}4/);
    expect(error?.message).toMatch(/Overflow/);
  });
});

describe("the Oric's arithmetic, where hot code writes it out", () => {
  // PRINT shows too few digits, so this adds up the bytes of C, which is the first variable.
  const addBytes = 'FOR J=2 TO 6:S=S+PEEK(DEEK(156)+J)*J:NEXT:RETURN';

  test.each([
    ['of like sizes', 'A=RND(1)-.5:B=RND(1)-.5'],
    ['of unlike sizes', 'A=(RND(1)-.5)*2^INT(RND(1)*12):B=RND(1)*2^INT(RND(1)*12)'],
    ['with few bits, which make ties', 'A=INT(RND(1)*2^17)*2^INT(RND(1)*16):B=INT(RND(1)*2^17)/2'],
    ["that meet the ROM's bug", 'A=RND(1):B=INT(RND(1)*99)+INT(RND(1)*99)/2^24'],
    ['that are tiny or zero', 'A=RND(1)/2^126:B=INT(RND(1)*3)*RND(1)/2^INT(RND(1)*2+.5)'],
  ])('gives the same bits for numbers %s', (_, operands) => {
    const program = `10 C=0:FOR I=1 TO 1000\n20 ${operands}\n30 C=A+B:GOSUB 50:C=A-B:GOSUB 50:C=A*B:GOSUB 50
40 NEXT:PRINT S:END\n50 ${addBytes}`;
    const { status, output } = expectNoDifference('atmos', program, { seconds: 10_000 });
    expect(status).toBe('ended');
    expect(Number(output)).toBeGreaterThan(1e6);
  });
});

describe("optimised code in QBasic's procedures", () => {
  test('fails at the same time after a call in the middle of an expression', () => {
    const program =
      'PRINT F%(20)\nFUNCTION F% (k%)\nIF k% < 2 THEN F% = 9 ELSE F% = F%(k% - 1) + F%(k% - 2)\nEND FUNCTION';
    expect(expectNoDifference('qbasic', program, { seconds: 1000 }).error?.message).toMatch(/Overflow/);
  });

  test.each([2, 40])('starts each of %s variables at zero', (count) => {
    const steps = Array.from({ length: count }, (_, index) => `v${index} = v${index} + 1: sum = sum + v${index}`);
    const program = `FOR i = 1 TO 9: Add total: NEXT: PRINT total\nSUB Add (sum)\n${steps.join('\n')}\nEND SUB`;
    expect(expectNoDifference('qbasic', program).output.trim()).toBe(`${9 * count}`);
  });
});
