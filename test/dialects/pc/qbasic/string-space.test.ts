import { expect, test } from 'vitest';
import { spawnSync } from 'node:child_process';
import { folderWith, TYPEIN } from '../../../support/command.ts';
import { run } from '../../../support/machine.ts';

const FILL = 'FOR i = 1 TO 128: a$(i) = SPACE$(32767): NEXT';

test('all strings together hold 4 MB, and one more character is error 14', () => {
  const program = `DIM a$(128): ${FILL}\nb$ = SPACE$(128)\nON ERROR GOTO 9\nb$ = b$ + "!"\n9 PRINT ERR; LEN(b$): END`;
  expect(run('qbasic', program).output).toBe(' 14  128 \n');
});

test.each([
  ['emptied', `DIM a$(128)\nFOR n = 1 TO 3: ${FILL}: FOR i = 1 TO 128: a$(i) = "": NEXT: NEXT`],
  ['erased', `FOR n = 1 TO 3: REDIM a$(128): ${FILL}: NEXT`],
  ['left behind by a SUB', `fill\nfill\nSUB fill\nDIM a$(128): ${FILL}\nEND SUB`],
  ['cleared', `DIM a$(128): ${FILL}\nCLEAR\n${FILL}`],
])('strings that are %s give their room back', (_, program) => {
  expect(run('qbasic', program).status).toBe('ended');
});

test("a recursion's strings count", () => {
  const { error } = run('qbasic', 'deeper\nSUB deeper\na$ = SPACE$(30000): deeper\nEND SUB');
  expect(error?.message).toBe('Out of string space in 3');
});

test.each([
  ['a$(i) = STRING$(30000, 65): MID$(a$(i), 5) = "x": n = INSTR(a$(i), "x")', 'Out of string space in 2\n'],
  ['FOR j = 1 TO 999: a$(i) = a$(i) + "x": NEXT', 'Out of string space in 2\n'],
  ['a$(i) = LEFT$(STR$(i) + SPACE$(30000), 20)', 'DONE\n'],
  ['a$(i) = RTRIM$(STRING$(20, 65) + STR$(i) + SPACE$(30000))', 'DONE\n'],
])('a heap of 256 MB is enough for %s', (body, stdout) => {
  const cwd = folderWith({ 'S.BAS': `DIM a$(12000)\nFOR i = 1 TO 12000: ${body}: NEXT\nPRINT "DONE"` });
  const result = spawnSync(process.execPath, ['--max-old-space-size=256', TYPEIN, 'S.BAS'], { cwd, encoding: 'utf8' });
  expect(result.stdout).toBe(stdout);
});
