import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { Data } from '#engine/inspector.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { Debugger } from '#session/debugger.ts';
import { GAMES } from '#session/games.ts';
import { ROOT } from '../support/command.ts';
import { finish, started, type Options } from '../support/machine.ts';

const spelt = (data: Data) =>
  Array.from({ length: data.length }, (_, index) => data.at(index)!).map(({ name, value }) => `${name}=${value}`);

function debugging(dialect: string, program: string | Uint8Array, options: Options = {}) {
  const session = started(dialect, program, { seconds: 600, ...options });
  const inspector = session.inspect();
  const control = new Debugger(session, inspector);
  const statement = () => {
    const position = inspector.position();
    return position && inspector.source()[position.line].text.slice(position.from, position.to);
  };
  session.run();
  return {
    session,
    inspector,
    control,
    statement,
    variables: () => spelt(inspector.variables()),
    /** Gives the statement that it then stops at. */
    after(action: 'step' | 'stepOver' | 'stepOut' | 'go') {
      control[action]();
      session.run();
      return statement();
    },
    runTo(lineId: number) {
      control.toggleBreakpoint(lineId);
      return this.after('go');
    },
  };
}

describe.each(['oric1', 'gwbasic', 'qbasic'])('%s', (dialect) => {
  const PROGRAM = '10 FOR I=1 TO 2:GOSUB 40:NEXT\n20 PRINT "DONE"\n30 END\n40 REM ADD\n50 A=A+I:RETURN';
  // QBasic's lines go by their rows in the file.
  const line = (number: number) => (dialect === 'qbasic' ? number / 10 : number);

  test('steps through each statement but the remarks', () => {
    const { statement, after } = debugging(dialect, PROGRAM);
    expect(statement()).toBe('FOR I=1 TO 2');
    expect([1, 2, 3, 4, 5].map(() => after('step'))).toEqual(['GOSUB 40', 'A=A+I', 'RETURN', 'NEXT', 'GOSUB 40']);
  });

  test('steps over a GOSUB, and out of one', () => {
    const { after } = debugging(dialect, PROGRAM);
    expect([after('step'), after('stepOver')]).toEqual(['GOSUB 40', 'NEXT']);
    expect([after('step'), after('step'), after('stepOut')]).toEqual(['GOSUB 40', 'A=A+I', 'NEXT']);
  });

  test('a breakpoint stops each time, with the stack that led there, and no time passes', () => {
    const run = debugging(dialect, PROGRAM);
    expect(run.runTo(line(40))).toBe('REM ADD');
    expect(run.inspector.stack()).toEqual([`${line(10)} GOSUB 40`, `${line(10)} FOR I=1 TO 2`]);
    expect(run.after('go')).toBe('REM ADD');
    const { seconds } = run.session;
    run.session.run(5);
    expect(run.session.seconds).toBe(seconds);
    expect(run.variables().map((text) => text.replace('!', ''))).toEqual(['I=2', 'A=1']);
  });

  test('a breakpoint stops a loop that had become hot', () => {
    const session = started(dialect, '10 A=A+1:IF A<3000 THEN 10\n20 B=1\n30 GOTO 10');
    session.run(60);
    const control = new Debugger(session, session.inspect());
    control.toggleBreakpoint(line(30));
    control.go();
    session.run(60);
    expect([control.isPaused, control.inspector.position()?.line]).toEqual([true, 2]);
  });

  test.each([false, true])('an error stops at its statement, where stay is %s', (stay) => {
    const { after, control, inspector, session } = debugging(dialect, '10 GOSUB 20\n20 A=1:B=SQR(-A):C=3', { stay });
    expect(after('go')).toBe('B=SQR(-A)');
    expect(control.failure?.line).toBe(20);
    expect(inspector.stack()).toEqual([`${line(10)} GOSUB 20`]);
    expect(session.screenText().join()).not.toMatch(/Ready|Ok/);
  });

  test('a step waits for INPUT, and ends straight after it', () => {
    const { after, session, control, statement } = debugging(dialect, '10 INPUT A$:B=1:C=2');
    after('step');
    expect([control.isPaused, session.outcome.kind]).toEqual([false, 'waiting']);
    session.type('X\n');
    session.run();
    expect([control.isPaused, statement()]).toEqual([true, 'B=1']);
  });
});

test("the Oric's values are as it prints them", () => {
  const run = debugging('oric1', '10 DIM M(1,2):M(0,1)=5:M(1,0)=7:SUM=1/3:N%=-2:A$="A"+CHR$(27):DEF FNA(X)=X\n20 END');
  run.runTo(20);
  expect(run.variables()).toEqual(['SU=.333333333', 'N%=-2', 'A$="A"+CHR$(27)', 'X=0', 'M(1,2)=0, 5, 0, 7, 0, 0']);
  expect(spelt(run.inspector.variables().at(4)!.parts!).slice(1, 4)).toEqual(['M(0,1)=5', 'M(0,2)=0', 'M(1,0)=7']);
});

test("GW-BASIC's values are as it prints them", () => {
  const run = debugging('gwbasic', '10 A=1/3:B#=1#/3:C=1E+20\n20 END');
  run.runTo(20);
  expect(run.variables()).toEqual(['A!=.3333334', 'B#=.3333333333333333', 'C!=1E+20']);
});

test.each(['oric1', 'atmos'])('%s shows only the glyphs that were redefined, in either mode', (dialect) => {
  const run = debugging(dialect, '10 POKE 46856,63\n20 HIRES\n30 END');
  const glyphs = () => run.inspector.glyphs!().map(({ code, address, rows }) => [code, address, rows[0]]);
  expect(glyphs()).toEqual([]);
  run.runTo(20);
  expect(glyphs()).toEqual([[97, 46856, 63]]);
  run.runTo(30);
  expect(glyphs()).toEqual([[97, 39688, 63]]);
});

describe("QBasic's procedures", () => {
  const PROGRAM = `TYPE Ship
  x AS INTEGER
  tag AS STRING * 2
END TYPE
DIM SHARED total AS LONG
DIM fleet(1 TO 2) AS Ship
fleet(2).x = 9: fleet(1).tag = "A": fleet(2).tag = "B"
Move fleet(), 4
PRINT Twice(total)
END
SUB Move (ships() AS Ship, by%)
  FOR i% = 1 TO 2
    total = total + Twice(ships(i%).x + by%)
  NEXT
END SUB
FUNCTION Twice (n AS LONG)
  Twice = n * 2
END FUNCTION`;

  test('show their parameters, locals and records, and the calls that led there', () => {
    const run = debugging('qbasic', PROGRAM);
    run.runTo(14);
    expect(run.variables()).toEqual([
      'SHIPS(1 TO 2)=(0, "A "), (9, "B ")',
      'BY%=4',
      'I%=1',
      'TOTAL=8',
      'main program=…',
    ]);
    expect(spelt(run.inspector.variables().at(0)!.parts!.at(1)!.parts!)).toEqual(['SHIPS(2).X=9', 'SHIPS(2).TAG="B "']);
    run.runTo(18);
    expect(run.variables().slice(0, 2)).toEqual(['TWICE=26', 'N=13']);
    expect(run.inspector.stack()).toEqual([
      '13 total = total + Twice(ships(i%).x + by%)',
      '12 FOR i% = 1 TO 2',
      '8 Move fleet(), 4',
    ]);
  });

  test('are stepped over or into', () => {
    const run = debugging('qbasic', PROGRAM);
    run.runTo(8);
    expect([run.after('stepOver'), run.after('step')]).toEqual(['PRINT Twice(total)', 'Twice = n * 2']);
    expect(run.after('stepOut')).toBe('END');
  });

  test('a fault that is found on loading is marked', () => {
    const { statement, control, inspector } = debugging('qbasic', 'PRINT 1\nGOTO nowhere\n');
    expect([statement(), control.failure?.line, inspector.stack()]).toEqual(['GOTO nowhere', 2, []]);
  });
});

test('CHIP-8 shows instructions, registers, timers and calls', () => {
  const program = Uint8Array.of(0x6a, 0x2a, 0x22, 0x08, 0xf1, 0x0a, 0x12, 0x06, 0xfa, 0x18, 0x00, 0xee);
  const run = debugging('chip8', program, { name: 'test.ch8' });
  expect([run.statement(), run.after('step')]).toEqual(['LD   VA, 0x2A', 'CALL code_208']);
  expect(run.runTo(0x20a)?.trim()).toBe('RET');
  expect(run.variables()).toEqual(expect.arrayContaining(['VA=2A  42', 'PC=20A', 'ST=2A  42', 'DT=00   0']));
  expect(run.inspector.stack()).toEqual(['202 CALL']);
  expect(run.after('step')).toBe('LD   V1, K');
  run.after('step');
  expect(run.control.isPaused).toBe(false);
  run.session.press('5');
  run.session.run(1);
  expect(run.variables()).toEqual(expect.arrayContaining(['V1=05   5', 'PC=206']));
});

describe('stepping, and looking at everything on the way, changes nothing', () => {
  const LOOKS = 150;
  const PROGRAMS: [string, string, string | Uint8Array, string?][] = [
    [
      'strings and free memory',
      'oric1',
      '10 FOR I=1 TO 500:A$=STR$(I)+"X":B=B+I/7:NEXT:CLEAR:PRINT FRE(0),PEEK(1400),DEEK(#276)',
    ],
    [
      'machine code',
      'atmos',
      '10 FOR I=0 TO 5:READ B:POKE #400+I,B:NEXT:CALL #400:PRINT DEEK(#276)\n20 DATA 162,0,202,208,253,96',
    ],
    [
      'events and errors',
      'gwbasic',
      '10 ON ERROR GOTO 50:ON TIMER(1) GOSUB 40:TIMER ON\n20 WHILE N<3:A$=STR$(I):I=I+1:ERROR 5:WEND\n30 PRINT I,TIMER,FRE(0):END\n40 N=N+1:RETURN\n50 RESUME NEXT',
    ],
    [
      'recursion',
      'qbasic',
      'PRINT F(12), TIMER\nFUNCTION F (n)\nSELECT CASE n\nCASE IS < 2: F = n\nCASE ELSE: F = F(n - 1) + F(n - 2)\nEND SELECT\nEND FUNCTION',
    ],
    ...GAMES.map(({ file }): (typeof PROGRAMS)[number] => {
      const bytes = readFileSync(join(ROOT, 'programs', file));
      return [file, chooseDialect({ name: file, bytes }).name, bytes, file];
    }),
  ];

  test.each(PROGRAMS)('%s', (_, dialect, program, name) => {
    const options = { name, seconds: 12, keys: '{Wait 1}5{Enter}{Wait 1}1{Wait 1}{Space}' };
    const outcome = (session: ReturnType<typeof started>) => {
      const { session: finished, ...seen } = finish(session);
      return {
        ...seen,
        pixels: Buffer.from(finished.picture().pixels).toString('hex'),
        memory: Buffer.from(finished.memory() ?? []).toString('hex'),
      };
    };
    const { session, control, inspector, variables } = debugging(dialect, program, options);
    session.endInput();
    let steps = 0;
    for (; !session.isOver; steps++) {
      if (steps < LOOKS || steps % LOOKS === 0)
        void [variables(), inspector.stack(), inspector.position(), inspector.memory(), inspector.glyphs?.()];
      control.step();
      session.run();
    }
    expect(steps).toBeGreaterThan(10);
    expect(outcome(session)).toEqual(outcome(started(dialect, program, options)));
  });
});
