import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FolderDisk } from '#cli/disk/folder-disk.ts';
import { folderWith, typein, TYPEIN } from '../support/command.ts';

const FLAGS = ['--printer', '--report', '--screenshot', '--memory', '--gif', '--wav', '--save-keys'];
const ORIC = '10 PAPER 0:LPRINT "HELLO"\n';

const filesIn = (cwd: string) =>
  Object.fromEntries(fs.readdirSync(cwd).map((name) => [name, fs.readFileSync(join(cwd, name), 'latin1')]));

/** Runs a line of shell, in which `typein` is the built command. */
function shell(line: string, cwd: string) {
  const script = `node=$1 cli=$2; typein() { "$node" "$cli" "$@"; }; ${line}`;
  const env = { ...process.env, TMPDIR: folderWith() };
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, TYPEIN], { cwd, env, encoding: 'utf8' });
}

describe.runIf(process.platform === 'linux')('an output is refused, before the run', () => {
  test.each([
    ...FLAGS.map((flag) => [`typein P.BAS ${flag} G.BAS`, 'is a program']),
    ['typein --printer G.BAS', 'is a program'],
    ['typein P.BAS --printer ./../${PWD##*/}/P.BAS', 'is an input'],
    ['typein P.BAS --printer g.bas', 'is a program'],
    ['typein P.BAS --screenshot link.png', 'is a program'],
    ['typein P.BAS --report hard.json', 'is an input'],
    ['typein P.BAS --printer listing.txt', 'is a program'],
    ['typein P.BAS --printer qbasic.txt', 'is a program'],
    ['typein P.BAS --report notes.txt', 'another kind'],
    ['typein P.BAS --printer DOS.DAT', 'another kind'],
    ['typein READER.BAS --printer notes.txt', 'the program uses'],
    ['typein P.BAS --printer notes.txt < notes.txt', 'is an input'],
    ['typein P.BAS --keys-file a.keys --save-keys a.keys', 'is an input'],
    ['typein P.BAS --report out --screenshot ./OUT', 'would both write'],
    ['typein P.BAS --report notes.txt >> notes.txt', 'would both write'],
    ['typein P.BAS --report nowhere/r.json', 'no such file'],
    ['typein export P.BAS link.html', 'is a program'],
  ])('%s: %s', (line, reason) => {
    const cwd = folderWith({
      'P.BAS': '10 PAPER 0:PRINT "RAN"\n',
      'G.BAS': ORIC,
      'READER.BAS': '10 PRINT "RAN":OPEN "I",1,"NOTES.TXT"\n',
      'listing.txt': ORIC,
      'qbasic.txt': 'CLS\nPRINT "HI"\n',
      'notes.txt': 'Buy milk\n',
      'DOS.DAT': '1,2\r\n',
      'a.keys': '{Seed 1}A\n',
    });
    for (const name of ['link.png', 'link.html']) fs.symlinkSync('G.BAS', join(cwd, name));
    fs.linkSync(join(cwd, 'P.BAS'), join(cwd, 'hard.json'));
    const before = filesIn(cwd);
    expect(shell(line, cwd)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
    expect(filesIn(cwd)).toEqual(before);
  });
});

test('a file whose name the program works out is not replaced either', () => {
  const cwd = folderWith({ 'P.BAS': '10 OPEN "I",1,"D"+".TXT":INPUT #1,A:PRINT A:LPRINT "X"', 'D.TXT': '7\n' });
  expect(typein(['P.BAS', '--printer', 'D.TXT'], { cwd })).toMatchObject({ status: 2, stdout: ' 7 \n' });
  expect(filesIn(cwd)['D.TXT']).toBe('7\n');
});

describe('an earlier output', () => {
  const ALL = FLAGS.flatMap((flag) => [flag, flag.slice(2)]);

  test('is replaced, even a printed listing', () => {
    const cwd = folderWith({ 'P.BAS': '10 PAPER 0:LLIST\n' });
    expect(typein(['P.BAS', ...ALL], { cwd }).status).toBe(0);
    fs.writeFileSync(join(cwd, 'P.BAS'), ORIC);
    expect(typein(['P.BAS', ...ALL], { cwd })).toMatchObject({ status: 0, stderr: '' });
    expect(filesIn(cwd).printer).toBe('HELLO\n');
    expect(fs.readdirSync(cwd)).toHaveLength(FLAGS.length + 1);
  });

  test.runIf(process.platform === 'linux')('stays whole if the program does not load, or the disk fills', () => {
    const cwd = folderWith({ 'P.BAS': `${ORIC}20 WAIT 50`, 'EMPTY.BAS': '' });
    typein(['P.BAS', ...ALL], { cwd });
    const before = filesIn(cwd);
    expect(typein(['EMPTY.BAS', ...ALL], { cwd }).status).toBe(2);
    for (const flag of FLAGS) expect(shell(`ulimit -f 0; typein P.BAS ${flag} ${flag.slice(2)}`, cwd).status).toBe(2);
    expect(filesIn(cwd)).toEqual(before);
  });
});

describe.runIf(process.platform === 'linux')('a write that fails is a failure', () => {
  const FILES = {
    'PRINT.BAS': '10 FOR I=1 TO 3000:PRINT I:NEXT',
    'ONCE.BAS': '10 FOR I=1 TO 20:A$=STRING$(70,65):PRINT A$:NEXT',
    'CLOSE.BAS': '10 ON ERROR GOTO 20:OPEN "O",1,"D":FOR I=1 TO 400:PRINT #1,I:NEXT\n20 REM',
    'CSAVE.BAS': '10 PAPER 0:CSAVE "M",A#1000,E#4000',
    'LPRINT.BAS': '10 FOR I=1 TO 3000:LPRINT I:NEXT',
    'TRAP.BAS': '10 ON ERROR GOTO 20:SAVE "S":END\n20 PRINT ERR:END',
  };

  test.each([
    ...['run PRINT.BAS', 'list PRINT.BAS', 'check PRINT.BAS', 'help', 'help PRINT', '--version'].map(
      (command) => `typein ${command} > /dev/full`,
    ),
    'ulimit -f 1; typein ONCE.BAS > out',
    'ulimit -f 1; typein CLOSE.BAS',
    'ulimit -f 1; typein CSAVE.BAS',
    'ulimit -f 1; typein LPRINT.BAS',
    'typein LPRINT.BAS --printer /dev/full',
    'typein ONCE.BAS --report /dev/full',
    `ulimit -f 0; echo 'SAVE "S"' | typein repl PRINT.BAS`,
  ])('%s', (line) => {
    expect(shell(line, folderWith(FILES))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot write'),
    });
  });

  test('unless the program traps it', () => {
    expect(shell('ulimit -f 0; typein TRAP.BAS', folderWith(FILES))).toMatchObject({ status: 0, stdout: ' 61 \n' });
  });

  test('but a closed pipe is quiet', () => {
    const cwd = folderWith({ 'P.BAS': '10 PRINT 1:GOTO 10' });
    expect(shell('(typein P.BAS; echo $? >&2) | head -1', cwd)).toMatchObject({ stdout: ' 1 \n', stderr: '0\n' });
  });
});

test.each([
  ['a line at a time', '10 FOR I=1 TO 2000:OPEN "A",1,"LOG":PRINT #1,"LINE";I:CLOSE:NEXT', 2000],
  ['with the file kept open', '10 OPEN "A",1,"LOG":FOR I=1 TO 30000:PRINT #1,"LINE";I:NEXT', 30000],
])('two runs that append to one file lose nothing: %s', async (_, program, count) => {
  const cwd = folderWith({ 'P.BAS': program });
  const env = { ...process.env, TMPDIR: folderWith() };
  await Promise.all(
    [1, 2].map(() => once(spawn(process.execPath, [TYPEIN, 'P.BAS', '--keys', ''], { cwd, env }), 'exit')),
  );
  const lines = Array.from({ length: count }, (_, index) => `LINE ${index + 1} `);
  expect(filesIn(cwd).LOG.split('\r\n').sort()).toEqual([...lines, ...lines, '\x1a'].sort());
  expect(fs.readdirSync(cwd).sort()).toEqual(['LOG', 'P.BAS']);
});

test('a file that someone else makes during a run is found in any case', () => {
  const cwd = folderWith();
  const disk = new FolderDisk(cwd, () => {});
  fs.utimesSync(cwd, 0, 0);
  expect(disk.find('LATE.TXT')).toBeUndefined();
  fs.writeFileSync(join(cwd, 'late.txt'), '');
  expect(disk.find('LATE.TXT')?.name).toBe('late.txt');
});
