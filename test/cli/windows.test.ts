// What only Windows does is fed in here: its paths, its version of Node, its errors and its signal.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join, win32 } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FolderDisk } from '#cli/disk/folder-disk.ts';
import { includedName } from '#cli/export/web-page.ts';
import { rename } from '#cli/files.ts';
import { expandWildcards } from '#cli/wildcards.ts';
import { Capabilities } from '#hosts/terminal/capabilities.ts';
import { keysComeFromLibuv } from '#hosts/terminal/windows-console.ts';
import { folderWith, typein } from '../support/command.ts';
import { run } from '../support/machine.ts';
import { inTerminal } from '../support/terminal.ts';

test.each([
  ['win32', '20.19.0', false],
  ['win32', '22.16.0', false],
  ['win32', '22.17.0', true],
  ['win32', '23.11.0', false],
  ['win32', '24.1.0', false],
  ['win32', '24.2.0', true],
  ['win32', '25.0.0', true],
  ['darwin', '20.19.0', true],
])('on %s with Node %s, kitty keys are used: %s', (platform, version, areUsed) => {
  const capabilities = new Capabilities(keysComeFromLibuv(platform, version));
  capabilities.learn('\x1b[?0u');
  expect(capabilities.hasKittyKeys).toBe(areUsed);
});

test.skipIf(process.platform === 'win32')('Ctrl+Break stops the program, and keeps it', async () => {
  const cwd = folderWith({ 'break.mjs': "process.on('SIGUSR2', () => process.emit('SIGBREAK'));" });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, 'break.mjs'))}` };
  const user = inTerminal(['--dialect', 'gwbasic', '--keys', '10 ?6*7{Enter}20 GOTO 20{Enter}RUN{Enter}'], { env });
  await user.shows(' 42');
  user.signal('SIGUSR2');
  await user.shows(/Break in 20\nOk/);
});

describe("a device's name", () => {
  test.each([
    ['atmos', '10 CSAVE "CON"'],
    ['gwbasic', '10 OPEN "COM3" FOR OUTPUT AS 1'],
    ['gwbasic', '10 SAVE "aux"'],
    ['qbasic', 'MKDIR "LPT3"'],
    ['qbasic', 'OPEN "com4.dat" FOR BINARY AS 1'],
    ['qbasic', 'NAME "A" AS "NUL.TXT"'],
  ])('is given to no file: %s %s', (dialect, program) => {
    const folder = folderWith({ A: '' });
    run(dialect, program, { disk: new FolderDisk(folder, () => {}) });
    expect(fs.readdirSync(folder)).toEqual(['A']);
  });

  test('may begin a longer one', () => {
    const folder = folderWith();
    run('gwbasic', '10 SAVE "CONWAY":SAVE "COM10"', { disk: new FolderDisk(folder, () => {}) });
    expect(fs.readdirSync(folder).sort()).toEqual(['COM10.BAS', 'CONWAY.BAS']);
  });
});

test.each([
  ['D:\\Users\\ann\\A.DAT', 'D:\\Users\\ann\\A.DAT', 'A.DAT'],
  ['D:\\Users\\ann\\maps\\A.DAT', 'D:\\Users\\ann\\maps', 'maps/A.DAT'],
  ['\\\\nas\\home\\ann\\A.DAT', '\\\\nas\\home\\ann\\A.DAT', 'A.DAT'],
  ['C:\\game\\maps\\A.DAT', 'C:\\game\\maps\\A.DAT', 'maps/A.DAT'],
])('%s, included as %s, is published as %s', (file, named, name) => {
  expect(includedName(file, named, 'C:\\game', win32)).toBe(name);
});

describe('wildcards', () => {
  const FILES = { 'A.BAS': '10 END', 'b[1].bas': '10 END', '.c.bas': '', 'A.DAT': '' };

  test.each([
    ['*.bas', ['A.BAS', 'b[1].bas']],
    ['?.*', ['A.BAS', 'A.DAT']],
    ['b[1].*', ['b[1].bas']],
    ['*.tap', ['*.tap']],
  ])('%s', (pattern, names) => {
    const folder = folderWith(FILES);
    expect(expandWildcards([join(folder, pattern)])).toEqual(names.map((name) => join(folder, name)));
  });

  test('are expanded for check and --include', () => {
    const cwd = folderWith(FILES);
    expect(typein(['check', '*.BAS'], { cwd }).stdout).toMatch(/A\.BAS[^]*b\[1\]/);
    expect(typein(['export', 'A.BAS', 'a.html', '--include', '*.dat'], { cwd }).status).toBe(0);
    expect(fs.readFileSync(join(cwd, 'a.html'), 'utf8')).toContain('"name":"A.DAT"');
  });
});

test('a rename waits for a scanner to let go of the file', () => {
  const folder = folderWith({ A: '' });
  const refuse = () => {
    throw Object.assign(new Error('held'), { code: 'EPERM' });
  };
  const spy = vi.spyOn(fs, 'renameSync');
  for (let times = 0; times < 3; times++) spy.mockImplementationOnce(refuse);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  expect(() => rename(join(folder, 'A'), join(folder, 'B'), 'linux')).toThrow('held');
  rename(join(folder, 'A'), join(folder, 'B'), 'win32');
  expect(fs.readdirSync(folder)).toEqual(['B']);
});
