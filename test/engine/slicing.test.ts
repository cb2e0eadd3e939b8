import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseKeyScript } from '../../src/formats/key-script.ts';
import { CASES } from '../conformance/cases.ts';
import { finish, started } from '../support/machine.ts';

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
