import { describe, expect, test } from 'vitest';
import { DIALECTS } from '#dialects/index.ts';
import { startServer, useServer } from './editor.ts';

const server = useServer();

describe('findings, and their fixes', () => {
  test.each([
    ['oric1', '10 POKE 49O80,¦18', 'O80', '10 POKE 49080,18'],
    ['atmos', '10 GOTO 21¦\n20 END', '21', '10 GOTO 20\n20 END'],
    ['gwbasic', '10 score = 1: PRINT ¦scroe', 'scroe', '10 score = 1: PRINT score'],
    ['chip8', 'loop: JP ¦lopo', 'lopo', 'loop: JP loop'],
    ['tandy', '10 A=(1+2¦', '2', '10 A=(1+2)'],
    ['qbasic', 'k = 1\r\nSUB S\r\n\tPRINT ¦k\r\nEND SUB', 'k', 'k = 1\r\nSUB S\r\n\tSHARED k\r\n\tPRINT k\r\nEND SUB'],
    ['gwbasic', '\ufeff10\tPRINT "😀e\u0301":GOTO ¦11', '11', '\ufeff10\tPRINT "😀e\u0301":GOTO 10'],
    ['qbasic', 'PRINT "😀"; _\n  1: GOTO ¦11\n10 END', '11', 'PRINT "😀"; _\n  1: GOTO 10\n10 END'],
    ['gwbasic', 'Type this in now.\n\n10 PRINT “A”:GOTO ¦11', '11', 'Type this in now.\n\n10 PRINT “A”:GOTO 10'],
  ])('%s: %j', async (dialect, text, marked, mended) => {
    const file = await server.open(dialect, text);
    const findings = file.diagnostics.filter(({ severity }) => severity <= 2);
    expect(findings.map(({ range }) => file.textOf(range))).toEqual([marked]);
    const [{ edit }] = await file.ask('codeAction', { context: { only: ['quickfix'] } });
    expect(file.edited(edit)).toBe(mended);
  });

  test('they come and go as the program is typed', async () => {
    const file = await server.open('chip8', 'loop: JP lo¦');
    expect(file.diagnostics).toMatchObject([{ message: 'lo is not defined', severity: 1 }]);
    await file.type('op');
    expect(file.diagnostics).toEqual([]);
  });

  test('a statement that was sound is checked again when another line changes its meaning', async () => {
    const file = await server.open('gwbasic', '10 CLS¦\n20 S=1');
    await file.type(':DEFSTR S');
    expect(file.diagnostics).toMatchObject([{ message: expect.stringMatching('Type mismatch') }]);
  });

  test('a row that stops the load leaves the rest of the program known', async () => {
    const file = await server.open('gwbasic', '10 A=1\nPRINT 1\n30 PRINT ¦A:GOTO 99');
    expect(file.diagnostics.map(({ range }) => file.textOf(range))).toEqual(['PRINT 1', '99']);
    expect(await file.ask('definition')).toMatchObject({ range: { start: { line: 0, character: 3 } } });
  });
});

test.each([
  ['oric1', '10 PL¦OT 1,2,3', /PLOT x, y, code/],
  ['oric1', '10 PRINT SCO¦RE', /a OR b/],
  ['oric1', '10 POKE 6¦18,10', /618, #26A.*no key click/s],
  ['atmos', '10 A=468¦56', /line 0 of the shape of character 97/],
  ['atmos', '10 CALL #FA¦9F', /On the Atmos.*ping/],
  ['atmos', '10 DOKE 1¦8,48000', /cursor's row/],
  ['atmos', '10 A=1¦8', /^$/],
  ['atmos', '10 CLS:!ESA¦VE "A"', /ESAVE "name"/],
  ['gwbasic', '10 LINE IN¦PUT A$', /LINE INPUT \[;\]/],
  ['gwbasic', '10 FOR I=1 T¦O 2:NEXT', /FOR counter/],
  ['gwbasic', '10 IF A THEN 10 ¦ELSE 10', /IF condition/],
  ['gwbasic', '10 A$=MI¦D$(B$,1)', /^```\nMID\$\(text\$/],
  ['gwbasic', '10 GOSUB 2¦0\n20 REM ``` <b>', /named once\n\n````\n20 REM ``` <b>\n````/],
  ['tandy', '10 NOI¦SE 1,2,3', /NOISE source/],
  ['qbasic', 'DIM n AS LONG\nPRINT ¦n', /variable N\\&: long.*DIM n AS LONG/s],
  ['chip8', '  DR¦W V0, V1, 5', /DRW Vx, Vy, nibble.*sprite/s],
])('hover in %s: %j', async (dialect, text, expected) => {
  const file = await server.open(dialect, text);
  expect((await file.ask('hover'))?.contents.value ?? '').toMatch(expected);
});

const SHIP = 'TYPE Ship\nfuel AS LONG\nEND TYPE\nDIM ships(2) AS Ship, mine AS Ship\n';

test.each([
  ['oric1', '10 RESTO¦', 'RESTO', ['RESTORE'], ['SCRN']],
  ['atmos', '10 IFA=1THENPI¦', 'PI', ['PING', 'STORE'], []],
  ['gwbasic', '10 Lives=1:PRINT LI¦', 'LI', ['Lives', 'LEFT$', 'USING'], ['LI', 'LOCATE']],
  ['gwbasic', '10 GOTO ¦\n20 END', '', ['10', '20'], ['SIN']],
  ['tandy', '10 ¦', '', ['NOISE'], []],
  ['qbasic', 'END S¦', 'END S', ['END SUB'], []],
  ['qbasic', 'DIM SHARED s\nm = 1\nSUB A (p)\nPRINT ¦\nEND SUB', '', ['s', 'p'], ['m']],
  ['qbasic', `${SHIP}PRINT ships(1).¦`, '', ['fuel'], ['SIN']],
  ['qbasic', `${SHIP}mine.f¦`, 'f', ['fuel'], ['FOR']],
  ['qbasic', `${SHIP}DIM a AS ¦`, '', ['Ship', 'INTEGER'], []],
  ['chip8', 'loop: D¦', 'D', ['DRW', 'DB'], []],
  ['chip8', 'loop: JP l¦', 'l', ['loop'], ['DRW']],
])('completion in %s: %j', async (dialect, text, replaced, offered, notOffered) => {
  const file = await server.open(dialect, text);
  const items = await file.ask('completion');
  const labels = items.map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(offered));
  expect(labels.filter((label) => notOffered.includes(label))).toEqual([]);
  expect(file.textOf(items[0].textEdit.range)).toBe(replaced);
});

test.each(['10 PRINT "P¦', '10 REM P¦', "10 ' P¦", '10 DATA P¦', '1¦', '10 A=1.¦'])(
  '%j has no completion',
  async (text) => {
    expect(await (await server.open('gwbasic', text)).ask('completion')).toEqual([]);
  },
);

test.each([
  ['oric1', '10 PLOT1,¦', 'y'],
  ['atmos', '10 IFATHENMUSIC1,A(1,2),¦', 'note'],
  ['gwbasic', '10 LOCATE 1,LEN(MID$(A$,1,¦', 'count'],
  ['gwbasic', '10 CIRCLE (1,2),3,¦', 'colour'],
  ['tandy', '10 SOUND 1,2,¦', 'volume'],
  ['qbasic', 'Show 1, ¦\nSUB Show (a, b AS LONG)\nEND SUB', 'b AS LONG'],
  ['chip8', 'DRW V0, V1, ¦', 'nibble'],
])('the argument in %s: %j', async (dialect, text, expected) => {
  const { signatures, activeSignature, activeParameter } = await (
    await server.open(dialect, text)
  ).ask('signatureHelp');
  const { label, parameters } = signatures[activeSignature];
  expect(label.slice(...parameters[activeParameter].label)).toBe(expected);
});

test.each([
  ['oric1', '10 GOSUB 2¦0\n20 RETURN', '20@1', ['20@1', '20@0']],
  ['atmos', '10 PRINT ¦SPAM\n20 SPEED=1', 'SPEED@1', ['SPAM@0', 'SPEED@1']],
  ['gwbasic', '10 DEFINT I\n20 I=1:I!=2\n30 PRINT ¦I%', 'I@1', ['I@1', 'I%@2']],
  ['tandy', '10 DEF FNA(X)=X\n20 PRINT FN¦A(1)', 'A@0', ['A@0', 'A@1']],
  ['qbasic', 'DECLARE SUB Show ()\nSh¦ow\nSUB Show\nEND SUB', 'Show@2', ['Show@0', 'Show@1', 'Show@2']],
  ['qbasic', 'GOTO ¦done\ndone: END', 'done@1', ['done@1', 'done@0']],
  ['qbasic', `${SHIP}mine.¦fuel = ships(1).fuel`, 'fuel@1', ['fuel@1', 'fuel@4', 'fuel@4']],
  ['chip8', '  JP ¦Done\ndone: JP done', 'done@1', ['Done@0', 'done@1', 'done@1']],
])('the definition and the uses in %s: %j', async (dialect, text, definition, uses) => {
  const file = await server.open(dialect, text);
  const shown = ({ range }) => `${file.textOf(range)}@${range.start.line}`;
  expect(shown(await file.ask('definition'))).toBe(definition);
  expect((await file.ask('references', { context: { includeDeclaration: true } })).map(shown)).toEqual(uses);
  expect((await file.ask('documentHighlight')).map(shown)).toEqual(uses);
});

test.each([
  ['oric1', '10 GOSUB 30:END\n20 REM ** FIRE **\n30 A$="":RETURN', ['30 FIRE', 'A$ string']],
  ['gwbasic', '10 DEF FNA(X)=X:DIM B%(2)', ['FNA single(X single)', 'B%() integer']],
  [
    'qbasic',
    `${SHIP}SUB Show (n)\nagain:\nEND SUB`,
    ['Ship (fuel long)', 'ships() ship', 'mine ship', 'Show (n single,again )'],
  ],
  ['chip8', 'SIZE = 3\nloop: JP loop ; Wait', ['SIZE ', 'loop Wait']],
])('the outline in %s: %j', async (dialect, text, expected) => {
  const shown = ({ name, detail, children }) => `${name} ${detail}${children.length ? `(${children.map(shown)})` : ''}`;
  expect((await (await server.open(dialect, text)).ask('documentSymbol')).map(shown)).toEqual(expected);
});

test.each([
  ['oric1', '10 ?SCORE', 'namespace 10|keyword ?|variable SC|keyword OR|variable E'],
  [
    'atmos',
    '10 DATA 1:GOTO10:REM A',
    'namespace 10|keyword DATA|string  1|keyword GOTO|namespace 10|keyword REM|comment  A',
  ],
  [
    'gwbasic',
    "10 if score then 10 else a=1.50 'x",
    "namespace 10|keyword if|variable score|keyword then|namespace 10|keyword else|variable a|operator =|number 1.50|comment 'x",
  ],
  ['tandy', '10 WHILE LEN("😀"):WEND', 'namespace 10|keyword WHILE|function LEN|string "😀"|keyword WEND'],
  [
    'qbasic',
    'CONST N = 1\nx: PRINT N',
    'keyword CONST|enumMember N|operator =|number 1|namespace x|keyword PRINT|enumMember N',
  ],
  ['chip8', 'a: LD I, a ; x\n #.#', 'namespace a|keyword LD|keyword I|namespace a|comment ; x|string #.#'],
])('the colours in %s: %j', async (dialect, text, expected) => {
  const { data } = await (await server.open(dialect, text)).ask('semanticTokens/full');
  const { tokenTypes } = server.capabilities.semanticTokensProvider.legend;
  const tokens: string[] = [];
  for (let [at, row, column] = [0, 0, 0]; at < data.length; at += 5) {
    [row, column] = [row + data[at], data[at + 1] + (data[at] === 0 ? column : 0)];
    tokens.push(`${tokenTypes[data[at + 3]]} ${text.split('\n')[row].slice(column, column + data[at + 2])}`);
  }
  expect(tokens.join('|')).toBe(expected);
});

test("a ten-liner's lines show their lengths, and a longer program's do not", async () => {
  const labelsOf = async (text) =>
    (await (await server.open('atmos', text)).ask('inlayHint')).map(({ label }) => label);
  expect(await labelsOf(`1?1\n${'2REM'.padEnd(81, '*')}\n${'3REM'.padEnd(257, '*')}`)).toEqual([
    '3/80',
    '81/120',
    '257/256',
  ]);
  expect(await labelsOf(Array.from({ length: 11 }, (_, line) => `${line} CLS`).join('\n'))).toEqual([]);
});

describe('the dialect', () => {
  test('follows the text, until one is chosen', async () => {
    const file = await server.open('basic', '10 ¦');
    await file.type('HIRES:CURSET 1,2,1');
    expect(await file.dialect()).toBe('oric1');
    await file.execute('typein.chooseDialect', 'gwbasic');
    await file.type(' ');
    expect(await file.dialect()).toBe('gwbasic');
    await expect(file.execute('typein.chooseDialect', 'cobol')).rejects.toThrow('unknown dialect cobol');
  });

  test('may be given for every file of BASIC', async () => {
    const fixed = await startServer(['--stdio', '--dialect', 'tandy']);
    expect(await (await fixed.open('basic', '10 HIRES')).dialect()).toBe('tandy');
    expect(await (await fixed.open('basic', 'CLS', 'a.asm')).dialect()).toBe('chip8');
    expect(await fixed.stop()).toBe(0);
  });

  test.each(DIALECTS)('an empty file of $name has no findings', async ({ name }) => {
    expect((await server.open(name, '')).diagnostics).toEqual([]);
  });
});
