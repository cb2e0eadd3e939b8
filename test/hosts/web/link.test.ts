import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fileOf } from '#hosts/web/playground/draft.ts';
import { fragmentOf, readFragment } from '#hosts/web/playground/link.ts';

// These links are never to be changed: people keep such links. They were made with Python's zlib, from docs/web.md.
const LISTING =
  '#v1=eJyrVspLzE1VslJydnRz1XNyDFbSUUrJTMxJTS4BCqaXJyUWZyYDxUpSK0AChgYKAUGefiEKMUrOiWmHV8YoxeQZGSi4-rko1QIAUfUWiQ';
const BINARY = '#v1=eJyrVspLzE1VslJK1EvOsFDSUUrJTMxJTS4BiiRnZBaAREpSK0BcZ59gICe_KDM9My8xByjg6O9oq1QLAIkHE3Q';
const WITH_DISK =
  '#v2=eJyrVspLzE1VslJy1HNyDFbSUUrJTMxJTS4BiqSXJyUWZyYDxUpSK0AChgYKrn4uQH5aZk6qT2ZuZkmxklU1mAdkmNXqwJjR1TBTXfSByoHGpJqZAHlKtTpIMh6eei6OIcjyfi6etkq1sbUADdkrng';

test('links of version 1 open', async () => {
  const text = '10 PRINT "Café"\n20 END';
  expect(await readFragment(LISTING)).toEqual({ name: 'CAFE.BAS', dialect: 'gwbasic', text });
  expect(fileOf(await readFragment(BINARY))).toEqual({ name: 'a.ch8', bytes: Uint8Array.of(0x00, 0xe0) });
});

test('links of version 2 open', async () => {
  const files = [
    { name: 'D/', base64: '' },
    { name: 'D/HI.DAT', base64: btoa('42') },
  ];
  const draft = { name: 'A.BAS', dialect: 'gwbasic', text: '10 END', fileLimits: { files: 6 }, files };
  expect(await readFragment(WITH_DISK)).toEqual(draft);
  expect(fragmentOf(draft)).toEqual({ fragment: expect.stringMatching(/^#v2=/), hasDisk: true });
});

test('a link gives back what was shared, even with a full stop after it', async () => {
  const draft = { name: '</script>.bas', dialect: 'qbasic', text: 'PRINT "░▒▓ 😀"\n'.repeat(500) };
  const fragment = fragmentOf(draft).fragment;
  expect(fragment).toMatch(/^#v1=[\w-]+$/);
  expect(await readFragment(`${fragment}.`)).toEqual(draft);
});

test.each([LISTING.slice(0, -3), LISTING.replace(/(?<=^.{30})./, '_'), '#v1=', '#top'])(
  '%s is damaged',
  async (link) => {
    await expect(readFragment(link)).rejects.toThrow('this link is damaged');
  },
);

test('a link that unpacks to more than any program is refused', async () => {
  const draft = { name: 'a', dialect: 'qbasic', text: ' '.repeat(9 * 2 ** 20) };
  expect(() => fragmentOf(draft)).toThrow('too large for a link');
  const fragment = `#v1=${deflateSync(JSON.stringify(draft)).toString('base64url')}`;
  await expect(readFragment(fragment)).rejects.toThrow('this link is damaged');
});

test('a link from a later release says so', async () => {
  await expect(readFragment('#v3=abc')).rejects.toThrow('a later typein');
});
