import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, typein } from '../support/command.ts';

const MISTYPED = '10 PAPER 4\n20 POKE 49O80,18\n';

describe('check', () => {
  const folder = () =>
    folderWith({
      'GAME.BAS': MISTYPED,
      'WARN.BAS': '10 PLOT 1,1,"\x1b[2J"',
      'DOS.BAS': '10 SHELL "EDIT"',
      'a.txt': 'Hello',
    });

  test('shows the place, the likely cause and the dialect', () => {
    expect(typein(['check', 'GAME.BAS'], { cwd: folder() })).toMatchObject({
      status: 1,
      stdout: [
        'GAME.BAS:2:11: Syntax error',
        '  20 POKE 49O80,18',
        '            ^',
        '  did you mean 49080? 49O80 has the letter O for the digit 0',
        'GAME.BAS: oric1, 1 error\n',
      ].join('\n'),
    });
  });

  test('a warning leaves the exit code alone, and a listing cannot drive the terminal', () => {
    const { status, stdout } = typein(['check', 'WARN.BAS'], { cwd: folder() });
    expect([status, stdout.includes('warning'), stdout.includes('\x1b')]).toEqual([0, true, false]);
  });

  test('--json goes on past a file that cannot be read', () => {
    const { status, stdout } = typein(['check', '--json', 'NONE.BAS', 'GAME.BAS'], { cwd: folder() });
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject([
      { file: 'NONE.BAS', unreadable: expect.stringContaining('cannot read') },
      { dialect: 'oric1', findings: [{ line: 2, column: 11, severity: 'error' }] },
    ]);
  });

  test('a folder is listed', () => {
    expect(typein(['check', '.'], { cwd: folder() }).stdout.trim().split('\n')).toEqual([
      'DOS.BAS: gwbasic, no errors, 1 warning, needs the DOS program EDIT',
      'GAME.BAS: oric1, 1 error',
      'WARN.BAS: oric1, no errors, 1 warning',
    ]);
  });
});

describe('convert', () => {
  test("writes a tape in the ROM's form, with its name and flag", () => {
    const cwd = folderWith({ 'A.BAS': '10 CLS' });
    expect(typein(['convert', 'A.BAS', 'A.TAP', '--name', 'HI', '--autorun'], { cwd }).status).toBe(0);
    const tape = readFileSync(join(cwd, 'A.TAP')).toString('hex');
    expect(tape).toMatch(/^(16)+24000000c7050905010048490007050a0094000000..$/);
  });

  test('replaces a file only with --force, and only with a whole one', () => {
    const cwd = folderWith({ 'A.BAS': '1 GOTO 1', 'B.BAS': 'old', 'BAD.BAS': 'Hello' });
    const result = () => readFileSync(join(cwd, 'B.BAS'), 'utf8');
    expect(typein(['convert', 'A.BAS', 'B.BAS'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(typein(['convert', 'BAD.BAS', 'B.BAS', '--force'], { cwd }).status).toBe(2);
    expect(result()).toBe('old');
    typein(['convert', '--renumber', 'A.BAS', 'B.BAS', '--force'], { cwd });
    expect([result(), readdirSync(cwd).length]).toEqual(['10 GOTO 10\n', 3]);
  });

  test('assembles', () => {
    const cwd = folderWith({ 'a.asm': 'CLS\nRET' });
    typein(['convert', 'a.asm', 'a.ch8'], { cwd });
    expect(readFileSync(join(cwd, 'a.ch8')).toString('hex')).toBe('00e000ee');
  });

  test.each([
    [['A.BAS', 'A.XYZ'], 'add --to'],
    [['A.BAS', 'A.TAP'], 'reads as GW-BASIC'],
    [['A.BAS', 'A.CH8'], 'has no ch8 files'],
  ])('refuses %j', (args, cause) => {
    const cwd = folderWith({ 'A.BAS': '10 LOCATE 1,1' });
    expect(typein(['convert', ...args], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});

describe('help', () => {
  test.each([
    [[], /Usage: typein.*convert/s],
    [['check'], /--ten-liner/],
    [['paper'], /^PAPER .*10 PAPER.*Oric-1\. It is also in Oric Atmos/s],
    [['Line', 'Input'], /^LINE INPUT.*This is GW-BASIC/s],
    [['key', '--dialect', 'qbasic'], /KEY\(n\) ON/],
    [['mod'], /^a MOD b/],
  ])('%j', (args, expected) => {
    expect(typein(['help', ...args])).toMatchObject({ status: 0, stdout: expect.stringMatching(expected) });
  });

  test.each([
    [['prnit'], 'did you mean PRINT?'],
    [['locate', '--dialect', 'atmos'], 'it is in GW-BASIC, Tandy BASIC and QBasic'],
  ])('%j has none', (args, hint) => {
    expect(typein(['help', ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(hint) });
  });
});
