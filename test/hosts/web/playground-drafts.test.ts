import { expect, test } from 'vitest';
import { dialectNamed } from '#dialects/index.ts';
import { readTape, writeTape, type TapePart } from '#dialects/oric/formats/tap.ts';
import { edit, fileOf } from '#hosts/web/playground/draft.ts';
import { merge } from '#hosts/web/playground/library/program.ts';
import { withTypedLines } from '#hosts/web/playground/typed-lines.ts';
import { Session } from '#session/session.ts';
import { dialectOfPasted, programAmong } from '#tools/recognise.ts';

const bytesOf = (hex: string) => new Uint8Array(Buffer.from(hex.replaceAll(' ', ''), 'hex'));

test('an edited tape keeps its other parts, its unedited lines and the bytes after them', () => {
  const part = (kind: TapePart['kind'], name: string, start: number, hex: string): TapePart => ({
    kind,
    name,
    start,
    autoruns: kind === 'program',
    data: bytesOf(hex),
    missing: 0,
  });
  // Line 10 is a REM with a colour attribute in it, and line 20 is PRINT1.
  const font = part('block', 'FONT', 0xb500, '010203');
  const main = part('program', 'MAIN', 0x501, '0905 0a00 9d 01 41 00 1005 1400 ba 31 00 0000 a960');
  const next = part('program', 'NEXT', 0x501, '0805 0a00 ba 32 00 0000 00');
  const original = Buffer.from(writeTape([font, main, next])).toString('base64');
  const draft = { name: 'GAME.TAP', dialect: 'atmos', text: '', original };
  const session = new Session({ dialect: dialectNamed('atmos') });
  session.load(fileOf(draft)!);
  const [remark] = session.listing();
  const once = { ...draft, ...edit(draft, 'nonsense') };
  const twice = { ...once, ...edit(once, `${remark}\n20 PRINT12`) };
  const edited = part('program', 'MAIN', 0x501, '0905 0a00 9d 01 41 00 1105 1400 ba 3132 00 0000 a960');
  expect(readTape(fileOf(twice)!)).toMatchObject([font, edited, next]);
});

test("a line typed at the prompt leaves an article's prose alone", () => {
  const article = (listing: string) => `10 ways to win the game\nType this in:\n${listing}\nHave fun with it.`;
  const typed = withTypedLines(article('10 cls\n20 end'), ['10 CLS', '20 END'], ['20 END', '30 STOP']);
  expect(typed).toBe(article('20 end\n30 STOP'));
});

test("two tabs' changes are merged unless they are to one part", () => {
  const file = (name: string, base64 = '') => ({ name, base64 });
  const base = { id: '1', name: 'A', dialect: 'atmos', text: 'base', files: [file('OLD')], changedAt: 0 };
  const mine = { ...base, text: 'mine', files: [file('MINE'), file('OLD')] };
  expect(merge({ base, mine }, { ...base, name: 'B', files: [file('THEIRS')] })).toEqual({
    ...mine,
    name: 'B',
    files: [file('MINE'), file('THEIRS')],
  });
  expect(merge({ base, mine }, { ...base, text: 'theirs' })).toBeUndefined();
  expect(merge({ base, mine }, { ...base, files: [file('MINE', 'AA==')] })).toBeUndefined();
  const sent = { ...base, text: 'min' };
  expect(merge({ base, mine, sent }, sent)).toEqual(mine);
});

test.each([
  ['10 LOCATE 1,1', 'oric1', 'gwbasic'],
  ['10 PRINT "HI"', 'oric1', 'oric1'],
  ['10 PRINT "HI"', 'chip8', 'gwbasic'],
  ['10 ZAP', 'atmos', 'atmos'],
  ['10 POKE 618,10', 'gwbasic', 'oric1'],
  ['DO\nPRINT 1\nLOOP', 'gwbasic', 'qbasic'],
  ['CLS', 'qbasic', 'qbasic'],
  ['start: LD V0, 1\nJP start', 'oric1', 'chip8'],
])('%j, pasted into %s, is %s', async (text, current, wanted) => {
  expect((await dialectOfPasted(text, dialectNamed(current))).name).toBe(wanted);
});

test.each([
  ['SCORES.DAT', '100,"ANN"\n90,"BOB"', false],
  ['SCORES.TXT', '100\n90', false],
  ['GAME.CFG', 'SPEED=3\nLEVEL=2', false],
  ['GAME.TXT', '10 PRINT 1', true],
  ['GAME.V2', '10 PRINT 1', true],
])('%s with %j is a program: %s', (name, text, isProgram) => {
  expect(programAmong([{ name, bytes: new TextEncoder().encode(text) }]) !== undefined).toBe(isProgram);
});
