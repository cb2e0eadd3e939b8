import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { folderWith, ROOT, typein, TYPEIN } from '../support/command.ts';

const isUnix = process.platform !== 'win32';

function filesIn(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    entries.map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]),
  );
}

describe("the user's files", () => {
  const VANDAL = [
    '10 OPEN "A",1,"A":PRINT #1,"MORE":CLOSE:OPEN "O",1,"B":PRINT #1,"NEW":CLOSE',
    '20 NAME "OLD" AS "MOVED":KILL "MOVED\\D":OPEN "O",1,"E":CLOSE:KILL "E":OPEN "O",1,"B":PRINT #1,"NEWER":CLOSE',
    '30 OPEN "R",1,"UNTOUCHD":GET #1:CLOSE',
    '40 OPEN "I",1,"A":OPEN "I",2,"B":INPUT #1,A$,B$:INPUT #2,C$:PRINT A$;B$;C$:RMDIR "MOVED":SAVE "C.",A',
  ].join('\n');

  function victim() {
    const cwd = folderWith({ 'P.BAS': VANDAL, A: 'a\r\n', B: 'b', C: 'c', UNTOUCHD: 'u' });
    mkdirSync(join(cwd, 'OLD'));
    writeFileSync(join(cwd, 'OLD', 'D'), 'd');
    return cwd;
  }

  test('stay as they are under --read-only, though the program sees its changes', () => {
    const cwd = victim();
    const before = filesIn(cwd);
    expect(typein(['P.BAS', '--read-only'], { cwd })).toEqual({ status: 0, stdout: 'aMORENEWER\n', stderr: '' });
    expect(filesIn(cwd)).toEqual(before);
  });

  test('are otherwise copied before their first change, and one line says where', () => {
    const { stdout, stderr } = typein(['P.BAS'], { cwd: victim() });
    const [, copies] = /^typein: the old A is kept in (.*), with [^\n]*\n$/.exec(stderr) ?? [];
    onTestFinished(() => rmSync(copies, { recursive: true }));
    expect(stdout).toBe('aMORENEWER\n');
    expect(filesIn(copies)).toEqual({ A: 'a\r\n', B: 'b', C: 'c', D: 'd' });
  });

  test.runIf(isUnix).each([
    ['gwbasic', 'SAVE "OLD.BAS"'],
    ['atmos', 'CSAVE "OLD.BAS"'],
  ])('are whole after a save that fills the disk, in %s', (dialect, save) => {
    const remarks = Array.from({ length: 200 }, (_, line) => `${line + 2} REM ${'X'.repeat(50)}`);
    const files = { 'P.BAS': [`1 ${save}`, ...remarks].join('\n'), 'OLD.BAS': '10 END' };
    const cwd = folderWith(files);
    const command = ['-c', 'ulimit -f 4; exec "$@"', 'sh', process.execPath, TYPEIN, 'P.BAS', '--dialect', dialect];
    const { stderr } = spawnSync('sh', command, { cwd, encoding: 'utf8', env: { TMPDIR: folderWith() } });
    expect(stderr).toContain('cannot write OLD.BAS: file too large');
    expect(filesIn(cwd)).toEqual(files);
  });
});

test.each(['../OUT', '..\\OUT', 'C:OUT'])('CSAVE "%s" cannot leave the folder', (name) => {
  const cwd = folderWith({ 'P.BAS': `10 CSAVE "${name}"` });
  mkdirSync(join(cwd, 'tapes'));
  expect(typein(['P.BAS', '--dialect', 'atmos', '--dir', 'tapes'], { cwd }).stderr).toContain('not a plain file name');
  expect(Object.keys(filesIn(cwd))).toEqual(['P.BAS']);
});

test('a bundled game saves into the current folder, not the package', () => {
  const cwd = folderWith();
  typein(['repl', 'jump'], { cwd, input: 'SAVE "MINE"\n' });
  expect([cwd, join(ROOT, 'programs')].map((folder) => existsSync(join(folder, 'MINE.BAS')))).toEqual([true, false]);
});

describe('no control code reaches the terminal', () => {
  const CONTROL = /[^\P{Cc}\n]/u;

  test.each(['oric1', 'gwbasic', 'qbasic'])('from what %s prints, lists or fails on', (dialect) => {
    const program = '10 FOR I=0 TO 255:PRINT CHR$(I);"[2J";:NEXT\n20 A=SQR(-LEN("\x1b[2J\x07"))';
    const cwd = folderWith({ 'P.BAS': program });
    for (const command of ['run', 'list']) {
      const { stdout, stderr } = typein([command, 'P.BAS', '--dialect', dialect], { cwd });
      expect(stdout).toContain('2J');
      expect(stdout + stderr).not.toMatch(CONTROL);
    }
  });

  test("from the printer's text in a report", () => {
    const cwd = folderWith({ 'P.BAS': '10 LPRINT CHR$(155);"2J";' });
    typein(['P.BAS', '--printer', 'p.txt', '--report', 'r.json'], { cwd });
    const json = filesIn(cwd)['r.json'];
    expect(json).not.toMatch(CONTROL);
    expect(JSON.parse(json)).toMatchObject({ printer: expect.stringContaining('\x9b2J') });
  });

  test('from a file name', () => {
    expect(typein(['\x1b[2J\u009b.BAS']).stderr).toMatch(/^typein: cannot read \ufffd\[2J\ufffd\.BAS/);
  });
});

describe.runIf(isUnix)('a run that is cut short closes its files', () => {
  async function cutShort(signal: NodeJS.Signals) {
    const cwd = folderWith({
      'P.BAS': '10 OPEN "O",1,"LOG":PRINT #1,"KEPT";:PRINT "READY"\n20 GOTO 20',
      'fault.cjs': "process.on('SIGUSR2', () => { throw new Error('planted fault'); });",
    });
    const child = spawn(process.execPath, ['--require', './fault.cjs', TYPEIN, 'P.BAS'], { cwd });
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    await once(child.stdout, 'data');
    child.kill(signal);
    const [status] = await once(child, 'close');
    return { status, stderr, log: filesIn(cwd).LOG };
  }

  test.each([
    ['SIGINT', 0],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ] as const)('on %s', async (signal, status) => {
    expect(await cutShort(signal)).toEqual({ status, stderr: '', log: 'KEPT\x1a' });
  });

  test('on an internal error, which is one line', async () => {
    expect(await cutShort('SIGUSR2')).toEqual({
      status: 70,
      stderr: expect.stringMatching(/^typein: internal error \(Error: planted fault\): please report it.*\n$/),
      log: 'KEPT\x1a',
    });
  });
});

test.each([
  ['.', 'it is a folder'],
  ['HUGE.BAS', 'it is over 8 MB'],
])('%s cannot be read: %s', (name, cause) => {
  const cwd = folderWith({ 'HUGE.BAS': new Uint8Array(8 * 2 ** 20 + 1) });
  expect(typein([name], { cwd })).toEqual({ status: 2, stdout: '', stderr: `typein: cannot read ${name}: ${cause}\n` });
});

test('a megabyte of statements that all differ is checked within a 256 MB heap', () => {
  const formula = (bits: number) => Array.from({ length: 48 }, (_, at) => ((bits >> (at % 12)) & 1 ? '(A)' : 'A(1)'));
  const lines = Array.from({ length: 4000 }, (_, index) => `${index} X=${formula(index).join('+')}`);
  const command = ['--max-old-space-size=256', TYPEIN, 'check', 'P.BAS', '--dialect', 'gwbasic'];
  const cwd = folderWith({ 'P.BAS': lines.join('\n') });
  expect(spawnSync(process.execPath, command, { cwd, encoding: 'utf8' }).stdout).toMatch(/gwbasic, no errors/);
});
