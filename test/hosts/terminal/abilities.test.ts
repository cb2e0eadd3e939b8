import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'sixel';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../support/command.ts';
import { imageOfPng, isEnlargementOf, type Image } from '../../support/recordings.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';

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
  const base64 = output
    .match(KITTY_IMAGE)!
    .at(-1)!
    .replace(/\x1b_G.*?;|\x1b\\/g, '');
  return imageOfPng(Buffer.from(base64, 'base64'));
}

describe.each([
  ['sixel', VT340, lastSixel],
  ['kitty', KITTY_IMAGES, lastKittyImage],
])('%s', (kind, answers, lastImage) => {
  async function expectTruePixels(args: string[], options: object) {
    const cwd = folderWith();
    const user = inTerminal([...args, '--speed', 'max', '--seconds', '8', '--screenshot', 'a.png'], {
      cwd,
      ...options,
    });
    await user.ends();
    expect(isEnlargementOf(lastImage(user.output()), imageOfPng(readFileSync(join(cwd, 'a.png'))))).toBe(true);
  }

  test.each([[['bomber', '--keys', '3{Enter}']], [['jump']], [['bowling']]])(
    "is found by asking, and decodes to the machine's pixels: %j",
    (args) => expectTruePixels(args, { answers }),
  );

  test('--display asks for it where the terminal does not offer it', () =>
    expectTruePixels(['bowling', '--display', kind], {}));

  test('gives way to the menu, and to --display mosaic', async () => {
    const user = inTerminal([], { answers });
    await user.shows('menu/quit');
    expect(lastImage(user.output()).width % 240).toBe(0);
    user.press(KEYS.menu);
    await user.shows(/Ready[^]*Paused/);
    const mosaic = inTerminal(['--display', 'mosaic'], { answers });
    await mosaic.shows('Ready');
  });
});

describe('questions', () => {
  test('time out, and replies that come late are used and are not typed', async () => {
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
  const program = '10 PRINT "GO":A$=INPUT$(1):SCREEN 7\n20 FOR I=1 TO 900:LINE (0,RND*199)-(319,RND*199),I MOD 16:NEXT';
  const cwd = folderWith({ 'A.BAS': `${program}\n30 OPEN "O",1,"DONE"` });
  const user = inTerminal(['A.BAS', '--cpu', 'at'], { cwd, columns: 200, rows: 60 });
  await user.shows('GO');
  user.stall();
  user.press(' ');
  await user.until(() => existsSync(join(cwd, 'DONE')));
  user.recover();
  expect(await user.ends()).toBe(0);
});

describe('fewer colours', () => {
  async function bomber(env: Record<string, string>) {
    const user = inTerminal(['bomber', '--keys', '3{Enter}', '--speed', '4'], { env: { COLORTERM: '', ...env } });
    await user.shows('LEVEL 3');
    user.press(KEYS.menu);
    await user.shows('Paused');
    return user;
  }

  test('16', async () => {
    const user = await bomber({ TERM: 'linux' });
    expect(user.output()).not.toMatch(/[34]8;[25];/);
    expect(user.find('SCORE').paper).not.toBe(user.find('SCORE').ink);
    expect(user.coloured(4).length).toBeGreaterThan(100);
  });

  test('NO_COLOR', async () => {
    const user = await bomber({ NO_COLOR: '1' });
    expect(user.cells().every(({ ink, paper }) => ink === -1 && paper === -1)).toBe(true);
    expect(user.text()).toMatch(/> C +Resume[^]*[░▒▓█]/);
  });
});
