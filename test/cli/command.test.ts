import { decode } from 'fast-png';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, typein } from '../support/command.ts';

const withProgram = (text: string) => folderWith({ 'P.BAS': text });

describe('run', () => {
  test('streams text, and takes keys from stdin', () => {
    const cwd = withProgram('10 INK 1:INPUT "N";N:PRINT N*2;');
    expect(typein(['P.BAS'], { cwd, input: '21' })).toEqual({ status: 0, stdout: 'N? 21\n42 \n', stderr: '' });
  });

  test('gives a polling program the keys that are already in the pipe', () => {
    expect(typein(['P.BAS'], { cwd: withProgram('10 PING:PRINT KEY$'), input: 'q' }).stdout).toBe('q\n');
  });

  test('shows an error as the original did, and adds the file, line and statement', () => {
    expect(typein(['run', 'P.BAS'], { cwd: withProgram('10 PING\n20 A=1:INK 9') })).toEqual({
      status: 1,
      stdout: '\n?ILLEGAL QUANTITY ERROR IN 20\n',
      stderr: 'typein: P.BAS, line 20: ?ILLEGAL QUANTITY ERROR IN 20: INK 9\n',
    });
  });

  test('writes the report, the memory and the picture', () => {
    const cwd = withProgram('10 PAPER 4:PRINT "HELLO"\n20 GOTO 20');
    const options = ['--seconds', '2', '--report', 'r.json', '--memory', 'm.bin', '--screenshot', 's.png'];
    expect(typein(['run', 'P.BAS', ...options], { cwd }).status).toBe(3);
    const report = JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8'));
    expect(report).toMatchObject({ dialect: 'oric1', status: 'timeout', seconds: 2, printer: '' });
    expect(report.screen).toEqual(['', '  HELLO', ...Array(26).fill('')]);
    expect(readFileSync(join(cwd, 'm.bin'))[48040]).toBe(20);
    const { width, height, data, palette } = decode(readFileSync(join(cwd, 's.png')));
    expect([width, height, palette![data.at(-1)!]]).toEqual([240, 224, [0, 0, 255]]);
  });

  test('knows the bundled games by name, and says so', () => {
    const { status, stdout, stderr } = typein(['BoMbEr']);
    expect(stdout).toContain('LEVEL');
    expect(stderr).toContain('bundled BOMBER.BAS');
    expect(status).toBe(3);
  });
});

describe('the prompt in a pipe', () => {
  test('saves in the folder, and loads again', () => {
    const cwd = folderWith();
    typein([], { cwd, input: '10 print "Hi"\nCSAVE "HI.BAS"\n' });
    expect(readFileSync(join(cwd, 'HI.BAS'), 'utf8')).toBe('10 PRINT "Hi"\n');
    expect(typein([], { cwd, input: 'CLOAD "hi.bas"\nRUN\n' })).toMatchObject({
      status: 0,
      stdout: 'Ready\n\nReady\nHi\n\nReady\n',
    });
  });

  test('falls back to the bundled games', () => {
    const { stdout, stderr } = typein(['repl'], { input: 'CLOAD"BOMBER.TAP"\nLIST\nRUN\n' });
    expect(stdout).toMatch(/EXPLODE[^]*LEVEL \(1-9\)\? \n$/);
    expect(stderr).toContain('bundled BOMBER.BAS');
  });

  test('cannot reach outside its folder', () => {
    const cwd = folderWith({ 'OUT.BAS': '10 PRINT "OUTSIDE"' });
    mkdirSync(join(cwd, 'disk'));
    const input = 'CLOAD "../OUT.BAS"\nRUN\n10 END\nCSAVE "../NEW.BAS"\n';
    expect(typein(['--dir', 'disk'], { cwd, input }).stdout).not.toContain('OUTSIDE');
    expect(readdirSync(cwd).sort()).toEqual(['OUT.BAS', 'disk']);
  });
});

test('list prints a program as text', () => {
  expect(typein(['list', 'P.BAS'], { cwd: withProgram('20 zap\r\n10 ?"a"') }).stdout).toBe('10 PRINT"a"\n20 ZAP\n');
});

test.each([
  [['run', 'NONE.BAS'], 'cannot read NONE.BAS: no such file'],
  [['run', '.'], 'it is a folder'],
  [['run', '\x1b[2J'], 'cannot read \ufffd[2J'],
  [['run'], "missing required argument 'file'"],
  [['P.BAS', '--dialect', 'bbc'], 'unknown dialect bbc'],
  [['P.BAS', '--sped', '2'], "unknown option '--sped'"],
  [['P.BAS', '--seconds', 'soon'], 'must be a number'],
  [['P.BAS', '--keys', '{Entre}'], 'bad key script'],
  [['P.BAS', '--dir', 'nowhere'], 'nowhere is not a folder'],
  [['P.BAS', '--report', 'nowhere/r.json'], 'cannot write nowhere/r.json'],
])('bad input gets one line and exit code 2: %j', (args, cause) => {
  const { status, stderr } = typein(args, { cwd: withProgram('10 ZAP') });
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^typein: .*\n$/);
  expect(status).toBe(2);
});
