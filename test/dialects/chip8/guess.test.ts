/** Small programs, each with one of the habits from which the machine is worked out. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSession } from '#api/index.ts';
import { guess } from '#dialects/chip8/guess/guess.ts';
import { started } from '../../support/machine.ts';
import { boot, bytesOf, execute } from './support.ts';

const titleOf = (source: string, options = {}) =>
  started('chip8', `${source}|end: JP end|data: DS 8`.replaceAll('|', '\n'), { name: 'a.asm', options }).title;

/** A step of a game, which does so many rounds of three instructions and then waits for the next frame. */
const paced = (rounds: number) =>
  `top: LD V1, ${rounds}|work: ADD V1, -1|SE V1, 0|JP work|wait: LD VF, DT|SE VF, 0|JP wait|LD VF, 1|LD DT, VF|JP top`;

test.each([
  ['nothing that tells', 'CLS', 'CHIP-8 VIP'],
  ['a later instruction', 'HIGH', 'SUPER-CHIP'],
  ['a large sprite', 'DRW V0, V0, 0', 'SUPER-CHIP'],
  ['a still later one, behind a key', 'HIGH|SKNP V0|PLANE 2', 'XO-CHIP'],
  ['a sprite that looks like an instruction', 'CALL end|DB 0x00, 0xFF, 0xFF, 0xFF', 'CHIP-8 VIP'],
  ['a jump to 0x260 and no patch', 'JP 0x260|DS 94|CLS|JP end|DS 200', 'CHIP-8 VIP'],
  ['a shift of the register that it has just filled', 'RND V1, 255|SHR V1, V2', 'SUPER-CHIP'],
  ['a shift from the register that it has just filled', 'RND V2, 255|SHR V1, V2', 'CHIP-8 VIP'],
  ['a shift that may be either', 'LD V1, 1|LD V2, 2|SHR V1, V2', 'CHIP-8 VIP'],
  ['shifts that never name Y', 'SHR V1, V0|SHL V2, V0', 'SUPER-CHIP'],
  ['load, change and store', 'LD I, data|LD V0, [I]|ADD V0, 1|LD [I], V0', 'SUPER-CHIP'],
  ['a load and a store with nothing between', 'LD I, data|LD V0, [I]|LD [I], V0', 'CHIP-8 VIP'],
  [
    'a change and a store after a call',
    'CALL get|ADD V0, 1|LD [I], V0|JP end|get: LD I, data|LD V0, [I]|RET',
    'SUPER-CHIP',
  ],
  ['a walk through a table', 'HIGH|LD I, data|more: LD V0, [I]|SE V0, 0|JP more', 'SUPER-CHIP (index)'],
  ['V0 made ready for a jump', 'HIGH|LD V0, 0|JP V0, end', 'SUPER-CHIP (index,shift,jump,no-clip)'],
  ['V2 made ready for a jump', 'LD V2, 0|JP V0, end', 'CHIP-8 VIP (no-jump)'],
  ['a jump that only a trial settles', 'LD V0, 4|LD V2, 0|JP V0, end', 'CHIP-8 VIP (no-jump)'],
  ["Octo's comparison", 'LD VF, 9|SUB VF, V1|SE VF, 0|CLS', 'CHIP-8 modern'],
  ['steps that are short', paced(2), 'CHIP-8 modern'],
  ['steps that are long', paced(50), 'CHIP-8 modern (200/frame)'],
])('a program with %s', (_, source, title) => expect(titleOf(source)).toBe(title));

test('a program that does not fit in 4 KB is for XO-CHIP', () => {
  const variants = [3584, 3585].map((size) => guess(new Uint8Array(size)).settings.variant);
  expect(variants).toEqual(['vip', 'xochip']);
});

test('a switch overrules only its own part of the guess', () => {
  expect(titleOf('HIGH', { quirks: { clipsSprites: false }, instructions: 9 })).toBe('SUPER-CHIP (no-clip 9/frame)');
});

test('an instruction that the guess could not see still runs', () => {
  const { status, screen, session } = execute('6000 61FF A208 F155 6000 END');
  expect([status, screen.length, session.title]).toEqual(['ended', 64, expect.stringContaining('SUPER-CHIP')]);
});

test('any bytes at all get a guess', () => {
  const isGuessed = fc.property(fc.uint8Array({ size: 'medium' }), (bytes) => {
    expect(guess(bytes).settings.instructionsPerFrame).toBeGreaterThanOrEqual(15);
  });
  fc.assert(isGuessed, { seed: 1, numRuns: 100 });
});

test('time and keys keep their places when a program changes the speed', () => {
  const session = createSession({ dialect: 'chip8' });
  session.load(bytesOf('7001 1200'));
  session.press('{Wait 2}{Hold 1 1}');
  session.run(1);
  session.load(bytesOf('F101 F00A 00FD'));
  expect([session.seconds, session.run(5), session.seconds]).toEqual([1, 'ended', expect.closeTo(3, 2)]);
});

describe('steering', () => {
  /** Ends with the first of these keys to be down in V0. */
  const polling = (keys: string) =>
    `${Array.from(keys, (key) => `600${key} E0A1 12${(keys.length * 6 + 2).toString(16).padStart(2, '0')}`).join(' ')} 1200 END`;
  const MOVES = ['Up', 'Down', 'Left', 'Right'];

  test.each([
    ['28465', [2, 8, 4, 6, 5]],
    ['58796', [5, 8, 7, 9, 6]],
    ['3678F', [3, 6, 7, 8, 15]],
  ])('the cursor keys, Space and the stick work a program that polls %s', (keys, digits) => {
    const digitFor = (script: string) => execute(polling(keys), { keys: script, seconds: 1 }).v[0];
    expect([...MOVES, 'Space'].map((key) => digitFor(`{${key}}`))).toEqual(digits);
    expect([...MOVES, 'Fire'].map((way) => digitFor(`{Stick ${way} 0.1}`))).toEqual(digits);
  });

  test('they do nothing for a program whose keys mostly mean something else', () => {
    expect(execute(polling('128ABCDE'), { keys: '{Up}{Down} ', seconds: 1 }).status).toBe('timeout');
  });

  test('a push of the stick that is over within a frame is seen', () => {
    const { session } = boot(polling('46'), { isLive: true });
    session.run(1);
    session.press('StickLeft', Infinity);
    session.release('StickLeft');
    expect(session.run(1).kind).toBe('ended');
  });

  test('FX0A takes them where its answer is a move', () => {
    const answerTo = (keys: string) => execute('F00A 4004 6101 4006 6102 4005 6103 END', { keys }).v[0];
    expect(['{Left}', '{Stick Right 0.1}', ' '].map(answerTo)).toEqual([4, 6, 5]);
  });

  test('FX0A does not where its answer is a number', () => {
    expect(execute('F00A 4001 6101 4002 6102 4003 6103 END', { keys: '{Up}3' }).v[0]).toBe(3);
  });
});
