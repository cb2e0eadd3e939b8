import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FolderDisk } from '#cli/disk/folder-disk.ts';
import { MemoryDisk } from '#session/memory-disk.ts';
import { folderWith, typein } from '../support/command.ts';
import { run } from '../support/machine.ts';

const diskOf = (folder: string) => new FolderDisk(folder, () => {});
const text = (bytes?: Uint8Array) => Buffer.from(bytes ?? []).toString('latin1');

describe.each([
  ['a folder', () => diskOf(folderWith())],
  ['memory', () => new MemoryDisk()],
])('a disk in %s', (_, make) => {
  test('has folders, and names in any case', () => {
    const disk = make();
    disk.makeFolder('Old');
    disk.write('OLD/a.txt', Buffer.from('AB'));
    disk.open('old/A.TXT', true).write(3, Buffer.from('C'));
    disk.rename('old', 'NEW');
    expect(disk.list('new')).toEqual([{ name: 'a.txt', isFolder: false, size: 4 }]);
    expect(text(disk.read('new/A.txt'))).toBe('AB\0C');
  });

  test('gets what an open file holds when the program fails or runs out of time', () => {
    const disk = make();
    run('gwbasic', '10 OPEN "O",1,"A":PRINT #1,"X":ERROR 5', { disk });
    run('qbasic', 'OPEN "O",1,"B":PRINT #1,"Y":DO:LOOP', { disk, seconds: 0.01 });
    expect([text(disk.read('A')), text(disk.read('B'))]).toEqual(['X\r\n\x1a', 'Y\r\n']);
  });

  test('is full at once for a record that is too far', () => {
    const disk = make();
    const { output, notices } = run('gwbasic', '10 OPEN "R",1,"A":PUT #1,300000', { disk });
    expect(output).toBe('Disk full in 10\n');
    expect(notices).toEqual(['the disk is full: a file may hold 32 MB']);
    expect(disk.find('A')?.size).toBe(0);
  });
});

test.each([
  'OPEN "I",1,"..\\OUT"',
  'OPEN "O",1,"C:\\..\\NEW"',
  'OPEN "O",1,"LINK"',
  'OPEN "I",1,"UP\\OUT"',
  'SAVE "link."',
  'KILL "UP/OUT"',
  'CHDIR "UP"',
  'NAME "..\\OUT" AS "IN"',
])('%s cannot leave the folder', (statement) => {
  const outside = folderWith({ OUT: 'KEPT' });
  const folder = join(outside, 'disk');
  mkdirSync(folder);
  symlinkSync('../OUT', join(folder, 'LINK'));
  symlinkSync('..', join(folder, 'UP'));
  expect(run('gwbasic', `10 ${statement}`, { disk: diskOf(folder) }).output).toMatch(/^Path/);
  expect(readdirSync(outside).sort()).toEqual(['OUT', 'disk']);
  expect(readFileSync(join(outside, 'OUT'), 'utf8')).toBe('KEPT');
});

test('a data file with LF line ends reads as one with CR LF', () => {
  const disk = diskOf(folderWith({ 'scores.txt': '1,A B\n\n"C"\n' }));
  const program = '10 OPEN "I",1,"SCORES.TXT":INPUT #1,N,A$:LINE INPUT #1,B$:INPUT #1,C$:WRITE N,A$,B$,C$,EOF(1)';
  expect(run('gwbasic', program, { disk }).output).toBe('1,"A B","","C",-1\n');
});

test('--files and --record-length raise the limits that stderr names', () => {
  const cwd = folderWith({ 'P.BAS': '10 OPEN "R",4,"A",200' });
  expect(typein(['P.BAS'], { cwd }).stderr).toContain('--files 4');
  expect(typein(['P.BAS', '--files', '4'], { cwd }).stderr).toContain('--record-length 200');
  expect(typein(['P.BAS', '--files', '4', '--record-length', '200'], { cwd }).status).toBe(0);
});

test('--codepage holds for listings, keys, the screen and the printer', () => {
  const program = '10 INPUT A$:PRINT ASC(A$);ASC("Ж");CHR$(160):LPRINT CHR$(27);"E";A$;CHR$(27);"W1!":LLIST';
  const cwd = folderWith({ 'P.BAS': program });
  const { stdout } = typein(['P.BAS', '--codepage', '866', '--printer', 'paper'], { cwd, input: 'Б\n' });
  expect(stdout).toBe('? Б\n 129  134 а\n');
  expect(readFileSync(join(cwd, 'paper'), 'utf8').replaceAll('\n', '')).toBe(`Б!${program}`);
});
