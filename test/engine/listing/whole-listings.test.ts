import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dialectNamed } from '#dialects/index.ts';
import { chooseDialect } from '#session/choose-dialect.ts';
import { checkProgram } from '#tools/check/check.ts';
import { converse, fileOf, finish, open, run } from '../../support/machine.ts';

const runAsChosen = (text: string | Uint8Array) => run(chooseDialect(fileOf(text)).name, text);
const latin1 = (text: string) => Buffer.from(text, 'latin1');

function listed(text: string, dialect = chooseDialect(fileOf(text)).name) {
  const session = open(dialect);
  session.load(fileOf(text));
  return session.listing();
}

const SUM = ['10 A=5', '20 B=7', '30 C=9', '40 PRINT A+B+C'];
const withThird = (text: string) => SUM.with(2, text).join('\n');

describe('no line is dropped', () => {
  test.each([
    ['a form feed', withThird('\f30 C=9')],
    ['a form feed for a line end', SUM.join('\n').replace('\n30', '\f30')],
    ['an en space', withThird('\u200230 C=9')],
    ['a zero-width space', withThird('\u200b30 C=9')],
    ['a second byte order mark', withThird('\ufeff30 C=9')],
    ['a page number', withThird('30 C=9\n\n20\n')],
    ['a page number with no blank lines', withThird('30 C=9\n20')],
    ['a page footer', withThird('\n- 20 -\n\n30 C=9')],
    ['prose between its parts', withThird('\nThe next part adds them all up.\n\n30 C=9')],
    ['two code blocks', `\`\`\`\n${withThird('```\nAnd then:\n```\n30 C=9')}\n\`\`\``],
    ['a transcript', `NEW\n${SUM.join('\n')}\nRUN\nOk`],
    ['one CR LF', '10REM SUM\n20A=21\n30PRINT A\r\n'],
    ['a Ctrl-Z in a remark', withThird('25 REM \x1a\n30 C=9')],
    ['UTF-16', Buffer.from(`\ufeff${SUM.join('\r\n')}\r\n`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${SUM.join('\r\n')}`, 'utf16le').swap16()],
    ['a statement with no number', withThird('C=9')],
    ['a first statement with no number', `A=5\n${SUM.slice(1).join('\n')}`],
    ['a last statement with no number', `${SUM.slice(0, 3).join('\n')}\nPRINT A+B+C`],
    ['QBasic in an article', 'This is how to add them.\n\nA=12\nPRINT A+9\n\nThat is all there is to it.'],
    ['a last line in lower case', "a = 20\ndo: a = a + 1: print a\nloop while a < 21 ' that is the end"],
    ['a note that it goes on', withThird('\nContinued on page 42\n\n30 C=9')],
    ['wrapped DATA', '10 DATA 1,2,3,4,5,6,7,8,9,10,11,12,13,\n14,21\n20 FOR I=1 TO 15:READ A:NEXT:PRINT A'],
    ['a wrapped statement', '10 A=5:B=7\n20 C=\n9+0*A\n40 PRINT A+B+C'],
    ['a wrapped jump', '10 A=21:IF A>0 AND A<100 AND A<>50 THEN GOTO\n30\n20 A=0\n30 PRINT A'],
  ])('with %s', (_, text) => {
    expect(runAsChosen(text).output).toBe(' 21 \n');
  });

  test('of a string that a page wrapped', () => {
    const { output } = runAsChosen('10 T=50\n20 PRINT "A LINE THAT THE MAGAZINE WRAPPED IN ITS COL\nUMN"\n30 PRINT T');
    expect(output).toBe('A LINE THAT THE MAGAZINE WRAPPED IN ITS COLUMN\n 50 \n');
  });

  test('of a wrapped listing that is run as QBasic', () => {
    const text = '10 A=1:B=2:C=3:D=4:E=5:F=6:PRINT (A+B+\nC+D+E+F)\n20 END';
    expect(run('qbasic', text).output).toBe(' 21 \n');
    expect(chooseDialect(fileOf(text)).name).toBe('gwbasic');
    expect(chooseDialect(fileOf(`Listing:\n${SUM.join('\n')}`)).name).toBe('gwbasic');
  });

  test("and QBasic keeps the file's order", () => {
    expect(run('qbasic', '20 PRINT "A"\n10 PRINT "B"').output).toBe('A\nB\n');
    expect(run('qbasic', withThird('30 C=9\n\n20\n')).output).toBe(' 21 \n');
  });

  const WRAPPERS: Record<string, (line: string, width: number) => string[]> = {
    'at the margin': (line, width) => line.match(new RegExp(`.{1,${width}}`, 'g')) ?? [],
    'at the margin, and trimmed': (line, width) => WRAPPERS['at the margin'](line, width).map((row) => row.trimEnd()),
    'after a space': (line, width) =>
      line.match(new RegExp(`.{1,${width}}$|.{1,${width - 1}} |.{${width}}`, 'g')) ?? [],
  };

  describe.each(['JUMP.BAS', 'BOMBER.BAS'])('of %s', (name) => {
    const text = readFileSync(new URL(`../../../programs/${name}`, import.meta.url), 'utf8');
    const cases = Object.keys(WRAPPERS).flatMap((how) => [40, 60, 72, 80].map((width) => [how, width] as const));
    test.each(cases)('wrapped %s at %i columns', (how, width) => {
      const rows = text.split(/\r?\n/).flatMap((line) => WRAPPERS[how](line, width));
      expect(listed(rows.join('\n'))).toEqual(listed(text));
    });
  });
});

describe('a line that cannot be placed stops the load, and check marks it', () => {
  test.each([
    ['gwbasic', withThird('3O C=9'), 3, 'did you mean 30'],
    ['gwbasic', '90 REM A\nl00 PRINT 1\n110 END', 2, 'did you mean 100'],
    ['gwbasic', '90 CLS\nl00PRINT 1', 2, 'did you mean 100'],
    ['gwbasic', '10 PRINT 1\nPRNT 2', 2, 'neither a numbered line nor prose'],
    ['oric1', 'l0 PAPER 1\n20 INK 2', 1, 'did you mean 10'],
    ['gwbasic', withThird('C=9'), 3, 'no line number'],
    ['oric1', '10 PAPER 1\nINK 2\n30 PING', 2, 'no line number'],
    ['oric1', '10 PAPER 1\n20 REM A\nINK 2', 3, 'no line number'],
    ['gwbasic', withThird('PRNT C'), 3, 'neither a numbered line nor prose'],
    ['gwbasic', withThird('30 C=9\n\n20 COMPUTE! 1984\n'), 5, 'would replace line 20'],
    ['gwbasic', `${SUM.join('\n')}\n\nFor a harder game, try this.\n\n20 B=8`, 8, 'would replace line 20'],
    ['gwbasic', '10 READ A\n20 PRINT "THE FIRST OF THEM ALL IS";A\nB\n30 END', 3, 'two ways'],
    ['gwbasic', latin1('10 PRINT \x93HELLO\x94\r\n'), 1, /0x93 and 0x94 .*Windows-1252/],
    ['oric1', latin1('10 PING\r\n20 PRINT 5\x962\r\n'), 2, /0x96 .*Windows-1252/],
    ['gwbasic', '10 X=3\n20 PRINT X²', 2, '² is outside a string'],
  ])('%s: %j', async (dialect, text, line, cause) => {
    expect(() => open(dialect).load(fileOf(text))).toThrow(cause);
    expect(await checkProgram(fileOf(text), dialectNamed(dialect))).toMatchObject([{ line, severity: 'error' }]);
  });

  test('in the dialect of its numbered lines', () => {
    expect(chooseDialect(fileOf('90 CLS\nl00 PRINT 1\n110 END')).name).toBe('gwbasic');
    expect(chooseDialect(fileOf('10 PAPER 1\nINK 2\n30 PING')).name).toBe('oric1');
  });
});

describe.each(['gwbasic', 'qbasic', 'atmos'])('typography on its way into %s', (dialect) => {
  const LINE = '10 REMAINDER=1:PRINT 5−2;2×3;8÷2;7–1;-(1≤2)'.replace(
    'REMAINDER',
    dialect === 'atmos' ? 'R' : 'REMAINDER',
  );
  const ECHO = '10 INPUT A$:PRINT "<";A$;">"';

  test('from a file and from a paste', () => {
    for (const { output } of [run(dialect, LINE), converse(dialect, [LINE, 'RUN'])])
      expect(output.match(/\d/g)?.join('')).toBe('36461');
  });

  test('in a reply, whether piped, scripted or pressed', () => {
    const reply = 'it’s−1…☃😀';
    const pressed = open(dialect, { seconds: 60, isLive: true });
    pressed.load(fileOf(ECHO));
    pressed.start();
    for (const key of [...reply, 'Enter']) {
      pressed.run(0.5);
      pressed.press(key);
    }
    const runs = [converse(dialect, [ECHO, 'RUN', reply]), run(dialect, ECHO, { keys: `${reply}{Enter}` })];
    for (const { output, notices } of [...runs, finish(pressed)]) {
      expect(output.toLowerCase()).toContain("<it's-1...??>");
      expect(notices).toEqual([expect.stringContaining('no ☃'), expect.stringContaining('no 😀')]);
    }
  });
});
