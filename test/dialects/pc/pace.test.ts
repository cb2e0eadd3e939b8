import { describe, expect, test } from 'vitest';
import { run } from '../../support/machine.ts';

const VALUES = 'A%=37:B%=3:A=2.345:B=1.7:A#=1.23456789#:B#=9.87654321#:A$="HELLO,WORLD"';
const ROUNDS = 200;

function microsecondsOnXt(dialect, statement) {
  const secondsOf = (body) =>
    run(dialect, `10 ${VALUES}\n20 FOR Z%=1 TO ${ROUNDS}\n${body}40 NEXT:END\n50 RETURN`, { cpu: 'xt' }).seconds;
  return ((secondsOf(`30 ${statement}\n`) - secondsOf('')) / ROUNDS) * 1e6;
}

// The times are those of GW-BASIC 3.22 and QBasic 1.1, from scripts/compare/pace.
describe.each([
  ['C%=A%+B%', 2610, 510],
  ['C=A*B', 3280, 2930],
  ['C#=A#/B#', 4200, 3670],
  ['C=A^2', 5570, 47_000],
  ['C=SIN(A)', 25_000, 28_800],
  ['C=TIMER', 3280, 12_700],
  ['C$=MID$(A$,B%,B%)', 4860, 1630],
  ['GOSUB 50', 1380, 450],
  ['FOR I=1 TO 20:NEXT I', 34_400, 71_000],
  ['LOCATE B%,A%:PRINT A$;', 27_900, 8460],
])('%s', (statement, inGwBasic, inQBasic) => {
  test.each([
    ['gwbasic', inGwBasic],
    ['qbasic', inQBasic],
  ])('takes within a fifth of the time that it did in %s', (dialect, original) => {
    expect(Math.abs(microsecondsOnXt(dialect, statement) / original - 1)).toBeLessThan(0.2);
  });
});

test('a long remark slows GW-BASIC, and not QBasic', () => {
  const slowing = (dialect) => microsecondsOnXt(dialect, `REM ${'-'.repeat(40)}`) / microsecondsOnXt(dialect, 'REM');
  expect(slowing('gwbasic')).toBeGreaterThan(8);
  expect(slowing('qbasic')).toBeCloseTo(1);
});

describe('on its usual PC, a QBasic program that times the PC', () => {
  test('can count its looks at TIMER for ten seconds in an INTEGER', () => {
    const { output } = run('qbasic', 's = TIMER\nDO: n% = n% + 1: LOOP UNTIL TIMER - s >= 10\nPRINT n%');
    expect(Number(output)).toBeGreaterThan(10_000);
  });

  test('sees a thousand empty rounds take longer than a tick', () => {
    const { output } = run('qbasic', 's# = TIMER\nFOR i# = 1 TO 1000: NEXT\nPRINT TIMER - s#');
    expect(Number(output)).toBeGreaterThan(0.055);
  });
});
