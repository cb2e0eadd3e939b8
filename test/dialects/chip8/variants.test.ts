/**
 * The instructions that came after the VIP's. Expected values are worked out from the documents of SUPER-CHIP 1.1 and
 * XO-CHIP, with Octo's reading where they differ.
 */
import { describe, expect, test } from 'vitest';
import { INSTRUCTIONS } from '#dialects/chip8/machine/instructions.ts';
import { pitchOf, record } from '../../support/hearing.ts';
import { boot, dotsOf, execute } from './support.ts';

type Result = ReturnType<typeof execute>;
type Case = [
  pattern: string,
  behaviour: string,
  opcodes: string,
  observe: (result: Result) => unknown,
  wanted: unknown,
];

const dots = ({ screen }: Result) => dotsOf(screen);
const size = ({ screen }: Result) => `${screen[0].length}x${screen.length} ${dotsOf(screen)}`.trim();
const registers = ({ v }: Result) => v.slice(0, 4);
const at300 = ({ chip }: Result) => [...chip.memory.slice(0x300, 0x304), chip.index];

/** Draws one dot at 8,8, and leaves I at its sprite, which a second byte follows. */
const DOT = '1204 80C0 A202 6808 D881';
/** A sprite of 16 by 16, with a dot at its top left and another at its bottom right. */
const LARGE = `1222 8000 ${'0000 '.repeat(14)}0001 A202`;
const COUNT = '6001 6102 6203 6304';

const SUPER_CHIP: Case[] = [
  ['00FF', 'gives 128x64, and clears', `${DOT} 00FF`, size, '128x64'],
  ['00FE', 'gives 64x32, and clears', `${DOT} 00FF D881 00FE`, size, '64x32'],
  ['00CN', 'scrolls down', `${DOT} 00C3`, dots, '8,11'],
  ['00CN', 'loses what leaves the screen', `${DOT} 00CF 00CF`, dots, ''],
  ['00CN', 'counts fine dots in high resolution', `${DOT} 00FF D881 00CF 00CF`, dots, '8,38'],
  ['00FB', 'scrolls right', `${DOT} 00FB`, dots, '12,8'],
  ['00FC', 'scrolls left', `${DOT} 00FC`, dots, '4,8'],
  ['00FC', 'does not wrap', `${DOT} 00FC 00FC 00FC`, dots, ''],
  ['00FD', 'ends the program', '6001 00FD 6002', registers, [1, 0, 0, 0]],
  ['DXYN', 'starts at 128x64 wrapped', `${DOT} 00FF 60C5 6165 D011`, dots, '69,37'],
  ['DXYN', 'draws 16 by 16 for a height of 0', `${LARGE} 00FF 6001 D000`, dots, '1,1 16,16'],
  ['DXYN', 'does so in low resolution too', `${LARGE} D000`, dots, '0,0 15,15'],
  ['DXYN', 'sets VF to 1, however many rows collide', `${LARGE} 00FF D000 D000 80F0`, registers, [1, 0, 0, 0]],
  ['FX30', 'points at a digit of 8 by 10', '6008 F030 D11B', ({ screen }) => screen[9].slice(0, 9), '########.'],
  ['FX75', 'keeps V0 to VX', `${COUNT} F275`, ({ chip }) => [...chip.flags.slice(0, 4)], [1, 2, 3, 0]],
  ['FX85', 'brings them back', `${COUNT} F375 6000 6100 6200 F185`, registers, [1, 2, 0, 4]],
];

const XO_CHIP: Case[] = [
  ['00DN', 'scrolls up', `${DOT} 00D3`, dots, '8,5'],
  ['5XY2', 'stores a range, and leaves I', `${COUNT} A300 5132`, at300, [2, 3, 4, 0, 0x300]],
  ['5XY2', 'stores it backwards', `${COUNT} A300 5312`, at300, [4, 3, 2, 0, 0x300]],
  ['5XY3', 'loads a range', '1204 0709 A202 5123', registers, [0, 7, 9, 0]],
  ['5XY3', 'loads it backwards', '1204 0709 A202 5213', registers, [0, 9, 7, 0]],
  ['F000', 'reaches all 64 KB', '6007 F000 FEDC F055', ({ session }) => session.memory()?.[0xfedc], 7],
  ['F000', 'is skipped whole', '3000 F000 6101 6202', registers, [0, 0, 2, 0]],
  ['FX1E', 'carries past 4 KB', 'AFFF 6002 F01E', ({ chip }) => chip.index, 0x1001],
  ['FX85', 'has sixteen flags', '6F09 FF75 6F00 FF85', ({ v }) => v[15], 9],
  ['FN01', 'selects the second plane', `${DOT} F201 D001`, dots, '0,0+ 8,8'],
  ['FN01', 'selects both, each with its own rows', `${DOT} F301 D001`, dots, '0,0@ 1,0+ 8,8'],
  ['FN01', 'selects none', `${DOT} F001 D001 00E0`, dots, '8,8'],
  ['DXYN', 'collides only within a plane', `${DOT} F201 D881 80F0 D881 81F0`, registers, [0, 1, 0, 0]],
  ['DXYN', 'wraps', `${LARGE} 603F D000`, dots, '14,14 63,31'],
  ['00E0', 'clears the selected plane', `${DOT} F201 D881 F101 00E0`, dots, '8,8+'],
  ['00FB', 'scrolls the selected plane', `${DOT} F201 D881 00FB`, dots, '8,8 12,8+'],
  ['00FF', 'clears both planes', `${DOT} F201 00FF`, dots, ''],
];

/** A pattern with four waves in its 128 bits. */
const PATTERN = `1212 ${'FFFF 0000 '.repeat(4)}A202 F002`;
const SOUNDS: [pattern: string, behaviour: string, opcodes: string, hertz: number][] = [
  ['FX18', 'sounds the buzzer until there is a pattern', '6000', 1400],
  ['F002', 'plays at 4,000 bits a second', PATTERN, 125],
  ['FX3A', 'goes up an octave in 48 steps', `${PATTERN} 6070 F03A`, 250],
];

describe.each([
  ['schip', SUPER_CHIP],
  ['xochip', [...SUPER_CHIP, ...XO_CHIP]],
] as const)('on %s', (variant, cases) => {
  test.each(cases)('%s %s', (_, __, opcodes, observe, wanted) => {
    const result = execute(`${opcodes} END`, { variant });
    expect([result.status, observe(result)]).toEqual(['ended', wanted]);
  });
});

test.each(SOUNDS)('on xochip %s %s', (_, __, opcodes, hertz) => {
  const heard = record(boot(`${opcodes} 603C F018 6078 F015 END`, { variant: 'xochip' }).session);
  expect([pitchOf(heard, 0.1, 0.9), pitchOf(heard, 1.1, 1.9)]).toEqual([hertz, 0]);
});

test('SUPER-CHIP clips a large sprite', () => {
  expect(dots(execute(`${LARGE} 00FF 607F 613F D010 END`, { variant: 'schip' }))).toBe('127,63');
});

test('XO-CHIP has four colours', () => {
  const { palette } = execute('END', { variant: 'xochip' }).session.picture();
  expect(new Set(palette).size).toBe(4);
});

test('the two-page form starts at 0x2C0, is 64 dots high, and clears with 0230', () => {
  const program = `1260 ${'0000 '.repeat(47)}02AC ${'F800 '.repeat(47)}A2CE D001 0230 603F D001 END 0000 8000`;
  expect(size(execute(program, { variant: 'two-page' }))).toBe('64x64 63,63');
  expect(size(execute(program))).toBe('64x64 63,63');
});

test('every later instruction has a case', () => {
  const tested = ['0230', ...[...SUPER_CHIP, ...XO_CHIP, ...SOUNDS].map(([pattern]) => pattern)];
  expect(INSTRUCTIONS.filter(({ origin, pattern }) => origin !== 'vip' && !tested.includes(pattern))).toEqual([]);
});
