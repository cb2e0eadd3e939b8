import { expect, test } from 'vitest';
import { dialectNamed } from '#dialects/index.ts';
import { checkProgram } from '#tools/check/check.ts';
import { convertProgram } from '#tools/convert/convert.ts';
import { fileOf } from '../support/machine.ts';

const textOf = ({ source, column, endColumn }) => source.slice(column - 1, endColumn - 1);

/** Each symbol with the text and the line of its references. A star marks a definition. */
async function symbolsIn(name: string, file) {
  const dialect = dialectNamed(name);
  const { analyse } = await dialect.analysis!();
  return analyse(file, dialect).symbols.map(({ kind, name, scope, references }) => {
    const places = references.map(
      ({ isDefinition, range }) => `${isDefinition ? '*' : ''}${textOf(range)}@${range.line}`,
    );
    return `${kind} ${name}${scope ? ` in ${scope}` : ''}: ${places.join(' ')}`;
  });
}

test.each([
  ['oric1', '10 ?"é":goto  999 :END', '999'],
  ['oric1', '10 PRINT SCORE', 'SCORE'],
  ['gwbasic', '10 PRINT "😀":GOTO 99:PRINT "😀…"', '99'],
  ['atmos', '#labels\nStart\n  GOSUB Start:PRINT 1+THEN', 'THEN'],
  ['gwbasic', '10 a#=1.50000#: go to 12345', '12345'],
  ['gwbasic', '10 CLS:SHELL "EDIT" :END', 'SHELL "EDIT"'],
  ['qbasic', '10  GOTO nowhere: END', 'nowhere'],
])('%s: the finding in %j covers %s', async (dialect, program, text) => {
  expect((await checkProgram(fileOf(program), dialectNamed(dialect))).map(textOf)).toEqual([text]);
});

test('an Oric knows a name by two letters, in a listing and on a tape', async () => {
  const file = fileOf('10 SPEED=1:DIM SP(2):DEF FNA(X)=X\n20 PRINT SPAM;FNA(1):ON X GOTO 10,20');
  const tape = convertProgram(file, dialectNamed('oric1'), { form: 'tap', defaultName: '', onNotice() {} });
  for (const each of [file, fileOf(tape)]) {
    expect(await symbolsIn('oric1', each)).toEqual([
      'line 10: *10@1 10@2',
      'line 20: *20@2 20@2',
      'variable SP: *SPEED@1 SPAM@2',
      'array SP: *SP@1',
      'procedure FNA: *A@1 A@2',
      'variable X: *X@1 X@1 X@2',
    ]);
  }
});

test("GW-BASIC's names take their types from DEFINT, in a listing and a tokenised file", async () => {
  const file = fileOf('10 DEFINT I:I=300:ON ERROR GOTO 0\n20 OPEN F$ FOR OUTPUT AS I%:IF I! THEN 10');
  const stored = convertProgram(file, dialectNamed('gwbasic'), { form: 'tokenised', defaultName: '', onNotice() {} });
  for (const each of [file, fileOf(stored)]) {
    expect(await symbolsIn('gwbasic', each)).toEqual([
      'line 10: *10@1 10@2',
      'line 20: *20@2',
      'variable I%: *I@1 I%@2',
      'variable F$: F$@2',
      'variable I!: I!@2',
    ]);
  }
});

test("a SUB's variables are its own, unless they are shared", async () => {
  const program = 'DIM SHARED s\nagain: n = 1\nShow n\nGOTO again\nSUB Show (k)\n  n = s + k\nEND SUB';
  expect(await symbolsIn('qbasic', fileOf(program))).toEqual([
    'label AGAIN: *again@2 again@4',
    'variable S!: *s@1 s@6',
    'variable N!: *n@2 *n@3',
    'procedure SHOW: Show@3 *Show@5',
    'variable K! in SHOW: *k@5 k@6',
    'variable N! in SHOW: *n@6',
  ]);
});

test("a TYPE's fields are symbols, and so is an array with no brackets", async () => {
  const program = 'TYPE P\nx AS LONG\nEND TYPE\nDIM a AS P, b(2) AS P\na.x = b(1).x + UBOUND(b)\nLINE -(1, 1), , B';
  expect(await symbolsIn('qbasic', fileOf(program))).toEqual([
    'type P: *P@1 P@4 P@4',
    'field X in P: *x@2 x@5 x@5',
    'variable A: *a@4 *a@5',
    'array B: *b@4 b@5 b@5',
  ]);
});

test('assembly has its symbols even when it has a mistake', async () => {
  const bytes = new TextEncoder().encode('ff = 3\nloop: LD V0, ff + #ff ; loop\n  JUMP Loop');
  const file = { name: 'a.asm', bytes };
  expect(await symbolsIn('chip8', file)).toEqual(['constant FF: *ff@1 ff@2', 'label LOOP: *loop@2 Loop@3']);
  expect((await checkProgram(file, dialectNamed('chip8'))).map(textOf)).toEqual(['JUMP']);
});

test('a dialect with no analysis of its own is still checked', async () => {
  const plain = { ...dialectNamed('gwbasic'), analysis: undefined };
  expect(await checkProgram(fileOf('10 PRNT 1'), plain)).toMatchObject([
    { suggestion: expect.stringMatching('PRINT') },
  ]);
});
