import { describe, expect, test } from 'vitest';
import { DIALECTS } from '#dialects/index.ts';
import { fileOf, finish, open, run } from '../support/machine.ts';
import { CASES, tidy } from './cases.ts';

const ORIC_STATUS_LINES: Record<string, number> = { oric1: 1, atmos: 1 };

for (const { dialect, subject, name, program, settings, view, status, expected } of CASES) {
  test(`${dialect} ${subject}: ${name}`, () => {
    const session = open(dialect, { keys: settings.keys ?? settings.prompt, seconds: Number(settings.seconds ?? 60) });
    if (program.trim() !== '') session.load(fileOf(program));
    if (settings.prompt === undefined) session.start();
    const result = finish(session);
    const rows = view === 'screen' ? result.screen.slice(ORIC_STATUS_LINES[dialect]) : result.output.split('\n');
    expect(tidy(rows)).toBe(expected);
    expect(result.status).toBe(status);
  });
}

for (const { name: dialect, language } of DIALECTS) {
  if (!language) continue;

  describe(dialect, () => {
    test('every keyword has a conformance test', () => {
      const tested = new Set(CASES.filter((each) => each.dialect === dialect).map(({ subject }) => subject));
      expect(language.keywords.map(({ name }) => name).filter((name) => !tested.has(name))).toEqual([]);
    });

    test("every keyword's example runs", () => {
      const keys = '1{Enter}'.repeat(4);
      const failures = language.keywords
        .map(({ name, example }) => [name, run(dialect, example, { keys, seconds: 30 }).error?.message])
        .filter(([, message]) => message);
      expect(failures).toEqual([]);
    });

    test('the grammar is not ambiguous', () => {
      expect(() => language.buildParser(true)).not.toThrow();
    });
  });
}
