// The commands and their messages are those of the MS-DOS 5 User's Guide and Reference.
import { describe, expect, test } from 'vitest';
import { diskWith, filesOn, open, run } from '../../support/machine.ts';

const FILES = { 'A.DAT': 'one\r\n\x1a', 'B.DAT': 'two\r\n', 'SUB/': '', 'SUB/C.TXT': 'three' };

function shell(commands: string[], keys = '') {
  const disk = diskWith(FILES);
  const result = run('qbasic', commands.map((command) => `SHELL "${command}"`).join('\n'), { disk, keys });
  return { ...result, files: filesOn(disk) };
}

test.each([
  ['dir /b', 'SUB\nA.DAT\nB.DAT\n'],
  ['dir/b/a:-d', 'A.DAT\nB.DAT\n'],
  ['dir sub /b', 'C.TXT\n'],
  ['dir /b /s *.txt', 'C:\\SUB\\C.TXT\n'],
  ['dir /b a', 'A.DAT\n'],
  ['dir /b *.no', 'File not found\n'],
  ['dir /b \\gone\\*.*', 'Path not found\n'],
  ['type a.dat', 'one\n'],
  ['type b.dat | more', 'two\n'],
  ['more < b.dat', 'two\n'],
  ['command /c echo  Two spaces', ' Two spaces\n'],
  ['echo.', '\n'],
  ['echo off', ''],
  ['echo hush > nul', ''],
  ['if exist *.dat echo yes', 'yes\n'],
  ['if exist gone\\nul del a.dat', ''],
  ['if not exist sub\\nul md sub', ''],
  ['c:', ''],
  ['cd', 'C:\\\n'],
  ['cd ..', 'Invalid directory\n'],
  ['type ..\\..\\secret', 'Path not found\n'],
  ['echo x > ..\\out', 'Path not found\n'],
  ['copy a.dat a.dat', 'File cannot be copied onto itself\n'],
  ['ren a.dat b.dat', 'Duplicate file name or file not found\n'],
  ['echo n | del *.*', 'All files in directory will be deleted!\nAre you sure (Y/N)?\n'],
  ['del c:\\gone\\a.dat', 'Path not found\n'],
  ['del', 'Required parameter missing\n'],
  ['rd sub', 'Access denied\n'],
])('%s prints %j, and changes nothing', (command, output) => {
  expect(shell([command])).toMatchObject({ status: 'ended', output, files: FILES });
});

test.each([
  [['copy a.dat new'], { NEW: 'one\r\n\x1a' }],
  [['copy *.dat sub'], { 'SUB/A.DAT': FILES['A.DAT'], 'SUB/B.DAT': FILES['B.DAT'] }],
  [['copy sub\\c.txt'], { 'C.TXT': 'three' }],
  [['copy b.* *.bak'], { 'B.BAK': 'two\r\n' }],
  [['copy a.dat+b.dat all'], { ALL: 'one\r\ntwo\r\n' }],
  [['copy /b a.dat + b.dat all'], { ALL: 'one\r\n\x1atwo\r\n' }],
  [['echo more>>a.dat'], { 'A.DAT': 'one\r\nmore\r\n' }],
  [
    ['ren *.dat ?x.old'],
    { 'A.DAT': undefined, 'B.DAT': undefined, 'AX.OLD': FILES['A.DAT'], 'BX.OLD': FILES['B.DAT'] },
  ],
  [['echo y | del sub', 'rd sub'], { 'SUB/': undefined, 'SUB/C.TXT': undefined }],
  [['md new', 'cd new', 'echo hi>x', 'cd\\', 'erase b.dat'], { 'NEW/': '', 'NEW/X': 'hi\r\n', 'B.DAT': undefined }],
])('%j changes the disk', (commands, changes) => {
  expect(shell(commands).files).toEqual({ ...FILES, ...changes });
});

test("DIR has DOS's columns", () => {
  expect(shell(['dir']).output.split('\n').slice(3, 9)).toEqual([
    ' Directory of C:\\',
    '',
    'SUB          <DIR>     01-01-90  12:00p',
    'A        DAT         6 01-01-90  12:00p',
    'B        DAT         5 01-01-90  12:00p',
    '        3 file(s)         11 bytes',
  ]);
});

test('DIR names the folder even if it finds nothing, which is how programs asked where they were', () => {
  expect(shell(['cd sub', 'dir nul']).output.split('\n')[3]).toBe(' Directory of C:\\SUB');
});

test('PAUSE waits for a key', () => {
  expect([shell(['pause']).status, shell(['pause'], ' ').status]).toEqual(['waiting', 'ended']);
});

test('COPY reaches the printer', () => {
  expect(shell(['copy b.dat prn']).printer).toBe('two\r\n');
});

test("with no command there is DOS's prompt, until EXIT", () => {
  const { output, status } = shell([''], 'cd sub{Enter}type c.txt{Enter}exit{Enter}');
  expect([status, output]).toEqual(['ended', expect.stringContaining('C:\\SUB>type c.txt\nthree\n')]);
});

test('any other command is bad, and the program goes on', () => {
  expect(shell(['node -v', 'echo on we go'])).toMatchObject({
    status: 'ended',
    output: 'Bad command or file name\non we go\n',
    notices: [expect.stringContaining('NODE (Bad command or file name)')],
  });
});

describe('a folder that is lost', () => {
  const GAME = { 'LEVEL.DAT': 'top', 'TANK/LEVEL.DAT': 'tank', 'TANK/': '' };
  const TRAP = '\nEND\ntrap: PRINT ERR: RESUME NEXT';
  const show = (path: string) => `OPEN "${path}" FOR INPUT AS 1: LINE INPUT #1, a$: PRINT a$: CLOSE\n`;
  const save = (path: string) => `OPEN "${path}" FOR OUTPUT AS 1: PRINT #1, "new";: CLOSE\n`;

  function play(program: string) {
    const disk = diskWith(GAME);
    return { ...run('qbasic', program, { disk }), files: filesOn(disk) };
  }

  test('gives way to the longest tail that is there, and one line says so', () => {
    const { output, notices } = play(show('C:\\GAMES\\TANK\\LEVEL.DAT').repeat(2));
    expect([output, notices]).toEqual(['tank\ntank\n', [expect.stringContaining('no folder C:\\GAMES\\TANK')]]);
    expect(play(show('C:\\GAMES\\BOAT\\LEVEL.DAT')).output).toBe('top\n');
  });

  test('is written to, renamed in and deleted from in the same way', () => {
    expect(play(save('C:\\GAMES\\TANK\\HI.DAT')).files).toEqual({ ...GAME, 'TANK/HI.DAT': 'new' });
    expect(play(`${save('C:\\TMP\\X')}NAME "C:\\TMP\\X" AS "C:\\TMP\\Y": KILL "C:\\TMP\\Y"`)).toMatchObject({
      status: 'ended',
      files: GAME,
    });
  });

  test('can be made the current one', () => {
    expect(play(`CHDIR "C:\\GAMES\\TANK"\n${show('LEVEL.DAT')}CHDIR "C:\\QB"\n${show('LEVEL.DAT')}`).output).toBe(
      'tank\ntop\n',
    );
  });

  test.each([
    'CHDIR "C:\\GAMES\\TANK"',
    'FILES "C:\\GAMES\\*.*"',
    'OPEN "C:\\GAMES\\NUL" FOR INPUT AS 1',
    'OPEN "C:\\GAMES\\TEST.TMP" FOR OUTPUT AS 1',
    'OPEN "C:\\GAMES\\OTHER.DAT" FOR INPUT AS 1',
    'KILL "C:\\GAMES\\LEVEL.DAT"',
  ])('is truly missing to a program that traps %s', (statement) => {
    const { output, files } = play(`ON ERROR GOTO trap\n${statement}${TRAP}`);
    expect([output, files]).toEqual([' 76 \n', GAME]);
  });

  test('takes new files even under ON ERROR, once it has served', () => {
    const program = `ON ERROR GOTO trap\n${show('C:\\OLD\\LEVEL.DAT')}${save('C:\\OLD\\HI.DAT')}${TRAP}`;
    expect(play(program).files).toEqual({ ...GAME, 'HI.DAT': 'new' });
  });
});

test('rewinding undoes what the commands did, and keeps a copy of what they wrote', () => {
  const disk = diskWith(FILES);
  const session = open('qbasic', { isLive: true, rewinds: true, disk });
  session.run(1);
  session.type('SHELL "copy a.dat+b.dat": SHELL "del b.dat": SHELL "md new": SHELL "cd new"\n');
  session.run(5);
  expect(filesOn(disk)).toHaveProperty(['NEW/']);
  session.timeline!.goTo(0.5);
  session.run(1);
  expect(filesOn(disk)).toEqual({ ...FILES, 'REWOUND1.DAT': 'one\r\ntwo\r\n' });
});
