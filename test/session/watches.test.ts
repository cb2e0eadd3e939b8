import { describe, expect, test } from 'vitest';
import { Debugger } from '#session/debugger.ts';
import { finish, run, started, type Options } from '../support/machine.ts';

/** Runs to a breakpoint. */
function stoppedAt(dialect: string, program: string, lineId: number, condition = '', options: Options = {}) {
  const session = started(dialect, program, { seconds: 600, rewinds: true, ...options });
  const control = new Debugger(session, session.inspect());
  control.probes.breakpoints.set(lineId, condition);
  control.go();
  session.run();
  return {
    session,
    control,
    valueOf(expression: string) {
      control.probes.watches.clear();
      control.probes.watches.add(expression);
      return control.watched()[0].value;
    },
    step() {
      control.step();
      session.run();
    },
    finish() {
      control.close();
      return finish(session);
    },
  };
}

describe.each(['oric1', 'atmos', 'gwbasic', 'qbasic'])('%s', (dialect) => {
  const PROGRAM = '1 DIM A(3):N$="AB"\n2 FOR I=1 TO 9\n3 T=T+I\n4 NEXT\n5 PRINT T;A(2);N$;RND(1)\n6 DIM B(20)';

  test('a breakpoint stops only where its condition holds', () => {
    const { valueOf } = stoppedAt(dialect, PROGRAM, 3, 't > 9');
    expect([valueOf('I'), valueOf('T/4'), valueOf('-T'), valueOf('n$+"c"')]).toEqual(['5', '2.5', '-10', '"ABc"']);
  });

  test('a watch shows its error, and not the line of the program', () => {
    const { valueOf } = stoppedAt(dialect, PROGRAM, 3);
    expect(valueOf('A(4)')).toMatch(/^\(.*subscript\D*\)$/i);
    expect(valueOf('N$+1')).toMatch(/type mismatch/i);
    for (const slip of ['1+', 'I,T', 'I+1:T', '']) expect(valueOf(slip), slip).toMatch(/syntax|missing|expected/i);
  });

  test('a condition that fails stops the program, and says why', () => {
    const { control, valueOf } = stoppedAt(dialect, PROGRAM, 3, 'A(I)');
    expect(control.conditionFault).toMatch(/^A\(I\): .*subscript/i);
    expect(valueOf('I')).toBe('4');
  });

  test('watches and conditions leave no trace in the run', () => {
    const debugging = stoppedAt(dialect, PROGRAM, 3, 'RND(1)+B(1)+NW<2 AND I=7');
    for (const expression of ['RND(1)', 'B(2)', 'FRE("")', '1/0', 'N$+N$', 'A(9)']) debugging.valueOf(expression);
    const { session, ...seen } = debugging.finish();
    const { session: plain, ...expected } = run(dialect, PROGRAM);
    expect(seen).toEqual(expected);
    expect(session.memory()).toEqual(plain.memory());
  });

  test('an assignment lasts, also through a rewind', () => {
    const debugging = stoppedAt(dialect, PROGRAM, 3, 'I=9');
    const { session, control, valueOf, step } = debugging;
    for (const assignment of ['t=100', 'A(2)=T/2', 'N$="x"+N$']) session.assign(assignment);
    step();
    step();
    control.stepBack();
    expect(valueOf('T')).toBe('109');
    expect(debugging.finish().output).toMatch(/109\s+50\s+xAB/);
  });

  test('a wrong assignment is refused, and changes nothing', () => {
    const { session, valueOf } = stoppedAt(dialect, PROGRAM, 3);
    const screen = session.screenText();
    for (const wrong of ['T="A"', 'T=1 1,', 'PRINT T', 'A(7)=1', ''])
      expect(() => session.assign(wrong), wrong).toThrow(/mismatch|syntax|expected|variable|subscript/i);
    expect(valueOf('T')).toBe('0');
    expect(session.screenText()).toEqual(screen);
  });
});

test('in QBasic, names are those of the procedure that is running', () => {
  const program = `TYPE P\nx AS LONG\nEND TYPE\nCONST K = 2\nDIM SHARED p AS P\nn = 1: Show n\nPRINT n; p.x; m
SUB Show (a)\nn = 7\nPRINT n\nEND SUB\nFUNCTION F\nEND FUNCTION`;
  const { session, valueOf, finish } = stoppedAt('qbasic', program, 10);
  expect(valueOf('n * K + a')).toBe('15');
  expect(valueOf('F')).toContain('cannot');
  expect(valueOf('INPUT$(1)')).toContain('cannot');
  for (const assignment of ['a = 3', 'n = 8', 'p.x = 70000']) session.assign(assignment);
  expect(() => session.assign('K = 1')).toThrow(/duplicate/i);
  expect(finish().output).toBe(' 8 \n 3  70000  0 \n');
});

test('a watch on a file does not mislead a rewind', () => {
  const program = '1 OPEN "O",1,"F":PRINT#1,5:PRINT#1,6:CLOSE:OPEN "I",1,"F"\n2 INPUT#1,A\n3 INPUT#1,B\n4 PRINT A;B';
  const { control, valueOf, step, finish } = stoppedAt('gwbasic', program, 2);
  expect([valueOf('EOF(1)'), valueOf('LOF(1)>0')]).toEqual(['0', '-1']);
  step();
  step();
  control.stepBack();
  expect(finish().output).toBe(' 5  6 \n');
});

test("CHIP-8's registers can be tested, watched and set", () => {
  const program = 'loop: ADD V3, 2\nLD I, 0x300\nJP loop';
  const { session, valueOf, step } = stoppedAt('chip8', program, 0x202, 'v3+1 >= #10', { name: 'A.asm' });
  expect([valueOf('V3'), valueOf('I-PC'), valueOf('V3<>16')]).toEqual(['10 16', 'FE 254', '00 0']);
  expect(valueOf('VG')).toBe('(VG is not defined)');
  session.assign('v3 = V3*16+7');
  session.assign('PC = 0x200');
  step();
  expect(valueOf('V3')).toBe('09 9');
  expect(() => session.assign('3 = V3')).toThrow('register');
});
