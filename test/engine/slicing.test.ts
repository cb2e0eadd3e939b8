import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { BasicComputer } from '#engine/basic-computer.ts';
import { parseKeyScript } from '#session/key-script.ts';
import { CASES } from '../conformance/cases.ts';
import { computerOf, finish, started } from '../support/machine.ts';

function outcome({ dialect, program, settings }: (typeof CASES)[number], slices: number[]) {
  const session = started(dialect, program, { seconds: Number(settings.seconds ?? 60) });
  session.play(parseKeyScript(settings.keys ?? ''));
  session.endInput();
  for (const seconds of slices) session.run(seconds);
  const { status, seconds, screen, output, error } = finish(session);
  return { status, seconds, screen, output, error };
}

test.each(['oric1', 'atmos', 'gwbasic', 'tandy', 'qbasic'])('how time is sliced changes nothing in %s', (dialect) => {
  const programs = CASES.filter((each) => each.dialect === dialect && each.settings.prompt === undefined);
  const slice = fc.integer({ min: 0, max: 16 }).map((power) => 2 ** -power / 7);
  const property = fc.property(fc.constantFrom(...programs), fc.array(slice, { minLength: 30 }), (program, slices) => {
    expect(outcome(program, slices)).toEqual(outcome(program, []));
  });
  fc.assert(property, { seed: 1983, numRuns: 40, endOnFailure: true });
});

test('Ctrl+C stops a listing at the same moment, however time is sliced', () => {
  const program = Array.from({ length: 20 }, (_, index) => `${index + 1} LIST`).join('\n');
  const listing = { ...CASES[0], dialect: 'atmos', program, settings: { keys: '{Wait .05}{Ctrl+C}' } };
  expect(outcome(listing, []).output).toMatch(/BREAK IN +1\b/);
  expect(outcome(listing, Array(200).fill(0.001))).toEqual(outcome(listing, []));
});

/** Statements whose time is not known until they run: they print a warning, make a variable, or fill the heap. */
const LOOP_STATEMENTS = {
  gwbasic: [
    'X=1/0',
    'X=1E38*N',
    'X=N\\0',
    'X#=1D38*N',
    'K=K+2',
    'IF N MOD 7=0 THEN X=N/0',
    'GOSUB 900',
    'A(N MOD 5)=N',
  ],
  qbasic: ['K=K+2', 'IF N MOD 7=0 THEN PRINT N', 'GOSUB 900', 'A(N MOD 5)=N', 'A$=STR$(N)'],
  atmos: ['K=K*.5+1', 'IF N=450 THEN Q=1:B(1)=2', 'GOSUB 900', 'A$=STR$(N)+"X"', 'A(1)=N', 'FOR J=1 TO 2:NEXT'],
};
const EVENT_TRAPS = {
  gwbasic: ['ON TIMER(1) GOSUB 800:TIMER ON', 'ON KEY(1) GOSUB 800:KEY(1) ON', 'REM'],
  qbasic: ['ON TIMER(1) GOSUB 800:TIMER ON', 'ON KEY(1) GOSUB 800:KEY(1) ON', 'REM'],
  atmos: ['REM'],
};

test.each(['gwbasic', 'qbasic', 'atmos'] as const)(
  'a hot loop in %s is at the same statement however it is sliced',
  (dialect) => {
    const body = fc.array(fc.constantFrom(...LOOP_STATEMENTS[dialect]), { minLength: 1, maxLength: 4 });
    const programs = fc
      .tuple(fc.constantFrom(...EVENT_TRAPS[dialect]), body)
      .map(([trap, statements]) =>
        [
          `10 ${trap}`,
          '20 N=N+1',
          ...statements.map((statement, index) => `${30 + index} ${statement}`),
          '90 M=M+1:GOTO 20',
          '800 PRINT "AT";N;M;K:RETURN',
          '900 K=K+1:RETURN',
        ].join('\n'),
      );
    const slice = fc.integer({ min: 2, max: 9 }).map((power) => 2 ** -power / 0.7);
    const property = fc.property(programs, slice, (program, seconds) => {
      const sliced = (hotAfter: number, length: number) => {
        const session = started(dialect, program, { seconds: 4, cpu: 'xt', keys: '{Wait 1.3}{F1}{Wait 2.1}{Ctrl+C}' });
        (computerOf(session) as BasicComputer).code.hotAfter = hotAfter;
        while (!session.isOver) session.run(length);
        const { seconds, output } = finish(session);
        return { seconds, output };
      };
      const baseline = sliced(Infinity, Infinity);
      expect(sliced(3, Infinity)).toEqual(baseline);
      expect(sliced(3, seconds)).toEqual(baseline);
    });
    fc.assert(property, { seed: 1983, numRuns: 25, endOnFailure: true });
  },
);
