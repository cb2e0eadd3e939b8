import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Scrollback } from '#hosts/terminal/scrollback.ts';
import { folderWith } from '../../support/command.ts';
import { converse, finish, started } from '../../support/machine.ts';
import { imageOfPng, readGif } from '../../support/recordings.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';

describe('the menu over a machine', () => {
  test('changes speed and sound, shows help, resumes with the picture whole, and restarts as either Oric', async () => {
    const user = inTerminal([]);
    await user.shows('Ready');
    user.paste('FOR I=1 TO 15:PRINT "ROW";I:NEXT\n');
    await user.shows(/ROW ?15\s+Ready/);
    const before = user.lines().slice(0, -1);
    user.press(`${KEYS.menu}su`);
    await user.shows(/Speed +2x[^]*Sound +on[^]*restart as the .*Atmos/);
    user.press('uh');
    await user.shows('typein help KEYWORD --dialect oric1');
    user.press(`q${KEYS.esc}`);
    await user.shows(/Oric-1 · 2x · muted.*menu\/quit/);
    expect(user.lines().slice(0, -1)).toEqual(before);
    user.press(`${KEYS.menu}r`);
    await user.until(() => !/ROW|Paused/.test(user.text()) && user.text().includes('Ready'));
    user.press(`${KEYS.menu}o`);
    await user.shows('Atmos · 2x · muted');
  });

  test('sends a function key', async () => {
    const user = inTerminal(['--dialect', 'gwbasic']);
    await user.shows('Ok');
    user.paste('KEY 10,"PRINT 6*7"+CHR$(13)\n');
    await user.shows(/CHR\$\(13\)\s+Ok/);
    user.press(`${KEYS.menu}f0`);
    await user.shows(' 42');
  });

  test('saves screenshots and a film, and overwrites nothing', async () => {
    const cwd = folderWith({ 'typein-1.png': 'mine' });
    const user = inTerminal([], { cwd });
    await user.shows('Ready');
    user.press(`${KEYS.menu}p`);
    await user.hasShown('saved typein-2.png');
    user.press(`${KEYS.menu}g`);
    await user.shows('· recording');
    user.paste('WAIT 20:PAPER 1:PRINT 6*7\n');
    await user.shows('42');
    user.press(`${KEYS.menu}g`);
    await user.hasShown('saved typein-1.gif');
    expect(readFileSync(join(cwd, 'typein-1.png'), 'utf8')).toBe('mine');
    expect(imageOfPng(readFileSync(join(cwd, 'typein-2.png')))).toMatchObject({ width: 240, height: 224 });
    expect(readGif(join(cwd, 'typein-1.gif')).last.colours).toContain(0xff0000);
  });
});

test('PgUp at the prompt pages back through what has scrolled off', async () => {
  const user = inTerminal(['--speed', 'max']);
  await user.shows('Ready');
  user.paste('FOR I=1 TO 70:PRINT "ROW";I:NEXT\n');
  await user.shows(/ROW ?70\s+Ready/);
  user.press(KEYS.pageUp);
  await user.shows(/ROW ?30[^]*Scrolled off/);
  user.press(KEYS.home);
  await user.shows(/FOR I=1 TO 70.*\s+ROW ?1\s+ROW ?2\s/);
  user.press(KEYS.esc);
  await user.shows(/ROW ?70[^]*menu\/quit/);
});

test("a PC's rows are kept too", () => {
  const session = started('gwbasic', '10 FOR I=1 TO 70:PRINT "ROW";I:NEXT');
  const scrollback = new Scrollback(session);
  finish(session);
  expect(scrollback.lines).toEqual(Array.from({ length: 70 }, (_, row) => `ROW ${row + 1}`));
});

describe('a program that is not saved', () => {
  test('is asked about before quitting, by the menu or by Ctrl+C', async () => {
    const cwd = folderWith();
    const user = inTerminal([], { cwd });
    await user.shows('Ready');
    user.paste('10 PRINT "MINE"\n');
    await user.shows('MINE');
    for (const quit of [`${KEYS.menu}q`, KEYS.break + KEYS.break]) {
      user.press(quit);
      await user.shows('The program is not saved');
      user.press(quit.endsWith('q') ? 'nc' : 'n');
      await user.shows('menu/quit');
    }
    user.paste('CSAVE "MINE.BAS"\n');
    await user.until(() => existsSync(join(cwd, 'MINE.BAS')));
    user.press(`${KEYS.menu}q`);
    expect(await user.ends()).toBe(0);
  });

  test.each([
    ['oric1', [], false],
    ['oric1', ['10 END'], true],
    ['oric1', ['10 END', 'NEW'], false],
    ['oric1', ['10 END', 'CSAVE "A"'], false],
    ['oric1', ['10 END', 'CSAVE "A.BAS"', '20 END'], true],
    ['oric1', ['10 END', 'CSAVE "A.BAS"', '20 END', 'CLOAD "A.BAS"'], false],
    ['gwbasic', ['10 END', 'SAVE "A"', 'RUN'], false],
    ['gwbasic', ['10 END', 'SAVE "A"', 'RENUM 5'], true],
    ['gwbasic', ['10 END', 'SAVE "A"', '20 END', 'LOAD "A"'], false],
    ['gwbasic', ['10 END', 'SAVE "COM1:"'], true],
  ])('%s after %j: %s', (dialect, lines, isUnsaved) => {
    expect(converse(dialect, lines).session.hasUnsavedProgram).toBe(isUnsaved);
  });
});
