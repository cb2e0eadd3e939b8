// READ remembers what it has found, and INPUT # takes characters in runs. Neither may show.
import { expect, test } from 'vitest';
import { diskWith, run } from '../../support/machine.ts';

const words = (text: string) => text.trim().split(/\s+/);

test.each(['gwbasic', 'qbasic'])('%s reads one item as each type in turn', (dialect) => {
  const program = '10 FOR I=1 TO 2:RESTORE:READ A:RESTORE:READ A%:RESTORE:READ A$:PRINT A;A%;A$:NEXT\n20 DATA 02.75';
  expect(words(run(dialect, program).output)).toEqual(['2.75', '3', '02.75', '2.75', '3', '02.75']);
});

test('an item that overflows says so each time', () => {
  const { output } = run('gwbasic', '10 FOR I=1 TO 3:RESTORE:READ A:NEXT\n20 DATA 1E39');
  expect(words(output)).toEqual(['Overflow', 'Overflow', 'Overflow']);
});

test('READ sees a POKE into its DATA', () => {
  const program = '10 DATA 1\n20 READ A:POKE PEEK(48)+256*PEEK(49)+6,ASC("7"):RESTORE:READ B:PRINT A;B';
  expect(words(run('gwbasic', program).output)).toEqual(['1', '7']);
});

test.each(['gwbasic', 'qbasic'])('%s takes as long to read an item again', (dialect) => {
  const secondsOf = (line: number) =>
    run(dialect, `10 RESTORE 20:READ A,A$:RESTORE ${line}:READ A,A$:END\n20 DATA 1.5,X\n30 DATA 1.5,X`).seconds;
  expect(secondsOf(20)).toBe(secondsOf(30));
});

test.each(['gwbasic', 'qbasic'])('%s reads items that lie across the ends of its buffer', (dialect) => {
  const lines = Array.from({ length: 1500 }, (_, index) => `"A, ${index}",${index} , B${index}\r\n`);
  const program = `10 OPEN "F.DAT" FOR INPUT AS 1
20 WHILE NOT EOF(1):INPUT #1,A$,N,B$
30 IF A$="A,"+STR$(C) AND N=C AND B$="B"+MID$(STR$(C),2) THEN C=C+1
40 WEND:PRINT C`;
  expect(words(run(dialect, program, { disk: diskWith({ 'F.DAT': lines.join('') }) }).output)).toEqual(['1500']);
});
