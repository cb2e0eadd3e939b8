import { describe, expect, test } from 'vitest';
import { KeyDecoder } from '#hosts/terminal/key-decoder.ts';

function decode(...reads: string[]) {
  const decoder = new KeyDecoder(false);
  const inputs = [...reads.flatMap((text) => decoder.feed(text)), ...decoder.silence()];
  return inputs
    .filter(({ kind }) => kind !== 'reply')
    .map((input) => ('text' in input ? { paste: input.text } : 'key' in input && input.key));
}

// The sequences are those of xterm's "Control Sequences" and the Linux console's terminfo entry.
describe('keys from a terminal', () => {
  test.each([
    ['\x1b[A\x1bOB\x1b[1;2C\x1b[D', ['Up', 'Down', 'Right', 'Left']],
    ['\x1bOP\x1b[12~\x1b[[C\x1b[15~\x1b[21~', ['F1', 'F2', 'F3', 'F5', 'F10']],
    ['\x1b[H\x1b[4~\x1b[2~\x1b[3~\x1b[5~\x1b[6~', ['Home', 'End', 'Ins', 'Del', 'PgUp', 'PgDn']],
    ['\x01\x03\x1d\t\x7f\r', ['Ctrl+A', 'Ctrl+C', 'Ctrl+]', 'Tab', 'Backspace', 'Enter']],
    ['\x1b[1;5D\x1b[1;5F\x1b[15;2~\x1b[Z', ['Ctrl+Left', 'Ctrl+End', 'Shift+F5', 'Shift+Tab']],
    ['a£😀\r\n', ['a', '£', '😀', 'Enter']],
    ['\x1b', ['Esc']],
    ['\x1b\x1b', ['Esc', 'Esc']],
    ['\x1bx\x1bF\x1b1\x1b.\x1b\x7f', ['Alt+X', 'Alt+F', 'Alt+1', '.', 'Backspace']],
    ['\x1bO', ['Alt+O']],
    ['\x1b\x1b[A\x1b\x1b[[A\x1b\x1b[17~', ['Up', 'Alt+F1', 'Alt+F6']],
    ['\x1b\x1b[?1;2c', ['Esc']],
    ['\x1b[24~\x1b[?1;2cx', ['x']],
  ])('%j, whole or a character at a time', (sent, keys) => {
    expect(decode(sent)).toEqual(keys);
    if (!sent.endsWith('\n')) expect(decode(...sent)).toEqual(keys);
  });

  test('Esc and then a letter are two keys, with a silence between', () => {
    const decoder = new KeyDecoder();
    expect([...decoder.feed('\x1b'), ...decoder.silence(), ...decoder.feed('x')]).toMatchObject([
      { key: 'Esc' },
      { key: 'x' },
    ]);
  });

  // These are from the table in libuv's src/win/tty.c.
  test.each([
    ['[23~ [24~ [25~ [28~ [34~', ['Shift+F1', 'Shift+F2', 'Shift+F3', 'Shift+F5', 'Shift+F10']],
    ['[11^ [15^ [17^ [21^ [25^', ['Ctrl+F1', 'Ctrl+F5', 'Ctrl+F6', 'Ctrl+F10', 'Ctrl+F3']],
    ['[23$x [4;5~', ['x', 'Ctrl+End']],
  ])("libuv's %s", (sent, keys) => {
    const decoder = new KeyDecoder(true);
    const inputs = [...`\x1b${sent.replaceAll(' ', '\x1b')}`].flatMap((character) => decoder.feed(character));
    expect(inputs).toEqual(keys.map((key) => ({ kind: 'tap', key })));
  });

  test('a reply is no key, even with long silences inside it', () => {
    const decoder = new KeyDecoder();
    const reads = ['\x1b[?2;0;', '10;10S', '\x1b_Gi=31;', 'OK\x1b', '\\', '\x1b[6', ';16;8t'];
    const inputs = reads.flatMap((text) => [...decoder.feed(text), ...decoder.silence()]);
    expect(inputs.map(({ kind }) => kind)).toEqual(['reply', 'reply', 'reply']);
  });

  test('a mouse report is a move, and then what a button does', () => {
    const decoder = new KeyDecoder();
    const reads = ['\x1b[<35;1;2M\x1b[<', '18;3;4M', '\x1b[<2;3;4m\x1b[<64;3;4M\x1b[M !!'];
    const moveTo = (column: number, row: number) => ({ kind: 'mouse', column, row });
    expect(reads.flatMap((text) => [...decoder.feed(text), ...decoder.silence()])).toEqual([
      ...[moveTo(0, 1), moveTo(2, 3), { kind: 'press', key: 'MouseRight' }],
      ...[moveTo(2, 3), { kind: 'release', key: 'MouseRight' }, moveTo(2, 3)],
    ]);
  });

  test('a marked paste is one piece, however it is split', () => {
    expect(decode(...'a\x1b[200~10 x\r20 y\x1b[201~b')).toEqual(['a', { paste: '10 x\r20 y' }, 'b']);
  });

  test('several lines at once are a paste, to the end of the burst', () => {
    expect(decode('10 x\r20 ', 'y\r')).toEqual([{ paste: '10 x\r20 y\r' }]);
  });
});

// The sequences are those of kitty's "Comprehensive keyboard handling in terminals".
test.each([
  ['[53;;53u [53;1:2;53u [53;1:3u', ['5', '5', 'up 5']],
  ['[57441;2u [50:64;2;64u [57441;1:3u [50;1:3u', ['Shift', '@', 'up Shift', 'up @']],
  ['[D [1;1:3D [1;133D [1;133:3D', ['Left', 'up Left', 'Ctrl+Left', 'up Ctrl+Left']],
  ['[13u [27u [127u [9;2u [57414u', ['Enter', 'Esc', 'Backspace', 'Shift+Tab', 'Enter']],
  ['[99;5u [1085::121;5u [120;3u [57400;129;49u', ['Ctrl+C', 'Ctrl+Y', 'Alt+X', '1']],
  ['[P [13~ [13;1:3~ [13;1:3u', ['F1', 'F3', 'up F3']],
  ['[57442;5u [57362;5u [D [O', ['Ctrl', 'Ctrl+C', 'Left', 'up Ctrl', 'up Ctrl+C', 'up Left']],
  // These are as VS Code sends them.
  ['[57441;2u [34:34;2;34u [57441;1:3u [39;1:3u', ['Shift', '"', 'up Shift', 'up "']],
  ['[34:34;2;34u [39;1:2;39u [39;1:3u', ['"', 'up "', "'", "up '"]],
  ['[34:34;2;34u [97;;97u [39;1:3u [97;1:3u', ['"', 'a', 'up "', 'up a']],
  ['[39;;39u [34:34;2:3u', ["'", "up '"]],
  ['[57399u [57399;1:3u [57408u [57409u [57411u [57413u [57416u', ['0', 'up 0', '9', '.', '*', '+', ',']],
])('the kitty protocol: %s', (sent, expected) => {
  const decoder = Object.assign(new KeyDecoder(), { expectsReleases: true });
  const inputs = sent.split(' ').flatMap((sequence) => decoder.feed(`\x1b${sequence}`));
  expect(inputs.map((input) => 'key' in input && (input.kind === 'release' ? `up ${input.key}` : input.key))).toEqual(
    expected,
  );
});
