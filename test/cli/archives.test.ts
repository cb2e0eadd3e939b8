import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, typein } from '../support/command.ts';
import { programBlock, sedoricDisk } from '../support/oric-disks.ts';

const FILES = {
  'COUNT.COM': programBlock(
    '10 LOAD "N.BIN":POKE #9000,PEEK(#9000)+1:PRINT PEEK(#9000)\n20 SAVEO "N.BIN",A#9000,E#9000',
  ),
  'SLIP.BAS': programBlock('10 GOTO 99'),
  'N.BIN': { type: 0x40, start: 0x9000, data: Uint8Array.of(4) },
};

function withDisk(commands = '') {
  const cwd = folderWith({ 'A.dsk': sedoricDisk(FILES, commands) });
  return Object.assign((...args: string[]) => typein(args, { cwd }), { cwd });
}

test('list prints the names, or the member, in any case', () => {
  const run = withDisk();
  expect(run('list', 'A.dsk').stdout).toBe('COUNT.COM\nSLIP.BAS\nN.BIN\n');
  expect(run('list', 'A.dsk', '--member', 'slip').stdout).toBe('10 GOTO 99\n');
  expect(run('list', 'A.dsk', '--member', 'none')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has no none'),
  });
});

test('in a pipe, a choice is named and not made', () => {
  expect(withDisk()('A.dsk')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--member: COUNT.COM, SLIP.BAS\n'),
  });
});

test('what is saved is found again, and the image stays as it was', () => {
  const run = withDisk('!COUNT');
  expect(run('A.dsk', '--read-only').stdout).toBe(' 5 \n');
  expect(readdirSync(run.cwd)).toEqual(['A.dsk']);
  expect(run('A.dsk')).toMatchObject({ stdout: ' 5 \n', stderr: expect.stringContaining('changes go in A.dsk.files') });
  expect(run('A.dsk')).toMatchObject({ stdout: ' 6 \n', stderr: expect.stringContaining('N.BIN is kept in') });
  expect(readFileSync(join(run.cwd, 'A.dsk')).equals(sedoricDisk(FILES, '!COUNT'))).toBe(true);
});

test('check goes through every program', () => {
  const { status, stdout } = withDisk()('check', 'A.dsk');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/A.dsk.COUNT.COM[^]*A.dsk.SLIP.BAS:1:/)]);
});

test('convert takes a member out, and never writes over the image', () => {
  const run = withDisk();
  run('convert', 'A.dsk', 'OUT.BAS', '--member', 'SLIP.BAS');
  expect(readFileSync(join(run.cwd, 'OUT.BAS'), 'utf8')).toBe('10 GOTO 99\n');
  expect(run('convert', 'A.dsk', 'A.dsk', '--member', 'SLIP', '--to', 'text', '--force').stderr).toContain(
    'would be lost',
  );
});

test("export puts the other files on the page's disk", () => {
  const run = withDisk('!COUNT');
  expect(run('export', 'A.dsk', 'A.html').status).toBe(0);
  expect(readFileSync(join(run.cwd, 'A.html'), 'utf8')).toContain('N.BIN');
});
