import { expect, test } from 'vitest';
import { PrinterText } from '#media/printer-text.ts';

function printed(pieces: Iterable<string>) {
  const text = new PrinterText();
  return [...pieces].map((piece) => text.add(piece)).join('') + text.finish();
}

test.each([
  ['Epson: bold, underline, spacing and page length', '\x1bE\x1b-1\x1b-\0\x1b3A\x1bC\0\x0b\x0f'],
  ['Epson: bit images', `\x1bK\x02\0xy\x1b*!\x01\0abc\x1bL\0\x01${'\x1bz'.repeat(128)}`],
  ['Epson: tab stops', '\x1bD\x08\x10(\0'],
  ['Epson: a counted command', '\x1b(U\x01\0\x0a'],
  ['IBM: a counted command', '\x1b[@\x04\0\0\0"\x02'],
  ['PCL: pitch', '\x1b(s10H'],
  ['PCL: combined commands', '\x1bE\x1b&l1o5.45C\x1b(s0p16.67h8.5v0s0b0T'],
  ['PCL: symbol sets', '\x1b(10U\x1b)0N\x1b(3@'],
  ['PCL: the cursor, and underline', '\x1b*p300x+50Y\x1b&dD\x1b&d@'],
  ['PCL: a row of dots', '\x1b*r1A\x1b*b3Wabc\x1b*rB'],
  ['PCL: leaving the language', '\x1b%-12345X'],
  ['PCL: display functions', '\x1bY\x1bZ'],
  ['ANSI', '\x1b[1m\x1b[0;4w\x1bc'],
  ['Diablo: half a line, and bold', '\x1bD\x1bU\x1bW'],
  ['tab stops that never end', '\x1bB'],
  ['an image whose dots never come', '\x1bK\0\x02'],
])('%s: the text after it stays', (_, code) => {
  const sent = `TITLE\r\n${code}Text 10\r\nTOTAL\f`;
  expect([printed([sent]), printed(sent)]).toEqual(['TITLE\nText 10\nTOTAL\f', 'TITLE\nText 10\nTOTAL\f']);
});

test('a line with a command in it is passed on when it ends', () => {
  expect(new PrinterText().add('\x1bEBOLD\r\n')).toBe('BOLD\n');
});
