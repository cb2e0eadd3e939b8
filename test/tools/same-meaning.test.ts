import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dialectNamed } from '#dialects/index.ts';
import { writeTape } from '#dialects/oric/formats/tap.ts';
import { writeGwProgram } from '#dialects/pc/gwbasic/file-format.ts';
import { convertProgram, type Conversion } from '#tools/convert/convert.ts';
import { computerOf, converse, fileOf, open, run } from '../support/machine.ts';

function convert(dialect: string, program: string | Uint8Array, conversion: Partial<Conversion> = {}) {
  const settings = { form: 'text', defaultName: 'A', onNotice() {} } as const;
  return convertProgram(fileOf(program), dialectNamed(dialect), { ...settings, ...conversion });
}

const textOf = (...given: Parameters<typeof convert>) => new TextDecoder().decode(convert(...given));

function stored(dialect: string, program: string | Uint8Array) {
  const session = open(dialect);
  session.load(fileOf(program));
  return computerOf(session).basic.program.lines.map(({ number, tokens }) => ({ number, tokens }));
}

const gwFile = (...lines: [number, string][]) =>
  writeGwProgram({ lines: lines.map(([number, tokens]) => ({ number, tokens })), spareByte: '' }, false);

const digits = (most: number) => fc.stringMatching(new RegExp(`^[1-9][0-9]{0,${most}}$`));
const constant = fc.oneof(
  fc
    .tuple(digits(2), digits(14), fc.constantFrom('', '!', '#'))
    .map(([whole, part, mark]) => `${whole}.${part}${mark}`),
  fc.tuple(digits(12), fc.constantFrom('E', 'D'), fc.integer({ min: -30, max: 20 })).map((parts) => parts.join('')),
  digits(10),
);
const byte = fc.integer({ min: 1, max: 255 }).filter((code) => !'\r\n"'.includes(String.fromCharCode(code)));
const string = fc.array(byte, { maxLength: 6 }).map((codes) => `"\xff${String.fromCharCode(...codes)}"`);
const statement = fc.oneof(
  constant.map((each) => `A=${each}`),
  fc.tuple(string, constant).map((items) => `PRINT ${items.join(';')}`),
  string.map((each) => `DATA ${each},1`),
);
const listing = fc
  .array(statement, { minLength: 1, maxLength: 8 })
  .map((lines) => Buffer.from(lines.map((text, index) => `${index + 1} ${text}\n`).join(''), 'latin1'));

test.each([
  ['gwbasic', 'text'],
  ['gwbasic', 'ascii'],
  ['gwbasic', 'tokenised'],
  ['tandy', 'protected'],
  ['oric1', 'text'],
  ['atmos', 'tap'],
  ['qbasic', 'text'],
  ['qbasic', 'ascii'],
] as const)('%s as %s loads as the same tokens', (dialect, form) => {
  const property = fc.property(listing, (file) => {
    expect(stored(dialect, convert(dialect, file, { form }))).toEqual(stored(dialect, file));
  });
  fc.assert(property, { seed: 1983, numRuns: 40 });
});

test('any single that a tokenised file can hold has a spelling', () => {
  const single = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(127), fc.integer({ min: 2, max: 255 }));
  const property = fc.property(single, (bytes) => {
    const file = gwFile([1, `A\xe7\x1d${String.fromCharCode(...bytes)}`]);
    expect(stored('gwbasic', convert('gwbasic', file))).toEqual(stored('gwbasic', file));
  });
  fc.assert(property, { seed: 1983, numRuns: 100 });
});

test('9.81 stays 9.81 in a file, though LIST shows what it did', () => {
  expect(textOf('gwbasic', '1 G=9.81')).toBe('1 G=9.81\n');
  expect(converse('gwbasic', ['1 G=9.81', 'LIST']).output).toContain('1 G=9.810001');
});

test.each(['oric1', 'gwbasic'])('%s keeps each ? as it was written', (dialect) => {
  const text = textOf(dialect, '1 ?A:PRINT"?":?"PRINT"', { renumber: { first: 5, step: 1 } });
  expect(text).toBe('5 ?A:PRINT"?":?"PRINT"\n');
});

test('a form that cannot hold the program refuses it', () => {
  expect(() => convert('gwbasic', gwFile([20, '\x91'], [10, '\x81']))).toThrow('line 20 would move');
  expect(() => convert('gwbasic', `1 PRINT "${'A'.repeat(250)}"`, { form: 'ascii' })).toThrow('cannot hold line 1');
  const large = Array.from({ length: 400 }, (_, line) => `${line + 1} REM ${'A'.repeat(200)}`).join('\n');
  expect(() => convert('gwbasic', large, { form: 'tokenised' })).toThrow('be lost');
  const data = Uint8Array.of(7, 5, 1, 0, 0x80, 0, 0, 0, 0xa9, 1, 0x85, 2, 0x60);
  const tape = writeTape([{ kind: 'program', name: 'A', autoruns: false, start: 0x501, data }]);
  expect(() => convert('atmos', tape)).toThrow('machine code or data');
});

const renumber = { first: 10, step: 10 };
const trapping = (handler: string) => `1 ON ERROR GOTO 7\n2 ERROR 5\n3 END\n7 ${handler}`;

test.each([
  ['qbasic', 'SELECT CASE ERL\n8 CASE 2: PRINT "A"\n9 END SELECT'],
  ...['gwbasic', 'qbasic'].flatMap((dialect) =>
    ['E=ERL', 'IF 2=ERL THEN END', 'IF ERL=1+1 THEN END', 'IF ERL<5 THEN END', 'PRINT A(ERL)', 'IF ERL=A THEN END'].map(
      (handler) => [dialect, handler],
    ),
  ),
])('%s does not renumber %j', (dialect, handler) => {
  expect(() => convert(dialect, trapping(handler), { renumber })).toThrow(/cannot renumber: .*ERL/);
});

test.each(['gwbasic', 'qbasic'])('%s renumbers an ERL that it can follow', (dialect) => {
  const program = trapping('IF ERL=2 AND ERL<3 AND ERL<>0 THEN PRINT "IN";ERL:END');
  expect(run(dialect, convert(dialect, program, { renumber })).output).toBe('IN 20 \n');
});

test('renumbering never gives a jump another meaning', () => {
  expect(() => convert('gwbasic', '1 GOTO 20\n2 END', { renumber })).toThrow('would be another line');
  expect(() => convert('gwbasic', '1 CLS\n2 RESUME 1', { renumber: { first: 0, step: 1 } })).toThrow('line 0');
  expect(textOf('gwbasic', '0 RESUME 0:ON KEY(1) GOSUB 0:GOTO 0', { renumber })).toContain(
    'RESUME 0:ON KEY(1) GOSUB 0:GOTO 10',
  );
});
