import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { writeGwProgram } from '#dialects/pc/gwbasic/file-format.ts';
import { folderWith, typein, TYPEIN } from '../support/command.ts';

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('a pipe and a key file may be UTF-16, as PowerShell writes them', () => {
  const input = utf16('PRINT 5−2\r\n');
  const piped = spawnSync(process.execPath, [TYPEIN, '--dialect', 'gwbasic'], { cwd: folderWith(), input });
  expect(String(piped.stdout)).toContain(' 3 \n');
  const cwd = folderWith({ 'A.BAS': '10 INPUT A:PRINT A*2', KEYS: utf16('−4{Enter}\r\n') });
  expect(typein(['A.BAS', '--keys-file', 'KEYS'], { cwd }).stdout).toContain('-8 ');
});

test('list prints a program that text cannot hold, and fails', () => {
  const lines = [20, 10].map((number) => ({ number, tokens: '\x81' }));
  const cwd = folderWith({ 'A.BAS': writeGwProgram({ lines, spareByte: '' }, false) });
  const stderr = expect.stringContaining('line 20 would move');
  expect(typein(['list', 'A.BAS'], { cwd })).toEqual({ status: 2, stdout: '20 END\n10 END\n', stderr });
});
