import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { decode } from 'sixel';
import { describe, expect, test } from 'vitest';
import { encodePng } from '#media/png.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { GAMES, type Game } from '#session/games.ts';
import { folderWith, ROOT } from '../../support/command.ts';
import { run } from '../../support/machine.ts';
import { imageOfPng, isEnlargementOf, type Image } from '../../support/recordings.ts';
import { frozenGame, inTerminal, KEYS } from '../../support/terminal.ts';

const ATTRIBUTES = '\x1b[c';
const VT340 = { '\x1b[?2;1;0S': '\x1b[?2;0;800;600S', [ATTRIBUTES]: '\x1b[?63;1;2;4;6;9;15;22c' };
const KITTY_IMAGES = { 'a=q': '\x1b_Gi=31;OK\x1b\\', '\x1b[16t': '\x1b[6;25;10t', [ATTRIBUTES]: '\x1b[?62;c' };
const KITTY_KEYS = { '\x1b[?u': '\x1b[?0u', [ATTRIBUTES]: '\x1b[?62;c' };
const SIXEL = /\x1bP[\d;]*q([^\x1b]*)\x1b\\/g;
const KITTY_IMAGE = /\x1b_Ga=T[^]*?m=0;[^\x1b]*\x1b\\/g;

function lastSixel(output: string): Image {
  const { width, height, data32 } = decode([...output.matchAll(SIXEL)].at(-1)![1]);
  // A sixel colour is in hundredths, and the machines' levels are multiples of 85.
  const level = (pixel: number, shift: number) => Math.round(((pixel >> shift) & 255) / 85) * 85;
  const colours = Array.from(data32, (pixel) => (level(pixel, 0) << 16) | (level(pixel, 8) << 8) | level(pixel, 16));
  return { width, height, colours };
}

function lastKittyImage(output: string): Image {
  const image = output.match(KITTY_IMAGE)!.at(-1)!;
  const [width, height] = /f=24,o=z.*?s=(\d+),v=(\d+)/.exec(image)!.slice(1).map(Number);
  const rgb = inflateSync(Buffer.from(image.replace(/\x1b_G.*?;|\x1b\\/g, ''), 'base64'));
  return { width, height, colours: Array.from({ length: rgb.length / 3 }, (_, pixel) => rgb.readUIntBE(pixel * 3, 3)) };
}

const PLAYED = { keys: '3{Enter}', seconds: 12 };
const PLAYING = ['--seed', '0', '--keys', PLAYED.keys, '--seconds', String(PLAYED.seconds)];

function lastPictureOf({ file }: Game) {
  const bytes = readFileSync(join(ROOT, 'programs', file));
  const { session } = run(chooseDialect({ name: file, bytes }).name, bytes, { name: file, ...PLAYED });
  return imageOfPng(encodePng(session.picture()));
}

describe.each([
  ['sixel', VT340, lastSixel],
  ['kitty', KITTY_IMAGES, lastKittyImage],
])('%s', (kind, answers, lastImage) => {
  test("is found by asking, and each game decodes to the machine's pixels", async () => {
    const user = await frozenGame(1, PLAYING, { answers });
    for (const [index, game] of GAMES.entries()) {
      if (index > 0) {
        user.press(KEYS.esc);
        await user.shows(/Play a game[^]*Enter choose/);
        user.press(`${index + 1}\r`);
        await user.shows(/Game over.*quit/);
      }
      expect(isEnlargementOf(lastImage(user.output()), lastPictureOf(game)), game.title).toBe(true);
    }
  });

  test('is asked for by --display, stands beside the debugger, and gives way to the menu', async () => {
    const user = inTerminal(['--display', kind], { columns: 160, rows: 40 });
    await user.shows('menu/quit');
    expect(user.text()).not.toContain('Ready');
    expect(lastImage(user.output())).toMatchObject({ width: 480, height: 448 });
    user.press(KEYS.menu);
    await user.shows(/Ready[^]*Paused/);
    const before = user.output().length;
    user.press('d');
    await user.shows(/Listing[^]*Stack/);
    expect(user.text()).not.toContain('Ready');
    expect(lastImage(user.output().slice(before)).width).toBe(480);
  });
});

describe('questions', () => {
  test('time out, and replies that come late are used and are not typed; --display mosaic holds', async () => {
    const user = inTerminal(['--dialect', 'gwbasic', '--display', 'mosaic'], { answers: {} });
    await user.shows('Ok');
    user.press(
      Object.values({ ...VT340, ...KITTY_IMAGES, ...KITTY_KEYS })
        .reverse()
        .join('') + KITTY_KEYS[ATTRIBUTES],
    );
    user.press('?6*7\r');
    await user.shows(/^Ok\n\?6\*7\n 42\nOk/);
    expect(user.output()).toContain('\x1b[>31u');
  });

  test('tmux is not asked for images, and gets the mosaic', async () => {
    const user = inTerminal([], { answers: VT340, env: { TERM: 'tmux-256color' } });
    await user.shows('Ready');
    expect(user.output()).not.toMatch(/\x1b[_P]/);
  });
});

test('with the kitty protocol a key is down until it is let go, and the protocol is turned off again', async () => {
  const program = '10 PRINT "GO":GET K$:WAIT 50:IF PEEK(520)<>56 THEN PRINT "HELD"\n20 IF PEEK(520)<>56 THEN 20';
  const user = inTerminal(['A.BAS', '--dialect', 'oric1'], {
    cwd: folderWith({ 'A.BAS': program }),
    answers: KITTY_KEYS,
  });
  await user.shows('GO');
  user.press('\x1b[97;;97u');
  await user.shows('HELD');
  user.press('\x1b[97;1:3u');
  expect(await user.ends()).toBe(0);
  expect(user.output().match(/\x1b\[(?:[<>]\d*u|\?1049l)/g)).toEqual(['\x1b[>31u', '\x1b[<u', '\x1b[?1049l']);
});

test('a terminal that takes no output does not hold the game up', async () => {
  // Each frame is a large image, and a few of them are more than a pseudo-terminal holds.
  const flashing = '20 FOR I=1 TO 20:COLOR 7,I MOD 8:CLS:PRINT STRING$(240,"x"):SOUND 32767,1:NEXT';
  const cwd = folderWith({ 'A.BAS': `10 A$=INPUT$(1)\n${flashing}\n30 OPEN "O",1,"DONE"` });
  const user = inTerminal(['A.BAS', '--dialect', 'gwbasic', '--display', 'kitty'], { cwd, columns: 220, rows: 70 });
  await user.shows('menu/quit');
  user.stall();
  user.press(' ');
  await user.until(() => existsSync(join(cwd, 'DONE')));
  user.recover();
  expect(await user.ends()).toBe(0);
});

describe('fewer colours', () => {
  const bomber = (env: Record<string, string>) => frozenGame(1, PLAYING, { env: { COLORTERM: '', ...env } });

  test.skipIf(process.platform === 'win32')('256', async () => {
    const user = await bomber({});
    expect(user.find('SCORE')).toMatchObject({ ink: 51, paper: 21 });
    expect(user.output()).not.toContain('38;2;');
  });

  test('16', async () => {
    const user = await bomber({ TERM: 'linux' });
    expect(user.output()).not.toMatch(/[34]8;[25];/);
    expect(user.find('SCORE').paper).not.toBe(user.find('SCORE').ink);
    expect(user.coloured(4).length).toBeGreaterThan(100);
  });

  test('NO_COLOR', async () => {
    const user = await bomber({ NO_COLOR: '1' });
    expect(user.cells().every(({ ink, paper }) => ink === -1 && paper === -1)).toBe(true);
    expect(user.output()).toMatch(/> 1 .*Bomber/);
    expect(user.text()).toMatch(/SCORE[^]*[░▒▓█]/);
  });
});
