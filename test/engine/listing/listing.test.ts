import { describe, expect, test } from 'vitest';
import { chooseDialect } from '#session/choose-dialect.ts';
import { parseKeyScript } from '#session/key-script.ts';
import { fileOf, open } from '../../support/machine.ts';

const LINES = ['10 PAPER 4:PRINT "Hello there"', '20 READ A$:REM Keep this', '30 DATA Mixed Case'];
const CLEAN = LINES.join('\n');

function load(text: string | Uint8Array) {
  const session = open('oric1');
  session.load(fileOf(text));
  return { listing: session.listing(), notices: session.heard.notices };
}

describe('a listing as people save it', () => {
  test.each([
    ['CR LF', LINES.join('\r\n')],
    ['CR', LINES.join('\r')],
    ['mixed line ends', `${LINES[0]}\r\n${LINES[1]}\n${LINES[2]}\n`],
    ['a byte order mark', `\ufeff${CLEAN}`],
    ['Ctrl-Z and junk', `${CLEAN}\r\n\x1a\0junk`],
    ['blank lines and indentation', `\n${LINES.map((line) => `  \t${line}`).join('\n \n')}`],
    ['tabs', CLEAN.replace(/(\d0|PAPER) /g, '$1\t')],
    ['non-breaking spaces', CLEAN.replace(/(\d0|PAPER) /g, '$1\u00a0')],
    ['curly quotes', CLEAN.replace(/"(.*)"/, '“$1”')],
    ['lower case', CLEAN.replace(/PAPER|PRINT|READ A|REM|DATA/g, (word) => word.toLowerCase())],
    ['lines out of order and repeated', ['30 OLD', ...LINES.toReversed()].join('\n')],
  ])('%s', (_, text) => {
    expect(load(text)).toEqual({ listing: LINES, notices: [] });
    expect(chooseDialect(fileOf(text)).name).toBe('oric1');
  });

  test('in an article, among other numbered lines', () => {
    const text = ['My game', '1. Load it', '2. Run it', '', 'Shapes:', '11  11  48', '', 'Here:', ...LINES, 'Enjoy'];
    expect(load(text.join('\n'))).toEqual({
      listing: LINES,
      notices: ['TEST.BAS: skipped lines 1-8 and 12; the program is lines 9-11'],
    });
  });

  test('in a fenced block', () => {
    expect(load(`# Demo\n\n5 PRINT is how you print\n\n\`\`\`basic\n${CLEAN}\n\`\`\`\n`).listing).toEqual(LINES);
  });

  test.each(['gwbasic', 'qbasic'])('with a Ctrl-Z inside a string, in %s', (dialect) => {
    const session = open(dialect);
    session.load(fileOf('10 A$="\x1a"\r\n20 PRINT ASC(A$)\r\n\x1a30 PRINT "JUNK"'));
    expect(session.listing()).toEqual(['10 A$="→"', '20 PRINT ASC(A$)']);
  });

  test('with a character that the machine lacks', () => {
    expect(load('10 PRINT "£5 ☃"')).toEqual({
      listing: ['10 PRINT "_5 ?"'],
      notices: [expect.stringMatching(/TEST.BAS:1: .*☃/)],
    });
  });

  test.each([
    ['', 'is empty'],
    ['Dear Sir,\nThere is no program here.', 'no numbered lines'],
    [Uint8Array.of(0x89, 0x50, 0, 0, 1), 'not plain text'],
    ['10 END\n70000 END', 'TEST.BAS:2: line numbers go up to 63999'],
    [Array.from({ length: 3000 }, (_, line) => `${line} REM ${'X'.repeat(20)}`).join('\n'), 'too large'],
  ])('what is not a program names the cause: %#', (text, cause) => {
    expect(() => load(text)).toThrow(cause);
  });
});

test.each([
  ['10 REPEAT:UNTILKEY$<>""', 'oric1'],
  ['10 INK 1:PRINT @5,5;"A"', 'atmos'],
  ["10 'NOTE\n20 HIRES", 'atmos'],
  ['10 PING:POKE 618,#A', 'atmos'],
  ['10 PRINT "PAPER":REM INK', 'gwbasic'],
  ['10 INK=1:PAPER=2:PRINT TAB(3);INK', 'gwbasic'],
  ['10 KEY$=INKEY$:LOCATE 1,1', 'gwbasic'],
  ['10 CLEAR,,,32768!:SCREEN 5', 'tandy'],
  ['10 DO\n20 LOOP UNTIL INKEY$<>""', 'qbasic'],
  ['CLS\nagain:\nPRINT "A"\nGOTO again', 'qbasic'],
])('%j is %s', (text, dialect) => {
  expect(chooseDialect(fileOf(text)).name).toBe(dialect);
});

describe('a key script', () => {
  test('names keys in any case', () => {
    const keys = parseKeyScript('a{enter}{Space}{{}}{ctrl+c}{F10}').map((event) => 'key' in event && event.key);
    expect(keys).toEqual(['a', 'Enter', ' ', '{', '}', 'Ctrl+C', 'F10']);
  });

  test('waits, holds and stops', () => {
    expect(parseKeyScript('{Wait .5}{Hold 5 2}{Stop}')).toEqual([
      { kind: 'wait', seconds: 0.5 },
      { kind: 'hold', key: '5', seconds: 2 },
      { kind: 'stop' },
    ]);
  });

  test.each(['{Entre}', '{Wait}', '{Wait -1}', '{Hold 5}', 'a{Enter', '{}'])('refuses %s', (script) => {
    expect(() => parseKeyScript(script)).toThrow('bad key script');
  });
});
