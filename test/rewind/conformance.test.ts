import { expect, test } from 'vitest';
import { CASES } from '../conformance/cases.ts';
import { fileOf, open } from '../support/machine.ts';

let seed = 14;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

for (const { dialect, subject, name, program, settings } of CASES) {
  const share = random();
  test(`${dialect} ${subject}: ${name}`, () => {
    const begin = (rewinds) => {
      const seconds = Number(settings.seconds ?? 60);
      const session = open(dialect, { keys: settings.keys ?? settings.prompt, seconds, rewinds });
      if (program.trim() !== '') session.load(fileOf(program));
      if (settings.prompt === undefined) session.start();
      session.endInput();
      return session;
    };
    const resultOf = (session) => {
      session.run();
      return { ...session.report(), output: session.heard.output };
    };
    const expected = resultOf(begin(false));

    const session = begin(true);
    session.run(share * expected.seconds);
    session.timeline!.mark();
    const { output } = session.heard;
    expect(resultOf(session)).toEqual(expected);

    session.timeline!.returnToMark();
    expect(session.heard.output).toBe(expected.output);
    session.heard.output = output;
    expect(resultOf(session)).toEqual(expected);
  });
}
