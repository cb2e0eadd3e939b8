import { describe, expect, test } from 'vitest';
import { converse, finish, open, run, started } from '../support/machine.ts';

const POLL = '10 K$=KEY$:IF K$="" THEN 10\n20 PRINT K$';

describe('stopping', () => {
  test('a limit stops a long WAIT on time', () => {
    expect(run('atmos', '10 WAIT 6000', { seconds: 2 })).toMatchObject({ status: 'timeout', seconds: 2 });
  });

  test('{Stop} stops where the script has got to', () => {
    expect(run('atmos', '10 GOTO 10', { keys: '{Wait 1.5}{Stop}' })).toMatchObject({ status: 'timeout', seconds: 1.5 });
  });

  test('polling for keys that will never come is waiting, after ten minutes', () => {
    const { status, seconds } = run('atmos', POLL, { seconds: undefined });
    expect(status).toBe('waiting');
    expect(seconds).toBeCloseTo(600, 0);
  });

  test('a program that polls once and then works is not cut short', () => {
    const program = '10 K$=KEY$:WAIT 65000:K$=KEY$:PRINT "DONE"';
    expect(run('atmos', program, { seconds: undefined })).toMatchObject({ status: 'ended', output: 'DONE\n' });
  });

  test('an error is reported with its line and statement', () => {
    const { error, session } = run('oric1', '10 A=1:PRINT A/0:END');
    expect(error).toEqual({ message: '?DIVISION BY ZERO ERROR IN 10', line: 10 });
    expect(session.outcome).toMatchObject({ failure: { statement: 'PRINT A/0' } });
  });

  test('with stay, an error leads to the prompt', () => {
    const { status, output } = run('oric1', '10 A=7:X', { stay: true, keys: 'PRINT A{Enter}' });
    expect(output).toContain('Ready\n7 \n');
    expect(status).toBe('ended');
  });
});

describe('keys', () => {
  test('a wait counts from the key before it', () => {
    expect(run('atmos', '10 WAIT 100:GET A$:GET B$', { keys: 'a{Wait 2}b' }).seconds).toBeCloseTo(3, 1);
  });

  test('Ctrl+C after a wait breaks a program that reads no keys, and CONT goes on', () => {
    const keys = '{Wait 0.5}{Ctrl+C}CONT{Enter}';
    const { output } = run('oric1', '10 FOR I=1 TO 999:NEXT:PRINT I', { stay: true, keys });
    expect(output).toBe('\n BREAK IN 10\nReady\n1000 \n\nReady\n');
  });

  test("a person's letters obey CAPS, and only the latest key is remembered", () => {
    const session = started('oric1', POLL);
    session.press('a');
    session.press('b');
    expect(finish(session).output).toBe('B\n');
  });

  test('time passes at a live prompt', () => {
    const session = open('oric1', { isLive: true });
    expect(session.run(3).kind).toBe('waiting');
    expect(session.seconds).toBe(3);
  });
});

describe("the Oric's prompt", () => {
  test('opens with Ready alone', () => {
    expect(converse('oric1', []).screen.filter(Boolean)).toEqual(['  Ready']);
  });

  test('stores, replaces and deletes lines', () => {
    const { output } = converse('oric1', ['20 B', '10 A', '30 C', '20 rem Two', '30', 'list']);
    expect(output).toBe('Ready\n\n10 A\n20 REM Two\n\nReady\n');
  });

  test('takes a pasted line of any length, but cancels a typed one at the 79th character', () => {
    const line = `10 PRINT "${'x'.repeat(90)}"`;
    expect(converse('atmos', [line, 'LIST']).output).toContain(line);
    expect(finish(open('atmos', { keys: `${line}{Enter}LIST{Enter}` })).output).not.toContain('PRINT');
  });

  test('keeps the program when CLOAD finds nothing', () => {
    const { output, notices } = converse('atmos', ['10 PRINT "KEPT"', 'CLOAD"NONE"', 'RUN']);
    expect(output).toContain('KEPT');
    expect(notices).toEqual([expect.stringContaining('NONE')]);
  });
});

// Both ROMs name the line when Ctrl+C is waiting after a program's last statement.
test('a break during the last statement names its line', () => {
  expect(run('atmos', '10 WAIT 100', { keys: '{Wait .3}{Ctrl+C}' }).output).toMatch(/BREAK IN +10/);
});
