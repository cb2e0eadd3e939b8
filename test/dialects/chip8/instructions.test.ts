/** Expected values are worked out from the instruction set and the table of quirks in docs/chip8.md. */
import { describe, expect, test } from 'vitest';
import { dotsOf, execute as executeOn } from './support.ts';

const execute: typeof executeOn = (opcodes, options) => executeOn(opcodes, { variant: 'vip', ...options });

test.each([
  ['6XNN loads', '6F07 602A', 0x2a, 7],
  ['7XNN wraps, and leaves VF', '6F07 60FF 7003', 2, 7],
  ['8XY0 copies', '6F07 6109 8010', 9, 7],
  ['8XY1 ors', '6F07 600C 610A 8011', 0x0e, 0],
  ['8XY2 ands', '6F07 600C 610A 8012', 0x08, 0],
  ['8XY3 exclusive-ors', '6F07 600C 610A 8013', 0x06, 0],
  ['8XY4 adds', '6F07 60FE 6101 8014', 0xff, 0],
  ['8XY4 carries', '60FF 6101 8014', 0, 1],
  ['8XY5 subtracts', '6005 6103 8015', 2, 1],
  ['8XY5 does not borrow for equals', '6005 6105 8015', 0, 1],
  ['8XY5 borrows', '6F07 6003 6105 8015', 0xfe, 0],
  ['8XY7 subtracts the other way', '6003 6105 8017', 2, 1],
  ['8XY7 does not borrow for equals', '6005 6105 8017', 0, 1],
  ['8XY7 borrows', '6F07 6005 6103 8017', 0xfe, 0],
  ['8XY6 shifts VY right', '6010 6105 8016', 2, 1],
  ['8XYE shifts VY left', '6010 6181 801E', 2, 1],
  ['the flag wins over a sum', '6F10 6110 8F14', 0, 0],
  ['the flag wins over a difference', '6F10 6101 8F15', 0, 1],
  ['the flag wins over a shift', '6108 8F16', 0, 0],
  ['VF is read before it is the flag', '6005 6F03 80F5', 2, 1],
  ['1NNN jumps', '1204 6001', 0, 0],
  ['2NNN calls, and 00EE returns', '2206 7001 120A 6005 00EE', 6, 0],
  ['BNNN adds V0', '6004 6202 B204 6F01', 4, 0],
  ['FX07 reads what FX15 set', '6109 F115 F007', 9, 0],
  ['FX1E leaves VF', '6F07 AFFF 6002 F01E', 2, 7],
])('%s', (_, opcodes, v0, vf) => {
  const { v, status } = execute(`${opcodes} END`);
  expect([v[0], v[15], status]).toEqual([v0, vf, 'ended']);
});

test.each([
  ['3005', true],
  ['3006', false],
  ['4005', false],
  ['4006', true],
  ['5010', true],
  ['5020', false],
  ['9010', false],
  ['9020', true],
  ['E09E', true],
  ['E29E', false],
  ['E0A1', false],
  ['E2A1', true],
])('with 5 in V0 and V1, and key 5 down, whether %s skips is %s', (opcode, skips) => {
  expect(execute(`6005 6105 ${opcode} 6301 END`, { keys: '5' }).v[3]).toBe(skips ? 0 : 1);
});

test('ANNN sets I, and FX1E adds to it', () => {
  expect(execute('A3F0 6020 F01E END').chip.index).toBe(0x410);
});

test('FX33 stores three decimal digits, and leaves I', () => {
  const { chip } = execute('A300 60FE F033 END');
  expect([...chip.memory.slice(0x300, 0x303), chip.index]).toEqual([2, 5, 4, 0x300]);
});

test('FX55 stores V0 to VX, and FX65 loads them', () => {
  const { chip, v } = execute('6001 6102 6203 6304 A300 F255 A301 F165 END');
  expect([...chip.memory.slice(0x300, 0x304)]).toEqual([1, 2, 3, 0]);
  expect(v.slice(0, 4)).toEqual([2, 3, 3, 4]);
});

test('CXNN is masked, and follows the seed', () => {
  const numbers = (seed: number) => execute('C0FF C1FF C2FF C3FF C40A END', { seed }).v;
  expect(numbers(7)).toEqual(numbers(7));
  expect(numbers(7)).not.toEqual(numbers(8));
  expect(new Set(Array.from({ length: 50 }, (_, seed) => numbers(seed)[4]))).toEqual(new Set([0, 2, 8, 10]));
});

describe('drawing', () => {
  test('FX29 points at a digit', () => {
    const rows = execute('600A F029 D115 END').screen.slice(0, 5);
    expect(rows.map((row) => row.slice(0, 5))).toEqual(['####.', '#..#.', '####.', '#..#.', '#..#.']);
  });

  test('DXYN draws by exclusive or, and sets VF only when a dot goes dark', () => {
    const once = execute('6F07 A208 D001 END C000');
    expect([dotsOf(once.screen), once.v[15]]).toEqual(['0,0 1,0', 0]);
    const twice = execute('6101 A20A D001 D101 END C000');
    expect([dotsOf(twice.screen), twice.v[15]]).toEqual(['0,0 2,0', 1]);
  });

  test('the starting position wraps', () => {
    expect(dotsOf(execute('6042 6123 A20A D011 END 8000').screen)).toBe('2,3');
  });

  test('DXY0 draws nothing', () => {
    expect(dotsOf(execute('F029 D000 END').screen)).toBe('');
  });

  test('00E0 clears', () => {
    expect(dotsOf(execute('F029 D005 00E0 END').screen)).toBe('');
  });
});

type Result = ReturnType<typeof execute>;

test.each<[string, string, (result: Result) => unknown, unknown, unknown]>([
  ['logicClearsFlag', '6F07 8011 END', ({ v }) => v[15], 0, 7],
  ['transferMovesIndex', 'A300 F255 F165 END', ({ chip }) => chip.index, 0x305, 0x300],
  ['shiftReadsY', '6010 6104 8016 END', ({ v }) => v[0], 2, 8],
  ['jumpAddsV0', '6002 6204 B204 END END', ({ chip }) => chip.pc, 0x206, 0x208],
  ['clipsSprites', '603F 611F A20A D012 END C0C0', ({ screen }) => dotsOf(screen), '63,31', '0,0 63,0 0,31 63,31'],
  ['drawEndsFrame', 'D001 D001 D001 END', ({ seconds }) => seconds, 3 / 60, 3 / 900],
  ['keyWaitEndsOnRelease', 'F00A END', ({ seconds }) => Math.round(seconds), 2, 0],
])('the quirk %s', (quirk, opcodes, observe, onVip, otherwise) => {
  const keys = '{Hold 5 2}';
  expect(observe(execute(opcodes, { keys }))).toEqual(onVip);
  expect(observe(execute(opcodes, { keys, quirks: { [quirk]: false } }))).toEqual(otherwise);
});

test.each([
  ['6000 8008', 'unknown instruction 8008 at 0x202', undefined],
  ['6000', 'unknown instruction 0000 at 0x202', undefined],
  ['00FF', 'SUPER-CHIP instruction 00FF at 0x200', undefined],
  ['F175', 'SUPER-CHIP instruction F175 at 0x200', undefined],
  ['5122', 'XO-CHIP instruction 5122 at 0x200', undefined],
  ['F000', 'XO-CHIP instruction F000 at 0x200', undefined],
  ['0345', 'machine code call 0345 at 0x200', 'RCA 1802 machine code'],
  ['00EE', 'empty stack in return 00EE at 0x200', undefined],
  ['2200', 'stack overflow in call 2200 at 0x200', undefined],
])('%s fails', (opcodes, message, unsupported) => {
  expect(execute(opcodes)).toMatchObject({ status: 'error', error: { message }, unsupported });
});
