import { describe, expect, test } from 'vitest';
import { folderWith, typein } from '../../support/command.ts';
import { inTerminal, KEYS, type TerminalUser } from '../../support/terminal.ts';

const [CURRENT, FAILED, SELECTED] = [220, 203, 239];

function debug(program: string | Uint8Array, dialect: string, { columns = 80, rows = 24, flags = ['--debug'] } = {}) {
  const cwd = folderWith({ program });
  return inTerminal(['run', 'program', '--dialect', dialect, ...flags], { cwd, columns, rows });
}

/** Waits until these words, and no others, are marked. */
const marks = (user: TerminalUser, words: string, colour = CURRENT) =>
  user.until(
    () =>
      user
        .cells()
        .filter(({ paper }) => paper === colour)
        .map(({ character }) => character)
        .join('')
        .replace(/\s+/g, ' ')
        .trim() === words,
  );

describe('the debugger', () => {
  test('steps, steps over, stops at a breakpoint, and shows what the Oric holds', async () => {
    const user = debug(
      '10 DIM A(2):POKE 46856,63:GOSUB 50\n20 FOR I=1 TO 2:GOSUB 50\n30 NEXT:PRINT "BY";"E"\n40 END\n50 A(I)=I/3:RETURN',
      'oric1',
    );
    await marks(user, 'DIM A(2)');
    user.press('ss');
    await marks(user, 'GOSUB 50');
    user.press('n');
    await marks(user, 'FOR I=1 TO 2');
    user.press('j50\r');
    await user.until(() => user.find('50 A(I)').paper === SELECTED);
    user.press('bg');
    await marks(user, 'A(I)=I/3');
    // A running program's statement is marked too, and the keys are the program's until it has paused.
    await user.shows(/paused[^]*●>50 A[^]*I = 1[^]*20 GOSUB 50\n.*20 FOR I=1 TO 2/);
    user.press(`sv${KEYS.right}\r`);
    await user.shows('A(1) = .333333333');
    user.press('y');
    await user.shows(/97 a\n.* ▀▀▀▀▀▀[^]*#B708/);
    user.press('mjb708\r');
    await user.shows('B708 3F 00 0F');
    user.press('bg');
    await user.shows(/BYE/);
    await user.shows('the program has ended');
    user.press('q');
    expect(await user.ends()).toBe(0);
  });

  test('opens from the menu, passes keys on, and gives the window back', async () => {
    const user = debug(
      '10 PRINT "GO"\n20 K$=INKEY$:IF K$="" THEN 20\n30 PRINT "GOT ";K$:IF K$<>"x" THEN 20',
      'gwbasic',
      { flags: [] },
    );
    await user.shows('GO');
    user.press(`${KEYS.menu}d`);
    await user.shows('paused');
    user.press('gs');
    await user.shows('GOT s');
    user.press('\tp');
    await user.shows('paused');
    user.press('q');
    await user.until(() => !user.text().includes('Listing'));
    user.press('x');
    expect(await user.ends()).toBe(0);
  });

  test("lends the keys to INPUT, and stops at an error among a procedure's variables", async () => {
    const user = debug('INPUT name$\nHalve 0\nSUB Halve (by%)\n  PRINT 1 \\ by%\nEND SUB', 'qbasic', {
      columns: 130,
      rows: 36,
    });
    await marks(user, 'INPUT name$');
    user.press('s');
    await user.shows('waiting for a key');
    user.press('\tm');
    await user.shows(/14A[C-D]0 00/);
    user.press('v\t');
    await user.shows('Tab to debugger');
    user.press('song\r');
    await user.shows(/paused[^]*NAME\$ = "song"/);
    user.press('g');
    await marks(user, 'PRINT 1 \\ by% Division by zero in 4', FAILED);
    await user.shows(/BY% = 0[^]*2 Halve 0/);
    user.resize(80, 24);
    await user.until(() => user.lines()[0].indexOf('Listing') === 41);
    user.press(KEYS.break);
    expect(await user.ends()).toBe(1);
  });

  test("shows CHIP-8's instructions, registers and stack", async () => {
    const user = debug(Uint8Array.of(0x6a, 0x2a, 0x22, 0x06, 0x12, 0x04, 0xfa, 0x15, 0x00, 0xee), 'chip8');
    await user.shows('>200 6A2A');
    user.press('sss');
    await marks(user, 'RET');
    await user.shows(/VA = 2A +42[^]*PC = 208[^]*DT = 2A +42[^]*202 CALL/);
  });

  test("a program's text is never obeyed", async () => {
    const user = debug('10 A$=CHR$(27)+"]0;X"+CHR$(7):REM \x1b]0;Y\x07\n20 B=1', 'oric1');
    await user.shows('paused');
    user.press('s');
    await user.shows('A$ = CHR$(27)+"]0;X"+CHR$(7)');
    expect(user.output()).not.toMatch(/\x1b]0;|\x07/);
  });

  test('is refused in a pipe', () => {
    expect(typein(['run', 'bomber', '--debug'])).toMatchObject({
      status: 2,
      stderr: 'typein: --debug needs a terminal\n',
    });
  });
});

test('the debugger watches an expression, breaks on a condition and sets a variable', async () => {
  const user = debug('10 FOR I=1 TO 9\n20 T=T+I\n30 NEXT\n40 PRINT "TOTAL";T', 'gwbasic');
  await marks(user, 'FOR I=1 TO 9');
  user.press('w');
  user.paste('t*2');
  user.press('\r');
  await user.shows('t*2 = 0');
  user.press('j20\r');
  await user.until(() => user.find('20 T=').paper === SELECTED);
  user.press('ci=4\r');
  await user.shows('◆');
  user.press('g');
  await user.shows(/paused[^]*◆>20[^]*t\*2 = 12/);
  user.press('=t="A"\r');
  await user.shows('Type mismatch: t="A"_');
  user.press('\x7f\x7f\x7f1000\r');
  await user.shows('t*2 = 2000');
  user.press('g');
  await user.shows('TOTAL 1039');
});
