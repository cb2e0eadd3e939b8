import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { define, type OricBasic } from '#dialects/oric/basic/basic.ts';
import { bootOric } from '#dialects/oric/basic/boot.ts';
import { INTEGER } from '#dialects/oric/basic/types.ts';
import { BASIC_1_1 } from '#dialects/oric/basic/version.ts';
import { atmos } from '#dialects/oric/dialects.ts';
import type { BasicComputer } from '#engine/basic-computer.ts';
import { Language } from '#engine/program/language.ts';
import { waitForKey } from '#engine/runtime/task.ts';
import { parseKeyScript } from '#session/key-script.ts';
import { Session } from '#session/session.ts';
import { computerOf, fileOf, finish, run, started } from '../support/machine.ts';

const PROGRAM = `
10 DIM A(3):FOR I=1 TO 3:GOSUB 50:NEXT
20 REPEAT:K$=KEY$:N=N+1:UNTIL K$<>""
30 INPUT A(1),B$:PRINT A(1);A(2);A(3);B$;K$;N
40 END
50 FOR J=1 TO I:A(I)=A(I)+RND(1):WAIT 1:NEXT:RETURN`;
const KEYS = '{Wait 0.5}x7{Enter}{Wait 0.25}Z{Enter}';

const outcomeOf = ({ screen, seconds, status, output }) => ({ screen, seconds, status, output });

describe('compiled code is only a cache', () => {
  const whole = outcomeOf(run('atmos', PROGRAM, { keys: KEYS }));

  test('throwing it away between all statements, and inside a blocked one, changes nothing', () => {
    const session = started('atmos', PROGRAM, { keys: KEYS });
    while (!session.isOver) {
      session.run(0.0002);
      (computerOf(session) as BasicComputer).code.invalidateCode();
    }
    expect(whole.status).toBe('ended');
    expect(outcomeOf(finish(session))).toEqual(whole);
  });

  test('code that was kept while the timer ran at another pace takes the time that fresh code does', () => {
    const program = `
10 FOR I=1 TO 900:POKE 782,64:GOSUB 30:POKE 782,192:GOSUB 30:POKE 775,20+(I AND 1):GOSUB 30
20 NEXT:PRINT S:END
30 S=S+I/3:RETURN`;
    const session = started('atmos', program, { seconds: 600 });
    while (!session.isOver) {
      session.run(1);
      (computerOf(session) as BasicComputer).code.invalidateCode();
    }
    expect(outcomeOf(finish(session))).toEqual(outcomeOf(run('atmos', program)));
  });

  test('how time is sliced changes nothing', () => {
    const slices = fc.array(fc.double({ min: 0, max: 0.05, noNaN: true }), { minLength: 20, maxLength: 80 });
    const property = fc.property(slices, (lengths) => {
      const session = started('atmos', PROGRAM, { keys: KEYS });
      for (const seconds of lengths) session.run(seconds);
      expect(outcomeOf(finish(session))).toEqual(whole);
    });
    fc.assert(property, { seed: 1983, numRuns: 25 });
  });

  test('a loop longer than a region still closes', () => {
    const body = Array.from({ length: 300 }, (_, index) => `${index + 2} N=N+1`).join('\n');
    expect(run('atmos', `1 FOR I=1 TO 3\n${body}\n999 NEXT:PRINT N`).output).toBe(' 900 \n');
  });
});

describe('an expression that blocks half way', () => {
  // The Oric has no function that waits, so USR becomes one.
  const usr = define.function({
    name: 'USR',
    syntax: 'USR',
    help: 'Waits for a digit.',
    example: '10 PRINT USR',
    takes: [],
    gives: INTEGER,
    *wait({ machine }) {
      return (yield* waitForKey(() => machine.keys.takeNext())) - 48;
    },
  });
  const { definition } = atmos.language!;
  const language = new Language<OricBasic>({ ...definition, keywords: [...definition.keywords, usr] });
  const dialect = { ...atmos, language, boot: (environment) => bootOric(language, BASIC_1_1, environment) };

  test('goes on where it was, and does nothing twice', () => {
    let output = '';
    const session = new Session({ dialect, onPrint: (text) => (output += text) });
    session.load(fileOf('10 PRINT "A";ASC(KEY$)*100+USR*10+USR'));
    session.start();
    for (const key of ['!', '4', '2']) {
      expect(session.isOver).toBe(false);
      session.play(parseKeyScript(key));
      session.run();
      (computerOf(session) as BasicComputer).code.invalidateCode();
    }
    expect(output).toBe('A 3342 \n');
  });
});

test("a program's text never becomes JavaScript", () => {
  const text = "');throw 1;//${0}\\*/";
  expect(run('atmos', `10 PRINT "${text}"`).output).toBe(`${text}\n`);
});
