import { expect, test } from 'vitest';
import { fileOf } from '../../../src/hosts/web/playground/draft.ts';
import { fragmentOf, readFragment } from '../../../src/hosts/web/playground/link.ts';

// These links are never to be changed: people keep such links. They were made with Python's zlib, from docs/web.md.
const LISTING =
  '#v1=eJyrVspLzE1VslJydnRz1XNyDFbSUUrJTMxJTS4BCqaXJyUWZyYDxUpSK0AChgYKAUGefiEKMUrOiWmHV8YoxeQZGSi4-rko1QIAUfUWiQ';
const BINARY = '#v1=eJyrVspLzE1VslJK1EvOsFDSUUrJTMxJTS4BiiRnZBaAREpSK0BcZ59gICe_KDM9My8xByjg6O9oq1QLAIkHE3Q';

test('links of version 1 open', async () => {
  const text = '10 PRINT "Café"\n20 END';
  expect(await readFragment(LISTING)).toEqual({ name: 'CAFE.BAS', dialect: 'gwbasic', text });
  expect(fileOf(await readFragment(BINARY))).toEqual({ name: 'a.ch8', bytes: Uint8Array.of(0x00, 0xe0) });
});

test('a link gives back what was shared, even with a full stop after it', async () => {
  const draft = { name: '</script>.bas', dialect: 'qbasic', text: 'PRINT "░▒▓ 😀"\n'.repeat(500) };
  const fragment = await fragmentOf(draft);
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
  const fragment = await fragmentOf({ name: 'a', dialect: 'qbasic', text: ' '.repeat(9 * 2 ** 20) });
  await expect(readFragment(fragment)).rejects.toThrow('this link is damaged');
});

test('a link from a later release says so', async () => {
  await expect(readFragment('#v2=abc')).rejects.toThrow('a later typein');
});
