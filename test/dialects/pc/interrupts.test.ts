// The registers are as QBasic 1.1 gave them in DOSBox 0.74-3, or where they need a mouse or a disk, as the manuals of
// Microsoft's mouse driver and of MS-DOS say.
import { describe, expect, test } from 'vitest';
import { MemoryDisk } from '#session/memory-disk.ts';
import { run, started, type Options } from '../../support/machine.ts';

const FIELDS = ['ax', 'bx', 'cx', 'dx', 'bp', 'si', 'di', 'flags', 'ds', 'es'];

/** `Ask type, ax, bx, cx, dx` raises an interrupt, and leaves its results in r. */
const withAsk = (statements: string) => `TYPE Registers
${FIELDS.map((name) => `${name} AS INTEGER`).join('\n')}
END TYPE
DIM SHARED r AS Registers
${statements}
SUB Ask (number%, ax%, bx%, cx%, dx%)
  r.ax = ax%: r.bx = bx%: r.cx = cx%: r.dx = dx%: r.ds = -1: r.es = -1
  CALL INTERRUPTX(number%, r, r)
END SUB`;

const numbersOf = (statements: string, options?: Options) =>
  run('qbasic', withAsk(statements), options).output.trim().split(/\s+/).join(' ');

const RESET = 'Ask &H33, 0, 0, 0, 0';
const UNTIL_CLICK = 'DO: Ask &H33, 3, 0, 0, 0: LOOP UNTIL r.bx: PRINT r.bx; r.cx; r.dx';

describe('the mouse', () => {
  test.each([
    ['SCREEN 0', '1 96 24'],
    ['SCREEN 12', '1 100 50'],
    ['SCREEN 13', '1 200 50'],
    ['SCREEN 13: Ask &H33, 7, 0, 0, 319', '1 100 50'],
    ['SCREEN 12: Ask &H33, 8, 0, 60, 70', '1 100 60'],
  ])('gives a click on the dot 100, 50 after %s as %s', (setting, expected) => {
    expect(numbersOf(`${RESET}: ${setting}\n${UNTIL_CLICK}`, { keys: '{Click 100 50}' })).toBe(expected);
  });

  test('counts the presses and the motion that the program did not see', () => {
    const program = `SCREEN 12: ${RESET}: SLEEP 3
      Ask &H33, 5, 0, 0, 0: PRINT r.bx; r.cx; r.dx: Ask &H33, 5, 0, 0, 0: PRINT r.bx: Ask &H33, 11, 0, 0, 0: PRINT r.cx; r.dx`;
    expect(numbersOf(program, { keys: '{Wait 1}{Click 1 2}{Click 3 4}{Mouse 330 250}' })).toBe('2 3 4 0 10 20');
  });

  test('is drawn while it is shown, but never into the screen that the program reads', () => {
    const program = `SCREEN 12: ${RESET}: Ask &H33, 1, 0, 0, 0: SLEEP 1: PRINT POINT(321, 245): Ask &H33, 2, 0, 0, 0: SLEEP 9`;
    const session = started('qbasic', withAsk(program));
    const dotAfter = (seconds: number) => session.run(seconds) && session.picture().pixels[245 * 640 + 321];
    expect([dotAfter(0.5), session.wantsPointer, dotAfter(1), session.heard.output]).toEqual([15, true, 0, ' 0 \n']);
  });

  test('inverts a cell of text', () => {
    const { text } = run('qbasic', withAsk(`${RESET}: Ask &H33, 1, 0, 0, 0`)).session.picture();
    expect([text?.ink[12 * 80 + 40], text?.paper[12 * 80 + 40]]).toEqual([0, 7]);
  });

  test('does not hang a pipe', () => {
    expect(run('qbasic', withAsk(UNTIL_CLICK), { seconds: undefined, cpu: 'xt' }).status).toBe('waiting');
  });
});

test.each([
  [
    "keeps the BIOS's cursor apart from BASIC's",
    'LOCATE 7, 14: Ask &H10, &H200, 0, 0, &H405: Ask &H10, &HE41, 0, 0, 0: Ask &H10, &H300, 0, 0, 0: PRINT HEX$(r.dx); POS(0); SCREEN(5, 6)',
    'A406 17 65',
  ],
  [
    'XORs a dot',
    'Ask &H10, &H12, 0, 0, 0: Ask &H10, &HC05, 0, 9, 9: Ask &H10, &HC86, 0, 9, 9: Ask &H10, &HD00, 0, 9, 9: PRINT HEX$(r.ax)',
    'D03',
  ],
  ['goes to 50 rows', 'Ask &H10, &H1112, 0, 0, 0: Ask &H10, &H1130, 0, 0, 0: PRINT r.cx; r.dx', '8 49'],
  [
    'stores a key, and peeks at it',
    'Ask &H16, &H500, 0, &H1E61, 0: Ask &H16, &H100, 0, 0, 0: PRINT HEX$(r.ax); r.flags AND 64; INKEY$',
    '1E61 0 a',
  ],
  [
    "gives a cursor key's scan code before the key that waits behind it",
    'Ask &H16, &H500, 0, &H4800, 0: Ask &H16, &H500, 0, &H1E41, 0: FOR i = 1 TO 3: Ask &H21, &H700, 0, 0, 0: PRINT r.ax AND 255: NEXT',
    '0 72 65',
  ],
  [
    'sets the date, if it is one',
    'Ask &H21, &H2B00, 0, 1990, &HD01: PRINT HEX$(r.ax): Ask &H21, &H2B00, 0, 1999, &HC1F: Ask &H21, &H2A00, 0, 0, 0: PRINT HEX$(r.ax), DATE$',
    '2BFF 2A05 12-31-1999',
  ],
  [
    'sets the count of ticks',
    'Ask &H1A, &H100, 0, 1, 0: Ask &H1A, 0, 0, 0, 0: PRINT r.cx; r.dx; LEFT$(TIME$, 2)',
    '1 0 00',
  ],
  [
    'is DOS 5, on drive C',
    'Ask &H21, &H3000, 0, 0, 0: PRINT r.ax: Ask &H21, &H1900, 0, 0, 0: PRINT HEX$(r.ax)',
    '5 1902',
  ],
  ['prints up to a dollar', 's$ = "HI$X": Ask &H21, &H900, 0, 0, SADD(s$)', 'HI'],
])('%s', (_, statements, expected) => {
  expect(numbersOf(statements)).toBe(expected);
});

test("Ctrl+C ends the BIOS's wait of an hour, and its wait for a key", () => {
  for (const call of ['Ask &H15, &H8600, 0, &HD000, 0', 'Ask &H16, 0, 0, 0, 0'])
    expect(run('qbasic', withAsk(call), { keys: '{Wait 1}{Ctrl+C}' })).toMatchObject({
      status: 'ended',
      seconds: expect.closeTo(1),
    });
});

describe("DOS's files", () => {
  const naming = (name: string) => `n$ = "${name}" + CHR$(0)`;

  test('are the ones that BASIC has', () => {
    const disk = new MemoryDisk();
    const program = `${naming('SAVES')}: Ask &H21, &H3900, 0, 0, SADD(n$): Ask &H21, &H3B00, 0, 0, SADD(n$)
      ${naming('A.DAT')}: Ask &H21, &H3C00, 0, 0, SADD(n$): f% = r.ax
      t$ = "12345": Ask &H21, &H4000, f%, 5, SADD(t$): Ask &H21, &H4200, f%, 0, 3: Ask &H21, &H4000, f%, 0, 0
      Ask &H21, &H3E00, f%, 0, 0: OPEN "A.DAT" FOR INPUT AS #1: INPUT #1, n: PRINT n
      d$ = SPACE$(43): Ask &H21, &H1A00, 0, 0, SADD(d$): ${naming('*.DAT')}: Ask &H21, &H4E00, 0, 0, SADD(n$)
      PRINT MID$(d$, 31, 5); CVL(MID$(d$, 27, 4)): Ask &H21, &H4F00, 0, 0, 0: PRINT r.ax; r.flags AND 1`;
    expect(numbersOf(program, { disk })).toBe('123 A.DAT 3 18 1');
    expect(disk.find('SAVES/A.DAT')?.size).toBe(3);
  });

  test('cannot be above the top folder', () => {
    expect(numbersOf(`${naming('..\\A.DAT')}: Ask &H21, &H3C00, 0, 0, SADD(n$): PRINT r.ax; r.flags AND 1`)).toBe(
      '3 1',
    );
  });
});

describe('ports', () => {
  test('Mode X has 240 lines, and its planes are neighbouring dots', () => {
    const program = `SCREEN 13: OUT &H3C4, 4: OUT &H3C5, 6: OUT &H3D4, 7: OUT &H3D5, &H3E: OUT &H3D4, &H12: OUT &H3D5, &HDF
      OUT &H3C4, 2: OUT &H3C5, 6: DEF SEG = &HA000: POKE 160, 9: OUT &H3D4, 13: OUT &H3D5, 80`;
    const { width, height, pixels } = run('qbasic', program).session.picture();
    expect([width, height, ...pixels.subarray(320, 324)]).toEqual([320, 240, 0, 9, 9, 0]);
  });

  test("the timer's count falls by 1,193 in a millisecond", () => {
    const read = (name: string) => `OUT &H43, 0: ${name} = INP(&H40): ${name} = ${name} + 256& * INP(&H40)`;
    const program = `OUT &H43, &H34: OUT &H40, 0: OUT &H40, 0: SLEEP 1\n${read('a')}\nAsk &H15, &H8600, 0, 0, 1000\n${read('b')}\nPRINT a - b`;
    expect(Number(numbersOf(program, { cpu: '486' })) / 1193).toBeCloseTo(1.1, 0.5);
  });

  test("the game port has the joystick's buttons, and the flags have a lone Shift", () => {
    const program =
      'DEF SEG = 0: PRINT HEX$(INP(&H201)): DO: LOOP UNTIL PEEK(&H417): PRINT HEX$(INP(&H201)); PEEK(&H417)';
    expect(numbersOf(program, { keys: '{Stick Fire .1}{Hold Shift 1}' })).toBe('EC FC 2');
  });

  test('a sound card is named once, and the program goes on', () => {
    expect(run('qbasic', 'OUT &H388, 1: OUT &H389, 0: PRINT INP(&H388)')).toMatchObject({
      output: ' 255 \n',
      notices: ['this program writes to a sound card, which typein does not have'],
    });
  });
});
