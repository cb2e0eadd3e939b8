// Expected screens follow the GW-BASIC editor's keys as its manuals and Microsoft's published 1983 source describe them.
import { describe, expect, test } from 'vitest';
import { MemoryDisk } from '#session/memory-disk.ts';
import { converse, finish, open, run } from '../../support/machine.ts';

const trimmed = (rows: string[]) => rows.join('\n').trimEnd().split('\n');
const typed = (keys: string, dialect = 'gwbasic') => trimmed(finish(open(dialect, { keys })).screen);

function reply(keys: string, before = '') {
  const { output } = run('gwbasic', `10 ${before}:LINE INPUT "> ";A$:PRINT "[";A$;"]"`, { keys: `${keys}{Enter}` });
  return /\[\n?(.*?)\n?\]/s.exec(output)?.[1];
}

describe('the editing keys', () => {
  test.each([
    ['typing overwrites', 'abc{Left}{Left}X', 'aXc'],
    ['Ins inserts', 'abc{Left}{Left}{Ins}XY', 'aXYbc'],
    ['a cursor key ends inserting', 'abc{Left}{Left}{Ins}X{Right}Y', 'aXbY'],
    ['Backspace closes up', 'abc{Left}{Backspace}', 'ac'],
    ['Backspace stops at the prompt', 'a{Backspace}{Backspace}{Backspace}b', 'b'],
    ['Del takes the character under the cursor', 'abc{Left}{Left}{Del}', 'ac'],
    ['Esc starts again', 'abc{Esc}d', 'd'],
    ['End goes to the end', 'abc{Left}{Left}{End}d', 'abcd'],
    ['Ctrl+End cuts the rest', 'abc{Left}{Left}{Ctrl+End}', 'a'],
    ['Ctrl+Left and Ctrl+Right go by words', 'ab cd ef{Ctrl+Left}{Ctrl+Left}X{Ctrl+Right}Y', 'ab Xd Yf'],
    ['Ctrl+W deletes a word', 'ab cd ef{Ctrl+B}{Ctrl+B}{Ctrl+W}', 'ab ef'],
    ['Tab goes to every eighth column', 'a{Tab}b', 'a     b'],
    ['Ctrl+J goes on in a new row', 'a{Ctrl+J}b', 'a\nb'],
    ['spaces at the end are dropped', 'a  ', 'a'],
    ['a function key types its text', '{F1}', 'LIST'],
    ['a reply is cut at 255 characters', 'x'.repeat(300), 'x'.repeat(255)],
    ['deleting pulls text up from the next row', `ab${'x'.repeat(80)}{Up}{Left}{Backspace}`, `b${'x'.repeat(80)}`],
  ])('%s', (_, keys, expected) => expect(reply(keys)).toBe(expected));

  test('a reply leaves the rest of its row alone', () => {
    const { screen, output } = run('gwbasic', '10 PRINT "      EDGE":LOCATE 1,1:INPUT A$:PRINT A$', {
      keys: 'abc{Backspace}{Enter}',
    });
    expect(screen[0]).toBe('? ab  EDGE');
    expect(output).toMatch(/\nab\n$/);
  });

  test('the bottom row takes only as much as fits', () => {
    expect(reply('x'.repeat(90), 'LOCATE 25,1')).toBe('x'.repeat(77));
  });

  test('a reply that wraps at the bottom scrolls, and stays whole', () => {
    expect(reply('x'.repeat(170), 'LOCATE 24,1')).toBe('x'.repeat(170));
  });

  test('works in a graphics mode', () => {
    expect(reply('abc{Left}{Left}{Del}', 'SCREEN 1')).toBe('ac');
  });
});

describe.each(['gwbasic', 'qbasic'])("%s's prompt", (dialect) => {
  test('Enter takes any line on the screen, and clears an Ok in its way', () => {
    expect(typed('PRINT 1{Enter}{Up}{Up}{Up}{End}+1{Enter}', dialect)).toEqual(['Ok', 'PRINT 1+1', ' 2', 'Ok']);
    expect(typed('CLS{Enter}10 END{Enter}LIST{Enter}{Up}{Up}{Enter}', dialect)).toEqual([
      'Ok',
      '10 END',
      'LIST',
      '10 END',
    ]);
  });

  test('a line that grows pushes the rest down', () => {
    const line = `10 REM ${'x'.repeat(80)}`;
    const screen = typed(`10 REM{Enter}20 END{Enter}{Up}{Up}${line}`, dialect);
    expect(screen).toEqual(['Ok', line.slice(0, 80), line.slice(80), '20 END']);
  });

  test('Ctrl+C drops a line', () => {
    expect(typed('10 END{Ctrl+C}LIST{Enter}', dialect)).toEqual(['Ok', '10 END', 'LIST', 'Ok']);
  });

  test('a number alone must name a line', () => {
    expect(converse(dialect, ['10']).output).toMatch(/^Ok\n(Undefined line number|Label not defined)\nOk\n$/);
  });

  test('a pasted line may be longer than the screen', () => {
    const line = `10 REM ${'x'.repeat(3000)}`;
    expect(converse(dialect, [line, 'LIST']).output).toBe(`Ok\n${line}\nOk\n`);
  });
});

test.each(['', 'WIDTH 40:KEY ON', 'VIEW PRINT 5 TO 6', 'VIEW PRINT 3 TO 3', 'SCREEN 1', 'KEY OFF:LOCATE 25,70'])(
  'any run of keys is safe after "%s"',
  (setup) => {
    const named =
      'Up Down Left Right Home End Ins Del Backspace Tab Esc Enter Ctrl+J Ctrl+W Ctrl+Z Ctrl+End Ctrl+Left Ctrl+F Ctrl+L Ctrl+T';
    const choices = [...named.split(' ').map((name) => `{${name}}`), 'x', 'ab '.repeat(9), 'y'.repeat(40)];
    let seed = 1;
    const keys = Array.from({ length: 600 }, () => choices[(seed = (seed * 48271) % 2147483647) % choices.length]).join(
      '',
    );
    expect(run('gwbasic', `10 ${setup}:LINE INPUT "?";A$:GOTO 10`, { keys }).status).toBe('waiting');
    expect(finish(open('gwbasic', { keys: `${setup}{Enter}${keys}` })).status).toBe('ended');
  },
);

describe('pasted text', () => {
  test('is not typed over a line that a syntax error put up', () => {
    const { output } = converse('gwbasic', ['10 PRINT "A LONG LINE":OOPS', 'RUN', '20 END', 'LIST']);
    expect(output).toBe('Ok\nA LONG LINE\nSyntax error in 10\nOk\n10 PRINT "A LONG LINE":OOPS\n20 END\nOk\n');
  });

  test('takes its numbers from AUTO', () => {
    expect(converse('gwbasic', ['AUTO', 'A=1', 'B=2', '\x03LIST']).output).toBe('Ok\nOk\n10 A=1\n20 B=2\nOk\n');
  });
});

test('a protected program runs, but is not listed until it is replaced', () => {
  const lines = ['10 PRINT 7', 'SAVE "P",P', 'LOAD "P"', 'LIST', 'EDIT 10', 'RUN', 'NEW', 'LIST'];
  const { output, notices } = converse('gwbasic', lines, { disk: new MemoryDisk() });
  expect(output.replaceAll('Ok\n', '')).toBe('Illegal function call\nIllegal function call\n 7 \n');
  expect(notices[0]).toMatch(/protected/);
});
