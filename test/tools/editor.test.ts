import { expect, test } from 'vitest';
import { catchInputError } from '#base/errors.ts';
import { dialectNamed } from '#dialects/index.ts';
import { Document, kitFor } from '#tools/editor/document.ts';
import { renameAt } from '#tools/editor/rename.ts';
import { renumberingOf } from '#tools/editor/renumber.ts';
import { helpOn } from '#tools/help.ts';
import { diskWith, run } from '../support/machine.ts';

const documentOf = async (dialect: string, text: string, files = {}, name = 'A.BAS') =>
  new Document(await kitFor(dialectNamed(dialect)), name, text, { disk: diskWith(files) });

/** These show the program's text, its size or the time that it took, which a name's length does change. */
const SELF_AWARE = /LIST|EDIT|FRE|PEEK|DEEK|VARPTR|SADD|TIME|ENVIRON/;

test.each(['atmos', 'gwbasic', 'qbasic'])("renaming leaves each of %s's examples doing the same", async (dialect) => {
  const kit = await kitFor(dialectNamed(dialect));
  const outputOf = (program: string) => run(dialect, program, { seconds: 2, seed: 1, keys: '1{Enter}' }).output;
  let renamed = 0;
  for (const example of new Set(kit.entries.map(({ example }) => example).filter((each) => !SELF_AWARE.test(each)))) {
    const document = new Document(kit, 'A.BAS', example);
    const programs = document.analysis.symbols.flatMap((symbol) => {
      const edits = catchInputError(() => renameAt(document, document.definitionOf(symbol).start, 'Q9'));
      return edits ? document.text.edited(edits) : [];
    });
    const expected = programs.length > 0 && outputOf(example);
    for (const program of programs) expect(outputOf(program), program).toBe(expected);
    renamed += programs.length;
  }
  expect(renamed).toBeGreaterThan(20);
});

test.each([
  [{ 'A.BI': 'n = 2' }, 'A.BAS', 'A.BI uses it too'],
  [{ 'A.BI': 'k = 2' }, 'A.BAS', 'A.BI uses it too'],
  [{}, 'A.BAS', 'a file that it includes is missing'],
  [{ 'A.BI': 'CLS' }, 'B.BI', 'the programs that include this file'],
])('a name that another file may have is not changed: %j in %s', async (files, name, reason) => {
  const document = await documentOf('qbasic', "n = 1\n'$INCLUDE: 'A.BI'", files, name);
  expect(() => renameAt(document, 0, 'k')).toThrow(reason);
});

test('a program with lines from another file is not renumbered', async () => {
  const document = await documentOf('qbasic', "5 CLS\n'$INCLUDE: 'A.BI'", { 'A.BI': 'GOTO 5' });
  expect(() => renumberingOf(document)).toThrow('another file');
});

test.each(['10 IN=0:INSTR A$,"B",1:PRINT IN', '10 BA=1:!BACKUP'])(
  "Sedoric's names are not changed in %j",
  async (text) => {
    const document = await documentOf('atmos', text);
    expect(() => renameAt(document, 3, 'Q')).toThrow('the disk system may know');
  },
);

test('every instruction of CHIP-8 has help of its own', async () => {
  const { entries } = await kitFor(dialectNamed('chip8'));
  expect(entries.filter(({ help }) => help.startsWith('Its opcode'))).toEqual([]);
});

test.each([
  ['618', undefined, /^618, #26A\n.*key\s+click/s],
  ['0x26a', undefined, /^618, #26A/],
  ['#B708', undefined, /^46856, .*line 0 of the shape of character 97/s],
  ['48035', undefined, /column 35 of the status line/],
  ['49080', undefined, /both modes, column 0 of row 27/],
  ['#FA85', 'atmos', /On the Oric-1, the ROM's routine "ping"/],
  ['drw', undefined, /^DRW Vx, Vy, nibble.*CHIP-8/s],
  ['618', 'qbasic', /^$/],
  ['65536', undefined, /^$/],
])('help on %s', async (topic, dialect, expected) => {
  expect((await helpOn(topic, dialect && dialectNamed(dialect)))?.join('\n') ?? '').toMatch(expected);
});
