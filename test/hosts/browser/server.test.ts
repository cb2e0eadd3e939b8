import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { readMessage } from '#hosts/browser/messages.ts';
import { folderWith, typein } from '../../support/command.ts';
import { inTerminal, KEYS } from '../../support/terminal.ts';
import { ADDRESS, served, soon, tabAt } from './served.ts';

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};

async function statusOf(address: string, headers = {}, method = 'GET') {
  const asked = request(address, { headers, method, agent: false }).end();
  const [response] = await Promise.race([once(asked, 'response'), once(asked, 'upgrade')]);
  response.socket.destroy();
  return response.statusCode;
}

test('it serves one page and its socket, with the secret, to its own origin', async () => {
  const { address } = await served([]);
  const { origin, port } = new URL(address);
  const wrong = address.replace(/.$/, 'x');
  expect(await statusOf(address)).toBe(200);
  expect(await statusOf(address, { ...UPGRADE, origin })).toBe(101);
  const refusals = [
    ...[origin, wrong, `${address}/`, `${address}/display.js`].map((other) => statusOf(other)),
    statusOf(address, {}, 'POST'),
    statusOf(address, { host: `other.test:${port}` }),
    statusOf(address, { origin: 'http://other.test' }),
    statusOf(wrong, { ...UPGRADE, origin }),
    statusOf(address, UPGRADE),
    statusOf(address, { ...UPGRADE, origin, host: `other.test:${port}` }),
    ...['http://other.test', 'null', 'http://127.0.0.1'].map((other) =>
      statusOf(address, { ...UPGRADE, origin: other }),
    ),
  ];
  expect(new Set(await Promise.all(refusals))).toEqual(new Set([403]));
});

test.each([
  'no JSON',
  'null',
  '{"kind":"load"}',
  '{"kind":"press"}',
  '{"kind":"press","key":"constructor"}',
  '{"kind":"paste","text":5}',
  '{"kind":"point","dot":{"x":1e999,"y":0}}',
  '{"kind":"speed","speed":-1}',
])('%s is no message', (json) => expect(readMessage(json)).toBeUndefined());

test('a message that is too large closes its socket, and the run goes on', async () => {
  const { address } = await served([]);
  const first = await tabAt(address);
  first.socket.send('nonsense');
  first.send({ kind: 'paste', text: 'A=42\n' });
  await first.shows(/A=42\s+Ready/);
  first.send({ kind: 'paste', text: 'A'.repeat(2 ** 20) });
  expect(await first.closed).toEqual([1009, '']);
  const second = await tabAt(address);
  second.send({ kind: 'paste', text: 'PRINT A+1\n' });
  await second.shows('43');
});

test('the run waits while there is no tab, and the newest tab has it', async () => {
  const cwd = folderWith({ 'A.BAS': 'T = TIMER: PRINT "GO": K$ = INPUT$(1): PRINT "TOOK"; INT(TIMER - T): SLEEP' });
  const { address, exitCode } = await served(['A.BAS', '--speed', '100'], { cwd });
  const first = await tabAt(address);
  first.send({ kind: 'speed', speed: 0.5 });
  await first.shows('GO');
  const second = await tabAt(address);
  expect(await first.closed).toEqual([1000, expect.stringContaining('another tab')]);
  second.send({ kind: 'speed', speed: 100 });
  second.socket.close();
  await setTimeout(1500);
  const third = await tabAt(address);
  third.send({ kind: 'speed', speed: 0.5 });
  third.send({ kind: 'tap', key: 'a' });
  await third.shows(/TOOK \d\d?$/);
  third.send({ kind: 'tap', key: 'a' });
  expect([await third.closed, await exitCode]).toEqual([[1000, 'The program has ended.'], 0]);
});

test('a lost game has sound, can be rewound, and offers another go', async () => {
  const { address } = await served(['bomber', '--speed', 'max', '--keys', '9{Enter}']);
  const tab = await tabAt(address);
  const reaches = (state: string) => soon(() => tab.latest.status?.state).toBe(state);
  await reaches('over');
  await tab.shows('GAME OVER');
  expect(tab.latest.samples).toBeGreaterThan(0);
  tab.send({ kind: 'press', key: 'Shift+Left' });
  await reaches('rewinding');
  await soon(() => tab.latest.text.text).not.toContain('GAME OVER');
  tab.send({ kind: 'press', key: 'Esc' });
  await reaches('over');
  tab.send({ kind: 'speed', speed: 1 });
  tab.send({ kind: 'press', key: 'Enter' });
  await reaches('running');
});

test('a watched program starts again in the same tab', async () => {
  const cwd = folderWith({ 'A.BAS': '10 PRINT "ONE"' });
  const tab = await tabAt((await served(['A.BAS', '--watch'], { cwd })).address);
  await tab.shows('ONE');
  writeFileSync(join(cwd, 'A.BAS'), '10 PRINT "SECOND"');
  await tab.shows('SECOND');
});

test.skipIf(process.platform === 'win32')('Ctrl+C in the shell asks before it loses a program', async () => {
  const { address, child, stderr, exitCode } = await served([]);
  const tab = await tabAt(address);
  tab.send({ kind: 'paste', text: '10 END\n' });
  await soon(() => tab.latest.status?.hasUnsavedProgram).toBe(true);
  child.kill('SIGINT');
  await soon(stderr).toContain('not saved');
  child.kill('SIGINT');
  expect([await tab.closed, await exitCode]).toEqual([[1000, 'typein has quit.'], 0]);
});

test.runIf(process.platform === 'linux' && !process.env.WSL_DISTRO_NAME)(
  'the browser is given the address',
  async () => {
    // This is the only program on the path, so no real browser can start.
    const cwd = folderWith({ 'xdg-open': '#!/bin/sh\necho "$1" > opened' });
    chmodSync(join(cwd, 'xdg-open'), 0o755);
    const { address } = await served([], { cwd, env: { BROWSER: '', PATH: cwd } });
    const opened = join(cwd, 'opened');
    await soon(() => existsSync(opened) && readFileSync(opened, 'utf8')).toBe(`${address}\n`);
  },
);

test.each(['--headless', '--debug'])('it cannot go with %s', (option) => {
  expect(typein(['jump', '--display', 'browser', option])).toMatchObject({ status: 2, stdout: '' });
});

describe('from a terminal', () => {
  test('a fine picture offers the browser, and the menu moves the run there and back', async () => {
    const cwd = folderWith({
      'A.BAS': 'SCREEN 12: CIRCLE (320, 240), 99\nDO: INPUT A: T = T + A: PRINT "SUM"; T: LOOP',
    });
    const user = inTerminal(['A.BAS'], { cwd });
    await user.shows('Ctrl+Y X sharp in browser');
    user.press('1\r');
    await user.shows('SUM 1');
    user.press(`${KEYS.menu}x`);
    await user.shows(ADDRESS);
    const tab = await tabAt(ADDRESS.exec(user.text())![0]);
    tab.send({ kind: 'paste', text: '20\n' });
    await tab.shows('SUM 21');
    user.press(KEYS.enter);
    expect(await tab.closed).toEqual([1000, expect.stringContaining('back to the terminal')]);
    user.press('300\r');
    await user.shows('SUM 321');
  });
});
