import { expect, test } from 'vitest';
import { dialectNamed } from '#dialects/index.ts';
import { readTape, writeTape } from '#dialects/oric/formats/tap.ts';
import { convertProgram, type Conversion } from '#tools/convert/convert.ts';
import { fileOf } from '../support/machine.ts';

function convert(dialect: string, program: string | Uint8Array, conversion: Partial<Conversion> = {}) {
  const notices: string[] = [];
  const settings = { form: 'text', defaultName: 'A', onNotice: (each: string) => notices.push(each) } as const;
  const bytes = convertProgram(fileOf(program), dialectNamed(dialect), { ...settings, ...conversion });
  return { bytes, text: new TextDecoder().decode(bytes), notices };
}

const renumber = { first: 10, step: 10 };

test.each([
  ['oric1', 'tap'],
  ['gwbasic', 'tokenised'],
  ['gwbasic', 'protected'],
  ['gwbasic', 'ascii'],
] as const)('%s: text to %s and back', (dialect, form) => {
  const text = '10 PRINT "Hello";1.5\n20 GOTO 10\n';
  expect(convert(dialect, convert(dialect, text, { form }).bytes)).toMatchObject({ text, notices: [] });
});

test.each([
  [
    'oric1',
    '1 ON A GOTO 1,2:PLOT 1,2,3\n2 IF A=1 THEN 1 ELSE 2:REM GOTO 1',
    '10 ON A GOTO 10,20:PLOT 1,2,3\n20 IF A=1 THEN 10 ELSE 20:REM GOTO 1\n',
  ],
  ['gwbasic', '0 ON ERROR GOTO 0\n2 IF ERL=2 THEN RESTORE 2', '10  ON ERROR GOTO 0\n20 IF ERL=20 THEN RESTORE 20\n'],
  [
    'qbasic',
    '1 IF A THEN Show 1, 2\nON A GOSUB 1, top, 2\ntop:\n2 RESUME 0',
    '10 IF A THEN Show 1, 2\nON A GOSUB 10, top, 20\ntop:\n20 RESUME 0\n',
  ],
])('%s is renumbered', (dialect, before, after) => {
  expect(convert(dialect, before, { renumber })).toMatchObject({ text: after, notices: [] });
});

test('renumbering says what it cannot do', () => {
  expect(() => convert('oric1', '1 GOTO 1+A', { renumber })).toThrow('line 1 works out where it jumps');
  expect(() => convert('oric1', '1 CLS\n2 END', { renumber: { first: 63999, step: 1 } })).toThrow('up to 63999');
  expect(convert('gwbasic', '1 GOTO 5', { renumber }).notices).toEqual([expect.stringContaining('no line 5')]);
});

test('a tape keeps its other parts, and text is refused', () => {
  const [program] = readTape(fileOf(convert('atmos', '1 GOTO 1', { form: 'tap', autoruns: true }).bytes));
  const font = { kind: 'block', name: 'FONT', autoruns: false, start: 0xb500, data: Uint8Array.of(1, 2) } as const;
  const tape = writeTape([program, font]);
  const copy = convert('atmos', tape, { form: 'tap', name: 'NEW', renumber }).bytes;
  expect(readTape(fileOf(copy))).toMatchObject([{ name: 'NEW', autoruns: true }, font]);
  expect(() => convert('atmos', copy)).toThrow('FONT');
});
