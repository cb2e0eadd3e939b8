import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../support/command.ts';
import { inTerminal } from '../../support/terminal.ts';

const FOREVER = '10 PRINT "RUNNING"\n20 GOTO 20';
const hasSignals = process.platform !== 'win32';

function running(program: string, args: string[] = [], env = {}) {
  const cwd = folderWith({
    'TEST.BAS': program,
    'fault.cjs': "process.on('SIGUSR2', () => { throw new Error('planted fault'); });",
  });
  return { cwd, ...inTerminal(['TEST.BAS', '--dialect', 'atmos', ...args], { cwd, env }) };
}

describe('leaving the terminal as it was found', () => {
  test('a program that ends leaves all of its last screen', async () => {
    const user = running('10 FOR I=1 TO 26:PRINT "ROW";I:NEXT', ['--speed', 'max']);
    expect(await user.ends()).toBe(0);
    await user.shows(/ROW 1\n[^]*ROW 26/);
    expect(user.find('ROW 26').paper).toBe(0xffffff);
  });

  test('an error is on the screen, and explained under it', async () => {
    const user = running('10 PRINT 1/0');
    expect(await user.ends()).toBe(1);
    await user.shows(/\?DIVISION BY ZERO ERROR IN +10\ntypein: TEST.BAS, line 10/);
  });

  test('a file that is no program gets its message', async () => {
    const user = running('\0\0\0', [], { NO_COLOR: '1' });
    expect(await user.ends()).toBe(2);
    await user.shows(/^typein: .*TEST.BAS/);
  });

  test('--keys, --seconds, --report and --screenshot work as in a pipe', async () => {
    const options = ['--keys', 'Jo{Enter}', '--seconds', '3', '--speed', 'max'];
    const user = running('10 INPUT N$:PRINT "HI ";N$:GET K$', [
      ...options,
      '--report',
      'r.json',
      '--screenshot',
      's.png',
    ]);
    expect(await user.ends()).toBe(3);
    const report = JSON.parse(readFileSync(join(user.cwd, 'r.json'), 'utf8'));
    expect(report).toMatchObject({ status: 'timeout', seconds: 3, screen: expect.arrayContaining(['  HI Jo']) });
    expect(readFileSync(join(user.cwd, 's.png'), 'latin1').slice(1, 4)).toBe('PNG');
  });

  test.runIf(hasSignals).each([
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['SIGINT', 0],
  ])('%s', async (signal, status) => {
    const user = running(FOREVER);
    await user.shows('RUNNING');
    user.signal(signal);
    expect(await user.ends()).toBe(status);
    await user.shows('RUNNING');
  });

  test.runIf(hasSignals)('an uncaught exception, which stays readable', async () => {
    const user = running(FOREVER, [], { NODE_OPTIONS: '--require ./fault.cjs' });
    await user.shows('RUNNING');
    user.signal('SIGUSR2');
    expect(await user.ends()).toBe(70);
    await user.shows('internal error (Error: planted fault)');
  });
});
